"""Turning results into a site: URLs, figures, pages and the output folder."""
