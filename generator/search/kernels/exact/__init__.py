"""The exhaustive search for equally likely words. Start reading at search.py."""
