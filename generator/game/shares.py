"""The games in pasted text, with whatever a chat has put around them. engine/share-grid.js has the same rules.

The text is cut into rows of squares and the gaps between them. A gap is a list of lines: the first is the rest of the
row before it, and the last is the start of the row after it.
"""

import re
from itertools import takewhile
from typing import NamedTuple

from generator.errors import UserError
from generator.game.notation import PALETTES, plain_text
from generator.game.share_header import SCORE, TIME, header_in, label_in, sender_in
from generator.game.share_words import guess_in, tokens_in, words_in
from generator.words.lists import WordLists

_SQUARE = f"[{''.join(tile for palette in PALETTES for tile in palette)}]"
_SHORTEST_RUN = 3
"""Fewer squares within a line are only ornament."""


class Share(NamedTuple):
    """`hard`, `puzzle` and `game` come from the header, and are None where it does not tell."""

    colorings: list[str]
    hard: bool | None
    puzzle: int | None
    game: str | None
    """The word before the puzzle's number, such as "Wordle": each game counts its own puzzles."""
    player: str | None
    words: list[str]
    """As written: one for each row, or for each but a winning row, or none."""


class _Row(NamedTuple):
    gap: list[str]
    """The one before it."""
    shades: str
    is_typed: bool = False


def _name_in(line: str, lists: WordLists) -> str | None:
    """GRACE: and grace: are guesses, but Grace: is a name."""
    label = label_in(line) or ""
    is_guess = lists.language.fold(label) in lists.index and label in (label.upper(), label.lower())
    return label if any(map(str.isalpha, label)) and not is_guess else None


def _starts_message(gap: list[str], lists: WordLists, by_name: bool = True) -> bool:
    return any(SCORE.search(line) or sender_in(line) or (by_name and _name_in(line, lists)) for line in gap[1:] or gap)


def _has_chat(gap: list[str], lists: WordLists) -> bool:
    tokens = [token for line in gap[1:] or gap for token in tokens_in(line, lists)]
    return _starts_message(gap, lists) or not all(guess_in(token, lists) for token in tokens)


def _rows_of(block: list[_Row], length: int) -> list[_Row]:
    """Runs of squares with no chat between them, as rows. Those of another kind of game get no shades, or too many."""

    def shades_in(palette: dict[str, str]) -> list[str]:
        return ["".join(map(palette.__getitem__, takewhile(palette.__contains__, run.shades))) for run in block]

    squares = "".join(run.shades for run in block)
    is_connections = {"🟦", "🟪"} <= set(squares) <= set("🟨🟩🟦🟪")
    runs = max(map(shades_in, PALETTES), key=lambda runs: len("".join(runs)))
    # Some apps paste the whole grid on one line. Several such lines are boards side by side.
    is_one_board = sum(len(shades) > length for shades in runs) < 2
    rows = []
    for run, read in zip(block, runs, strict=True):
        shades = run.shades if run.is_typed else "" if is_connections else read
        is_rows = is_one_board and shades and len(shades) % length == 0
        parts = [shades[at : at + length] for at in range(0, len(shades), length)] if is_rows else [shades]
        rows += [_Row([""] if at else run.gap, part, run.is_typed) for at, part in enumerate(parts)]
    return rows


def _game_length(rows: list[_Row], start: int, lists: WordLists, most_rows: int) -> int:
    """How many rows the game has that begins at `start`."""
    win, scores = "G" * lists.length, SCORE.findall("\n".join(rows[start].gap))
    score, limit, _ = scores[-1] if scores else ("", "0", "")
    # Below a header, what stands before the first row is a label such as "Guess 1:", and so it is for the others.
    end, head = start + 1, rows[start].gap[-1]
    by_name = bool(SCORE.search(head) or not _name_in(head, lists))
    while end < len(rows) and not _starts_message(rows[end].gap, lists, by_name):
        # Among typed rows, an early win is a slip, which the review will name.
        if rows[end - 1].shades == win and not rows[end].is_typed:
            break
        end += 1
    # Rows that are just what the header promised are one game, whatever remarks stand between them.
    promised = int(score if score.isdigit() else limit)
    if 0 < promised <= end - start and (rows[start + promised - 1].shades == win) == score.isdigit():
        return promised
    for count, row in enumerate(rows[start + 1 : end], 1):
        is_spaced_anew = count > 1 and len(row.gap) > max(2, len(rows[start + count - 1].gap))
        if is_spaced_anew or _has_chat(row.gap, lists) or (count == most_rows and not row.is_typed):
            return count
    return end - start


