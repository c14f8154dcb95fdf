"""Running jobs on every core, with progress, and keeping what they gave."""
