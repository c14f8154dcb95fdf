"""Work that holds Python's global lock, such as rendering, done in a process for each thread that asks.

The standard library's pools leave their workers behind when the parent is killed, and warn of leaked locks when it
exits at once on Ctrl-C. These workers share nothing but two pipes, and end when those close.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, TypeVar, cast

from generator.basics.errors import UserError

Item = TypeVar("Item")
Output = TypeVar("Output")


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    pipe.flush()


def _start() -> "subprocess.Popen[bytes]":
    # In a group of its own, so that Ctrl-C reaches the parent alone.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


@contextmanager
def in_processes(work: Callable[[Item], Output]) -> Iterator[Callable[[Item], Output]]:
    """Yield a stand-in for `work`, which is pickled once a thread, and so may hold what all items share."""
    workers: dict[int, subprocess.Popen[bytes]] = {}

    def stand_in(item: Item) -> Output:
        is_new = threading.get_ident() not in workers
        worker = workers[threading.get_ident()] = _start() if is_new else workers[threading.get_ident()]
        assert worker.stdin and worker.stdout
        try:
            for message in (work, item) if is_new else (item,):
                _send(message, worker.stdin)
            output = pickle.load(worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise UserError("A worker process was ended, perhaps for lack of memory. Try a lower --jobs.") from None
        if isinstance(output, Exception):
            raise output
        return cast(Output, output)

    try:
        yield stand_in
    finally:
        for worker in list(workers.values()):
            with suppress(OSError), worker:
                worker.kill()


def _until_orphaned(work: Callable[[], None]) -> None:
    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    with suppress(Exception):
        work()
    os._exit(0)


@contextmanager
def in_background(work: Callable[[], None]) -> Iterator[Callable[[], bool]]:
    """Start work that nothing depends on, and yield a way to ask whether it goes on. It is ended with the block."""
    worker = _start()
    assert worker.stdin
    try:
        with suppress(OSError):
            _send(_until_orphaned, worker.stdin)
            _send(work, worker.stdin)
        yield lambda: worker.poll() is None
    finally:
        with suppress(OSError), worker:
            worker.kill()


def _serve() -> None:
    gc.set_threshold(200_000)  # Rendering makes many small objects, and no cycles worth the search.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        work = pickle.load(sys.stdin.buffer)
        while True:
            item = pickle.load(sys.stdin.buffer)
            try:
                output = work(item)
            except Exception as error:
                output = error
            _send(output, sys.stdout.buffer)
    os._exit(0)  # An orderly exit would complain of the closed pipe.


if __name__ == "__main__":
    _serve()
