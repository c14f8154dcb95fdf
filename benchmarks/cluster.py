"""What a Dask cluster costs over threads, on the same cores and the same work."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, run
from tests.clusters import dask_cluster

_OPENERS = "300"


def cluster(scratch: Path) -> Iterator[Figure]:
    def seconds(*flags: str, top: str = _OPENERS) -> float:
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            return run(scratch, "prove", "--top", top, "--proofs", f"{folder}/proofs", *flags).seconds

    seconds(top="1")  # Compiles the kernels.
    on_threads = seconds("--jobs", "2")
    yield Figure(f"prove --top {_OPENERS} on 2 threads", on_threads, "s")
    # One worker shares a memo as threads do. Two show what separate memos cost.
    for name, workers in {"one worker of 2 threads": [2], "two workers of 1 thread": [1, 1]}.items():
        with dask_cluster(Path(tempfile.mkdtemp(dir=scratch))) as dask:
            for threads in workers:
                dask.start_worker(threads, {"PYTHONPATH": str(Path(__file__).resolve().parent.parent)})
            before = os.times()
            on_workers = seconds("--scheduler", dask.address)
            after = os.times()
        yield Figure(f"the same on {name}", on_workers, "s")
        yield Figure("  against threads", on_workers / on_threads, "times")
        busy = after.children_user + after.children_system - before.children_user - before.children_system
        yield Figure("  processor time of the command itself, start-up included", busy, "s")
