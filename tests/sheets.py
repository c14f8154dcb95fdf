"""Small games for sheets, and a reader of rules that knows only their words."""

import re
from dataclasses import replace

from generator.game.game import Game
from tests import plain
from tests.plain_weights import with_weights

_SHADES = {"gray": "B", "yellow": "Y", "green": "G", "colored": "YG"}
_TILE = r"\b([A-Z])\b(?: \(tile (\d)\))?"


def small_game(name):
    """With an opener. Every third of the first words is avoided, and the answers alone are familiar."""
    seed, guesses, answers, length, alphabet = {
        "even": (1, 500, 260, 4, "abcdefghijk"),
        "weighted": (2, 500, 260, 4, "abcdefghijk"),
        "repeats": (3, 700, 400, 4, "abcdefghijkl"),
        "three guesses": (4, 200, 90, 3, "abcdefghi"),
    }[name]
    game = plain.random_game(seed, guesses, answers, length, alphabet)
    lists = (with_weights(game, seed) if name == "weighted" else game).lists
    limit = 3 if name == "three guesses" else lists.limit
    lists = replace(lists, avoided=frozenset(lists.guesses[:30:3]), limit=limit)
    return Game(lists), next(word for word in lists.guesses[40:] if len(set(word)) == length - (name == "repeats"))


GAMES = ["even", "weighted", "repeats", "three guesses"]


def applies(when, opener, coloring):
    """Whether a rule's words are true of a coloring."""
    if when in ("otherwise", "no colors", "no greens"):
        return {"otherwise": True, "no colors": set(coloring) == {"B"}, "no greens": "G" not in coloring}[when]
    if counting := re.fullmatch(r"(\d) or more (greens|tiles colored)", when):
        return sum(shade in ("G" if counting[2] == "greens" else "YG") for shade in coloring) >= int(counting[1])
    wanted = dict.fromkeys(range(len(opener)) if re.search("^only|the rest gray", when) else (), "B")
    for tiles, shade in re.findall(r"(.*?)(gray|yellow|green|colored)", when):
        for letter, place in re.findall(_TILE, tiles):
            assert place or opener.count(letter.lower()) == 1
            wanted[int(place) - 1 if place else opener.index(letter.lower())] = _SHADES[shade]
    assert wanted
    return all(coloring[place] in shades for place, shades in wanted.items())
