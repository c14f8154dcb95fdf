"""The rules of the game in plain Python: the reference for every fast path."""
