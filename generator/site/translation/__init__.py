"""The site's text in other languages."""
