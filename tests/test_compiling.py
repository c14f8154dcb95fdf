import os
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pytest

from generator.runtime import processes
from generator.search import compiling
from generator.search.compiling import compiling_in_background
from generator.search.kernels.jit import entry


def third(numbers):
    return numbers[2]


def is_loaded():
    kernel = entry(third)
    assert kernel(np.array([5, 7, 9])) == 9
    return bool(kernel.stats.cache_hits)


def fail():
    raise MemoryError


def test_a_kernel_is_awaited_from_the_other_process_which_is_not_started_again(cold, monkeypatch):
    with compiling_in_background(is_loaded):
        assert is_loaded()
    monkeypatch.delattr(compiling, "in_background")
    with compiling_in_background(is_loaded):
        assert is_loaded()


@pytest.mark.parametrize("compile_all", [fail, partial(time.sleep, 10_000)], ids=["fails", "hangs"])
def test_a_kernel_that_never_comes_is_compiled_here(cold, capfd, monkeypatch, compile_all):
    monkeypatch.setattr(processes, "_MOST_MISSED_BEATS", 5)
    with compiling_in_background(compile_all):
        assert not is_loaded()
    assert capfd.readouterr() == ("", "")


def test_nothing_is_awaited_where_nothing_can_be_kept(cold, monkeypatch, tmp_path):
    (tmp_path / "kernels").write_text("not a folder")
    monkeypatch.delattr(compiling, "in_background")
    with compiling_in_background(is_loaded):
        assert not is_loaded()


ORPHANING = """
import functools, os, time
from generator.runtime.processes import in_background
with in_background(functools.partial(time.sleep, 10_000)):
    os._exit(0)
"""


def test_the_other_process_ends_with_a_parent_that_is_killed():
    # It shares stderr, so the run is over only when both have ended.
    assert subprocess.run([sys.executable, "-c", ORPHANING], capture_output=True, timeout=600).stderr == b""


COUNTING = """
from generator.search.budgets import Effort
from generator.search.compiling import compile_kernels
from generator.search.kernels.machine_code import MachineCode
from generator.atlas.compute import compute_atlas
from generator.runtime.runner import Runner
from tests import plain
import numpy as np

compile_kernels(3, True, [False])
MachineCode.load_overload = None
game = plain.random_game(0, 90, 60, 3, "abcdefghijklm")
compute_atlas(game, np.arange(0, 90, 30), Effort.STANDARD, Runner(1))
"""


def test_a_build_needs_no_kernel_that_is_not_compiled_ahead():
    subprocess.run(
        [sys.executable, "-c", COUNTING], env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, check=True
    )
