"""Whether a position can be won within its guesses, whatever the total."""
