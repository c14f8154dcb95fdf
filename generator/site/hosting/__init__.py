"""Showing a built site on this computer, and pushing it to GitHub Pages."""
