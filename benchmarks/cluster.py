"""What a Dask cluster costs over threads, on the same cores and the same work."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure, run
from generator.game.game import Game
from generator.proofs.cluster import Cluster
from generator.proofs.proof_queue import NO_BOOKMARK
from generator.search.jobs import ProofJob
from generator.search.positions import Positions
from generator.search.results import Results
from generator.words.load import WordOptions, load_word_lists
from tests.clusters import dask_cluster

_OPENERS, _EMPTY_JOBS = "1000", 200


def _milliseconds_a_job(address: str) -> float:
    """This process's own time, for jobs with nothing to do. It limits how many workers can be kept busy."""
    game = Game(load_word_lists(WordOptions()))
    nothing = Positions(np.zeros((0, 1, 2), np.int32), np.zeros(0, np.int32))
    job = ProofJob(nothing, Results.unknown(0), False, 6, 1, NO_BOOKMARK)
    with closing(Cluster(address, game.lists.guesses, game.indexes(game.lists.answers.words), 1)) as pool:
        started = time.process_time()
        for _ in range(_EMPTY_JOBS):
            pool.submit(job).result()
        return 1000 * (time.process_time() - started) / _EMPTY_JOBS


def cluster(scratch: Path) -> Iterator[Figure]:
    def seconds(*flags: str, top: str = _OPENERS) -> float:
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            return run(scratch, "prove", "--top", top, "--proofs", f"{folder}/proofs", *flags).seconds

    seconds(top="1")  # Compiles the kernels.
    on_threads = seconds("--jobs", "2")
    yield Figure(f"prove --top {_OPENERS} on 2 threads", on_threads, "s")
    # One worker shares a memo as threads do. Two show what separate memos cost.
    for name, workers in {"one worker of 2 threads": [2], "two workers of 1 thread": [1, 1]}.items():
        with dask_cluster(Path(tempfile.mkdtemp(dir=scratch))) as dask:
            for threads in workers:
                dask.start_worker(threads, {"PYTHONPATH": str(Path(__file__).resolve().parent.parent)})
            on_workers = seconds("--scheduler", dask.address)
            yield Figure(f"the same on {name}", on_workers, "s")
            yield Figure("  against threads", on_workers / on_threads, "times")
            yield Figure("  the command's processor time for an empty job", _milliseconds_a_job(dask.address), "ms")
