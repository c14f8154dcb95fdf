"""`prove --top N` finds the true best N, and shows that no other opener does as well."""

import math
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from generator.atlas.compute import compute_atlas
from generator.game.game import Game
from generator.proofs import run
from generator.proofs.proofs_file import ProofsFile
from generator.proofs.standings import Standings
from generator.runtime.runner import Runner
from generator.search import exhaustive
from generator.search.budgets import Effort, LeaderBudget
from generator.search.jobs import BoundJob, ProofJob
from generator.search.kernels.exact.state import Tuning
from generator.search.results import CAN_LOSE
from generator.search.solve import tables_of
from tests import plain
from tests.proofs.games import GUESSES, WORDS, brute_force, opened, proven, small_game
from tests.searching import in_mode, run_job

both_modes = pytest.mark.parametrize("hard", [False, True])
LARGER = plain.random_game(1, 90, 60, 4, "abcdefg")


@pytest.fixture
def misled(monkeypatch):
    """The openers with the most bits are taken for the best, so only the bounds can find any other."""
    monkeypatch.setattr(run, "_candidates", lambda count: count)


@pytest.fixture
def bound_jobs(monkeypatch):
    jobs, do = [], BoundJob.run
    monkeypatch.setattr(BoundJob, "run", lambda job, space: (jobs.append(job), do(job, space))[1])
    return jobs


@cache
def game_with(seed, limit):
    return Game(replace(plain.random_game(seed, 36, 32, 3, "abcdefghij").lists, limit=limit))


@cache
def true_costs(seed, limit, hard):
    lists, costs = game_with(seed, limit).lists, {}
    for opener in lists.guesses:
        total, can_lose = len(lists.answers.words), False
        for coloring, words in plain.buckets(opener, lists.answers.words).items():
            if words != [opener]:
                rows = [plain.Row(opener, coloring)]
                own = plain.lowest_total(lists.guesses, words, rows, hard, limit - 1)
                can_lose |= own == math.inf
                total += own if own < math.inf else plain.lowest_total(lists.guesses, words, rows, hard, math.inf)
        costs[opener] = total + CAN_LOSE * can_lose
    return costs


def best_of(costs, count):
    last = sorted(costs.values())[count - 1]
    return {word: cost for word, cost in costs.items() if cost <= last}


def costs_of(figures, limit=6):
    assert figures["proven"].all()
    return (figures["total"] + CAN_LOSE * (figures["worst"] > limit)).to_dict()


GAMES = [(0, 3), (1, 3), (4, 3), (0, 4), (2, 4), (3, 6)]
"""A seed and a limit. Within three guesses, few openers or none always win."""


@both_modes
@pytest.mark.parametrize(("seed", "limit"), GAMES)
def test_the_top_are_those_of_brute_force(tmp_path, misled, seed, limit, hard):
    for count in (1, 3, 12):  # Each run extends the one before.
        found = costs_of(proven(game_with(seed, limit), tmp_path / "file", hard, count), limit)
        assert found == best_of(true_costs(seed, limit, hard), count)
        assert list(found.values()) == sorted(found.values())


@both_modes
def test_those_games_have_ties_losers_and_good_openers_with_few_bits(hard):
    ties, losers, lowest_rank = 0, set(), 0
    for seed, limit in GAMES:
        lists, best = game_with(seed, limit).lists, best_of(true_costs(seed, limit, hard), 3)
        by_bits = plain.by_bits(lists.guesses, lists.answers.words)
        ties, lowest_rank = ties + (len(best) > 3), max(lowest_rank, *map(by_bits.index, best))
        losers |= {cost >= CAN_LOSE for cost in best.values()}
    assert ties and losers == {False, True} and lowest_rank >= 12


