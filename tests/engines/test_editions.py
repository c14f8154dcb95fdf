"""Leaving a page for the other edition's, in WebKit and Firefox."""

import pytest

pytestmark = pytest.mark.engines


def expect_at(engine, address):
    engine.wait("location.href.startsWith(given[0]) && document.documentElement.dataset.ready", address)


def test_an_old_link_goes_to_the_classic_edition_and_the_header_leads_back(engine, as_built):
    engine.visit(as_built.url + "opener/slate/#v=1&coloring=BBBBY&mode=hard&list=classic")
    expect_at(engine, as_built.url + "classic/opener/slate/#v=1&coloring=BBBBY&mode=hard")
    engine.click("#other-edition")
    expect_at(engine, as_built.url + "opener/slate/#v=1&coloring=BBBBY&mode=hard")
