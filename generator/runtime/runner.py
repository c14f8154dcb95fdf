"""Running a command's steps on threads, with progress and a stopwatch.

All work is done off the main thread, so that Ctrl-C is answered even during compilation or a long kernel.
"""

import ctypes
import gc
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from generator.runtime.cache import Cache

Item = TypeVar("Item")
Output = TypeVar("Output")

POLL_SECONDS = 0.1
"""Waits are this short because Windows cannot interrupt one."""
_FIRST_LINE_SECONDS, _MOST_LINE_SECONDS = 5, 60
_MOST_SHARE_OF_TIME = 0.02
"""Working out a status may go over a million positions."""


class Status(NamedTuple):
    share: float
    """Of the step's work, that is done."""
    text: str = ""
    """Takes the place of the title beside the bar, and is logged now and then."""


ShowStatus = Callable[[Callable[[], Status]], None]
"""Call it often. It asks for the status only when one is due."""


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    def __init__(
        self, jobs: int | None = None, cache: Cache | None = None, is_logged: bool = False, is_silent: bool = False
    ) -> None:
        """`is_logged` names each step in a line where stderr is not a terminal, and so shows no bars.

        `is_silent` is for work inside another runner's step.
        """
        self.jobs, self.cache = jobs or count_cores(), cache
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
        shares, pool = weights or [1] * len(items), ThreadPoolExecutor(self.jobs)

        def status() -> Status:
            done = sum(share for share, future in zip(shares, futures, strict=True) if future.done())
            return Status(done / max(1, sum(shares)))

        with self.step(title) as show:
            try:
                futures = [pool.submit(work, item) for item in items]
                for future in futures:
                    while wait([future], POLL_SECONDS).not_done:
                        show(status)
                    future.result()
                    show(status)
            finally:
                # After an error, work under way must end before the caller clears up. Ctrl-C waits for nothing.
                pool.shutdown(wait=not isinstance(sys.exception(), KeyboardInterrupt), cancel_futures=True)
        return [future.result() for future in futures]

    @contextmanager
    def timed(self, title: str) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds[title] += time.perf_counter() - started

    @contextmanager
    def step(self, title: str) -> Iterator[ShowStatus]:
        """Times the block, and shows its progress: as a bar on a terminal, and in ever rarer lines in a log."""
        title, console, started = self._prefix + title, self._console, time.monotonic()
        if self._is_logged and title not in self.seconds:
            console.print(f"{title}...")
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        # A bar takes over stderr, so a silent one would swallow the notes.
        bar = Progress(*columns, console=console, transient=True, disable=console.quiet or not console.is_terminal)
        label = title.ljust(len(self._prefix) + 28)
        task, due = bar.add_task(label, total=None), started + (0 if console.is_terminal else _FIRST_LINE_SECONDS)

        def show(status: Callable[[], Status]) -> None:
            nonlocal due
            if (now := time.monotonic()) < due:
                return
            share, text = status()
            if console.is_terminal:
                # With no total the bar pulses.
                bar.update(task, description=text or label, total=1 if share else None, completed=share)
                due = now + max(POLL_SECONDS, (time.monotonic() - now) / _MOST_SHARE_OF_TIME)
            else:
                if text and self._is_logged:
                    console.print(f"{title}: {int(100 * share)}% of the work; {text}", soft_wrap=True)
                due = now + min(now - started, _MOST_LINE_SECONDS)

        with self.timed(title), bar:
            yield show


def release_freed_memory() -> None:
    """Call it between large steps. glibc keeps what threads have freed, and a step's large tables cannot reuse that."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
