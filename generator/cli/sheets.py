"""The `sheet` command."""


def sheet() -> None:
    """A sheet to learn."""
