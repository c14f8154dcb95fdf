"""Worker processes, for work that holds Python's global lock: rendering and compiling.

loky and the standard library's ProcessPoolExecutor were tried. After Ctrl-C or a kill they leave their workers running
and warn of leaked semaphores, and they wait for ever on a worker that hangs. The workers here share nothing with their
parent but two pipes, and end when those close. Each sends a heartbeat that says whether it is computing.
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
from typing import Any, TypeVar

from generator.errors import UserError

Item = TypeVar("Item")
Output = TypeVar("Output")

_BEAT_SECONDS = 0.1
_MOST_MISSED_BEATS = 300
"""Counted rather than timed, so that a machine that has slept does not find its workers overdue."""
_LEAST_BUSY_SECONDS = 0.01


class _Worker:
    """A process that calls `work` on one item at a time."""

    def __init__(self, work: Callable[[Any], object]) -> None:
        self._unsent = pickle.dumps(work)
        self._replies: queue.SimpleQueue[bool | list[object]] = queue.SimpleQueue()
        self.output: Any = None
        """What the last call returned or raised."""
        # In a group of its own, so that Ctrl-C reaches the parent alone.
        self._process: Any = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def start(self, item: object) -> None:
        request, self._unsent = self._unsent + pickle.dumps(item, pickle.HIGHEST_PROTOCOL), b""
        threading.Thread(target=self._exchange, args=[request], daemon=True).start()

    def _exchange(self, request: bytes) -> None:
        """A reply is a heartbeat, which is true if the worker is busy, or at last a list that holds the output."""
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            while isinstance(reply := pickle.load(self._process.stdout), bool):
                if reply:
                    self._replies.put(reply)
        except Exception:
            reply = [UserError("A worker process was ended, perhaps for lack of memory. Try a lower --jobs.")]
        self._replies.put(reply)

    def is_working(self) -> bool:
        """Waits for the next sign of life. Once this is false, `output` is set."""
        for _ in range(_MOST_MISSED_BEATS):
            with suppress(queue.Empty):
                if isinstance(reply := self._replies.get(timeout=_BEAT_SECONDS), list):
                    [self.output] = reply
                return reply is True
        self.output = UserError("A worker process has stopped working. Try --jobs 1, which needs none.")
        return False

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


@contextmanager
def in_processes(work: Callable[[Item], Output]) -> Iterator[Callable[[Item], Output]]:
    """Yields `work` as a function that runs in a process of the calling thread's own. `work` is pickled once each."""
    workers: dict[int, _Worker] = {}

    def call(item: Item) -> Any:
        thread = threading.get_ident()
        worker = workers[thread] = workers.get(thread) or _Worker(work)
        worker.start(item)
        while worker.is_working():
            pass
        if isinstance(worker.output, Exception):
            workers.pop(thread).close()
            raise worker.output
        return worker.output

    try:
        yield call
    finally:
        for worker in list(workers.values()):
            worker.close()


@contextmanager
def in_background(work: Callable[[], None]) -> Iterator[Callable[[], bool]]:
    """Starts `work` in a process that is ended with the block.

    Yields a function that waits for the next sign of life, and is false once the work is done, has failed or hangs.
    """
    with closing(_Worker(operator.call)) as worker:
        worker.start(work)
        beats = iter(worker.is_working, False)
        yield lambda: next(beats, False)


def _reply(reply: bool | list[object]) -> None:
    sys.stdout.buffer.write(pickle.dumps(reply, pickle.HIGHEST_PROTOCOL))
    sys.stdout.buffer.flush()


def _beat() -> None:
    """A write fails once the parent is gone. Watching stdin instead would hang the loading of SciPy on Windows."""
    worked = 0.0
    with suppress(OSError):
        while True:
            time.sleep(_BEAT_SECONDS)
            # This thread goes on in a worker that hangs, so only the other threads' processor time counts.
            now = time.process_time() - time.thread_time()
            is_busy = now > worked + _LEAST_BUSY_SECONDS
            worked = now if is_busy else worked
            _reply(is_busy)
    os._exit(0)


def _serve() -> None:
    gc.set_threshold(200_000)  # Rendering makes many small objects, and no cycles worth looking for.
    threading.Thread(target=_beat, daemon=True).start()
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        work = pickle.load(sys.stdin.buffer)
        while True:
            item = pickle.load(sys.stdin.buffer)
            try:
                output = work(item)
            except Exception as error:
                output = error
            _reply([output])
    os._exit(0)  # An orderly exit would complain of the closed pipe.


if __name__ == "__main__":
    _serve()
