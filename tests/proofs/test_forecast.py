"""The time left, from made-up timings."""

from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from generator.proofs.pool import WorkerPool
from generator.proofs.proof_queue import NO_BOOKMARK, Pause, ProofQueue, duration
from generator.search.positions import Positions
from generator.search.results import Results
from tests.proofs.games import small_game


def queue_of(pool, *sizes):
    return ProofQueue(pool, small_game(), Positions(np.zeros((len(sizes), 1, 2), np.int32), np.array(sizes, np.int32)))


def test_large_positions_are_timed_by_the_small_ones_that_are_proven():
    def do(job):
        records = np.zeros_like(job.known.records)
        return (records, job.known.moves, NO_BOOKMARK, np.zeros(1)), (job.positions.sizes**2).sum() / 1000

    with closing(WorkerPool(do, 2)) as pool:
        queue = queue_of(pool, 10, 20, 30, *[300] * 40)
        assert queue.status().text == "no estimate of the time yet"
        list(queue.prove(np.arange(3)))
    assert queue.status().text == "about 30 min left"


@pytest.mark.parametrize(
    ("workers", "text"), [(1, "about 30 min left"), (8, "about 30 min left"), (0, "waiting for a worker")]
)
def test_one_large_position_gains_nothing_from_idle_workers(workers, text):
    queue = queue_of(SimpleNamespace(size=lambda: workers), 1300, 3)
    queue.is_proven[1], queue.pauses[0] = True, Pause(Results.unknown(1), NO_BOOKMARK, 0.25, 600)
    assert queue.status() == (pytest.approx(0.25), text)


def test_durations_are_round():
    assert [duration(seconds) for seconds in (0, 43, 59, 5000, 9000, 1e5, 1e6)] == [
        *("5 s", "45 s", "1 min", "83 min", "2.5 h", "28 h", "12 days")
    ]
