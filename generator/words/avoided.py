"""The slurs and obscenities to keep out of sight: a bundled list, or the owner's own."""

from generator.resources import bundled
from generator.words.languages import ANY_SYMBOL, Language
from generator.words.word_file import every_word

BUNDLED_LISTS = {"english": "en", "portuguese": "pt", "spanish": "es", "german": "de"}
"""Each name that --avoid takes, with its language. Every language with a catalog in locales/ needs one."""


def default_list(language: Language) -> str:
    """What --avoid is for the owner's words when it is left out."""
    if language.code in (None, ANY_SYMBOL):
        return "english"
    return next((name for name, code in BUNDLED_LISTS.items() if code == language.code), "none")


def avoided_words(avoid: str, language: Language, encoding: str | None = None) -> frozenset[str]:
    """The tiles of every word that --avoid stands for, whatever its length."""
    if avoid == "none":
        return frozenset()
    if code := BUNDLED_LISTS.get(avoid):
        entries = (bundled("data") / "avoided" / f"{code}.txt").read_text("utf-8").split()
        # A game with no --language keeps accents, but its file may be written without them.
        entries += [Language(code).fold(entry) for entry in entries]
    else:
        entries = every_word(avoid, encoding, f"{', '.join(BUNDLED_LISTS)} or none")
    return frozenset(map(language.fold, entries))
