"""Where the bundled templates, word lists and licence are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(name: str) -> Path:
    """A wheel holds it inside the package; a checkout holds it beside the package."""
    inside = _PACKAGE / name
    return inside if inside.exists() else _PACKAGE.parent / name
