"""Sheets of a few rules for the second guess. engine/sheet/ makes the same ones in the browser."""
