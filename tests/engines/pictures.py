"""Reading what was drawn, from screenshots and printed pages. A picture is an array of [rows, columns, RGB]."""

import io
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from tests.engines.driver import program

SHADES = {"B": (0xD5, 0xD7, 0xDA), "Y": (0xF2, 0xCD, 0x55), "G": (0x74, 0xC4, 0x7A)}
INK = (0x14, 0x14, 0x14)
BLUE_SERIES, ORANGE_SERIES = (0x3A, 0x72, 0xA3), (0xD9, 0x66, 0x1F)
_SHAPE = (16, 16)


def picture(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def printed(pdf, dots_an_inch=100):
    """A picture of each page."""
    with TemporaryDirectory() as folder:
        command = [program("pdftoppm"), "-png", "-r", str(dots_an_inch), "-", f"{folder}/page"]
        subprocess.run(command, input=pdf, check=True, capture_output=True)
        return [picture(page.read_bytes()) for page in sorted(Path(folder).iterdir())]


def having(image, color, within=12):
    """Which pixels have this color."""
    return np.abs(image - color).max(axis=-1) <= within


def cut(image, box, margin=0.0):
    """The part in a DOM rectangle, less this share of it at each edge."""
    top, bottom = (round(box["y"] + box["height"] * share) for share in (margin, 1 - margin))
    left, right = (round(box["x"] + box["width"] * share) for share in (margin, 1 - margin))
    assert 0 <= top < bottom <= image.shape[0] and 0 <= left < right <= image.shape[1], f"{box} is out of view"
    return image[top:bottom, left:right]


def shade_of(image, box):
    """B, Y or G for a tile, or ? if it is mostly none of them."""
    tile = cut(image, box)
    return next((shade for shade, color in SHADES.items() if having(tile, color).mean() > 0.4), "?")


def shape_on(image, box):
    """The letter on a tile, clear of its marks and scaled to one size; None if there is none across its middle."""
    light = cut(image, box, margin=0.17).mean(axis=-1)
    ink = 1 - light / light.max()
    # A yellow tile's corner reaches this far where the tile does not lie on whole pixels.
    down, across = np.indices(ink.shape)
    ink[down + across[:, ::-1] < 0.18 * len(ink)] = 0
    rows, columns = np.nonzero(ink > 0.4)
    if not len(rows) or abs((columns.min() + columns.max() + 1) / 2 / ink.shape[1] - 0.5) > 0.2:
        return None
    letter = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    return np.asarray(Image.fromarray(letter.astype("float32")).resize(_SHAPE, Image.Resampling.BILINEAR))


def letter_on(image, box, shapes):
    """The one of these {letter: shape} that is most like the tile's, or _ for a blank."""
    shape = shape_on(image, box)
    return "_" if shape is None else min(shapes, key=lambda letter: np.square(shapes[letter] - shape).sum())
