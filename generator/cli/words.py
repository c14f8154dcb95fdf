"""The `words` command."""


def words() -> None:
    """Show what a word file reads as, and what was dropped."""
