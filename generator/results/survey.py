"""A build's computing: the follow-ups of every coloring of the openers, in both modes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from generator.analysis.bits import Array, bits_of
from generator.analysis.escalation import ESCALATION, EXHAUSTIVE, NARROW, RESCUE, WIDE, Effort, Step
from generator.analysis.jobs import Allowance, MostBitsJob, SearchJob, Workshop
from generator.analysis.kernels.most_bits import MOST_BITS
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import Distinct, Positions, distinct, positions_after
from generator.analysis.results import Results
from generator.analysis.solver import replay
from generator.basics.errors import UserError
from generator.game.modes import Mode
from generator.results.atlas import Atlas, ModeAtlas, standing, totals_by_opener
from generator.results.fields import BUILT_MODES
from generator.results.strategy import games_of_opener
from generator.running.runner import Runner

_TITLES = {NARROW: "Fewest guesses", RESCUE: "Averting losses", WIDE: "Widening", EXHAUSTIVE: "Proving"}
_REACH = {
    Effort.STANDARD: {RESCUE: 4000, WIDE: 200, EXHAUSTIVE: 10},
    Effort.THOROUGH: {RESCUE: 60_000, WIDE: 3000, EXHAUSTIVE: 200},
}
"""How many positions that can lose, or else leading openers, a step takes on. One not named takes every position."""
_PROOF_NODES = 30_000_000
_SUBSTITUTE_NODES = 1_000_000
_STRATEGIES_KEPT = 100
_QUICK_POSITIONS_A_JOB, _SLOW_POSITIONS_A_JOB = 1024, 32


def _batches(count: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]


@dataclass(frozen=True)
class _ModeSurvey:
    """Results here are for the distinct positions. `unique.places` spreads them over all."""

    workshop: Workshop
    runner: Runner
    mode: Mode
    limit: int
    table: pd.DataFrame
    """As `Atlas.positions`."""
    positions: Positions
    unique: Distinct

    def most_bits(self, title: str, positions: Positions, known: Array, is_avoiding: bool = False) -> Array:
        jobs = [
            MostBitsJob(positions[at], known[at], self.mode is Mode.HARD, is_avoiding)
            for at in _batches(len(positions), _QUICK_POSITIONS_A_JOB)
        ]
        outputs = self.runner.do_jobs(f"{title}, {self.mode}", self.workshop, jobs)
        return np.concatenate([known[:0], *(found for [found] in outputs)])

    def search(
        self, title: str, at: Array, known: Results, allowances: tuple[Allowance, ...], is_avoiding: bool = False
    ) -> Results:
        """The results `known` of the distinct positions `at`, improved."""
        size = _QUICK_POSITIONS_A_JOB if allowances == ((NARROW, None),) else _SLOW_POSITIONS_A_JOB
        positions, hard = self.unique.positions, self.mode is Mode.HARD
        jobs = [
            SearchJob(positions[at[batch]], known[batch], hard, self.limit, allowances, is_avoiding)
            for batch in _batches(len(at), size)
        ]
        outputs = self.runner.do_jobs(f"{title}, {self.mode}", self.workshop, jobs)
        return Results.joined([Results(*output) for output in outputs])

    def escalate(self, effort: Effort) -> Results:
        results = Results.unknown(len(self.unique.positions))
        for step in ESCALATION:
            at = self._taken_on(step, _REACH[effort].get(step), results)
            allowance = (step, _PROOF_NODES if step.is_exhaustive else None)
            results = results.merged(self.search(_TITLES[step], at, results[at], (allowance,)), at)
            if not results.is_found.all():
                raise UserError("These words say too little about each other to be searched. Use --effort quick.")
        return results

    def _taken_on(self, step: Step, reach: int | None, results: Results) -> Array:
        if reach is None:
            return np.arange(len(results))
        if step.only_if_losing:
            losing = np.flatnonzero(results.can_lose[self.unique.places])
            totals = self._totals(results)["total"].loc[self.positions.last_guesses[losing]].to_numpy()
            return np.asarray(pd.unique(self.unique.places[losing[np.argsort(totals, kind="stable")]])[:reach], int)
        leading = np.isin(self.positions.last_guesses, self._leaders(self._totals(results), reach))
        at = np.unique(self.unique.places[leading]).astype(int)
        return np.asarray(at[~results.is_proven[at]])

    def _leaders(self, totals: pd.DataFrame, count: int) -> Array:
        order = standing(totals["total"], totals["worst"], self.limit).sort_values(kind="stable")
        return order.index[:count].to_numpy()

    def _totals(self, results: Results) -> pd.DataFrame:
        return totals_by_opener(self.table, self._spread(self._search_columns(results)))

    @property
    def _is_open(self) -> Array:
        return np.asarray(self.positions.last_colorings != 3 ** self.workshop.tables.letters.tiles.shape[1] - 1)

    def _spread(self, columns: dict[str, Array], rows: Array | slice = slice(None)) -> pd.DataFrame:
        """From a value a distinct position to a row a position. A won one takes no more guesses."""
        spread = {name: values[self.unique.places[rows]] for name, values in columns.items()}
        for name in spread.keys() & {"total", "worst"}:
            spread[name] *= self._is_open[rows]
        return pd.DataFrame(spread, self.table.index[rows], copy=False)

    @staticmethod
    def _search_columns(results: Results) -> dict[str, Array]:
        records = results.records
        columns = {"best": records["guess"], "total": records["total"], "worst": records["worst"]}
        return {name: values.astype(np.int32) for name, values in columns.items()} | {"proven": results.is_proven}

    def _losers(self, results: Results) -> Array:
        """A tuple a position."""
        losers, guesses_left = np.empty(len(results), object), self.limit - self.positions.depth
        losers.fill(())
        losing = np.flatnonzero(results.can_lose)
        for batch in _batches(len(losing), _QUICK_POSITIONS_A_JOB):
            positions = self.unique.positions[losing[batch]]
            games = replay(self.workshop.tables, positions, results[losing[batch]])
            lengths = (games >= 0).sum(axis=1)
            late = np.flatnonzero(lengths > guesses_left)
            words = np.split(games[late, lengths[late] - 1], np.searchsorted(late, np.cumsum(positions.sizes[:-1])))
            for at, own in zip(losing[batch], words, strict=True):
                losers[at] = tuple(own.tolist())
        return losers

    def _columns(self, informative: Array, results: Results | None) -> dict[str, Array]:
        bits = bits_of(informative["spread"], self.unique.positions.sizes)
        columns = {"most_bits": informative["guess"].astype(np.int32), "bits": bits}
        return (
            columns if results is None else columns | self._search_columns(results) | {"losers": self._losers(results)}
        )

    def _substitutes(self, avoided: Array, informative: Array, results: Results | None) -> pd.DataFrame:
        title, informative, is_changed = "Avoiding words", informative.copy(), avoided[informative["guess"]]
        at = np.flatnonzero(is_changed)
        informative[at] = self.most_bits(title, self.unique.positions[at], informative[at], is_avoiding=True)
        if results is not None:
            at = np.flatnonzero(avoided[results.records["guess"]])
            allowances = tuple((step, None if step is NARROW else _SUBSTITUTE_NODES) for step in ESCALATION)
            others = self.search(title, at, Results.unknown(len(at)), allowances, is_avoiding=True)
            # They count as proven only where they match the best of all guesses.
            results = results.replaced(at, others.with_bounds(results.records["bound"][at]))
            is_changed[at] = True
        return self._spread(self._columns(informative, results), np.flatnonzero(is_changed[self.unique.places]))

    def tabulate(self, avoided: Array, informative: Array, results: Results | None) -> ModeAtlas:
        substitutes = self._substitutes(avoided, informative, results)
        follow_ups = self._spread(self._columns(informative, results))
        if results is None:
            return ModeAtlas(follow_ups, substitutes)
        later = results.records["lengths"][self.unique.places] * self._is_open[:, None]
        lengths = pd.DataFrame(np.column_stack([~self._is_open, later])).groupby(self.table["opener"]).sum()
        return ModeAtlas(follow_ups, substitutes, totals_by_opener(self.table, follow_ups), lengths)

    def strategies(self, totals: pd.DataFrame, results: Results) -> dict[int, Array]:
        strategies = {}
        for opener in self._leaders(totals, _STRATEGIES_KEPT).tolist():
            own = slice(*np.searchsorted(self.table["opener"], np.array([opener, opener + 1], np.int32)))
            strategies[opener] = games_of_opener(
                self.workshop.tables, self.positions[own], results[self.unique.places[own]]
            )
        return strategies


def survey(lexicon: Lexicon, openers: Array, effort: Effort, limit: int, runner: Runner) -> Atlas:
    """Follow-ups for every coloring of `openers`, in a game of at most `limit` guesses."""
    answers = lexicon.indexes(lexicon.lists.answers.words)
    tables = runner.call("Coloring table", lambda: make_tables(lexicon.letters, answers, avoided=lexicon.avoided))
    positions = runner.call("Positions", lambda: positions_after(tables, np.sort(openers)))
    uniques = runner.map("Positions", lambda mode: distinct(tables, positions, mode is Mode.HARD), BUILT_MODES)
    columns = {"opener": positions.last_guesses, "coloring": positions.last_colorings, "words_left": positions.sizes}
    table, workshop = pd.DataFrame(columns), Workshop(tables, memo_bits=min(23, len(positions).bit_length() + 8))

    modes, strategies = {}, {}
    # Normal mode's most informative guess is hard mode's too wherever it is legal.
    known = np.zeros(len(positions), MOST_BITS)
    for mode, unique in zip(BUILT_MODES, uniques, strict=True):
        own = _ModeSurvey(workshop, runner, mode, limit, table, positions, unique)
        informative = own.most_bits("Most bits", unique.positions, known[unique.originals])
        results = None if effort is Effort.QUICK else own.escalate(effort)
        modes[mode] = own.tabulate(lexicon.avoided, informative, results)
        if results is not None and (totals := modes[mode].totals) is not None:
            strategies[mode] = own.strategies(totals, results)
        if mode is Mode.NORMAL:
            known = informative[unique.places]
    spreads = pd.Series(known["spread"]).groupby(table["opener"]).sum()
    return Atlas(table, modes, pd.Series(bits_of(spreads.to_numpy(), len(answers)), spreads.index), strategies)
