"""A build's computing: the follow-ups of every coloring of the openers, in both modes."""

from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pandas as pd

from generator.atlas.atlas import Atlas, ModeAtlas, standing, totals_by_opener
from generator.atlas.fields import BUILT_MODES
from generator.atlas.guarantees import guarantees_of_openers
from generator.game.bits import Array, bits_of
from generator.game.game import Game
from generator.game.modes import Mode
from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import StoredProofs
from generator.runtime.runner import Runner
from generator.search.budgets import STANDARD, THOROUGH, Effort, LeaderBudget
from generator.search.jobs import MostBitsJob
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.openers import OpenerSearch, Searched
from generator.search.positions import Distinct, Positions, distinct, positions_after
from generator.search.results import CAN_LOSE, Results
from generator.search.solve import run_jobs, tables_of
from generator.search.steps import replay

_OPENERS_GUARANTEED = 100
_POSITIONS_A_JOB = 2048


def _batches(count: int) -> list[slice]:
    return [slice(start, start + _POSITIONS_A_JOB) for start in range(0, count, _POSITIONS_A_JOB)]


def _tuples(count: int, at: Array, values: Array, lengths: Array) -> Array:
    """`count` tuples, of which those `at` hold so many of the values in turn, and the others none."""
    tuples = np.empty(count, object)
    tuples.fill(())
    for place, own in zip(at, np.split(values, np.cumsum(lengths)), strict=False):
        tuples[place] = tuple(own.tolist())
    return tuples


@dataclass(frozen=True)
class _ModeTables:
    """Makes one mode's tables."""

    game: Game
    runner: Runner
    table: pd.DataFrame
    """As `Atlas.positions`."""
    positions: Positions
    unique: Distinct

    def most_bits(self, known: Array) -> Array:
        """A MOST_BITS record a position, from blank ones or the best among more guesses."""
        own, originals, places = self.unique
        return self._most_bits("Most bits", own, known[originals], False)[places]

    def _most_bits(self, step: str, positions: Positions, known: Array, is_avoiding: bool) -> Array:
        jobs = [MostBitsJob(positions[at], known[at], self.game.hard, is_avoiding) for at in _batches(len(positions))]
        outputs = run_jobs(self.game, jobs, self.runner, f"{step}, {self.game.mode}")
        return np.concatenate([known[:0], *(found for [found] in outputs)])

    def searched(self, budget: LeaderBudget, proofs: Proofs | None) -> Searched:
        search, proven = OpenerSearch(self.game, self.runner, budget), None
        if proofs:
            read = self.runner.call("Checking the proofs", lambda: proofs.results(self.unique.positions))
            proven = read[self.unique.places]
        return search.finish(self.positions, search.first_pass(self.positions, self.unique), proven)

    def _losers(self, positions: Positions, results: Results) -> Array:
        losing, words, counts = np.flatnonzero(results.can_lose), [np.zeros(0, int)], [np.zeros(0, int)]
        for batch in _batches(len(losing)):
            own = positions[losing[batch]]
            games = replay(tables_of(self.game), own, results[losing[batch]])
            lengths = (games >= 0).sum(axis=1)
            late = np.flatnonzero(lengths > self.game.limit - own.depth)
            words.append(games[late, lengths[late] - 1])
            counts.append(np.diff(np.searchsorted(late, np.cumsum(own.sizes)), prepend=0))
        return _tuples(len(results), losing, np.concatenate(words), np.concatenate(counts))

    def _follow_ups(
        self, rows: Array | slice, informative: Array, results: Results | None, kept: Array
    ) -> pd.DataFrame:
        """See `ModeAtlas.follow_ups`. `kept` marks the results whose moves are wanted."""
        bits = bits_of(informative["spread"], informative["weight"], self.game.is_weighted)
        columns = {"most_bits": informative["guess"].astype(np.int32), "bits": bits}
        if results is not None:
            positions, records = self.positions[rows], results.records
            is_open = positions.last_colorings != self.game.winning_code
            columns["best"] = records["guess"].astype(np.int32)
            columns |= {field: records[field].astype(np.int32) * is_open for field in ("total", "worst")}
            columns["proven"] = results.is_proven
            if self.game.is_weighted:
                columns["weighted_total"] = records["weighted_total"] * is_open
                columns["lost"] = records["lengths"][:, self.game.limit - 1 :].sum(axis=1, dtype=np.int64)
            else:
                at = np.flatnonzero(kept)
                columns |= {"no_sure_win": results.has_no_sure_win, "losers": self._losers(positions, results)}
                columns["moves"] = _tuples(len(results), at, results[at].moves, records["move_count"][at])
        return pd.DataFrame(columns, self.table.index[rows], copy=False)

    def _substitutes(self, informative: Array, searched: Searched | None) -> pd.DataFrame:
        is_avoided = self.game.avoided[informative["guess"]]
        rows = np.union1d(np.flatnonzero(is_avoided), searched.substituted if searched else []).astype(int)
        others = self._most_bits("Avoiding words", self.positions[rows], informative[rows], True)
        if not searched:
            return self._follow_ups(rows, others, None, rows)
        at = np.searchsorted(rows, searched.substituted)
        kept = searched.is_improved[rows] | np.isin(rows, searched.substituted)
        return self._follow_ups(rows, others, searched.results[rows].replaced(at, searched.substitutes), kept)

    def tabulate(self, informative: Array, searched: Searched | None) -> ModeAtlas:
        substitutes = self._substitutes(informative, searched)
        if not searched:
            return ModeAtlas(self._follow_ups(slice(None), informative, None, informative), substitutes)
        follow_ups = self._follow_ups(slice(None), informative, searched.results, searched.is_improved)
        is_open = self.positions.last_colorings != self.game.winning_code
        won_at_once = self.table["weight"].to_numpy() * ~is_open
        later = (column * is_open for column in searched.results.records["lengths"].T)
        starts = np.flatnonzero(np.diff(self.table["opener"], prepend=-1))
        sums = [np.add.reduceat(column, starts, dtype=np.int64) for column in chain([won_at_once], later)]
        lengths = pd.DataFrame(np.column_stack(sums), self.table["opener"].take(starts))
        totals = totals_by_opener(self.table, follow_ups)
        return ModeAtlas(follow_ups, substitutes, totals, lengths, searched.leaders)

    def guarantees(self, openers: Array, results: Results) -> pd.DataFrame:
        is_open = self.positions.last_colorings != self.game.winning_code
        rows = np.flatnonzero(np.isin(self.positions.last_guesses, openers) & is_open)
        return guarantees_of_openers(self.game, self.positions[rows], results[rows], self.runner)


