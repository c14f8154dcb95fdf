"""What a chat says above a grid: the game's header, and who sent it. engine/share-header.js has the same rules."""

import re
from typing import NamedTuple

# Such as 3/6*, but no part of 3/6/26, and not the 3/6 of "[3/6]" or "3/6, 09:03".
SCORE = re.compile(r"(?<![0-9/])([0-9]{1,2}|[Xx])/([0-9]{1,2})(?![0-9/\]]|,? [0-9]{1,2}[:.h][0-9]{2})(\\?\*)?")
# What a header has before its score, such as "Wordle 1,650 " or "Termo #12 🎉 ". The end of a time or date is not it.
_TITLE = re.compile(
    r"(?:([^\s:*]+)\s+)?#?(?<![0-9])(?<![0-9][-:/.,])([0-9]{1,3}[,.'’\s][0-9]{3}|[0-9]{1,6})[^0-9A-Za-z\]]{1,6}$"
)
_LONGEST_TITLE = 60

TIME = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_NAME = r" *([^:/ ][^:/]{0,39}?)"
_LABEL = re.compile(rf"(?: *[0-9]+[.)])?{_NAME}:(?![0-9/])")
# "[2/6, 09:03] Ann:" and "2/6/26, 09:03 - Ann:", then "Ann — Today at 9:03", "Ann, [2.6.26 09:03]" and "Ann 9:03 AM".
_SENDER = re.compile(
    rf".{{0,30}}?{TIME}(?:[^\]]{{0,14}}\]| [-–]){_NAME}:|{_NAME}(?: [—–] .{{0,25}}?|,? +\[.{{0,15}}?| +){TIME}\]? *$"
)
_LONGEST_SENDER = 120


class Header(NamedTuple):
    hard: bool | None = None
    puzzle: int | None = None
    game: str | None = None


def header_in(nearest_lines_first: list[str], own_score: str) -> Header:
    """A date can look just like a score, so the header is the one with the most signs of being it.

    The signs are a puzzle's number before it, the score that the grid shows, and the star of hard mode.
    """
    header, most_signs = Header(), 0
    for line in nearest_lines_first:
        for found in reversed(list(SCORE.finditer(line))):
            score, limit, star = found.groups()
            if score.isdigit() and int(score) > int(limit):
                continue
            title = _TITLE.search(line[max(0, found.start() - _LONGEST_TITLE) : found.start()])
            signs = bool(title) + (score.upper() == own_score) + bool(star)
            if signs > most_signs:
                puzzle, game = (int(re.sub("[^0-9]", "", title[2])), title[1]) if title else (None, None)
                header, most_signs = Header(bool(star), puzzle, game), signs
    return header


def sender_in(line: str) -> str | None:
    """The name beside a time, with which a chat begins a message."""
    found = _SENDER.match(line[:_LONGEST_SENDER])
    return found and (found[1] or found[2])


def label_in(line: str) -> str | None:
    """What stands before a colon. It may be a name, but also a guess or "My words"."""
    found = _LABEL.match(line)
    return found and found[1]
