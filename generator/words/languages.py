"""How text becomes tiles.

Folding is NFC and then one character at a time, with no rule that looks at a neighbour, so that the browser can
repeat it from a plain table.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from generator.errors import UserError
from generator.words.report import quoted


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


ACCENTS = _span(0x300, 0x36F)
HEBREW_POINTS = "".join(filter(unicodedata.combining, _span(0x591, 0x5C7)))
ARABIC_VOWELS = _span(0x64B, 0x65F) + "\N{ARABIC LETTER SUPERSCRIPT ALEF}\N{ARABIC TATWEEL}"
ANY_SYMBOL = "symbols"

# No letter past this code point has a capital or an accent.
_LAST_FOLDED = 0x1E9FF


@dataclass(frozen=True)
class Custom:
    """What one language's Wordle does to its letters."""

    ignored_marks: str = ""
    own_letters: str = ""
    """Letters that keep their mark."""
    same_tile: Mapping[str, str] = field(default_factory=dict)
    ligatures: Mapping[str, str] = field(default_factory=dict)
    capitals: Mapping[str, str] = field(default_factory=dict)


CUSTOMS = {
    "ar": Custom(ARABIC_VOWELS, same_tile=dict.fromkeys("أإآ", "ا")),
    "de": Custom(ACCENTS, own_letters="äöü"),
    "el": Custom(ACCENTS, same_tile={"ς": "σ"}),
    "en": Custom(ACCENTS),
    "es": Custom(ACCENTS, own_letters="ñ"),
    "fr": Custom(ACCENTS, ligatures={"œ": "oe", "æ": "ae"}),
    "he": Custom(HEBREW_POINTS, same_tile=dict(zip("ךםןףץ", "כמנפצ", strict=True))),
    "it": Custom(ACCENTS),
    "pt": Custom(ACCENTS),
    "ru": Custom(ACCENTS, own_letters="й"),
    "tr": Custom(ACCENTS, own_letters="çğöşü", capitals={"i": "İ", "ı": "I"}),
    ANY_SYMBOL: Custom(),
}


def _custom(code: str | None) -> Custom:
    return CUSTOMS[code or ANY_SYMBOL]


def _small(code: str | None, character: str) -> str:
    """The character as a word is spelled with it: lower case, and one character for each of its tiles."""
    custom = _custom(code)
    if character in custom.ignored_marks:
        return ""
    special = (small for small, capital in custom.capitals.items() if capital == character)
    # Python lowers İ to two characters, of which the first is the letter.
    small = next(special, character.lower()[0])
    return custom.ligatures.get(small, small)


def _tiles(code: str | None, character: str) -> str:
    custom = _custom(code)
    small = _small(code, character)
    if small.isalpha() and len(small) == 1 and small not in custom.own_letters:
        base, *marks = list(unicodedata.normalize("NFD", small))
        if all(mark in custom.ignored_marks for mark in marks):
            small = custom.ligatures.get(base, base)
    return custom.same_tile.get(small, small)


@cache
def _capital(code: str | None, character: str) -> str:
    capital = _custom(code).capitals.get(character) or ("ẞ" if character == "ß" else character.upper())
    # A capital that would be read back as another tile, as I for ı outside Turkish, would mislead.
    return capital if len(capital) == 1 and _tiles(code, capital) == _tiles(code, character) else character


class _TileTable(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, code: str | None) -> None:
        self.code = code

    def __missing__(self, point: int) -> str:
        self[point] = _tiles(self.code, chr(point))
        return self[point]


_tile_table = cache(_TileTable)


@dataclass(frozen=True)
class Language:
    """One Wordle custom. A tile is always one code point."""

    code: str | None = None

    def fold(self, text: str) -> str:
        """The tiles that `text` stands for: NFC, then each character on its own."""
        return unicodedata.normalize("NFC", text).translate(_tile_table(self.code))

    def spelling(self, text: str) -> str:
        """`text` in lower case with its accents, and with one character for each tile."""
        tiles = self.fold(text)
        if text.isascii() and text.lower() == tiles:
            return tiles
        spelled = "".join(_small(self.code, character) for character in unicodedata.normalize("NFC", text))
        if self.code == "el" and text.endswith("Σ"):
            return spelled[:-1] + "ς"
        return spelled if len(spelled) == len(tiles) else tiles

    def upper(self, text: str) -> str:
        """`text` in capitals, with as many characters as before."""
        return "".join(_capital(self.code, character) for character in text)

    def fold_table(self, tiles: Iterable[str]) -> dict[str, str]:
        """Every character that folds to some of `tiles`, or to nothing, and is not that tile itself."""
        alphabet = set(tiles)
        custom = _custom(self.code)
        changing = {c for c in _span(0, _LAST_FOLDED) if c.lower() != c or unicodedata.decomposition(c)}
        changing.update(custom.ignored_marks, custom.same_tile, custom.ligatures)
        folds = {c: _tiles(self.code, c) for c in sorted(changing) if unicodedata.is_normalized("NFC", c)}
        return {c: folded for c, folded in folds.items() if folded != c and alphabet.issuperset(folded)}


def language_for(code: str | None) -> Language:
    """The language that --language names. A region, as in pt-BR, makes no difference."""
    if code is None:
        return Language()
    base = re.split("[-_]", code.strip().lower())[0]
    if base not in CUSTOMS:
        raise UserError(
            f"There is no custom for --language {quoted(code)}. Use one of {', '.join(CUSTOMS)}, "
            "or leave it out to make each letter its own tile."
        )
    return Language(base)
