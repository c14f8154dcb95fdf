import os
import pwd
import random
from pathlib import Path

import numba
import numpy as np
import pytest

from generator.runtime.cache import cache_home
from generator.search.kernels import machine_code
from generator.search.kernels.jit import entry


def second(numbers):
    return numbers[1]


def is_loaded(dtype=np.int64):
    """Run a fresh copy of a kernel, and tell whether its code came from the disk."""
    kernel = entry(second)
    assert kernel(np.array([5, 7], dtype)) == 7
    return bool(kernel.stats.cache_hits)


@pytest.fixture(autouse=True)
def beside_the_package(monkeypatch, tmp_path):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("WORDLE_ATLAS_CACHE", str(tmp_path / "home"))
    monkeypatch.setattr(machine_code, "__file__", str(tmp_path / "machine_code.py"))
    return tmp_path / "__pycache__"


def test_code_is_kept_for_each_signature():
    assert [is_loaded(), is_loaded(np.uint8), is_loaded(), is_loaded(np.uint8)] == [False, False, True, True]


def test_damaged_code_is_never_loaded_and_is_replaced(beside_the_package):
    is_loaded()
    [file] = beside_the_package.glob("*/*")
    whole, chance = file.read_bytes(), random.Random(1)
    flips = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in chance.sample(range(len(whole)), 4)]
    for damaged in b"", whole[: len(whole) // 2], *flips:
        file.write_bytes(damaged)
        assert [is_loaded(), is_loaded()] == [False, True]


def test_a_bounds_checked_run_does_not_take_unchecked_code(monkeypatch):
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", None)
    is_loaded()
    monkeypatch.setattr(numba.config, "BOUNDSCHECK", 1)
    with pytest.raises(IndexError):
        entry(second)(np.array([5, 7])[:1])


def test_an_unwritable_install_keeps_code_in_the_users_cache(beside_the_package, tmp_path):
    beside_the_package.touch()  # Unlike permissions, a file in the way stops root too.
    assert [is_loaded(), is_loaded()] == [False, True]
    assert list(tmp_path.glob("home/kernels/*/second-*"))


def test_with_no_home_either_kernels_still_run(beside_the_package, monkeypatch, tmp_path):
    beside_the_package.touch()
    for name in "WORDLE_ATLAS_CACHE", "XDG_CACHE_HOME", "HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    monkeypatch.chdir(tmp_path)
    assert cache_home() == Path(os.devnull)
    assert [is_loaded(), is_loaded()] == [False, False]
    assert list(tmp_path.iterdir()) == [beside_the_package]
