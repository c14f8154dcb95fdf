"""The version of the algorithms, taken from their source so that nobody has to remember to raise it."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def algorithm_version() -> str:
    here = Path(__file__).parent
    digest = hashlib.sha256()
    for path in [*sorted(here.rglob("*.py")), *sorted((here.parent / "game").glob("*.py"))]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
