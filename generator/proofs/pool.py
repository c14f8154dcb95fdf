"""Where a proof's jobs are done. cluster.py has the same for Dask."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from generator.game.bits import Array
from generator.runtime.runner import POLL_SECONDS
from generator.search.jobs import Job, Workspace

Outcome = tuple[tuple[Array, ...], float]
"""A job's output, and the seconds that it took."""


def do_timed(workspace: Workspace, job: Job) -> Outcome:
    started = time.monotonic()
    return job.run(workspace), time.monotonic() - started


class WorkerPool:
    """Calls `do` on threads: `do_timed` on a workspace, or a function that hands the job to a cluster."""

    def __init__(self, do: Callable[[Job], Outcome], threads: int) -> None:
        self._do, self._threads, self._executor = do, threads, ThreadPoolExecutor(threads)

    def size(self) -> int:
        """How many jobs it can do at once, just now."""
        return self._threads

    def submit(self, job: Job) -> Future[Outcome]:
        return self._executor.submit(self._do, job)

    def close(self) -> None:
        """Jobs under way are not waited for."""
        self._executor.shutdown(wait=False, cancel_futures=True)


def finished(futures: Iterable[Future[Outcome]]) -> set[Future[Outcome]]:
    """Those that end within a moment, so that the caller can keep an eye on the clock."""
    return wait(futures, POLL_SECONDS, FIRST_COMPLETED).done
