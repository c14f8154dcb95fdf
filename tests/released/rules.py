"""The game in a few plain lines, from which the tests here work out the right values."""

from collections import Counter
from math import inf, log2

# A trap (_AKE) and a few probes, so that normal, hard, strict and familiar play all differ.
ANSWERS = ["bake", "bike", "cake", "fake", "lake", "like", "make", "mile", "mole", "rake", "role", "wake"]
PROBES = ["calm", "crib", "flew", "warm"]
GUESSES = ANSWERS + PROBES


def color(guess, answer):
    spare = Counter(letter for letter, played in zip(answer, guess, strict=True) if letter != played)
    shades = ""
    for played, letter in zip(guess, answer, strict=True):
        shades += "G" if played == letter else "Y" if spare[played] > 0 else "B"
        spare[played] -= played != letter
    return shades


def buckets(guess, words):
    found = {}
    for word in words:
        found.setdefault(color(guess, word), []).append(word)
    return found


def figures(guess, words):
    """The fields of `rank`, in order."""
    sizes, count = [len(bucket) for bucket in buckets(guess, words).values()], len(words)
    return {
        "word": guess,
        "bits": sum(size / count * log2(count / size) for size in sizes),
        "buckets": len(sizes),
        "largest": max(sizes),
        "singletons": sizes.count(1),
        "expected_left": sum(size * size for size in sizes) / count,
        "is_answer": guess in words,
    }


def most_bits(words, guesses):
    return max(figures(guess, words)["bits"] for guess in guesses)


def legal_in_hard_mode(guesses, played, coloring):
    tiles = list(zip(played, coloring, strict=True))
    shown = Counter(letter for letter, shade in tiles if shade != "B")
    return [
        guess
        for guess in guesses
        if shown <= Counter(guess) and all(guess[at] == tile[0] for at, tile in enumerate(tiles) if tile[1] == "G")
    ]


def lowest_total(guess, words, guesses, hard=False, turns=6):
    """The fewest guesses, summed over `words`, that win every game within `turns`, starting with `guess`."""
    total = len(words)
    for coloring, left in buckets(guess, words).items():
        if left != [guess]:
            legal = legal_in_hard_mode(guesses, guess, coloring) if hard else guesses
            useful = [word for word in legal if turns > 1 and (word in left or len(buckets(word, left)) > 1)]
            total += min((lowest_total(word, left, legal, hard, turns - 1) for word in useful), default=inf)
    return total
