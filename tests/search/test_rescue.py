import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from generator.atlas.compute import compute_atlas
from generator.game.coloring import Row, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.runtime.runner import Runner
from generator.search import rescue
from generator.search.budgets import (
    BRIEF_RESCUE_NODES,
    EXHAUSTIVE,
    NARROW,
    RESCUE,
    RESCUE_NODES,
    STANDARD,
    Budget,
    Effort,
)
from generator.search.jobs import SearchJob
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED
from generator.search.kernels.winning.judge import LOST, UNSURE
from generator.search.openers import OpenerSearch
from generator.search.positions import Positions, position_at, positions_after
from generator.search.rescue import Verdicts
from generator.search.results import CAN_LOSE, Results
from generator.search.solve import tables_of
from generator.search.steps import Solver, make_memo, replay
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.searching import rows_of, run_job, search

PLENTY = 10**9


def trap_game(seed, length):
    """Families with one or two open places, whose letters may also stand in the stem; a third of the words avoided."""
    chance = random.Random(seed)
    stem, letters = "stuvwxy"[:length], "abcdefghijs"

    def varied(places):
        return "".join(chance.choice(letters) if at in places else stem[at] for at in range(length))

    answers = {varied(places) for places in chance.choices([{0}, {0}, {0}, {length - 1}, {0, 1}], k=24)}
    others = {varied(chance.sample(range(length), chance.randint(2, length))) for _ in range(14)} - answers
    lists = plain.game_of(sorted(answers), sorted(others)).lists
    return Game(replace(lists, avoided=frozenset(chance.sample(lists.guesses, len(lists.guesses) // 3))))


GAMES = [trap_game(seed, length) for seed, length in enumerate([2, 3, 3, 4, 4, 5, 5, 6, 7, 3, 4, 5])] + [
    plain.random_game(seed, 34, 28, length, alphabet)
    for seed, (length, alphabet) in enumerate([(2, "abcdefghijkl"), (3, "abcdefghijklmno"), (3, "abcd")])
]


def winning_guesses(guesses, words, rows, mode, guesses_left):
    """Brute force, with no bound: every legal guess that can go on to win in time."""

    @cache
    def narrowed(legal, *new_rows):
        return tuple(guess for guess in legal if is_legal(guess, new_rows, mode))

    @cache
    def can_win(words, legal, left):
        return left > 0 and any(wins(guess, words, legal, left) for guess in legal)

    def wins(guess, words, legal, left):
        return all(
            own == [guess] or can_win(tuple(own), narrowed(legal, Row(guess, coloring)), left - 1)
            for coloring, own in plain.buckets(guess, words).items()
        )

    legal = narrowed(tuple(guesses), *rows)
    return {guess for guess in legal if wins(guess, tuple(words), legal, guesses_left)}


def some_positions(tables):
    """Of three or more words, and most of them large."""
    positions = positions_after(tables, np.arange(len(tables.by_guess)))
    order = np.argsort(-positions.sizes, kind="stable")[: (positions.sizes > 2).sum()]
    return positions[order[np.unique(np.array([0, 1, 3, 8, 15]) * len(order) // 16)]]


@pytest.mark.quick_cases(2, -1)
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize("guesses_left", [2, 3, 4, 5])
def test_verdicts_equal_brute_force(guesses_left, mode, monkeypatch):
    # With next to no shortlist, the wins too must get past the traps of the exhaustive search.
    monkeypatch.setattr(rescue, "SAFE_TURNS", [((0, 1),)] * len(rescue.SAFE_TURNS))
    outcomes = set()
    for game in GAMES:
        guesses, tables = game.lists.guesses, tables_of(game)
        positions = some_positions(tables)
        judge = Verdicts(tables, mode is Mode.HARD, guesses_left + 1, memo_bits=8)
        # A search that is cut short must leave nothing wrong behind.
        hurried = [judge.on(positions, nodes) for nodes in (1, 3000, 20_000)]
        found = {among: judge.on(positions, PLENTY, among) for among in (NOT_AVOIDED, ANY_GUESS)}
        forgetful = Verdicts(tables, mode is Mode.HARD, guesses_left + 1, trap_room=2).on(positions, PLENTY)
        for at, board in enumerate(positions.boards):
            rows = rows_of(game, board)
            words = words_that_fit(game.lists.answers.words, rows)
            winning = winning_guesses(guesses, words, rows, mode, guesses_left)
            right = {game.lists.index[guess] for guess in winning} or {LOST}
            assert {found[ANY_GUESS][at], forgetful[at]} <= right
            assert {own[at] for own in hurried} <= right | {UNSURE}
            hidden = game.lists.avoided.difference(words if game.lists.avoided.issuperset(words) else [])
            shown = {game.lists.index[guess] for guess in winning - hidden}
            is_telling = any(len(plain.buckets(guess, words)) > 1 for guess in winning - hidden)
            assert found[NOT_AVOIDED][at] in (shown if is_telling else shown | {LOST})
            outcomes.add(bool(winning))
    assert outcomes == {False, True} or (guesses_left, mode) == (5, Mode.NORMAL)


@pytest.mark.quick_cases(0, 4, -1)
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize("guesses_left", [0, 1, 3, 4, 5])
def test_a_rescue_is_a_real_strategy_or_a_proof_of_a_loss(guesses_left, mode, monkeypatch):
    # So weak a search that the judge's guesses are needed at every turn.
    blind = NARROW._replace(normal=((1, 1),), hard=((1, 1),))
    monkeypatch.setattr("generator.search.rescue._WITHIN_THE_LIMIT", blind._replace(most_overrun=0))
    monkeypatch.setattr("generator.search.rescue._MOST_WIDENED_WORDS", 0)
    rescued, hard = 0, mode is Mode.HARD
    for game in GAMES[::2]:
        guesses, tables = game.lists.guesses, tables_of(game)
        positions = some_positions(tables)
        job = SearchJob(positions, Results.unknown(len(positions)), hard, guesses_left + 1, Budget(((RESCUE, PLENTY),)))
        results = Results(*run_job(tables, job))
        for at, result in enumerate(results.records):
            [row] = rows_of(game, positions.boards[at])
            words = words_that_fit(game.lists.answers.words, [row])
            can_win = guesses_left and winning_guesses(guesses, words, [row], mode, guesses_left)
            assert (result["cost"] < CAN_LOSE, result["bound"] < CAN_LOSE) == (bool(can_win),) * 2
            if can_win:
                played = replay(tables, positions[at : at + 1], results[at : at + 1])
                games = [[row.guess, *(guesses[guess] for guess in own if guess >= 0)] for own in played]
                assert plain.check_strategy(games, words, hard) == result["cost"] + len(words)
                assert max(map(len, games)) - 1 == result["worst"] <= guesses_left
                rescued += 1
    assert rescued or guesses_left < 3


@pytest.mark.parametrize(("hard", "limit"), [(True, 4), (True, 5), (False, 3)])
def test_verdicts_equal_the_exhaustive_search_among_thousands_of_guesses(hard, limit):
    game = Game(load_word_lists(WordOptions()))
    tables = tables_of(game)
    positions = positions_after(tables, game.indexes(["quiff", "raise"]))
    positions = positions[(positions.sizes > 8) & (positions.sizes <= 40)]
    exact = search(tables, positions, hard, (NARROW, EXHAUSTIVE), limit)
    verdicts = Verdicts(tables, hard, limit).on(positions, PLENTY)
    assert UNSURE not in verdicts
    assert (verdicts == LOST).tolist() == exact.has_no_sure_win.tolist()
    assert 0 < exact.has_no_sure_win.sum() < len(positions)


def test_traps_prove_the_loss_of_a_large_position_in_few_nodes():
    game = Game(load_word_lists(WordOptions(answers="extended")), Mode.HARD)
    rows = [Row("alien", "YBBGB")]
    tables = tables_of(game.narrowed(words_that_fit(game.lists.answers.words, rows)))
    position = position_at(tables, game.coded(rows))
    assert position.sizes.tolist() == [109]
    assert Verdicts(tables, True, 6).on(position, RESCUE_NODES).tolist() == [LOST]
    assert Verdicts(tables, True, 6, trap_room=1).on(position, RESCUE_NODES).tolist() == [UNSURE]


def test_among_traps_the_leaders_step_passes_over_undecided_results():
    game = Game(load_word_lists(WordOptions()))
    tables, [(step, _)] = tables_of(game), STANDARD.among_traps().equal
    position = position_at(tables, game.coded([Row("raise", "BYBBG")]))
    assert not search(tables, position, True, (step,)).is_found.any()
    assert search(tables, position, True, (NARROW, step)).is_proven.all()


def test_among_traps_an_opener_gets_the_same_alone_as_with_others():
    game = plain.random_game(1, 160, 150, 3, "abcdefghijklmnop").in_mode(Mode.HARD).with_limit(4)
    opener_search, openers = (
        OpenerSearch(game, Runner(2), STANDARD._replace(leaders=12)),
        game.openers.best_first()[:60:3],
    )
    together = opener_search.search(openers)
    assert 0 < len(together.leaders) < len(openers)
    assert 2 * len(set(together.positions.last_guesses[together.results.has_no_sure_win])) > len(openers)
    for opener in openers:
        alone = replace(opener_search, runner=Runner(1)).search(np.array([opener])).results
        own = together.results[np.flatnonzero(together.positions.last_guesses == opener)]
        assert (alone.records.tobytes(), alone.moves.tolist()) == (own.records.tobytes(), own.moves.tolist())


def test_an_opener_gets_only_a_brief_rescue_after_its_first_position_that_fails(monkeypatch):
    positions, asked = Positions(np.zeros((5, 1, 2), np.int32), np.array([190, 5, 60, 9, 200])), []
    known = Results.unknown(5)
    known.records["lengths"][:, 5] = [8, 1, 20, 1, 9]  # The words that each loses.

    def wins_all_but_nine_words(solver, judge, own, known, nodes):
        asked.append((own.sizes.tolist(), nodes))
        known.records["cost"][own.sizes != 9] = 1
        return known

    monkeypatch.setattr(rescue, "_rescue", wins_all_but_nine_words)
    results = rescue.rescue_opener(Solver(tables_of(GAMES[0]), make_memo(1), True, 6), positions, known, RESCUE_NODES)
    assert asked == [([5], RESCUE_NODES), ([9], RESCUE_NODES), ([60, 190], BRIEF_RESCUE_NODES)]
    assert results.can_lose.tolist() == [False, False, False, True, True]


@pytest.mark.detail
def test_a_build_finds_which_openers_always_win_on_any_number_of_threads():
    game = Game(load_word_lists(WordOptions()))
    # By Alex Selby's totals, github.com/alex1770/wordle, all but the last two can always win in hard mode. TATER and
    # QUAIR have a position with next to no winning guess.
    words = ["adore", "zerda", "quiff", "cider", "tater", "atter", "quair", "slate", "raise"]
    openers, tables = game.indexes(words), tables_of(game)
    positions = positions_after(tables, openers)
    assert set(positions.last_guesses[search(tables, positions, True).can_lose]) == set(openers)
    atlas, threaded = (compute_atlas(game, openers, Effort.STANDARD, Runner(jobs)) for jobs in (1, 2))
    one, two = atlas.modes[Mode.HARD], threaded.modes[Mode.HARD]
    assert (one.totals["worst"][openers] <= 6).tolist() == [True] * 7 + [False] * 2
    assert set(atlas.positions["opener"][one.follow_ups["no_sure_win"]]) == set(openers[-2:])
    assert one.follow_ups.equals(two.follow_ups)
