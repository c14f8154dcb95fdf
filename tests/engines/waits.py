"""Waiting for a page to hold still, before a click or a screenshot that goes by position."""

from tests.browser.player import LAZY_PARTS


def settle(engine):
    engine.wait("!document.querySelector('main .busy')")


def load_sections(engine):
    """The sections above an opener's table fill in as they come near, and WebKit lets them push it down."""
    for section in ("#partners", "#rules", "#strategy"):
        engine.find(section)
        engine.wait("!!document.querySelector(given[0])", f"{section} {LAZY_PARTS[section]}")
        settle(engine)
