"""Real Dask schedulers and workers, on loopback and without dashboards."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from distributed import Client

_ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


class DaskCluster:
    def __init__(self, folder):
        self._folder, self.processes = folder, []

    def start_scheduler(self):
        file = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def start_worker(self, threads=1, env=None):
        """Returns once it has joined."""
        others = set(self.client.nthreads())
        worker = self._start("worker", self.address, "--no-nanny", "--nthreads", str(threads), env=env)
        wait_for(lambda: set(self.client.nthreads()) - others)
        return worker

    def _start(self, *arguments, env=None):
        command = [sys.executable, "-m", "dask", *arguments, *_ON_LOOPBACK]
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self._folder)} | (env or {})
        with (self._folder / f"dask-{len(self.processes)}.log").open("w") as log:
            self.processes.append(subprocess.Popen(command, cwd=self._folder, env=environment, stdout=log, stderr=log))
        return self.processes[-1]


@contextmanager
def dask_cluster(folder):
    cluster = DaskCluster(folder)
    try:
        cluster.start_scheduler()
        with cluster.client:
            yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()
