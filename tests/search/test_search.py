import pickle
import random
from dataclasses import replace
from math import inf

import numpy as np
import pytest

from generator.atlas.compute import compute_atlas
from generator.atlas.openings import solve_opening
from generator.atlas.strategy import games_of_opener
from generator.game.coloring import words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.runtime.runner import Runner
from generator.search.budgets import EXHAUSTIVE, NARROW, NARROW_PASS, Effort
from generator.search.jobs import MostBitsJob, SearchJob
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.kernels.tables import make_tables
from generator.search.openers import OpenerSearch
from generator.search.positions import position_at, positions_after
from generator.search.results import Results
from generator.search.solve import fingerprint, tables_of
from generator.search.steps import replay
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.searching import EVERY_STEP, in_mode, rows_of, run_job, search


def family_game(seed, length):
    """Words that differ from a stem in a letter or two, like _IGHT, so that limits bind and hard mode traps."""
    chance = random.Random(seed)
    stem, letters = "stuvwxy"[:length], "abcdefgh"
    answers = {stem[:at] + chance.choice(letters) + stem[at + 1 :] for at in chance.choices([0, 0, 0, 1], k=12)}
    others = {"".join(chance.choices(letters + stem, k=length)) for _ in range(9)} - answers
    return plain.game_of(sorted(answers), sorted(others))


TINY_GAMES = [family_game(seed, length) for seed, length in enumerate([2, 3, 3, 4, 4, 5, 7])] + [
    plain.random_game(seed, 24, 15, length, alphabet)
    for seed, (length, alphabet) in enumerate([(2, "abcdefgh"), (2, "abcdefghijkl"), (3, "abcdefghijklmno")])
]


def largest_positions(tables, depth, hard):
    """Some with many words left, reached by legal guesses."""
    positions, guesses = position_at(tables, []), np.arange(len(tables.by_guess))
    for turn in range(depth):
        rows = positions.boards[-1].tolist()
        fitting = [tables.by_guess[guess, : len(tables.answer_guess)] == code for guess, code in rows]
        legal = tables.answer_guess[np.all(fitting, axis=0)] if hard and turn else guesses
        positions = positions_after(tables, legal, rows)
        positions = positions[np.argsort(positions.sizes, kind="stable")[-6:]]
    return positions


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("depth", "guesses_left"), [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (0, 3), (2, 2)])
def test_the_search_equals_brute_force(depth, guesses_left, hard):
    over_the_limit = 0
    for game in TINY_GAMES:
        guesses, answers = game.lists.guesses, game.lists.answers.words
        tables, limit = tables_of(game), guesses_left + depth
        positions = largest_positions(tables, depth, hard)
        narrow = search(tables, positions, hard, limit=limit, memo_bits=10)
        exact = search(tables, positions, hard, [EXHAUSTIVE], limit, known=narrow)
        assert exact.is_proven.all()
        for board, found, best in zip(positions.boards, narrow.records, exact.records, strict=True):
            rows = rows_of(game, board)
            words = words_that_fit(answers, rows)
            within = plain.lowest_total(guesses, words, rows, hard, guesses_left)
            expected = within if within < inf else plain.lowest_total(guesses, words, rows, hard, inf)
            assert (best["total"], best["worst"] <= guesses_left) == (expected, within < inf)
            assert found["bound"] <= best["cost"] <= found["cost"]
            assert best["lengths"].sum() == len(words)
            over_the_limit += within == inf
    assert over_the_limit or (guesses_left > 3 and not hard)


