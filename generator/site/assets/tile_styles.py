"""The tiles of an opener's table, which cost a row no markup: they are the layers of one box's background.

The row's id chooses the shade of each tile. Over them lies one picture of the opener's letters, the same for every row.
"""

from functools import cache
from html import escape
from itertools import product
from urllib.parse import quote

from markupsafe import Markup

from generator.game.coloring import COLORS

# The picture's units. A tile is _PITCH from the next, and one less wide and high; 5-tables.css has the same shape.
_PITCH = 14
# A picture cannot read the page's variables, so this repeats --tile-ink and --font.
_LETTER_STYLE = "fill:#141414;font:700 7.3px system-ui,sans-serif;text-anchor:middle"
_BASELINE = 9.1


def _spots(length: int, right_to_left: bool) -> range:
    """Where each tile is, counted from the left."""
    return range(length)[:: -1 if right_to_left else 1]


def tile_rules(length: int, right_to_left: bool) -> str:
    """The site's rules that paint a row from its id. Each half of the id has its own, which keeps them few."""
    layers = ",".join(f"var(--t{place})" for place in range(length))
    # A shade is two layers, its mark and its color.
    spots = [spot for spot in _spots(length, right_to_left) for _ in range(2)]
    positions = ",".join(f"{100 * spot / (length - 1):.2f}%" for spot in spots)
    sizes = ",".join("var(--tile)" for _ in spots)
    rules = [
        f":root{{--length:{length};--flow:{'rtl' if right_to_left else 'ltr'}}}",
        f".colorings tbody th{{--layers:{layers};--positions:{positions};--sizes:{sizes}}}",
    ]
    for match, places in (("^", range(length // 2)), ("$", range(length // 2, length))):
        for shades in product(COLORS, repeat=len(places)):
            colors = ";".join(f"--t{place}:var(--{shade})" for place, shade in zip(places, shades, strict=True))
            rules.append(f"tr[id{match}={''.join(shades)}]{{{colors}}}")
    return "\n".join(rules) + "\n"


@cache
def _encoded(text: str) -> str:
    """With quotes, backslashes and < encoded, no word can end the address's string or the page's <style>."""
    return quote(text, safe=" '=:/;,>")


def letters_picture(word: str, right_to_left: bool) -> Markup:
    """A CSS image of the word, each character set alone in the middle of its tile, so that none join or swap."""
    side = _PITCH - 1
    letters = "".join(
        f"<text x='{spot * _PITCH}'>{_encoded(escape(tile))}</text>"
        for tile, spot in zip(word, _spots(len(word), right_to_left), strict=True)
    )
    # The origin is where the leftmost letter stands, which spares each letter its own height.
    view = f"{-side / 2} {-_BASELINE} {len(word) * _PITCH - 1} {side}"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view}' style='{_encoded(_LETTER_STYLE)}'>{letters}</svg>"
    return Markup(f'url("data:image/svg+xml,{svg}")')
