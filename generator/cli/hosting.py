"""The `serve` and `publish` commands."""


def serve() -> None:
    """Show a built site on this computer."""


def publish() -> None:
    """Push a built site to a GitHub Pages branch."""
