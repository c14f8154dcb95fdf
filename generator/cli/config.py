"""Defaults from atlas.toml."""


def defaults_for(command: str) -> dict[str, object]:
    """The values that atlas.toml gives to `command`'s parameters."""
    return {}
