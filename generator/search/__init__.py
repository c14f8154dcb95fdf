"""The computations. Arrays in, arrays out, and no files."""
