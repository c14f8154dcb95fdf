"""The heavy work, as plain data. What a job gives depends on the job and the game's words alone.

So jobs can run in any order, on any thread or machine, and their outputs can be kept under their fingerprints.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass

import numpy as np

from generator.game.bits import Array
from generator.game.letters import take_apart
from generator.search.budgets import EXHAUSTIVE, NARROW, RESCUE, RESCUE_NODES, SHORTENING, Allowance, Step
from generator.search.exhaustive import Sitting
from generator.search.kernels.most_bits import MOST_BITS, find_most_bits
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED, Tables, make_scratch, make_tables
from generator.search.kernels.weighted_most_bits import find_weighted_most_bits
from generator.search.pairs import bar_of, best_partnered, measured, pairs_of
from generator.search.positions import Positions, distinct, positions_after
from generator.search.rescue import rescue, rescue_opener
from generator.search.results import Results
from generator.search.solver import Solver, make_memo

_MOST_WORDS_TOGETHER = 1600
_JOB_MEMO_BITS = 18
_BEFORE_A_PROOF = ((NARROW, 20_000_000), (RESCUE, 30_000_000))


@dataclass(frozen=True)
class _PositionsJob:
    positions: Positions

    @property
    def size(self) -> int:
        return int(self.positions.sizes.sum())


@dataclass(frozen=True)
class MostBitsJob(_PositionsJob):
    """Gives a MOST_BITS record a position: its most informative legal guess."""

    known: Array
    """Blank records, or the best among more guesses, which stand wherever they are still legal."""
    hard: bool
    is_avoiding: bool = False


@dataclass(frozen=True)
class SearchJob(_PositionsJob):
    """Gives the two arrays of `known`, after these steps of the escalation."""

    known: Results
    hard: bool
    limit: int
    allowances: tuple[Allowance, ...]
    is_avoiding: bool = False
    only_familiar: bool = False


@dataclass(frozen=True)
class OpenerJob(SearchJob):
    """The same for positions of one opener, of which those that can lose are rescued first."""

    rescue_nodes: int = RESCUE_NODES


@dataclass(frozen=True)
class ProofJob(_PositionsJob):
    """Proves equally weighted positions in turn, until all are proven or `seconds` have passed.

    It gives the two arrays of `known`, improved; a bookmark in the first position that is still open; and, as an array
    of one float, the share of that position's work that is done. How far it gets depends on the machine, so its output
    is not cached.
    """

    known: Results
    hard: bool
    limit: int
    seconds: float
    bookmark: Array
    """[any, 2] int64: where an earlier job of this algorithm version left the first open position. Empty to begin."""


@dataclass(frozen=True)
class PartnersJob:
    """Gives the best `count` PAIR records that beat `bar`, of one of the first `first_count` words and a later one.

    With them comes an array of one number: the nodes spent.
    """

    words: Array
    first_count: int
    count: int
    bar: Array

    @property
    def size(self) -> int:
        return self.first_count * len(self.words)


@dataclass(frozen=True)
class MeasureJob:
    """Gives these PAIR records with their figures."""

    pairs: Array

    @property
    def size(self) -> int:
        return len(self.pairs)


Job = MostBitsJob | SearchJob | ProofJob | PartnersJob | MeasureJob
"""Each has a `size`: roughly how long it takes, beside others of its kind."""


def _bytes_of(value: object) -> Iterator[bytes]:
    if isinstance(value, np.ndarray):
        yield from (repr(value.shape).encode(), value.tobytes())
    elif is_dataclass(value):
        yield type(value).__name__.encode()
        for field in fields(value):
            yield from _bytes_of(getattr(value, field.name))
    else:
        yield repr(value).encode()


class Workshop:
    """Does the jobs of one game. Threads may share it."""

    def __init__(self, tables: Tables, memo_bits: int = 20) -> None:
        self.tables, self._memo = tables, make_memo(memo_bits)

    def fingerprint(self, job: Job) -> str:
        """A list with weights may also be searched without them."""
        weighting = b"weighted" if len(self.tables.weights) else b""
        return hashlib.sha256(weighting + b"\n".join(_bytes_of(job))).hexdigest()[:32]

    def do(self, job: Job) -> tuple[Array, ...]:
        if isinstance(job, MostBitsJob):
            found, among = job.known.copy(), NOT_AVOIDED if job.is_avoiding else ANY_GUESS
            find = find_weighted_most_bits if len(self.tables.weights) else find_most_bits
            find(self.tables, make_scratch(self.tables), job.positions.boards, job.hard, among, found)
            return (found,)
        if isinstance(job, ProofJob):
            return self._prove(job)
        if isinstance(job, PartnersJob):
            return best_partnered(self.tables, job.words, job.first_count, job.count, job.bar)
        if isinstance(job, MeasureJob):
            return (measured(self.tables, job.pairs),)
        return self._search(job)

    def _search(self, job: SearchJob) -> tuple[Array, ...]:
        # With a shared memo, how far a number of nodes goes would depend on the other jobs.
        is_bounded = any(nodes for _, nodes in job.allowances) or isinstance(job, OpenerJob)
        memo, results = make_memo(_JOB_MEMO_BITS) if is_bounded else self._memo, job.known
        solver = Solver(self.tables, memo, job.hard, job.limit, job.is_avoiding, only_familiar=job.only_familiar)
        if isinstance(job, OpenerJob):
            results = rescue_opener(solver, job.positions, results, job.rescue_nodes)
        for step, nodes in job.allowances:
            results = _take(solver, job.positions, results, step, nodes)
            if not results.is_found.any():
                break  # A later step costs more, and would fare no better.
        return results.records, results.moves

    def _prove(self, job: ProofJob) -> tuple[Array, ...]:
        sitting, results = Sitting.at(job.bookmark), job.known
        solver = Solver(self.tables, self._memo, job.hard, job.limit, sitting=sitting)
        with sitting.lasting(job.seconds):
            for at in _handfuls(job.positions, np.flatnonzero(~results.is_proven)):
                positions, found = job.positions[at], results[at]
                # A total to beat makes the proof quicker. Where there is a bookmark, one was looked for already.
                for step, nodes in () if len(sitting.facts) else _BEFORE_A_PROOF:
                    found = _take(solver, positions, found, step, nodes)
                found = solver.improve(positions, found, EXHAUSTIVE)
                proven = np.flatnonzero(found.is_proven)
                found = found.merged(solver.improve(positions[proven], found[proven], SHORTENING), proven)
                results = results.merged(found, at)
                if found.is_proven.all() or not sitting.is_due[0]:
                    sitting.forget()
                if sitting.is_due[0]:
                    break
        bookmark = sitting.bookmark if len(sitting.facts) else job.bookmark[:0]
        return results.records, results.moves, bookmark, np.array([sitting.share_done])


def _take(solver: Solver, positions: Positions, results: Results, step: Step, nodes: int | None) -> Results:
    if step == RESCUE:
        return rescue(solver, positions, results, nodes)
    return solver.improve(positions, results, step, nodes)


def _handfuls(positions: Positions, at: Array) -> list[Array]:
    """Small positions go together, since each call costs a millisecond. A large one goes alone."""
    sizes = positions.sizes[at].astype(np.int64)
    is_large = sizes > _MOST_WORDS_TOGETHER // 4
    handful = np.cumsum(sizes) // _MOST_WORDS_TOGETHER + np.cumsum(is_large | np.roll(is_large, 1))
    return np.split(at, np.flatnonzero(np.diff(handful)) + 1) if len(at) else []


def compile_kernels(length: int, is_searched: bool, weightings: Sequence[bool]) -> None:
    """Have the kernels ready, for lists with or without weights, in the order that a build needs them."""
    letters, first = take_apart(["a" * length]), np.arange(1)
    for is_weighted in weightings:
        workshop = Workshop(
            make_tables(letters, first, weights=np.ones(1, np.int64) if is_weighted else None), memo_bits=1
        )
        positions = distinct(workshop.tables, positions_after(workshop.tables, first), False).positions
        workshop.do(MostBitsJob(positions, np.zeros(1, MOST_BITS), False))
        for step in (NARROW, EXHAUSTIVE, RESCUE) if is_searched else ():
            workshop.do(SearchJob(positions, Results.unknown(1), False, 2, ((step, None),)))
    [pairs] = workshop.do(MeasureJob(pairs_of(0, first)))
    workshop.do(PartnersJob(pairs["first"].copy(), 1, 1, bar_of(pairs, 1)))
