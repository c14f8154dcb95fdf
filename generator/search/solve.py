"""The one way to search. The build, the commands and the Python API all call `solve`, as pages call engine/solve.js."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass

import numpy as np

from generator.game.bits import Array
from generator.game.game import Game
from generator.runtime.cache import Cache, cache_home
from generator.runtime.runner import Runner
from generator.search.budgets import Budget
from generator.search.jobs import Job, SearchJob, Workspace
from generator.search.kernels.tables import Tables, make_tables
from generator.search.positions import Positions
from generator.search.results import Results
from generator.search.steps import make_memo
from generator.search.version import algorithm_version

_FEWEST_JOBS = 8
_LEAST_MEMO_BITS, _MOST_MEMO_BITS, _MOST_WEIGHTED_MEMO_BITS = 20, 25, 23
"""The positions worth remembering grow faster than the answers, but the search with weights branches little."""


def solve(
    game: Game,
    positions: Positions,
    budget: Budget,
    known: Results | None = None,
    runner: Runner | None = None,
    title: str = "Searching",
) -> Results:
    """The best strategy that `budget` finds for each position, starting from any `known` results.

    With a `runner` the work is spread over its threads and cached. Without one it is done in this thread.
    """
    known = Results.unknown(len(positions)) if known is None else known
    jobs = [SearchJob(positions[at], known[at], game.hard, game.limit, budget) for at in _batches(positions, budget)]
    return Results.joined([Results(*output) for output in run_jobs(game, jobs, runner, title)])


def _batches(positions: Positions, budget: Budget) -> list[slice]:
    """The positions of each job. They never depend on the number of threads, since they can affect the results."""
    if budget.rescue_nodes:
        jobs = positions.last_guesses
    elif budget.words_a_job:
        jobs = np.cumsum(positions.sizes) // budget.words_a_job
    else:
        most = budget.positions_a_job or min(2048, 1 + len(positions) // _FEWEST_JOBS)
        jobs = np.arange(len(positions)) // most
    starts = np.flatnonzero(np.diff(jobs, prepend=-1)).tolist()
    return list(map(slice, starts, [*starts[1:], None]))


def run_jobs(game: Game, jobs: Sequence[Job], runner: Runner | None, title: str) -> list[tuple[Array, ...]]:
    """Each job's output, from the runner's cache if it is there."""
    workspace, cache = workspace_of(game), runner and runner.cache

    def run(job: Job) -> tuple[Array, ...]:
        if not cache:
            return job.run(workspace)
        name = fingerprint(workspace.tables, job)
        if (output := cache.read(name)) is None:
            cache.write(name, output := job.run(workspace))
        return output

    return runner.map(title, run, jobs, [job.size for job in jobs]) if runner and jobs else list(map(run, jobs))


def workspace_of(game: Game) -> Workspace:
    """It is made on first use, and the game keeps it."""
    if "workspace" not in game.search_data:
        answers = np.sort(game.indexes(game.lists.answers.words))
        tables = make_tables(game.letters, answers, game.allowed, game.avoided, game.weights, game.lists.familiar_count)
        most_bits = _MOST_WEIGHTED_MEMO_BITS if game.is_weighted else _MOST_MEMO_BITS
        memo_bits = np.clip((len(answers) ** 2).bit_length(), _LEAST_MEMO_BITS, most_bits)
        game.search_data["workspace"] = Workspace(tables, make_memo(int(memo_bits)))
    workspace: Workspace = game.search_data["workspace"]
    return workspace


def tables_of(game: Game) -> Tables:
    return workspace_of(game).tables


def cache_for(game: Game, note: Callable[[str], None], folder: str = "") -> Cache:
    """Its key and a job's fingerprint together hold all that the job's output depends on."""
    lists = game.lists
    words = lists.guesses, lists.familiar_count, lists.answers.words, lists.answers.weights, sorted(lists.avoided)
    return Cache(cache_home() / folder, repr((algorithm_version(), *words)), note)


def fingerprint(tables: Tables, job: Job) -> str:
    """A job may be for only some of the game's answers, so those count too."""
    return hashlib.sha256(b"\n".join([tables.answer_guess.tobytes(), *_bytes_of(job)])).hexdigest()[:32]


def _bytes_of(value: object) -> Iterator[bytes]:
    if isinstance(value, np.ndarray):
        yield from (repr(value.shape).encode(), value.tobytes())
    elif is_dataclass(value):
        yield type(value).__name__.encode()
        for field in fields(value):
            yield from _bytes_of(getattr(value, field.name))
    else:
        yield repr(value).encode()
