"""The compiled loops. They allocate nothing and hold no lock, so threads run them side by side."""