@both_modes
@pytest.mark.parametrize(("seed", "limit"), GAMES)
def test_a_bound_is_true_and_passes_any_lower_cost(seed, limit, hard):
    game, costs = game_with(seed, limit), np.array([*true_costs(seed, limit, hard).values()])
    for cost in np.unique(costs)[::2].tolist():
        job = BoundJob(np.arange(len(costs)), np.zeros_like(costs), hard, limit, cost, 10**9)
        bounds, is_searched = run_job(tables_of(game), job)
        assert is_searched.all() and (bounds <= costs).all()
        # Where the limit raises the total of one that can lose, only its proof shows that.
        is_sharp = (costs < CAN_LOSE) | (cost < CAN_LOSE)
        assert ((bounds > cost) == (costs > cost))[is_sharp].all()


@both_modes
@pytest.mark.parametrize("nodes", [1, 10**9])
def test_bounds_from_the_sieve_or_cut_short_are_true(tmp_path, monkeypatch, hard, nodes):
    game = plain.random_game(3, 300, 200, 4, "abcdefgh")
    every = costs_of(proven(game, tmp_path / "every", hard))
    costs = np.array([every[word] for word in game.lists.guesses])
    monkeypatch.setattr(exhaustive, "TUNING", Tuning(batch_price=0))
    cost = int(np.sort(costs)[20])
    job = BoundJob(np.arange(len(costs)), np.zeros_like(costs), hard, 6, cost, nodes)
    bounds, is_searched = run_job(tables_of(game), job)
    assert (bounds <= costs).all() and is_searched[0] and is_searched.all() == (nodes > 1)
    assert (bounds > cost).sum() == (costs > cost).sum() if nodes > 1 else (bounds > cost).any()


@both_modes
def test_most_openers_are_ruled_out_unproven_and_for_good(tmp_path, monkeypatch, bound_jobs, hard):
    file = tmp_path / "file"
    best = proven(LARGER, file, hard, top=7)
    assert 7 <= proven(LARGER, file, hard, deadline=0)["proven"].sum() < 40 and bound_jobs
    bound_jobs.clear()
    with monkeypatch.context() as patch:
        patch.setattr(ProofJob, "run", None)
        assert proven(LARGER, file, hard, top=7).equals(best) and len(proven(LARGER, file, hard, top=2)) >= 2
    assert not bound_jobs
    assert costs_of(best) == best_of(costs_of(proven(LARGER, file, hard)), 7)


def test_an_opener_too_slow_to_rule_out_is_proven_instead(tmp_path, monkeypatch, misled):
    every = costs_of(proven(LARGER, tmp_path / "every"))
    monkeypatch.setattr(run, "_BOUND_NODES", 1)
    assert costs_of(proven(LARGER, tmp_path / "file", top=5)) == best_of(every, 5)


@pytest.mark.parametrize(("error", "worst"), [(-20, 0), (9, 0), (0, 9)], ids=["too low", "too high", "seem to lose"])
def test_the_ranking_does_not_rest_on_the_estimates(tmp_path, monkeypatch, error, worst):
    every, add = costs_of(proven(LARGER, tmp_path / "every")), Standings.add_estimates

    def add_wrongly(self, openers, results):
        add(self, openers, results)
        self._estimates[openers[openers < 60]] += [error, worst]

    monkeypatch.setattr(Standings, "add_estimates", add_wrongly)
    assert costs_of(proven(LARGER, tmp_path / "file", top=5)) == best_of(every, 5)


def test_a_stopped_run_keeps_its_bounds_and_counts_the_rivals(atlas, monkeypatch, tmp_path, bound_jobs):
    def said(*flags):
        return atlas("prove", *WORDS, "--top", 1, "--jobs", 1, *flags).stdout.splitlines()[-1]

    assert f"not proven yet in atlas.proofs, for normal mode: {len(GUESSES)} openers could" in said("--minutes", 0)
    with monkeypatch.context() as patch:
        patch.setattr(run, "_COLORINGS_A_BOUND_JOB", 0)
        patch.setattr(run.ProofRun, "has_time", property(lambda self: np.count_nonzero(self._standings.bounds) < 9))
        stopped = said()
    proofs, *_ = opened(small_game(), tmp_path / "atlas.proofs")
    settled, totals = np.flatnonzero(proofs.bounds()), proven(small_game(), tmp_path / "atlas.proofs", deadline=0)
    assert len(settled) > totals["proven"].sum() > 0
    assert f" {len(GUESSES) - len(settled)} openers could still overtake" in stopped and stopped.endswith("go on.")
    assert said("--minutes", 0) == stopped

    bound_jobs.clear()
    assert said().endswith("the best opener. Every other opener ranks lower.")
    assert bound_jobs and not any(np.isin(job.openers, settled).any() for job in bound_jobs)


