"""The rows of a game's on-screen keyboard, each from left to right, whichever way the language runs."""

from collections.abc import Callable
from string import ascii_lowercase

from generator.errors import UserError
from generator.words.languages import ANY_SYMBOL
from generator.words.lists import WordLists
from generator.words.report import quoted, shortened

_LAYOUTS = {
    "en": "qwertyuiop asdfghjkl zxcvbnm",
    "es": "qwertyuiop asdfghjklñ zxcvbnm",
    "pt": "qwertyuiop asdfghjklç zxcvbnm",
    "de": "qwertzuiopü asdfghjklöä yxcvbnmß",
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "tr": "ertyuıopğü asdfghjklşi zcvbnmöç",
    "el": "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "ru": "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
    "he": "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "ar": "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",
    ANY_SYMBOL: "1234567890 +-*×/÷^()=",
}
_KEYS_AN_ADDED_ROW = 10
_MOST_KEYS_A_ROW = 14
_MOST_KEYS = 70


def _in_rows(tiles: set[str]) -> list[str]:
    keys = "".join(sorted(tiles))
    return [keys[at : at + _KEYS_AN_ADDED_ROW] for at in range(0, len(keys), _KEYS_AN_ADDED_ROW)]


def usual_keyboard(lists: WordLists) -> tuple[str, ...]:
    """The layout that has most of the tiles, with any others in rows above it. None at all for too many tiles."""
    tiles = set("".join(lists.guesses))
    if len(tiles) > _MOST_KEYS:
        return ()
    # The language's own comes first, and so wins a tie.
    layouts = [_LAYOUTS.get(lists.language.code or "", ""), *_LAYOUTS.values()]
    layout = max(layouts, key=lambda own: len(tiles.intersection(own)))
    if 2 * len(tiles.intersection(layout)) < len(layout.replace(" ", "")):
        layout = ""
    # A gap in the Latin alphabet would put every later key out of its place.
    rows = ["".join(key for key in row if key in tiles or key in ascii_lowercase) for row in layout.split()]
    return tuple(filter(None, [*_in_rows(tiles.difference(layout)), *rows]))


def typed_keyboard(lists: WordLists, text: str, note: Callable[[str], None]) -> tuple[str, ...]:
    """Rows between spaces. Keys that the language takes for one tile, as ם and מ, become the one that is that tile."""
    typed, rows = text.split(), list[str]()
    if not typed or not "".join(typed).isprintable() or (len(typed) > 1 and max(map(len, typed)) == 1):
        raise UserError(f'The keyboard {quoted(text)} is not rows between spaces, as in "{_LAYOUTS["en"]}".')
    fold, small = lists.language.fold, set(text.lower())
    for row in typed:
        keys = "".join(key for key in row if fold(key) == key.lower() or fold(key) not in small)
        rows.append("".join(key for key in dict.fromkeys(fold(keys)) if key not in "".join(rows)))
        if len(rows[-1]) > _MOST_KEYS_A_ROW:
            raise UserError(
                f"The keyboard's row {quoted(row)} has more than the {_MOST_KEYS_A_ROW} keys that fit a phone. "
                "Put a space between rows."
            )
    if lacking := set("".join(lists.guesses)).difference(*rows):
        note(f"The keyboard lacks {shortened(' '.join(sorted(lacking)))}, so such keys are added on top.")
    return tuple(filter(None, [*_in_rows(lacking), *rows]))
