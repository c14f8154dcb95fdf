"""What it costs to prove the ranking of the openers, and every opener's total."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, run

_RANKINGS = {"--top 1": 2, "--top 100": 6, "--top 100 --hard": 6, "--top 1 --answers extended": 20}
"""The flags, and the minutes of processor time allowed."""


def _figures(scratch: Path, flags: str, minutes: int | None) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        cost = run(scratch, "prove", *flags.split(), "--proofs", f"{folder}/proofs", "--format", "json")
    rows = json.loads(cost.output)
    yield Figure(f"prove {flags}, processor time", cost.processor_seconds / 60, "min", minutes)
    yield Figure("  from start to end", cost.seconds, "s")
    yield Figure("  memory", cost.gigabytes, "GB")
    yield Figure(f"  total of the best opener, {rows[0]['word'].upper()}", rows[0]["total"], "")
    yield Figure("  openers proven", sum(row["proven"] for row in rows), "", at_least=len(rows))


def rankings(scratch: Path) -> Iterator[Figure]:
    run(scratch, "prove", "--top", "1", "--proofs", "compiling.proofs")
    for flags, minutes in _RANKINGS.items():
        yield from _figures(scratch, flags, minutes)


def all_proofs(scratch: Path) -> Iterator[Figure]:
    yield from _figures(scratch, "--top 0", None)
    yield from _figures(scratch, "--top 0 --hard", 120)
