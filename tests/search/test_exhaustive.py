"""The exhaustive search with each of its ways of working, against trying everything."""

import random
from functools import cache
from math import inf

import numpy as np
import pytest

from generator.atlas.openings import solve_opening
from generator.game.coloring import Row, color, encode
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.search import exhaustive
from generator.search.budgets import EXHAUSTIVE, NARROW
from generator.search.exhaustive import Checkpoint
from generator.search.jobs import ProofJob, Workspace
from generator.search.kernels.exact import memory
from generator.search.kernels.exact.state import Tuning
from generator.search.kernels.position import collect_clues
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import NO_GUESS
from generator.search.positions import position_at, positions_after
from generator.search.results import Results
from generator.search.solve import tables_of
from generator.search.steps import Solver, make_memo, replay
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.searching import search


class BruteForce:
    """Every legal guess at every turn, with no bound. Sets of answers and of guesses are bits of an integer."""

    def __init__(self, game, hard):
        self.guesses, self.answers, self.hard = game.lists.guesses, game.lists.answers.words, hard
        self.buckets, self.rows, self.totals, self.most = [], {}, {}, {}
        for guess in self.guesses:
            buckets = {}
            for at, answer in enumerate(self.answers):
                buckets[color(guess, answer)] = buckets.get(color(guess, answer), 0) | 1 << at
            self.buckets.append([(words, set(shown) == {"G"}, Row(guess, shown)) for shown, words in buckets.items()])
        self.allowed_by = cache(self.allowed_by)

    def allowed_by(self, row):
        mode = Mode.HARD if self.hard else Mode.NORMAL
        return tuple(at for at, guess in enumerate(self.guesses) if not row or is_legal(guess, [row], mode))

    def total(self, words, row, left):
        count = words.bit_count()
        if count < 3:
            return 2 * count - 1 if left >= count else inf
        row = row if self.hard else None
        key = (words, clues_of(row), min(left, count))
        if key not in self.totals:
            best, most = inf, 0
            for guess in self.allowed_by(row) if left > 1 else ():
                parts = [(words & own, wins, shown) for own, wins, shown in self.buckets[guess] if words & own]
                if len(parts) > 1:
                    most = max(most, len(parts) + sum(wins for _, wins, _ in parts))
                    best = min(
                        best, count + sum(self.total(own, shown, left - 1) for own, wins, shown in parts if not wins)
                    )
            self.totals[key], self.rows[key[:2]] = best, row
            self.most[key[:2]] = max(most, self.most.get(key[:2], 0))
        return self.totals[key]


@cache
def clues_of(row):
    if not row:
        return (), ()
    tiles = list(zip(*row, strict=True))
    greens = tuple((place, letter) for place, (letter, shade) in enumerate(tiles) if shade == "G")
    return greens, tuple(sorted(letter for letter, shade in tiles if shade != "B"))


def mixed_game(seed, length, alphabet, answer_count, guess_count, trapped=0, ending=""):
    """Some letters are in no answer, so that guesses are needless; `trapped` answers differ in their first letter."""
    chance = random.Random(seed)

    def word(letters):
        return "".join(chance.choices(letters, [1 / (6 + at) for at in range(len(letters))], k=length)) + ending

    stem, others = word(alphabet)[1:], set()
    answers = {letter + stem for letter in chance.sample(alphabet, trapped)}
    while len(answers) < answer_count:
        answers.add(word(alphabet))
    while len(others - answers) < guess_count - answer_count:
        others.add(word(alphabet + "wxyz"))
    return plain.game_of(sorted(answers), sorted(others - answers))


def check_memo(game, tables, memo, brute):
    """Whatever the memo holds of a position that brute force met is true. Returns how many entries the sieve wrote."""
    clues, sifted = np.zeros(2 * game.lists.length + 2, np.uint32), 0
    for (words, demands), row in list(brute.rows.items()):
        named = [at for at in range(len(brute.answers)) if words >> at & 1]
        if row:
            count = collect_clues(game.letters.tiles, game.lists.index[row.guess], encode(row.coloring), clues)
            named += (clues[:count] + len(brute.answers)).tolist()
        key = np.bitwise_xor.reduce(tables.hashes[named]) ^ memory.SALTS[brute.hard]
        total, guess, rest = memory.read(memo, *key.tolist())
        left, most = divmod(rest, memory.UNKNOWN + 1)
        if total:
            truth = min(IMPOSSIBLE, brute.total(words, row, left))
            assert total <= truth if guess == NO_GUESS else total == truth
            assert most == memory.UNKNOWN or most == brute.most[words, demands]
            sifted += left == memory.ANY_LIMIT
    return sifted


