"""`prove --scheduler`, on real scheduler and worker processes."""

import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import generator
from tests import plain
from tests.clusters import dask_cluster, wait_for
from tests.command import run_apart
from tests.hosting import refusal
from tests.plain import random_words
from tests.proofs.games import WORDS, proven

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(tmp_path):
    with dask_cluster(tmp_path) as cluster:
        yield cluster


@pytest.fixture
def start_proving(cluster, tmp_path):
    def start(*arguments):
        command = [sys.executable, "-m", "generator", "prove", "--scheduler", cluster.address, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        cluster.processes.append(subprocess.Popen(command, cwd=tmp_path, encoding="utf-8", **pipes))
        return cluster.processes[-1]

    return start


def test_totals_equal_the_local_ones_though_a_worker_is_killed_and_others_join_late(cluster, start_proving, tmp_path):
    words = random_words(4, 120, 4, "abcdefgh")
    (tmp_path / "many.txt").write_text("\n".join(words))
    first, jobs_seen = cluster.start_worker(), set()
    process = start_proving("--answers", "many.txt", "--hard", "--format", "json")

    def is_in_mid_run():
        jobs_seen.update(*cluster.client.processing().values())
        return len(jobs_seen) >= 4

    wait_for(is_in_mid_run)
    first.kill()
    wait_for(lambda: not cluster.client.nthreads())
    assert process.poll() is None
    cluster.start_worker(threads=2)
    rows = json.loads(process.communicate(timeout=300)[0])
    assert all(row["proven"] for row in rows)
    local = proven(plain.game_of(words), tmp_path / "local", hard=True)
    assert {row["word"]: row["total"] for row in rows} == local["total"].to_dict()


def test_workers_prove_the_ranking(cluster, start_proving, tmp_path):
    words = random_words(4, 400, 4, "abcdefgh")
    (tmp_path / "many.txt").write_text("\n".join(words))
    cluster.start_worker(threads=2)
    output, notes = start_proving("--answers", "many.txt", "--top", "5", "--format", "json").communicate(timeout=300)
    every = proven(plain.game_of(words), tmp_path / "local")["total"]
    assert {row["word"]: row["total"] for row in json.loads(output)} == every[every <= every.iloc[4]].to_dict()
    assert notes.endswith("Every other opener ranks lower.\n")


@pytest.mark.parametrize("file", ["search/budgets.py", "proofs/cluster.py"])
def test_a_worker_with_another_version_is_refused(cluster, atlas, tmp_path, file):
    ignored = shutil.ignore_patterns("__pycache__")
    other = shutil.copytree(Path(generator.__file__).parent, tmp_path / "other/generator", ignore=ignored)
    if is_older := "cluster" in file:
        (other / file).unlink()
    else:
        (other / file).write_bytes((other / file).read_bytes() + b"# Changed.\n")
    cluster.start_worker(env={"PYTHONPATH": str(other.parent)})
    process = atlas("prove", *WORDS, "--scheduler", cluster.address)
    assert (process.returncode, process.stdout) == (2, "") and "Traceback" not in process.stderr
    line = process.stderr.splitlines()[-1]
    assert line.startswith("Error: A worker of") and "same version" in line and ("older" in line) == is_older


def test_a_scheduler_that_goes_away_ends_the_run(cluster, start_proving, tmp_path):
    process = start_proving(*WORDS)
    wait_for((tmp_path / "atlas.proofs").exists)
    cluster.client.close()
    cluster.scheduler.kill()
    errors = process.communicate(timeout=120)[1]
    assert process.returncode == 2 and "no longer answers" in errors.splitlines()[-1] and "Traceback" not in errors


@pytest.mark.parametrize("is_silent", [False, True])
def test_an_absent_scheduler_is_one_line(atlas, tmp_path, is_silent):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if is_silent:
            deaf.listen()
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in refusal(atlas("prove", "--scheduler", address))
    assert not (tmp_path / "atlas.proofs").exists()


@pytest.mark.parametrize("address", ["", "pigeon://loft"])
def test_what_is_no_address_is_one_line(atlas, address):
    assert "tcp://HOST:8786" in refusal(atlas("prove", "--scheduler", address))


def test_without_the_extra_it_says_what_to_install(tmp_path):
    (tmp_path / "distributed.py").write_text("raise ModuleNotFoundError")
    assert "[cluster]" in refusal(run_apart("prove", "--scheduler", "tcp://127.0.0.1:0", cwd=tmp_path))
