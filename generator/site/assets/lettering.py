"""Latin capitals, digits and a few signs as pen strokes, so that a picture needs no font."""

import unicodedata
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array

HEIGHT = 10
_SPACING = 3.1
_DEGREES_A_STEP = 9

# Strokes are parted by "|". One runs through points "x,y", with y down from the top of a capital, and along elliptic
# arcs "x,y,radius,radius,from,to", in degrees clockwise from the right.
_GLYPHS = {
    "A": "0,10 4,0 8,10|1.3,7 6.7,7",
    "B": "0,4.7 3.5,2.35,2.5,2.35,90,-90 0,0 0,10 3.8,7.35,2.7,2.65,90,-90 0,4.7",
    "C": "4.6,5,4.6,5,-45,-315",
    "D": "0,0 2.8,5,4.7,5,-90,90 0,10 0,0",
    "E": "5.8,0 0,0 0,10 5.8,10|0,4.9 5,4.9",
    "F": "5.6,0 0,0 0,10|0,5 4.8,5",
    "G": "4.6,5,4.6,5,-48,-352 5.2,5.6",
    "H": "0,0 0,10|7,0 7,10|0,4.9 7,4.9",
    "I": "0,0 0,10",
    "J": "5,0 2.4,7.3,2.6,2.7,0,157",
    "K": "0,0 0,10|6.4,0 0,6.4|2.3,4.3 6.8,10",
    "L": "0,0 0,10 5.4,10",
    "M": "0,10 0,0 4.5,7.5 9,0 9,10",
    "N": "0,10 0,0 7.2,10 7.2,0",
    "O": "4.6,5,4.6,5,0,360",
    "P": "0,10 0,0 3.5,2.9,2.9,2.9,-90,90 0,5.8",
    "Q": "4.6,5,4.6,5,0,360|5.6,7 9,10.6",
    "R": "0,10 0,0 3.5,2.8,2.8,2.8,-90,90 0,5.6|3.4,5.6 6.6,10",
    "S": "3.2,2.45,3,2.45,-28,-255 3.2,7.5,3.3,2.5,-75,155",
    "T": "0,0 7.2,0|3.6,0 3.6,10",
    "U": "0,0 3.5,6.5,3.5,3.5,180,0 7,0",
    "V": "0,0 3.9,10 7.8,0",
    "W": "0,0 2.8,10 5.8,0.6 8.8,10 11.6,0",
    "X": "0,0 7.2,10|7.2,0 0,10",
    "Y": "0,0 3.7,5.6 7.4,0|3.7,5.6 3.7,10",
    "Z": "0.2,0 6.6,0 0,10 6.8,10",
    "0": "3.2,5,3.2,5,0,360",
    "1": "0,2 3,0 3,10",
    "2": "3,2.8,2.9,2.8,-165,38 0,10 6,10",
    "3": "2.9,2.35,2.7,2.35,-155,90 2.9,7.35,3.1,2.65,-90,158",
    "4": "5,10 5,0 0,7.2 6.8,7.2",
    "5": "5.5,0 0.9,0 2.8,6.8,3.2,3.2,-135,148",
    "6": "4.4,0 3.1,6.9,3.1,3.1,210,570",
    "7": "0,0 6,0 2,10",
    "8": "3.1,2.3,2.6,2.3,0,360|3.1,7.3,3.1,2.7,0,360",
    "9": "1.8,10 3.1,3.1,3.1,3.1,30,390",
    ".": "0,9.9 0,10",
    ",": "0.5,9.6 0,11.4",
    ":": "0,3.4 0,3.5|0,9.9 0,10",
    "'": "0,0 0,2.4",
    "’": "0.5,0 0,2.4",
    "!": "0,0 0,6.4|0,9.9 0,10",
    "-": "0,5.4 4.4,5.4",
    "+": "0,5 7,5|3.5,1.5 3.5,8.5",
    "=": "0,3.2 6.4,3.2|0,6.8 6.4,6.8",
    "*": "3,1.6 3,8.4|0,3.3 6,6.7|6,3.3 0,6.7",
    "/": "0,10 4.6,0",
}
# These lie around x = 0, and go to the middle of their letter.
_MARKS = {
    "\N{COMBINING GRAVE ACCENT}": "-1,-3.8 0.6,-2.5",
    "\N{COMBINING ACUTE ACCENT}": "1,-3.8 -0.6,-2.5",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "-1.8,-2.5 0,-3.9 1.8,-2.5",
    "\N{COMBINING TILDE}": "-1.2,-2.7,1.2,0.8,190,340 1.2,-3.3,1.2,0.8,160,10",
    "\N{COMBINING DIAERESIS}": "-1.7,-2.8 -1.7,-2.7|1.7,-2.8 1.7,-2.7",
    "\N{COMBINING CEDILLA}": "0.3,10.4 0.6,12.2 -0.8,13",
}


class Lettering(NamedTuple):
    strokes: list[Array]
    """[points, 2] each, from x = 0, in units of which a capital is HEIGHT high."""
    width: float


def _points(step: str) -> Array:
    x, y, *arc = map(float, step.split(","))
    if not arc:
        return np.array([[x, y]])
    across, down, start, stop = arc
    angles = np.radians(np.linspace(start, stop, 2 + int(abs(stop - start)) // _DEGREES_A_STEP))
    return np.column_stack([x + across * np.cos(angles), y + down * np.sin(angles)])


def _strokes(outline: str) -> list[Array]:
    return [np.concatenate(list(map(_points, stroke.split()))) for stroke in outline.split("|")]


def lettered(text: str) -> Lettering | None:
    """None unless every character can be drawn as it is written."""
    strokes: list[Array] = []
    end = -_SPACING
    for character in unicodedata.normalize("NFC", text):
        if unicodedata.category(character) == "Cf":  # Such as the marks of direction, which have no shape.
            continue
        if character == " ":
            end += 1.5 * _SPACING
            continue
        base, *marks = list(unicodedata.normalize("NFD", character))
        if base not in _GLYPHS or len(marks) > 1 or not all(mark in _MARKS for mark in marks):
            return None
        own, start = _strokes(_GLYPHS[base]), end + _SPACING
        end = start + max(stroke[:, 0].max() for stroke in own)
        strokes += [stroke + np.array([start, 0]) for stroke in own]
        strokes += [stroke + np.array([(start + end) / 2, 0]) for mark in marks for stroke in _strokes(_MARKS[mark])]
    return Lettering(strokes, end) if strokes else None
