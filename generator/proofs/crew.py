"""Whoever does jobs that are handed out one by one as others end: here, threads of this process."""

import time
from multiprocessing.pool import ThreadPool
from queue import Empty, SimpleQueue
from typing import NamedTuple

from generator.game.bits import Array
from generator.search.jobs import Job, Workshop

_POLL_SECONDS = 0.1


class Done(NamedTuple):
    ticket: int
    output: tuple[Array, ...]
    seconds: float


def do_timed(workshop: Workshop, ticket: int, job: Job) -> Done:
    started = time.monotonic()
    return Done(ticket, workshop.do(job), time.monotonic() - started)


class Crew:
    def __init__(self) -> None:
        self._ended: SimpleQueue[Done | BaseException] = SimpleQueue()

    @property
    def size(self) -> int:
        """How many jobs it can do at once, just now."""
        raise NotImplementedError

    def start(self, ticket: int, job: Job) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Jobs under way are not waited for."""
        raise NotImplementedError

    def next_done(self) -> Done | None:
        """None if no job ends within a moment, so that the caller can look at the clock."""
        try:
            ended = self._ended.get(timeout=_POLL_SECONDS)
        except Empty:
            return None
        if isinstance(ended, BaseException):
            raise ended
        return ended


class Threads(Crew):
    def __init__(self, workshop: Workshop, count: int) -> None:
        super().__init__()
        self._workshop, self._count, self._pool = workshop, count, ThreadPool(count)

    @property
    def size(self) -> int:
        return self._count

    def start(self, ticket: int, job: Job) -> None:
        self._pool.apply_async(do_timed, (self._workshop, ticket, job), {}, self._ended.put, self._ended.put)

    def close(self) -> None:
        self._pool.terminate()