def test_all_that_tie_with_the_last_are_listed(atlas, prove):
    totals = sorted(brute_force(word, False)[0] for word in GUESSES)
    top = next(count for count in range(1, len(totals)) if totals[count] == totals[count - 1])
    tied = [word for word in GUESSES if brute_force(word, False)[0] <= totals[top - 1]]
    assert sorted(row["word"] for row in prove("--top", top)) == tied
    table = atlas("prove", *WORDS, "--top", top).stdout
    assert all(word.upper() in table for word in tied) and f"best {len(tied)} openers, counting ties" in table


@both_modes
def test_a_file_from_the_last_release_is_taken_up(tmp_path, hard):
    file = Path(shutil.copy(Path(__file__).parents[1] / "stored/data/proofs.bin", tmp_path))
    costs = {word: total + CAN_LOSE * can_lose for word in GUESSES for total, can_lose in [brute_force(word, hard)]}
    stored = proven(small_game(), file, hard, deadline=0)
    assert len(stored) == len(GUESSES) and 3 <= stored["proven"].sum() < len(GUESSES)
    assert costs_of(stored[stored["proven"]]).items() <= costs.items()
    assert costs_of(proven(small_game(), file, hard, top=5)) == best_of(costs, 5)


@both_modes
def test_a_build_calls_an_opener_best_only_once_the_others_are_ruled_out(tmp_path, monkeypatch, hard):
    game, file = in_mode(plain.random_game(3, 300, 200, 4, "abcdefgh"), hard), tmp_path / "file"
    monkeypatch.setattr("generator.atlas.compute.STANDARD", LeaderBudget(2, ()))

    def proven_best():
        openers, stored = game.openers.best_first()[:40], ProofsFile(file, game.lists).read()
        modes = compute_atlas(game, openers, Effort.STANDARD, Runner(1), stored).modes
        return {mode: {game.lists.guesses[at] for at in own.proven_best} for mode, own in modes.items()}

    with monkeypatch.context() as patch:
        patch.setattr(run.ProofRun, "_rule_out_the_rest", lambda *_: None)
        assert proven(game, file, hard, top=1)["proven"].all()
    assert not any(proven_best().values())
    best = proven(game, file, hard, top=1)
    assert {mode: words for mode, words in proven_best().items() if words} == {game.mode: set(best.index)}
    file.unlink()
    proven(game, file, hard)  # The build has only some of the openers that this proves.
    assert {mode: words for mode, words in proven_best().items() if words} == {game.mode: set(best.index)}


def test_an_opener_that_can_lose_is_never_called_best():
    game = game_with(0, 3)
    atlas = compute_atlas(game, np.arange(len(game.lists.guesses)), Effort.STANDARD, Runner(1))
    assert all(own.totals["proven"].all() and not own.proven_best for own in atlas.modes.values())


def test_a_game_that_needs_no_search_still_gets_its_file(tmp_path):
    assert proven(plain.game_of(["crane", "slate"]), tmp_path / "file", top=1)["total"].tolist() == [3, 3]
    assert (tmp_path / "file").exists()


def test_the_table_says_when_it_leaves_out_an_avoided_word(atlas, prove, tmp_path):
    (tmp_path / "avoid.txt").write_text(prove("--top", 2)[0]["word"], "utf-8")
    assert "leaves out 1 avoided word." in atlas("prove", *WORDS, "--top", 2, "--avoid", "avoid.txt").stdout
