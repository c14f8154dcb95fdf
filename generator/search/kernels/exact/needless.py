"""Finding the guesses that a set of words, and every part of it, can do without.

A coloring is the joint outcome of the guess's letter patterns (see letters.py). Each pattern gets a key for what it
tells about these words, 0 if nothing, and a guess's key is the sum of its patterns'.

*Equal keys.* In normal mode a pattern's key names how it groups the words, so such guesses make the same buckets. In
hard mode it names the clue that each word gives, so they also bind later guesses alike. They are legal alike too, since
a later clue is one that some word left can give. One of them is enough.

*A key less one pattern.* The guess with the extra pattern *refines* the other: its buckets are parts of the other's.
In normal mode a strategy for some words also plays each part of them, no more slowly, so the coarser guess is never
better. In hard mode the extra clues may hurt, and it stays. But it never makes more buckets, nor is it legal when the
finer is not.

The words themselves are always kept, since they can win.
"""

from generator.game.bits import Array
from generator.search.kernels.exact.state import Position, Prover
from generator.search.kernels.jit import as_int64, inner

_REFINED = 2**20
_ODD, _OTHER_ODD = -0x61C8864680B583EB, -0x40A7B892E31B1A47


@inner
def _scrambled(number: int) -> int:
    for _ in range(3):
        number = (number ^ (number >> 31 & 2**33 - 1)) * _OTHER_ODD
    return number ^ (number >> 32 & 2**32 - 1)


@inner
def _key_patterns(prover: Prover, words: Array) -> None:
    letters, keys = prover.tables.letters, prover.keys
    for answer in words:
        for pattern in letters.patterns[prover.tables.answer_guess[answer]]:
            keys.holders[pattern] += 1
    for letter in range(1, len(letters.first_pattern) - 1):
        first, stop = letters.first_pattern[letter], letters.first_pattern[letter + 1]
        count, lacking = 0, len(words)
        for pattern in range(first, stop):
            keys.kinds[count] = letters.pattern_places[pattern]
            count, lacking = count + (keys.holders[pattern] > 0), lacking - as_int64(keys.holders[pattern])
            keys.holders[pattern] = 0
        keys.kinds[count] = 0
        kinds = keys.kinds[: count + (lacking > 0)]  # The ways in which these words hold the letter.
        for pattern in range(first, stop):
            codes, key = letters.codes[letters.pattern_places[pattern]], 0
            for kind in range(len(kinds)):
                outcome = keys.shown[codes[kinds[kind]]] if prover.hard else 0
                while not prover.hard and codes[kinds[outcome]] != codes[kinds[kind]]:
                    outcome += 1
                key += _scrambled((letter << 20 | kind) << 20 | outcome) if outcome else 0
            keys.of_patterns[pattern] = key


@inner
def sort_out(prover: Prover, position: Position, columns: Array, refined: Array) -> tuple[int, int]:
    """Keep at the start of `columns` those that no other refines or equals, and put in `refined` one of each key that
    another refines. Returns their numbers.

    `columns` begins with the words' own. A key that loses its slot in the table only keeps a needless guess.
    """
    _key_patterns(prover, position.words)
    patterns, guesses = prover.tables.letters.patterns, prover.grids.guesses[position.grid]
    table, of_patterns, of_columns = prover.keys.table, prover.keys.of_patterns, prover.keys.of_columns
    prover.run[0]["stamp"] += _ODD
    stamp, mask = prover.run[0]["stamp"], len(table) - 1  # The stamp sets older keys apart, so nothing is cleared.
    for at in range(len(columns) - 1, -1, -1):
        key = 0
        for pattern in patterns[guesses[columns[at]]]:
            key += of_patterns[pattern]
        of_columns[at], table[key & mask, 0], table[key & mask, 1] = key, key + stamp, at
    for at in range(len(columns)):
        for pattern in patterns[guesses[columns[at]]]:
            key = of_columns[at] - of_patterns[pattern]
            table[key & mask, 1] |= _REFINED * ((table[key & mask, 0] == key + stamp) & (key != of_columns[at]))
    sharp = blunt = 0
    for at in range(len(columns)):
        key, column = of_columns[at], columns[at]
        first = table[key & mask, 1] if table[key & mask, 0] == key + stamp else at
        first = at if at < len(position.words) else first
        columns[sharp], refined[blunt] = column, column
        sharp, blunt = sharp + (first == at), blunt + (first == at | _REFINED)
    return sharp, blunt
