"""The follow-ups as the browser reads them, in static/js/ui/follow-ups.js.

Hosts limit the number of files, so one holds a group of neighbouring openers. It is gzipped JSON:

    {opener: {mode: {rows: [row], substitutes: [row], lengths: [count], games: [mean, worst, risk], isLeader}}}
    row: [coloring, most bits] or, after a search, [coloring, most bits, best, total, worst, proven, losers, moves]

A row leaves out its losers and moves if it has neither. On a list with weights, the weighted total and the weight lost
take their place, and lengths are chances. Lengths and games need a search, and the risk needs weights.

Words and colorings are numbers. Normal mode leaves out the positions of one or two words in which the likelier is
played, and hard mode the rows that are the same as normal mode's. A substitute stands in for a row that names an
avoided word.
"""

import gzip
import hashlib
from typing import Any

import numpy as np
import pandas as pd

from generator.atlas.atlas import Atlas, ModeAtlas
from generator.game.bits import Array
from generator.game.modes import Mode
from generator.site.templating import as_json

_MOST_FILES = {False: 480, True: 1150}
"""By whether there are weights, which make the rows longer. A look-up fetches a whole file."""
_FEWEST_OPENERS_A_FILE = 3
_NUMBERS = ["most_bits", "best", "total", "worst", "proven", "weighted_total", "lost"]
_TUPLES = ["losers", "moves"]


def group_size(atlas: Atlas) -> int:
    """The atlas's nth opener is in group n // this."""
    return max(_FEWEST_OPENERS_A_FILE, -(-len(atlas.openers) // _MOST_FILES[atlas.is_weighted]))


def fingerprint(atlas: Atlas) -> bytes:
    """Stands for all the files in the assets' name, which has to be known before any is written."""
    digest = hashlib.sha256()
    for own in atlas.modes.values():
        for table in (own.follow_ups, own.substitutes):
            for field in table.columns.intersection(_NUMBERS):
                digest.update(table[field].to_numpy().tobytes())
            for field in table.columns.intersection(_TUPLES):
                digest.update(repr(list(filter(None, table[field].to_numpy()))).encode())
        digest.update(own.leaders.tobytes())
        digest.update(b"" if own.lengths is None else own.lengths.to_numpy().tobytes())
    return digest.digest() + atlas.openers.tobytes()


def _rows(colorings: Array, table: pd.DataFrame, kept: Array | slice = slice(None)) -> list[list[Any]]:
    """In NumPy, since pandas' overhead on so many small tables would add seconds to a build."""
    columns = [colorings, *(table[field].to_numpy() for field in _NUMBERS if field in table)]
    rows: list[list[Any]] = np.column_stack([column[kept].astype(np.int64) for column in columns]).tolist()
    if "losers" in table:
        for row, losers, moves in zip(rows, *(table[field].to_numpy()[kept] for field in _TUPLES), strict=True):
            row += (losers, moves) if losers or moves else ()
    return rows


def _games(own: ModeAtlas) -> list[tuple[float, ...]]:
    """Rounded as the rankings are, which compare/ shows beside them."""
    if own.totals is None:
        return []
    columns = (own.totals[field].to_numpy() for field in ("mean", "worst", "risk") if field in own.totals)
    return list(zip(*(column.round(8).tolist() for column in columns), strict=True))


def follow_up_file(number: int, atlas: Atlas) -> tuple[str, bytes]:
    """The name in the edition's data, and the content, of a group's file, given its part of the atlas."""
    positions, data = atlas.positions, {opener: dict[Mode, Any]() for opener in atlas.openers.tolist()}
    openers, colorings, sizes = (positions[field].to_numpy() for field in ("opener", "coloring", "words_left"))
    normal, is_listed = atlas.modes[Mode.NORMAL].follow_ups, sizes > 2
    if atlas.is_searched:  # Of two words, the likelier has the most bits.
        is_listed |= normal["best"].to_numpy() != normal["most_bits"].to_numpy()
    normal_rows = _rows(colorings, normal, is_listed)
    for mode, own in atlas.modes.items():
        for by_mode in data.values():
            by_mode[mode] = {"rows": [], "substitutes": []}
        rows = normal_rows if mode is Mode.NORMAL else _rows(colorings, own.follow_ups, is_listed)
        for opener, row, normal_row in zip(openers[is_listed].tolist(), rows, normal_rows, strict=True):
            if mode is Mode.NORMAL or row != normal_row:
                data[opener][mode]["rows"].append(row)
        changed = positions.index.get_indexer(own.substitutes.index)
        for opener, row in zip(openers[changed].tolist(), _rows(colorings[changed], own.substitutes), strict=True):
            data[opener][mode]["substitutes"].append(row)
        for opener, lengths, games in zip(data, atlas.lengths(mode), _games(own), strict=False):
            data[opener][mode] |= {"lengths": lengths, "games": games, "isLeader": opener in own.leaders}
    return f"follow-ups/{number}.json.gz", gzip.compress(as_json(data), compresslevel=6, mtime=0)