def _proven_best(game: Game, totals: pd.DataFrame, proofs: Proofs | None) -> tuple[int, ...]:
    proven = totals[totals["proven"]]
    costs = proven["total"] + CAN_LOSE * (proven["worst"] > game.limit)
    bounds = proofs.bounds() if proofs else np.zeros(len(game.lists.guesses), np.int64)
    bounds[costs.index] = costs
    return tuple(costs.index[(costs == bounds.min()) & (costs < CAN_LOSE)].tolist())


def compute_atlas(
    game: Game, openers: Array, effort: Effort, runner: Runner, proofs: StoredProofs | None = None
) -> Atlas:
    """Follow-ups for every coloring of `openers`."""
    limit, is_weighted = game.limit, game.is_weighted
    tables = runner.call("Positions", lambda: tables_of(game))
    positions = runner.call("Positions", lambda: positions_after(tables, np.sort(openers)))
    uniques = runner.map("Positions", lambda mode: distinct(tables, positions, mode is Mode.HARD), BUILT_MODES)
    columns = {"opener": positions.last_guesses, "coloring": positions.last_colorings, "words_left": positions.sizes}
    table = pd.DataFrame(columns)
    budget = THOROUGH if effort is Effort.THOROUGH else STANDARD
    modes = {}
    # Normal mode's most informative guess is hard mode's too wherever it is legal.
    known = np.zeros(len(positions), MOST_BITS)
    for mode, unique in zip(BUILT_MODES, uniques, strict=True):
        own = _ModeTables(game.in_mode(mode), runner, table, positions, unique)
        informative = own.most_bits(known)
        if mode is Mode.NORMAL:
            known, table["weight"] = informative, informative["weight"].astype(np.int32)
        own_proofs = proofs and Proofs(proofs, own.game)
        searched = None if effort is Effort.QUICK else own.searched(budget, own_proofs)
        modes[mode] = own.tabulate(informative, searched)
        if searched and not is_weighted and (totals := modes[mode].totals) is not None:
            best = standing(totals, limit).sort_values(kind="stable").index[:_OPENERS_GUARANTEED].to_numpy()
            guarantees, proven_best = own.guarantees(best, searched.results), _proven_best(game, totals, own_proofs)
            modes[mode] = replace(modes[mode], guarantees=guarantees, proven_best=proven_best)
        del searched
    spreads = pd.Series(known["spread"]).groupby(table["opener"]).sum()
    two_step_bits = bits_of(spreads.to_numpy(), game.weight_of(game.lists.answers.words), is_weighted)
    return Atlas(table, modes, pd.Series(two_step_bits, spreads.index), is_weighted)
