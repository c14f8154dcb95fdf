"""Screenshots of games, drawn as the game and its look-alikes draw them, and handed to the reader in a browser."""

import base64
import io
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_BOLD, OPENSANS_EXTRABOLD, OPENSANS_REGULAR

from generator.game.coloring import color

# These come with the project's dependencies, and the reader draws its own glyphs in none of them. None is Aileron.
FONTS = [OPENSANS_BOLD.path, OPENSANS_EXTRABOLD.path, OPENSANS_REGULAR.path, None]


class Theme(NamedTuple):
    page: str
    text: str
    outline: str
    B: str
    Y: str
    G: str
    ink: str = "#ffffff"
    ink_on_color: str | None = None
    empty: str | None = None


_LIGHT = Theme("#ffffff", "#000000", "#d3d6da", "#787c7e", "#c9b458", "#6aaa64")
_DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#3a3a3c", "#b59f3b", "#538d4e", "#f8f8f8")
THEMES = {
    "light": _LIGHT,
    "dark": _DARK,
    "contrast": _LIGHT._replace(Y="#85c0f9", G="#f5793a"),
    "dark contrast": _DARK._replace(Y="#85c0f9", G="#f5793a", ink_on_color="#000000"),
    "slate": Theme("#0f172a", "#ffffff", "#475569", "#334155", "#eab308", "#22c55e"),
    "pale": Theme("#ffffff", "#393e4c", "#dee1e9", "#a4aec4", "#f3c237", "#79b851", empty="#fbfcff"),
    "brown": Theme("#6e5c62", "#fafaff", "#615458", "#312a2c", "#d3ad69", "#3aa394", empty="#615458"),
    "purple": Theme("#ffffff", "#ffffff", "#989484", "#161803", "#820458", "#398874", empty="#989484"),
}
# The screen, and a tile on it.
SCREENS = {"phone": ((1170, 2532), 186), "small phone": ((750, 1334), 100), "desktop": ((1920, 1080), 62)}


@dataclass(frozen=True)
class Look:
    theme: str = "light"
    font: Path | None = OPENSANS_BOLD.path
    screen: str | None = None  # Without one, the board is cropped.
    margin: float = 0.3  # Of a crop. This and the next three are in tiles.
    gap: float = 0.08
    radius: float = 0
    letter: float = 0.52
    typed: str = ""
    toast: float | None = None  # Where its middle is, in tiles from the board's top.
    has_panel: bool = False
    dimming: float = 0
    saturation: float = 1
    scale: float = 1
    jpeg: int | None = None
    limit: int = 6


def game_rows(words):
    """The rows of a game whose answer is the last word, as a link has them. Leave off the last for an unwon game."""
    return [f"{word}.{color(word, words[-1])}" for word in words]


def _write(pen, center, text, font, size, ink):
    face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    pen.text((center[0], center[1] + 0.36 * size), text, ink, face, "ms")


def _length(rows):
    return len(rows[0].split(".")[1]) if rows else 5


def _draw_board(pen, rows, look, left, top, tile):
    theme, length, step = THEMES[look.theme], _length(rows), tile + round(tile * look.gap)
    lines = [row.split(".") for row in rows] + [(look.typed, "")] + [("", "")] * look.limit
    for row, (word, coloring) in enumerate(lines[: look.limit]):
        for place in range(length):
            x, y, letter = left + place * step, top + row * step, word[place : place + 1]
            box = (x, y, x + tile - 1, y + tile - 1)
            if coloring:
                pen.rounded_rectangle(box, tile * look.radius, getattr(theme, coloring[place]))
                ink = (coloring[place] != "B" and theme.ink_on_color) or theme.ink
            else:
                outline = "#787a7c" if letter else theme.outline
                pen.rounded_rectangle(box, tile * look.radius, theme.empty, outline, round(tile / 31))
                ink = theme.text
            _write(pen, (x + tile / 2, y + tile / 2), letter.upper(), look.font, tile * look.letter, ink)


def _draw_screen(pen, rows, look, width, board_top, board_bottom, tile):
    """A status bar, a header, and a keyboard whose keys have their colors."""
    theme = THEMES[look.theme]
    _write(pen, (tile, 0.25 * tile), "9:41", look.font, tile / 4, theme.text)
    _write(pen, (width / 2, board_top - tile), "Wordle", look.font, tile / 2, theme.text)
    pen.line((0, board_top - tile / 2, width, board_top - tile / 2), theme.outline, 2)
    played = [tile for row in rows for tile in zip(*row.split("."), strict=False)]
    shades = dict(sorted(played, key=lambda tile: "BYG".index(tile[1])))
    step = min(width / 10.2, 0.8 * tile)
    for row, keys in enumerate(["qwertyuiop", "asdfghjkl", ">zxcvbnm<"]):
        for place, key in enumerate(keys):
            x, y = width / 2 + (place - len(keys) / 2) * step, board_bottom + tile * (0.3 + 1.06 * row)
            fill = getattr(theme, shades[key]) if key in shades else "#9a9c9e"
            pen.rounded_rectangle((x + 0.06 * step, y, x + 0.94 * step, y + 0.94 * tile), tile / 15, fill)
            _write(pen, (x + step / 2, y + 0.47 * tile), key.upper(), look.font, tile / 3, theme.ink)


