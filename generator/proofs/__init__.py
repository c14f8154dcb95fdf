"""Proving openers: the `prove` command's work, its file, and the workers that it runs on."""
