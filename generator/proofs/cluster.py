"""Doing a proof's jobs on Dask workers. Dask is an optional extra, and only this module imports it.

Each job brings its game along, so a worker may join or be replaced at any time. Dask gives a lost worker's jobs to
another.
"""

import hashlib
import logging
import math
import operator
import pickle
import pkgutil
import threading
import time
import uuid
import warnings
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from multiprocessing import TimeoutError as NoReply
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any, cast

from generator import __version__
from generator.errors import UserError
from generator.game.bits import Array
from generator.game.letters import take_apart
from generator.proofs.pool import Outcome, WorkerPool, do_timed
from generator.search.jobs import Job, Workspace
from generator.search.kernels.tables import make_tables
from generator.search.steps import make_memo
from generator.search.version import algorithm_version

_CONNECT_SECONDS, _REPLY_SECONDS, _CLOSE_SECONDS, _RECOUNT_SECONDS = 5, 60, 1, 1
_MOST_JOBS_AT_ONCE = 1000
_setting_up = threading.Lock()


class Cluster(WorkerPool):
    """Each thread of this pool hands one job to Dask, and waits for it."""

    def __init__(self, address: str, guesses: tuple[str, ...], answers: Array, memo_bits: int) -> None:
        super().__init__(self._do_remotely, _MOST_JOBS_AT_ONCE)
        self._address, self._client = address, _connect(address)
        self._game = zlib.compress(pickle.dumps((guesses, answers, memo_bits)))
        self._counted_at = -math.inf

    def size(self) -> int:
        if time.monotonic() > self._counted_at + _RECOUNT_SECONDS:
            try:
                self._threads = sum(self._client.nthreads(callback_timeout=_REPLY_SECONDS).values())
            except Exception as error:
                raise self._explained(error) from None
            self._counted_at = time.monotonic()
        return self._threads

    def close(self) -> None:
        super().close()
        with suppress(Exception):
            self._client.close(_CLOSE_SECONDS)

    def _do_remotely(self, job: Job) -> Outcome:
        # The function goes by name, so that a worker without it raises an ImportError instead of failing to unpickle.
        function, key = (pkgutil.resolve_name, f"{__name__}:work"), f"prove-{uuid.uuid4().hex}"
        task, future = (operator.call, function, _version(), self._game, pickle.dumps(job)), None
        try:
            future = self._client.get({key: task}, key, sync=False)
            version, outcome = future.result()
        except BaseException as error:
            raise self._explained(error, has_job_failed=bool(future and future.status == "error")) from None
        if version != _version():
            raise self._other_version(f"has wordle-atlas {version}")
        return cast(Outcome, pickle.loads(outcome))

    def _explained(self, error: BaseException, has_job_failed: bool = False) -> UserError:
        if not has_job_failed:
            return UserError(f"The scheduler at {self._address} no longer answers. Run this again to go on.")
        if isinstance(error, ImportError):
            return self._other_version("has no wordle-atlas, or an older one")
        if type(error).__name__ == "KilledWorker":
            return UserError(f"One job ended several workers of {self._address}. Give them more memory.")
        return UserError(f"A job failed on a worker of {self._address}: {error!r}. See that worker's log.")

    def _other_version(self, has: str) -> UserError:
        return UserError(
            f"A worker of {self._address} {has}, and this is version {_version()}. "
            "Install the same version on every worker, and start them again."
        )


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise UserError(
            "--scheduler needs Dask, which is not installed. In the project's folder, run: pip install '.[cluster]'"
        ) from None
    # Trouble is reported in one line, and versions are compared by what matters to a job.
    for name in ("distributed", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    warnings.filterwarnings("ignore", module="distributed")
    try:
        if not address.strip():  # Dask would start a cluster of its own.
            raise ValueError
        # Dask's own timeout does not cover a server that takes the connection and then says nothing.
        with ThreadPool(1) as pool:
            options = {"timeout": _CONNECT_SECONDS, "set_as_default": False}
            return pool.apply_async(distributed.Client, [address], options).get(_CONNECT_SECONDS)
    except (OSError, NoReply):
        raise UserError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, or leave out --scheduler."
        ) from None
    except (ValueError, TypeError, ImportError):
        raise UserError(f"--scheduler {address!r} cannot be used. Give an address such as tcp://HOST:8786.") from None
    except Exception as error:
        raise UserError(
            f"{address} does not answer as a scheduler of Dask {distributed.__version__}: {error}"
        ) from None


@cache
def _version() -> str:
    """Differs wherever a worker might understand a job differently."""
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("cluster.py", "pool.py"))
    return f"{__version__} ({hashlib.sha256(algorithm_version().encode() + sources).hexdigest()[:8]})"


@lru_cache(2)
def _workspace(game: bytes) -> Workspace:
    guesses, answers, memo_bits = pickle.loads(zlib.decompress(game))
    return Workspace(make_tables(take_apart(guesses), answers), make_memo(memo_bits))


def work(callers_version: str, game: bytes, job: bytes) -> tuple[str, bytes]:
    """Runs on a worker, and gives its version and, if that is the caller's, the job's outcome.

    Every version must keep this name and signature.
    """
    if callers_version != _version():
        return _version(), b""
    with _setting_up:
        workspace = _workspace(game)
    return _version(), pickle.dumps(do_timed(workspace, pickle.loads(job)))
