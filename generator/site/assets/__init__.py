"""Scripts, styles and pictures, and which of them are stored offline."""