def draw(rows, look):
    theme, length = THEMES[look.theme], _length(rows)
    size, tile = SCREENS.get(look.screen, (None, 62))
    gap = round(tile * look.gap)
    width, height = length * (tile + gap) - gap, look.limit * (tile + gap) - gap
    left = top = round(look.margin * tile)
    if size:
        left, top = (size[0] - width) // 2, 2 * tile
    picture = Image.new("RGB", size or (width + 2 * left + 5 * tile * look.has_panel, height + 2 * top), theme.page)
    pen = ImageDraw.Draw(picture)
    _draw_board(pen, rows, look, left, top, tile)
    if size:
        _draw_screen(pen, rows, look, size[0], top, top + height, tile)
    if look.has_panel:
        x = left + width + tile / 2
        pen.rectangle((x, top, x + 4 * tile, top + height), theme.outline)
        for line, text in enumerate(["Statistics", "312 played", "97% won"]):
            _write(pen, (x + 2 * tile, top + (line + 0.6) * tile), text, look.font, tile / 3, theme.text)
            pen.rectangle((x + 9, top + (line + 4) * tile, x + (line + 1) * tile, top + (line + 4.6) * tile), theme.G)
    if look.toast is not None:
        x, y = left + width / 2, top + look.toast * tile
        pen.rounded_rectangle((x - 0.8 * tile, y - 0.36 * tile, x + 0.8 * tile, y + 0.36 * tile), tile / 15, theme.text)
        _write(pen, (x, y), "Splendid", look.font, tile / 4, theme.page)
    return picture


def saved(picture, look):
    """The file, after what a dialog's backdrop, a color profile and a chat app do to a picture."""
    if look.dimming:
        picture = Image.blend(picture, Image.new("RGB", picture.size), look.dimming)
    if look.saturation != 1:
        picture = Image.blend(picture.convert("L").convert("RGB"), picture, look.saturation)
    picture = picture.resize([round(side * look.scale) for side in picture.size])
    file = io.BytesIO()
    picture.save(
        file, **{"format": "JPEG", "quality": look.jpeg} if look.jpeg else {"format": "PNG", "compress_level": 1}
    )
    return file.getvalue()


def screenshot(rows, **look):
    return saved(draw(rows, Look(**look)), Look(**look))


def random_game(random, lists):
    """The rows of a won, lost or half-played game, with any allowed word now and then."""
    answers = lists.answers.words
    words = [random.choice(answers if random.random() < 0.8 else lists.guesses) for _ in range(random.randint(1, 6))]
    rows = game_rows([*dict.fromkeys([*words, random.choice(answers)])])
    return rows if len(rows) <= 6 and random.random() < 0.5 else rows[:-1] or rows


def random_look(random, rows, fonts=FONTS):
    screen = random.choice([None, None, None, *SCREENS])
    least_scale = 25 / SCREENS.get(screen, (None, 62))[1]
    look = Look(
        theme=random.choice([*THEMES, "light", "dark", "light", "dark"]),
        font=random.choice(fonts),
        screen=screen,
        margin=random.choice([-0.12, 0, 0.05, 0.3, 1]),
        gap=random.uniform(0.06, 0.14),
        radius=random.choice([0, 0, 0.08, 0.2]),
        letter=random.uniform(0.45, 0.68),
        toast=random.uniform(-0.3, 1.1) if random.random() < 0.15 else None,
        has_panel=screen in (None, "desktop") and random.random() < 0.15,
        dimming=random.choice([0] * 9 + [0.5]),
        saturation=random.choice([1, 1, 0.85, 1.15]),
        scale=random.choice([1, random.uniform(least_scale, 1)]),
        jpeg=random.choice([None, None, 85, 70, 50]),
    )
    is_won = set(rows[-1].split(".")[1]) == {"G"}
    return look if is_won else replace(look, typed="mount"[: random.choice([0, 0, 2, 4, 5])])


# The rows as a link has them, the doubtful ones, and the milliseconds. Or else the problem, as the first of the three.
READ = """async (encoded) => {
  const file = new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]), started = performance.now();
  const load = (name) => import(new URL(`ui/${name}.js`, document.querySelector("script[data-page]").src));
  const [{ readFile }, { lexicon }] = await Promise.all([load("screenshot-reader"), load("this-site")]);
  const read = await readFile(file), time = performance.now() - started;
  return [read.rows?.map((row) => `${lexicon.words[row.guess]}.${row.coloring}`) ?? read, read.unsure ?? [], time];
}"""


VERDICTS = ("right and certain", "right, with a row marked", "wrong, and marked", "refused", "wrong and certain")


class Read(NamedTuple):
    rows: list[str] | str
    unsure: list[int]
    milliseconds: float

    def verdict(self, true_rows):
        if isinstance(self.rows, str):
            return "refused"
        if self.rows == true_rows:
            return "right, with a row marked" if self.unsure else "right and certain"
        wrong = {at for at, (row, true) in enumerate(zip(self.rows, true_rows, strict=False)) if row != true}
        return "wrong, and marked" if self.unsure and wrong <= set(self.unsure) else "wrong and certain"


def read(page, file):
    return Read(*page.evaluate(READ, base64.b64encode(file).decode()))
