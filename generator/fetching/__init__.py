"""Past answers, from the game's endpoint to a file. Only the `history` command uses this."""
