"""The shipped catalogs are current and whole. `make messages` renews them, and leaves what is new to translate."""

import pytest

from generator.site.translation.catalogs import shipped_catalogs, translator_for
from generator.site.translation.messages import site_messages
from generator.site.translation.po_files import read_po, source_of


def test_portuguese_spanish_and_german_are_shipped():
    assert shipped_catalogs().keys() >= {"pt", "es", "de"}


@pytest.mark.parametrize("code", shipped_catalogs())
def test_a_catalog_has_the_sites_messages_and_no_others(code):
    sources = set(map(source_of, read_po(shipped_catalogs()[code])))
    assert sources ^ site_messages().keys() == set(), "Run `make messages`."


@pytest.mark.parametrize("code", shipped_catalogs())
def test_every_message_has_a_sound_translation_marked_as_a_models(code, tmp_path):
    text = translator_for(code, None, tmp_path, print)
    assert [source for source in site_messages() if source not in text.translations] == []
    assert text.is_by_model
