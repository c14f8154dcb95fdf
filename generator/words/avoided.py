"""The slurs and obscenities to keep out of sight: the bundled list, or the owner's own."""

from generator.basics.resources import bundled
from generator.words.files import every_word
from generator.words.languages import ANY_SYMBOL, Language


def avoided_words(avoid: str | None, language: Language, encoding: str | None) -> frozenset[str]:
    """The tiles of every word that --avoid stands for, whatever its length."""
    if avoid is None:
        avoid = "english" if language.code in (None, "en", ANY_SYMBOL) else "none"
    if avoid == "none":
        return frozenset()
    if avoid == "english":
        entries = (bundled("data") / "avoided.txt").read_text("utf-8").split()
    else:
        entries = every_word(avoid, encoding)
    return frozenset(map(language.fold, entries))