@pytest.mark.parametrize("hard", [False, True])
def test_the_best_word_that_is_not_avoided_equals_brute_force(hard):
    dearer = 0
    for seed, game in enumerate(TINY_GAMES):
        guesses, mode = game.lists.guesses, Mode.HARD if hard else Mode.NORMAL
        avoided = frozenset(random.Random(seed).sample(guesses, 2 * len(guesses) // 3))
        game = Game(replace(game.lists, avoided=avoided))
        tables = tables_of(game)
        positions = positions_after(tables, np.arange(len(guesses))[-3:])
        found = search(tables, positions, hard, EVERY_STEP, limit=30, is_avoiding=True).records
        [informative] = run_job(tables, MostBitsJob(positions, np.zeros(len(positions), MOST_BITS), hard, True))
        for board, result, most_bits in zip(positions.boards, found, informative["guess"], strict=True):
            rows = rows_of(game, board)
            words = words_that_fit(game.lists.answers.words, rows)
            hidden = avoided.difference(words if avoided.issuperset(words) else [])
            totals = {
                guess: plain.total_after(guesses, words, rows, guess, hard, inf)
                for guess in guesses
                if is_legal(guess, rows, mode) and (guess in words or len(plain.buckets(guess, words)) > 1)
            }
            shown = {guess: total for guess, total in totals.items() if guess not in hidden}
            assert result["total"] == shown[guesses[result["guess"]]] == min(shown.values())
            assert guesses[most_bits] == plain.by_bits(shown, words)[0]
            dearer += result["total"] > min(totals.values())
    assert dearer


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize(("length", "alphabet"), [(2, "abcdefghijklmno"), (3, "abcdefghijklm"), (6, "abc")])
def test_every_total_is_reached_by_a_real_strategy(length, alphabet, mode):
    game = plain.random_game(length, 160, 70, length, alphabet)
    game = Game(replace(game.lists, limit=4))
    guesses, answers = game.lists.guesses, game.lists.answers.words
    atlas = compute_atlas(game, np.arange(0, len(guesses), 25), Effort.STANDARD, Runner())
    own = atlas.modes[mode]
    positions, results, *_ = OpenerSearch(game.in_mode(mode), Runner()).search(atlas.openers)
    assert len(atlas.openers) > 3
    for opener in atlas.openers:
        at = np.flatnonzero(positions.last_guesses == opener)
        played = games_of_opener(game, positions[at], results[at])
        games = [[guesses[guess] for guess in row if guess >= 0] for row in played]
        assert [game[-1] for game in games] == list(answers)
        assert plain.check_strategy(games, answers, mode is Mode.HARD) == own.totals.at[opener, "total"]
        assert max(map(len, games)) == own.totals.at[opener, "worst"]
        lengths = np.bincount([min(len(game), 10) for game in games], minlength=11)[1:]
        assert lengths.tolist() == own.lengths.loc[opener].tolist()
        losers = own.follow_ups["losers"][atlas.positions["opener"] == opener].sum()
        assert sorted(guesses[word] for word in losers) == [game[-1] for game in games if len(game) > 4]


@pytest.fixture(scope="module")
def real():
    game = Game(load_word_lists(WordOptions()))
    return game, make_tables(game.letters, game.indexes(game.lists.answers.words))


@pytest.mark.parametrize("hard", [False, True])
def test_results_depend_on_neither_the_memo_nor_the_order(real, hard):
    _, tables = real
    positions = positions_after(tables, np.arange(7, 14_855, 700))
    forgetful = search(tables, positions, hard, memo_bits=4)
    backwards = search(tables, positions[::-1], hard, memo_bits=22)[::-1]
    assert forgetful.records.tobytes() == backwards.records.tobytes()
    assert forgetful.moves.tobytes() == backwards.moves.tobytes()


def test_a_search_out_of_nodes_proves_nothing(real):
    game, tables = real
    positions = positions_after(tables, game.indexes(["slate"]))[:1]
    assert not search(tables, positions, False, nodes=10).is_found.any()
    narrow = search(tables, positions, False)
    cut_short = search(tables, positions, False, [EXHAUSTIVE], nodes=50_000, known=narrow)
    assert cut_short.records.tobytes() == narrow.records.tobytes() and not cut_short.is_proven.any()
    assert search(tables, positions, False, [EXHAUSTIVE], known=narrow).is_proven.all()


def test_results_merge_into_the_better_of_each_in_any_order(real):
    game, tables = real
    positions = positions_after(tables, game.indexes(["adieu"]))
    greedy = NARROW._replace(normal=((1, 1),))
    weak, at = search(tables, positions, False, [greedy]), np.arange(0, len(positions), 2)
    strong = search(tables, positions[at], False, [NARROW, EXHAUSTIVE])
    merged = weak.merged(strong, at)
    other_way = Results.unknown(len(positions)).merged(strong, at).merged(weak)
    for field in ("cost", "bound", "total", "worst"):
        assert merged.records[field].tolist() == other_way.records[field].tolist()
    assert merged.is_proven[at].all() and (merged.records["total"] < weak.records["total"]).any()
    assert merged[1::2].records.tobytes() == weak[1::2].records.tobytes()
    # Each strategy has come along with its figures.
    assert (replay(tables, positions, merged) >= 0).sum() == merged.records["total"].sum()
    # A bound proves a strategy that was found elsewhere.
    assert strong.with_bounds(0).merged(Results.unknown(len(at)).with_bounds(strong.records["bound"])).is_proven.all()


def test_a_job_is_plain_data(real):
    game, tables = real
    positions = positions_after(tables, game.indexes(["cloud"]), [(game.lists.index["stare"], 0)])
    job = SearchJob(positions, Results.unknown(len(positions)), False, 6, NARROW_PASS)
    sent = pickle.loads(pickle.dumps(job))
    assert [part.tobytes() for part in run_job(tables, job)] == [part.tobytes() for part in run_job(tables, sent)]
    others = [replace(job, hard=True), replace(job, limit=5), replace(job, positions=positions[::-1])]
    assert len({fingerprint(tables, own) for own in (job, sent, *others)}) == 4
    assert fingerprint(tables_of(game.narrowed(game.lists.answers.words[1:])), job) != fingerprint(tables, job)


# Optimal totals by Alex Selby, github.com/alex1770/wordle.
@pytest.mark.parametrize(
    ("answers", "opener", "hard", "total"),
    [
        *[("classic", word, False, total) for word, total in [("tarse", 7883), ("salet", 7894), ("slate", 7899)]],
        *[("classic", word, False, total) for word, total in [("crane", 7902), ("adieu", 8346)]],
        *[("classic", word, True, total) for word, total in [("salet", 8097), ("least", 8104), ("tarse", 8123)]],
        ("classic", "adieu", True, 8564),
        ("extended", "tarse", False, 11_219),
    ],
)
def test_published_totals(answers, opener, hard, total):
    game = Game(load_word_lists(WordOptions(answers=answers)))
    play = solve_opening(in_mode(game, hard), [opener], print, True)
    games = play.games
    assert (play.total, play.proven, play.losers) == (total, True, [])
    assert plain.check_strategy(games, game.lists.answers.words, hard) == total
    assert play.worst == max(map(len, games)) <= 6


def test_slate_provably_can_lose_in_hard_mode(real):
    play = solve_opening(in_mode(real[0], True), ["slate"], print, True)
    games = play.games
    assert play.proven and play.worst > 6
    assert play.losers == [game[-1] for game in games if len(game) > 6]
