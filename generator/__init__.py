"""Wordle Atlas. This package has no public API: the command, its output and the site's URLs are the interface."""

__version__ = "1.0.0"
