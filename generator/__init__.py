"""Wordle Atlas. This package is private: the command, the site's URLs and `wordle_atlas` are the interface."""

__version__ = "2.0.0"
