"""The time left, from made-up timings."""

from types import SimpleNamespace

import numpy as np
import pytest

from generator.proofs.forecast import Forecast, Pace
from generator.proofs.prover import NO_BOOKMARK, Pause, Prover
from generator.runtime.meter import duration
from generator.search.positions import Positions
from generator.search.results import Results


@pytest.mark.parametrize("power", [1.8, 3.2])
def test_the_cost_of_large_positions_is_learnt_from_noisy_jobs_of_smaller_ones(power):
    chance, forecast = np.random.default_rng(0), Forecast()
    for _ in range(400):
        sizes = chance.integers(3, chance.integers(20, 300), chance.integers(1, 50))
        forecast.learn(sizes, (1e-6 * sizes**power).sum() * chance.gamma(4, 1 / 4))
    assert forecast.seconds(np.array([900])) == pytest.approx(1e-6 * 900**power, rel=0.35)


@pytest.mark.parametrize(
    ("marks", "left"),
    [
        ([(10, 0.25)], 30),
        ([(3, 0.6), (5, 0.61)], 78),
        ([(3, 0.6), (50, 0.65), (100, 0.7)], 300),
        ([(10, 0.1), (20, 0.2), (40, 0.8)], 20 / 3),
        ([(10, 0.5), (20, 0.9), (30, 0.1)], 90),
        ([(10, 0.5), (20, 0.5)], None),
        ([(10, 0)], None),
    ],
)
def test_a_position_is_timed_by_its_recent_pace(marks, left):
    pace = Pace()
    for mark in marks:
        pace.note(*mark)
    assert pace.seconds_left == pytest.approx(left)


@pytest.mark.parametrize(
    ("workers", "text"),
    [(1, "25% of the work, about 30 min left"), (8, "25% of the work, about 30 min left"), (0, "waiting for a worker")],
)
def test_one_large_position_gains_nothing_from_idle_workers(workers, text):
    crew = SimpleNamespace(size=1, start=lambda *_: None, next_done=lambda: None)
    prover = Prover(crew, Positions(np.zeros((2, 1, 2), np.int32), np.array([1300, 3], np.int32)), False, 6)
    prover.is_proven[1], prover.pauses[0] = True, Pause(Results.unknown(1), NO_BOOKMARK, 0.25, 600)
    next(prover.prove(np.arange(2)))
    crew.size = workers
    assert prover.outlook(np.ones(2, bool)).text == text


def test_durations_are_round():
    assert [duration(seconds) for seconds in (0, 43, 59, 5000, 9000, 1e5, 1e6)] == [
        *("5 s", "45 s", "1 min", "83 min", "2.5 h", "28 h", "12 days")
    ]
