"""A build's computing: the follow-ups of every coloring of the openers, in both modes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pandas as pd

from generator.analysis.bits import Array, bits_of
from generator.analysis.escalation import EXHAUSTIVE, NARROW, QUICK_PROOF, RESCUE, SHORTENING, WIDE, Effort, Step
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
from generator.results.averting import averted
from generator.results.fields import BUILT_MODES
from generator.results.leaders_guarantees import openers_guarantees
from generator.results.proofs import Proofs
from generator.results.proofs_file import StoredProofs
from generator.results.strategy import games_of_opener
from generator.running.runner import Runner

_TITLES = {
    NARROW: "Fewest guesses",
    RESCUE: "Averting losses",
    QUICK_PROOF: "Proving",
    WIDE: "Widening",
    EXHAUSTIVE: "Proving",
}
_PROOF_NODES = {False: 30_000_000, True: 500_000}
"""By whether there are weights, with which only small positions can be proven."""
_QUICK_PROOF_NODES = 5_000_000
_FIRST_WAVE = 12
_SUBSTITUTE_NODES = 100_000
"""Enough to prove a small position, and a big one gets the search that its neighbours had."""
_STRATEGIES_KEPT = 100
_GUARANTEES_ASIDE = 20
_QUICK_POSITIONS_A_JOB, _SLOW_POSITIONS_A_JOB = 1024, 32
_FEWEST_SLOW_JOBS = 64
"""A few positions take most of a step's time, and in one job they would leave the other cores idle."""


Reach = Mapping[Step, int]
"""How many leading openers each later step takes on. RESCUE counts those that can lose."""


def reach_of(effort: Effort, is_weighted: bool, is_aside: bool = False) -> Reach | None:
    """None is no search. A list `aside` is one that the static pages are not built on."""
    if effort is Effort.QUICK:
        return None
    rescued, widened, proven = (400_000, 3000, 200) if effort is Effort.THOROUGH else (20_000, 200, 10)
    if is_aside:
        rescued, widened, proven = rescued // 100, widened // 20 * is_weighted, 0
    return {
        RESCUE: 0 if is_weighted else rescued,
        QUICK_PROOF: 0 if is_weighted else widened,
        WIDE: widened // 4 if is_weighted and not is_aside else widened,
        EXHAUSTIVE: proven,
    }


def _batches(count: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]


