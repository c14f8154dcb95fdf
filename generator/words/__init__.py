"""Reading word lists, and the letters of other languages."""