def _share(rows: list[_Row], after: list[str], lists: WordLists, is_first: bool, header_sides: list[str]) -> Share:
    colorings, gap = [row.shades for row in rows], rows[0].gap
    above = gap if is_first else gap[1:] or gap
    above = above[max((at for at, line in enumerate(above) if sender_in(line)), default=0) :]
    below = [after[0], *takewhile(lambda line: not sender_in(line), after[1:])]
    lines = [line for side in header_sides for line in (above[::-1] if side == "above" else below)]
    header = header_in(lines, str(len(rows)) if set(colorings[-1]) == {"G"} else "X")
    top = max((at for at, line in enumerate(above) if SCORE.search(line)), default=len(above) - 1)
    over = next((line.rstrip() for line in reversed(above[:top]) if line.strip()), "")
    player = sender_in(above[0]) or _name_in(above[top], lists) or _name_in(over * over.endswith(":"), lists)
    # Words above the header may be those of the game before, and words below the next header those of the next.
    own_below = [below[0], *takewhile(lambda line: not SCORE.search(line), below[1:])]
    gaps = [above if is_first else above[top:], *(row.gap for row in rows[1:]), own_below]
    return Share(colorings, *header, player, words_in(gaps, colorings, lists))


def checked(share: Share, length: int) -> Share:
    for number, coloring in enumerate(share.colorings, 1):
        if len(coloring) != length:
            raise UserError(f"Row {number} of the grid has {len(coloring)} squares; it needs {length}.")
    return share


def parse_shares(text: str, lists: WordLists, most_rows: int | None = None) -> list[Share]:
    """One or more games, in their order. The grids of other kinds of game are passed over.

    One damaged grid must not spoil a whole chat, so a game that is chosen from several has yet to be `checked`.
    Where nothing else ends a game, it ends after `most_rows`, which is by default the limit of guesses.
    """
    length = lists.length
    text = re.sub(r"[^\S\n]", " ", re.sub("\r\n?|[\u2028\u2029]", "\n", plain_text(text)))
    # Slack puts the time on a line below the name.
    text = re.sub(rf"\n(?: +|(?=.{{4,6}}[AP]M))(?={TIME} *$)", " ", text, flags=re.MULTILINE)
    run = f"{_SQUARE}(?: *{_SQUARE}){{{min(_SHORTEST_RUN, length) - 1},}}|^(?: *{_SQUARE})+ *$"
    *pieces, last = re.split(f"({run}|^(?: *[BYG]){{{length}}} *$)", text, flags=re.MULTILINE)
    blocks: list[list[_Row]] = []
    for gap, tiles in zip(pieces[::2], pieces[1::2], strict=True):
        row = _Row(gap.split("\n"), tiles.replace(" ", ""), tiles.isascii())
        if not blocks or _has_chat(row.gap, lists):
            blocks.append([])
        blocks[-1].append(row)
    rows = [row for block in blocks for row in _rows_of(block, length)]

    games, start = [], 0
    while start < len(rows):
        games.append(rows[start : start + _game_length(rows, start, lists, most_rows or lists.limit)])
        start += len(games[-1])
    afters = [*(game[0].gap for game in games[1:]), last.split("\n")]
    is_below = games and SCORE.search(last) and not SCORE.search(pieces[0])
    sides = ["above", "below"] if len(games) == 1 else ["below" if is_below else "above"]
    shares = [_share(game, after, lists, game is games[0], sides) for game, after in zip(games, afters, strict=False)]
    fitting = [share for share in shares if length in map(len, share.colorings)]
    if len(fitting) > 1:
        return fitting
    for share in fitting or shares:
        if any(share.colorings):
            return [checked(share, length)]
    raise UserError("The grid has no rows of squares. Paste the result that the game's Share button copies.")
