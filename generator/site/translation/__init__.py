"""The site's text in other languages. `catalogs.translator_for` gives a build its `Translator`."""
