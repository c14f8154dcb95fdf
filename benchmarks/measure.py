"""What the benchmarks share."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

LAST_RELEASE = "1.1.0"
_COMMITS = {LAST_RELEASE: "093a287"}
EDITIONS = {"current": "", "classic": "classic/"}
_ROOT = Path(__file__).resolve().parent.parent


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        verdict = ""
        if self.at_most is not None:
            verdict = f"{'ok' if self.value <= self.at_most else 'MISSED':6} at most {self.at_most:,}"
        if self.at_least is not None:
            verdict = f"{'ok' if self.value >= self.at_least else 'MISSED':6} at least {self.at_least:,}"
        return f"{self.name:62} {self.value:10,.{3 if self.value < 20 else 0}f} {self.unit:5} {verdict}"


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    output: str
    processor_seconds: float


def source_of(scratch: Path, release: str | None) -> Path:
    """This checkout, or a release from this repository's history."""
    if release is None:
        return _ROOT
    folder = scratch / release
    if not folder.exists():
        command = ["git", "archive", _COMMITS[release]]
        archive = subprocess.run(command, cwd=_ROOT, capture_output=True, check=True).stdout
        folder.mkdir()
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder


def run(scratch: Path, *arguments: str, is_cold: bool = False, release: str | None = None) -> Cost:
    """One whole run of the command. A cold one has no compiled kernels; its results stay cached in `scratch`.

    The memory is that of its largest process.
    """
    source = source_of(scratch, release)
    environment = os.environ | {"WORDLE_ATLAS_CACHE": str(scratch / "results"), "PYTHONPATH": str(source)}
    if is_cold:
        environment["NUMBA_CACHE_DIR"] = str(scratch / f"kernels-{time.time_ns()}")
    with (scratch / "log").open("w") as log, (scratch / "output").open("w") as output:
        started = time.perf_counter()
        command = [sys.executable, "-m", "generator", *arguments]
        process = subprocess.Popen(command, cwd=scratch, env=environment, stdout=output, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit((scratch / "log").read_text())
    seconds, memory = time.perf_counter() - started, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, memory / 1e9, (scratch / "output").read_text(), usage.ru_utime + usage.ru_stime)


def compile_kernels(scratch: Path) -> None:
    (scratch / "few.txt").write_text("abc abd abe abf bcd")
    (scratch / "weights.csv").write_text("word,weight\nabc,1\nabd,2\nabe,3\nabf,4\nbcd,5\n")
    for weights in ([], ["--weights", "weights.csv"]):
        run(scratch, "build", "--answers", "few.txt", *weights, "--out", "few", "--no-cache")


def default_site(scratch: Path) -> Path:
    if not (scratch / "site").exists():
        run(scratch, "build")
    return scratch / "site"
