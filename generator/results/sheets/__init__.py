"""Sheets of a few rules for the second guess. engine/extras/sheet/ makes the same ones in the browser."""
