"""Running a command's steps: on threads, with progress bars, a stopwatch and the cache.

All work is done off the main thread, so that Ctrl-C is answered even during compilation or a long kernel.
"""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import TimeoutError as StillWorking
from multiprocessing.pool import ThreadPool
from typing import TYPE_CHECKING, TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from generator.game.bits import Array
from generator.runtime.cache import Cache
from generator.runtime.meter import Meter, metered

if TYPE_CHECKING:
    from generator.search.jobs import Job, Workshop

Item = TypeVar("Item")
Output = TypeVar("Output")
_POLL_SECONDS = 0.1


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    def __init__(
        self, jobs: int | None = None, cache: Cache | None = None, is_logged: bool = False, is_silent: bool = False
    ) -> None:
        """`is_logged` names each step in a line where stderr is not a terminal, and so shows no bars.

        `is_silent` is for work inside another runner's step.
        """
        self.jobs, self.cache = jobs or usable_cores(), cache
        self.seconds: dict[str, float] = defaultdict(float)
        self._console = Console(stderr=True, markup=False, highlight=False, quiet=is_silent)
        self._is_logged = is_logged and not self._console.is_terminal
        self._prefix = ""

    @contextmanager
    def about(self, subject: str) -> Iterator[None]:
        """The titles of this block's steps begin with the subject, if there is one."""
        self._prefix = subject and f"{subject}: "
        try:
            yield
        finally:
            self._prefix = ""

    def call(self, title: str, work: Callable[[], Output]) -> Output:
        return self.map(title, lambda _: work(), [None])[0]

    def map(
        self, title: str, work: Callable[[Item], Output], items: Sequence[Item], weights: Sequence[int] | None = None
    ) -> list[Output]:
        """`weights` are the items' shares of the progress bar."""
        shares = weights or [1] * len(items)
        outputs: dict[int, Output] = {}
        with self._step(title, sum(shares) if len(items) > 1 else None) as advance, ThreadPool(self.jobs) as pool:
            finished = pool.imap_unordered(lambda at: (at, work(items[at])), range(len(items)))
            while len(outputs) < len(items):
                try:
                    at, outputs[at] = finished.next(_POLL_SECONDS)
                except StillWorking:  # Windows cannot interrupt a wait that has no end.
                    continue
                except Exception:
                    pool.terminate()
                    pool.join()  # Let work under way end before the caller clears up after it.
                    raise
                advance(shares[at])
        return [outputs[at] for at in range(len(items))]

    def do_jobs(self, title: str, workshop: "Workshop", jobs: Sequence["Job"]) -> list[tuple[Array, ...]]:
        """Each job's output, from the cache where it is there."""

        def do(job: "Job") -> tuple[Array, ...]:
            if not self.cache:
                return workshop.do(job)
            name = workshop.fingerprint(job)
            output = self.cache.read(name)
            if output is None:
                output = workshop.do(job)
                self.cache.write(name, output)
            return output

        return self.map(title, do, jobs, [job.size for job in jobs]) if jobs else []

    @contextmanager
    def timed(self, title: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[title] += time.perf_counter() - started

    @contextmanager
    def metered(self, title: str) -> Iterator[Meter]:
        """A step that says for itself how far it has come."""
        self._announce(title)
        with self.timed(title), metered(title, self._console, self._is_logged) as meter:
            yield meter

    def _announce(self, title: str) -> None:
        if self._is_logged and title not in self.seconds:
            self._console.print(f"{title}...")

    @contextmanager
    def _step(self, title: str, total: int | None) -> Iterator[Callable[[int], None]]:
        title = self._prefix + title
        self._announce(title)
        columns = (TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn())
        progress = Progress(
            *columns, TimeElapsedColumn(), console=self._console, transient=True, disable=not self._console.is_terminal
        )
        with self.timed(title), progress:
            task = progress.add_task(title.ljust(len(self._prefix) + 28), total=total)
            yield lambda share: progress.advance(task, share)
