"""What engine/current-list.js needs to make the list `current` as it stood on any day."""

from datetime import date

from generator.words import current
from generator.words.history import FIRST_PUZZLE, History
from generator.words.lists import WordLists


def history_data(lists: WordLists, history: History) -> dict[str, object]:
    """Words are indexes, and days are puzzles' numbers."""

    def number(day: date | None) -> int | None:
        return None if day is None else (day - FIRST_PUZZLE).days

    unused = current.unused_kinds(lists)
    kinds = {kind: at for at, kind in enumerate(sorted(set(unused.values())))}
    undated: dict[int | None, list[int]] = {}
    for word, reach in history.undated.items():
        undated.setdefault(number(reach), []).append(lists.index[word])
    return {
        "kinds": list(kinds),
        "kindOf": [kinds[unused[word]] if word in unused else -1 for word in lists.guesses],
        "dated": [(number(day), lists.index[word]) for day, word in history.dated],
        "undated": list(undated.items()),
        "priorShares": current.PRIOR_SHARES,
        "priorPuzzles": current.PRIOR_PUZZLES,
        "recentPuzzles": current.RECENT_PUZZLES,
        "fullGroup": current.FULL_GROUP,
        "partsByAge": current.PARTS_BY_AGE,
        "undatedParts": current.UNDATED_PARTS,
        "scale": current.SCALE,
    }