def compare(game, brute, limits):
    tables, hard, memo = tables_of(game), brute.hard, make_memo(14)
    everything, start = 2 ** len(brute.answers) - 1, position_at(tables, [])
    outcomes = []
    for limit in limits:
        solver = Solver(tables, memo, hard, limit)
        # From nothing, and from the narrow search's total as a budget.
        for known in (Results.unknown(1), solver.improve(start, Results.unknown(1), NARROW)):
            found = solver.improve(start, known.with_bounds(0), EXHAUSTIVE)
            within = brute.total(everything, None, limit)
            expected = within if within < inf else brute.total(everything, None, inf)
            assert (found.records["total"][0], found.can_lose[0], found.is_proven[0]) == (expected, within == inf, True)
            games = [[brute.guesses[guess] for guess in row if guess >= 0] for row in replay(tables, start, found)]
            assert plain.check_strategy(games, brute.answers, hard) == expected
        outcomes.append(within < inf)
    return check_memo(game, tables, memo, brute), outcomes


EAGER = Tuning(most_paired=0, few_columns=1, batch_price=0, sifted_cells=9000, dear_work=0)
"""Every position gets a grid, and the sieve."""
TUNINGS = [
    Tuning(),
    EAGER,
    EAGER._replace(most_paired=254, few_trials=3),
    EAGER._replace(most_paired=254, few_trials=999),
]


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    ("length", "alphabet", "answers", "ending"),
    [
        (2, "abcdefghijkl", 17, ""),
        (3, "abcdefghijklmnopqrst", 22, ""),
        (2, "abcdefghijk", 17, "ab"),
        (2, "abcdefghijklm", 17, "uuuu"),
    ],
)
def test_totals_and_every_stored_bound_agree_with_brute_force(monkeypatch, length, alphabet, answers, ending, hard):
    outcomes, sifted = set(), 0
    for seed in range(3):
        game = mixed_game(seed, length, alphabet, answers, 60, 4 * seed, ending)
        brute = BruteForce(game, hard)
        for tuning in TUNINGS:
            monkeypatch.setattr(exhaustive, "TUNING", tuning)
            entries, can_win = compare(game, brute, [5, 2, 4, 3])
            outcomes, sifted = outcomes | set(can_win), sifted + entries
    assert outcomes == {False, True} and sifted


def test_a_family_that_yields_one_word_a_guess_is_proven_at_once():
    game = plain.game_of([letter + "ight" for letter in "abcdefghijklmnopqrstuvwxyz"], [])
    tables = tables_of(game)
    found = search(tables, position_at(tables, []), False, [EXHAUSTIVE], nodes=20_000)
    assert (found.records["total"][0], found.is_proven[0]) == (26 * 27 // 2, True)


@pytest.fixture(scope="module")
def real():
    game = Game(load_word_lists(WordOptions()))
    return game, tables_of(game)


def test_of_equal_totals_the_shorter_worst_case_is_kept(real):
    classic, _ = real
    play = solve_opening(classic, ["crane"], print, True)
    assert (play.total, play.worst) == (7902, 5)


@pytest.mark.parametrize("hard", [False, True])
def test_strategies_depend_on_neither_the_memo_nor_the_order(real, hard):
    classic, tables = real
    positions = positions_after(tables, classic.indexes(["crony", "crone"]))
    forgetful = search(tables, positions, hard, [EXHAUSTIVE], memo_bits=8)
    backwards = search(tables, positions[::-1], hard, [EXHAUSTIVE], memo_bits=20)[::-1]
    assert forgetful.is_proven.all()
    assert forgetful.records.tobytes() == backwards.records.tobytes()
    assert forgetful.moves.tobytes() == backwards.moves.tobytes()


@pytest.mark.parametrize("hard", [False, True])
def test_a_search_goes_on_from_its_bookmark_with_an_empty_memo(monkeypatch, hard):
    monkeypatch.setattr(exhaustive, "TUNING", Tuning(sifted_cells=2**20, dear_work=10_000))
    game = mixed_game(0, 3, "abcdefghijklmnopqrstuv", 120, 250)
    tables = tables_of(game)
    start = position_at(tables, [])
    whole = search(tables, start, hard, [EXHAUSTIVE], limit=9, memo_bits=20)
    found, bookmark, shares = Results.unknown(1), np.zeros((0, 2), np.int64), []
    while not found.is_proven.all():
        checkpoint = Checkpoint.at(bookmark)
        found = search(tables, start, hard, [EXHAUSTIVE], 9, 20, 6000, found, checkpoint=checkpoint)
        bookmark, shares = checkpoint.bookmark, [*shares, checkpoint.share_done]
        assert len(shares) < 400
    assert len(shares) > 5 and 0 <= shares[0] < shares[-1] <= 1
    assert found.records["cost"] == whole.records["cost"]


def test_a_proof_with_no_time_still_gets_somewhere(real):
    classic, tables = real
    position = position_at(tables, [(classic.lists.index["qajaq"], 0)])
    workspace, known, bookmark, checkpoints = (
        Workspace(tables, make_memo()),
        Results.unknown(1),
        np.zeros((0, 2), np.int64),
        0,
    )
    while not known.is_proven.all():
        records, moves, bookmark, _ = ProofJob(position, known, False, 6, 0.0, bookmark).run(workspace)
        known, checkpoints = Results(records, moves), checkpoints + 1
        assert known.is_found.all() and checkpoints < 50
    assert checkpoints > 1 and not len(bookmark)