@dataclass(frozen=True)
class _ModeSurvey:
    """Results here are for the distinct positions. `unique.places` spreads them over all."""

    workshop: Workshop
    runner: Runner
    label: str
    """Follows each title."""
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
        outputs = self.runner.do_jobs(f"{title}, {self.label}", self.workshop, jobs)
        return np.concatenate([known[:0], *(found for [found] in outputs)])

    def search(
        self, title: str, at: Array, known: Results, allowances: tuple[Allowance, ...], is_avoiding: bool = False
    ) -> Results:
        """The results `known` of the distinct positions `at`, improved."""
        slow_size = min(_SLOW_POSITIONS_A_JOB, 1 + len(at) // _FEWEST_SLOW_JOBS)
        size = _QUICK_POSITIONS_A_JOB if allowances == ((NARROW, None),) else slow_size
        positions, hard = self.unique.positions, self.mode is Mode.HARD
        jobs = [
            SearchJob(positions[at[batch]], known[batch], hard, self.limit, allowances, is_avoiding)
            for batch in _batches(len(at), size)
        ]
        outputs = self.runner.do_jobs(f"{title}, {self.label}", self.workshop, jobs)
        return Results.joined([Results(*output) for output in outputs])

    def escalate(self, reach: Reach, proofs: StoredProofs | None) -> Results:
        """The first step takes every position that is not among the proofs."""
        first, *later = NARROW, RESCUE, QUICK_PROOF, WIDE, EXHAUSTIVE
        positions = self.unique.positions
        results = Results.unknown(len(positions))
        if proofs:
            own = Proofs(proofs, self.workshop.tables, self.mode)
            results = self.runner.call("Checking the proofs", lambda: own.results(positions))
        at = np.flatnonzero(~results.is_proven)
        found = self.search(_TITLES[first], at, Results.unknown(len(at)), ((first, None),))
        results = found if len(at) == len(positions) else results.replaced(at, found)
        del found
        if not results.is_found.all():
            raise UserError("These words say too little about each other to be searched. Use --effort quick.")
        for step in filter(reach.get, later):
            if step is RESCUE:
                results = self._rescued(results, reach[step])
            elif step is QUICK_PROOF:
                results = self._quickly_proven(results, reach[step])
            else:
                nodes = _PROOF_NODES[self._is_weighted] if step.is_exhaustive else None
                results = self._improved(results, self._leading(results, reach[step]), step, nodes)
        return results

    def _improved(self, results: Results, at: Array, step: Step, nodes: int | None) -> Results:
        allowances = ((step, nodes), (SHORTENING, nodes))[: 1 + step.is_exhaustive]
        return results.merged(self.search(_TITLES[step], at, results[at], allowances), at)

    def _quickly_proven(self, results: Results, reach: int) -> Results:
        """In ever larger waves of leaders. One that leaves many positions open shows that this list is too hard."""
        count = 0
        while count < reach:
            count = min(reach, max(_FIRST_WAVE, 3 * count))
            at = self._leading(results, count)
            results = self._improved(results, at, QUICK_PROOF, _QUICK_PROOF_NODES)
            if (~results.is_proven[at]).sum() > count // _FIRST_WAVE:
                break
        return results

    @property
    def _is_weighted(self) -> bool:
        return len(self.workshop.tables.weights) > 0

    def _rescued(self, results: Results, reach: int) -> Results:
        rows = np.flatnonzero(results.can_lose[self.unique.places])
        openers = self.positions.last_guesses[rows]
        at, places = np.unique(self.unique.places[rows].astype(int), return_inverse=True)
        totals = self._totals(results)["total"].loc[openers].to_numpy()
        losing = pd.DataFrame({"total": totals, "opener": openers, "size": self.positions.sizes[rows], "place": places})

        def search(chosen: Array, known: Results, nodes: int) -> Results:
            return self.search(_TITLES[RESCUE], at[chosen], known, ((RESCUE, nodes),))

        return results.merged(averted(losing, results[at], reach, search), at)

    def _leading(self, results: Results, reach: int) -> Array:
        leading = np.isin(self.positions.last_guesses, self._leaders(self._totals(results), reach))
        at = np.unique(self.unique.places[leading]).astype(int)
        return np.asarray(at[~results.is_proven[at]])

    def _leaders(self, totals: pd.DataFrame, count: int) -> Array:
        order = standing(totals, self.limit).sort_values(kind="stable")
        return order.index[:count].to_numpy()

    def _totals(self, results: Results) -> pd.DataFrame:
        return totals_by_opener(self.table, self._spread(self._search_columns(results)))

    @property
    def _is_open(self) -> Array:
        return np.asarray(self.positions.last_colorings != 3 ** self.workshop.tables.letters.tiles.shape[1] - 1)

    def _spread(self, columns: dict[str, Array], rows: Array | slice = slice(None)) -> pd.DataFrame:
        """From a value a distinct position to a row a position. A won one takes no more guesses."""
        spread = {name: values[self.unique.places[rows]] for name, values in columns.items()}
        for name in spread.keys() & {"total", "worst", "weighted_total"}:
            spread[name] *= self._is_open[rows]
        return pd.DataFrame(spread, self.table.index[rows], copy=False)

    def _search_columns(self, results: Results) -> dict[str, Array]:
        records = results.records
        numbers = {"best": records["guess"], "total": records["total"], "worst": records["worst"]}
        columns = {name: values.astype(np.int32) for name, values in numbers.items()} | {"proven": results.is_proven}
        if self._is_weighted:
            lost = records["lengths"][:, self.limit - self.positions.depth :].sum(axis=1, dtype=np.int64)
            return columns | {"weighted_total": records["weighted_total"], "lost": lost}
        return columns | {"no_sure_win": results.has_no_sure_win}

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
        bits = bits_of(informative["spread"], informative["weight"], self._is_weighted)
        columns = {"most_bits": informative["guess"].astype(np.int32), "bits": bits}
        if results is not None:
            columns |= self._search_columns(results) | ({} if self._is_weighted else {"losers": self._losers(results)})
        return columns

    def _substitutes(self, avoided: Array, informative: Array, results: Results | None) -> pd.DataFrame:
        title, informative, is_changed = "Avoiding words", informative.copy(), avoided[informative["guess"]]
        at = np.flatnonzero(is_changed)
        informative[at] = self.most_bits(title, self.unique.positions[at], informative[at], is_avoiding=True)
        if results is not None:
            at = np.flatnonzero(avoided[results.records["guess"]])
            allowances = ((NARROW, None), (RESCUE, _SUBSTITUTE_NODES), (EXHAUSTIVE, _SUBSTITUTE_NODES))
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
        won_at_once = self.table["weight"] * ~self._is_open
        later = (column[self.unique.places] * self._is_open for column in results.records["lengths"].T)
        starts = np.flatnonzero(np.diff(self.table["opener"], prepend=-1))
        sums = [np.add.reduceat(column, starts, dtype=np.int64) for column in chain([won_at_once.to_numpy()], later)]
        lengths = pd.DataFrame(np.column_stack(sums), self.table["opener"].take(starts))
        return ModeAtlas(follow_ups, substitutes, totals_by_opener(self.table, follow_ups), lengths)

    def guarantees(self, totals: pd.DataFrame, results: Results, count: int) -> pd.DataFrame:
        rows = np.flatnonzero(np.isin(self.positions.last_guesses, self._leaders(totals, count)) & self._is_open)
        title, hard, known = f"Guarantees, {self.label}", self.mode is Mode.HARD, results[self.unique.places[rows]]
        return openers_guarantees(self.workshop, self.runner, title, hard, self.limit - 1, self.positions[rows], known)

    def strategies(self, totals: pd.DataFrame, results: Results) -> dict[int, Array]:
        strategies = {}
        for opener in self._leaders(totals, _STRATEGIES_KEPT).tolist():
            own = slice(*np.searchsorted(self.table["opener"], np.array([opener, opener + 1], np.int32)))
            strategies[opener] = games_of_opener(
                self.workshop.tables, self.positions[own], results[self.unique.places[own]]
            )
        return strategies


def survey(
    lexicon: Lexicon,
    openers: Array,
    reach: Reach | None,
    limit: int,
    runner: Runner,
    name: str = "",
    proofs: StoredProofs | None = None,
) -> Atlas:
    """Follow-ups for every coloring of `openers`, in a game of at most `limit` guesses. `name` goes in the titles."""
    answers, is_weighted = lexicon.indexes(lexicon.lists.answers.words), lexicon.weights is not None
    tables = runner.call(
        "Coloring tables", lambda: make_tables(lexicon.letters, answers, None, lexicon.avoided, lexicon.weights)
    )
    positions = runner.call("Positions", lambda: positions_after(tables, np.sort(openers)))
    uniques = runner.map("Positions", lambda mode: distinct(tables, positions, mode is Mode.HARD), BUILT_MODES)
    columns = {"opener": positions.last_guesses, "coloring": positions.last_colorings, "words_left": positions.sizes}
    table, workshop = pd.DataFrame(columns), Workshop(tables, memo_bits=min(23, len(positions).bit_length() + 5))

    modes, strategies = {}, {}
    # Normal mode's most informative guess is hard mode's too wherever it is legal.
    known = np.zeros(len(positions), MOST_BITS)
    for mode, unique in zip(BUILT_MODES, uniques, strict=True):
        own = _ModeSurvey(workshop, runner, name or mode, mode, limit, table, positions, unique)
        informative = own.most_bits("Most bits", unique.positions, known[unique.originals])
        if mode is Mode.NORMAL:
            known = informative[unique.places]
            table["weight"] = known["weight"].astype(np.int32)
        results = None if reach is None else own.escalate(reach, proofs)
        modes[mode] = own.tabulate(lexicon.avoided, informative, results)
        if results is not None and (totals := modes[mode].totals) is not None:
            leaders = _GUARANTEES_ASIDE if name else _STRATEGIES_KEPT
            modes[mode] = replace(modes[mode], guarantees=own.guarantees(totals, results, leaders))
            if not is_weighted:
                strategies[mode] = own.strategies(totals, results)
        del results
    spreads = pd.Series(known["spread"]).groupby(table["opener"]).sum()
    two_step_bits = bits_of(spreads.to_numpy(), lexicon.weight_of(lexicon.lists.answers.words), is_weighted)
    return Atlas(table, modes, pd.Series(two_step_bits, spreads.index), strategies, is_weighted)
