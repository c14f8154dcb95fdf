"""The worked examples of learn/, drawn from the site's own words."""

from generator.pages.model import Site


def lessons_for(site: Site) -> object:
    return None
