"""A crew of Dask workers. Dask is an optional extra, and only this module imports it."""

import logging
import operator
import pickle
import pkgutil
import threading
import uuid
import warnings
from contextlib import suppress
from multiprocessing import TimeoutError as NoReply
from multiprocessing.pool import ThreadPool
from typing import Any

from generator.errors import UserError
from generator.proofs import remote
from generator.proofs.crew import Crew
from generator.search.jobs import Job

_CONNECT_SECONDS, _CLOSE_SECONDS, _ROLL_CALL_SECONDS = 5, 1, 1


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


class Cluster(Crew):
    """Dask itself gives a lost worker's jobs to another."""

    def __init__(self, address: str, game: bytes) -> None:
        super().__init__()
        self._address, self._game, self._client = address, game, _connect(address)
        self._threads: dict[str, int] = {}
        self._futures: set[Any] = set()
        """Dask drops a job whose future nobody holds."""
        self._closed = threading.Event()
        threading.Thread(target=self._keep_calling, daemon=True).start()

    @property
    def size(self) -> int:
        return sum(self._threads.values())

    def start(self, ticket: int, job: Job) -> None:
        self._submit(pickle.dumps((ticket, job)))

    def close(self) -> None:
        self._closed.set()
        with suppress(Exception):
            self._client.close(_CLOSE_SECONDS)

    def _keep_calling(self) -> None:
        self._call_the_roll()
        while not self._closed.wait(_ROLL_CALL_SECONDS):
            self._call_the_roll()

    def _call_the_roll(self) -> None:
        """A newcomer is asked for its version at once, so that a wrong one is found whether or not it gets work."""
        try:
            threads = dict(self._client.nthreads())
        except Exception:
            self._ended.put(self._lost())
            return
        for worker in threads.keys() - self._threads.keys():
            self._submit(b"", workers=[worker], allow_other_workers=True)
        self._threads = threads

    def _submit(self, ticketed_job: bytes, **where: object) -> None:
        # The function goes by name, so that only the worker has to import it.
        function = (pkgutil.resolve_name, f"{remote.__name__}:work")
        key, task = f"prove-{uuid.uuid4().hex}", (operator.call, function, remote.version(), self._game, ticketed_job)
        try:
            future = self._client.get({key: task}, key, sync=False, **where)
        except Exception:
            self._ended.put(self._lost())
            return
        self._futures.add(future)
        future.add_done_callback(self._collect)

    def _collect(self, future: Any) -> None:
        try:
            version, done = future.result()
        except BaseException as error:
            self._ended.put(self._failure(error) if future.status == "error" else self._lost())
        else:
            if version != remote.version():
                self._ended.put(self._other_version(f"has wordle-atlas {version}"))
            elif done:
                self._ended.put(pickle.loads(done))
        self._futures.discard(future)

    def _failure(self, error: BaseException) -> UserError:
        if isinstance(error, ImportError):
            return self._other_version("has no wordle-atlas, or an older one")
        if type(error).__name__ == "KilledWorker":
            return UserError(f"One job ended several workers of {self._address}. Give them more memory.")
        return UserError(f"A job failed on a worker of {self._address}: {error!r}. See that worker's log.")

    def _other_version(self, has: str) -> UserError:
        return UserError(
            f"A worker of {self._address} {has}, and this is version {remote.version()}. "
            "Install the same version on every worker, and start them again."
        )

    def _lost(self) -> UserError:
        return UserError(f"The scheduler at {self._address} no longer answers. Run this again to go on.")
