"""Work that holds Python's global lock, such as rendering, done in a process for each thread that asks.

The standard library's pools leave their workers behind when the parent is killed, and warn of leaked locks when it
exits at once on Ctrl-C. These workers share nothing but two pipes, and end when those close.

A worker's heartbeat says whether it is computing, so one that hangs is noticed. It never reads stdin while it
works: on Windows, loading SciPy, which Numba does, hangs while another thread waits on that pipe.
"""

import gc
import operator
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TypeVar, cast

from generator.errors import UserError

Item = TypeVar("Item")
Output = TypeVar("Output")

_BUSY, _IDLE, _RESULT = range(3)
"""What a reply is: one of two kinds of heartbeat, or the end of a call."""
_BEAT_SECONDS = 0.1
_MOST_MISSED_BEATS = 300
"""Counted rather than timed, so that a machine that has slept does not find its workers overdue."""
_LEAST_BUSY_SECONDS = 0.01


class _Worker:
    """The first message is a function. It is called with each later one, and its result is sent back."""

    def __init__(self) -> None:
        # In a group of its own, so that Ctrl-C reaches the parent alone.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._replies: queue.SimpleQueue[tuple[int, object]] = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(Exception):
            while True:
                if (reply := pickle.load(self._process.stdout))[0] != _IDLE:
                    self._replies.put(reply)
        ended = UserError("A worker process was ended, perhaps for lack of memory. Try a lower --jobs.")
        self._replies.put((_RESULT, ended))

    def send(self, *messages: object) -> None:
        """In a thread, since a worker that hangs leaves its pipe full. `receive` tells of any failure."""
        pickled = b"".join(pickle.dumps(message, pickle.HIGHEST_PROTOCOL) for message in messages)

        def write() -> None:
            assert self._process.stdin
            with suppress(OSError, ValueError):
                self._process.stdin.write(pickled)
                self._process.stdin.flush()

        threading.Thread(target=write, daemon=True).start()

    def receive(self) -> tuple[int, object]:
        """The next busy heartbeat or result. The result of a failure is an exception."""
        for _ in range(_MOST_MISSED_BEATS):
            with suppress(queue.Empty):
                return self._replies.get(timeout=_BEAT_SECONDS)
        return _RESULT, UserError("A worker process has stopped working. Try --jobs 1, which needs none.")

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
            self._listener.join()


@contextmanager
def in_processes(work: Callable[[Item], Output]) -> Iterator[Callable[[Item], Output]]:
    """Yield a stand-in for `work`, which is pickled once a thread, and so may hold what all items share."""
    workers: dict[int, _Worker] = {}

    def stand_in(item: Item) -> Output:
        thread = threading.get_ident()
        if thread in workers:
            workers[thread].send(item)
        else:
            workers[thread] = _Worker()
            workers[thread].send(work, item)
        kind, output = workers[thread].receive()
        while kind == _BUSY:
            kind, output = workers[thread].receive()
        if isinstance(output, Exception):
            workers.pop(thread).close()
            raise output
        return cast(Output, output)

    try:
        yield stand_in
    finally:
        for worker in list(workers.values()):
            worker.close()


@contextmanager
def in_background(work: Callable[[], None]) -> Iterator[Callable[[], bool]]:
    """Start work that nothing depends on. It is ended with the block.

    Yields a function that waits for the next sign of life, and is false once the work is done, has failed or hangs.
    """
    with closing(_Worker()) as worker:
        worker.send(operator.call, work)
        beats = iter(lambda: worker.receive()[0] == _BUSY, False)
        yield lambda: next(beats, False)


def _reply(kind: int, value: object = None) -> None:
    sys.stdout.buffer.write(pickle.dumps((kind, value), pickle.HIGHEST_PROTOCOL))
    sys.stdout.buffer.flush()


def _beat() -> None:
    """Runs in a thread of the worker. A write fails once the parent is gone, and that ends the worker too."""
    worked = 0.0
    with suppress(OSError):
        while True:
            time.sleep(_BEAT_SECONDS)
            # This thread goes on in a worker that hangs, so only the other threads' processor time counts.
            now = time.process_time() - time.thread_time()
            is_busy = now > worked + _LEAST_BUSY_SECONDS
            worked = now if is_busy else worked
            _reply(_BUSY if is_busy else _IDLE)
    os._exit(0)


def _serve() -> None:
    gc.set_threshold(200_000)  # Rendering makes many small objects, and no cycles worth the search.
    threading.Thread(target=_beat, daemon=True).start()
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        work = pickle.load(sys.stdin.buffer)
        while True:
            item = pickle.load(sys.stdin.buffer)
            try:
                output = work(item)
            except Exception as error:
                output = error
            _reply(_RESULT, output)
    os._exit(0)  # An orderly exit would complain of the closed pipe.


if __name__ == "__main__":
    _serve()
