"""What the commands share: flags, atlas.toml, printing and the standard streams."""
