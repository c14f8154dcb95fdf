import os
from dataclasses import dataclass

import numpy as np
import pytest

from generator.runtime.cache import Cache
from generator.runtime.runner import Runner
from generator.search.solve import run_jobs
from tests.plain import game_of


def squares(cache, computed, stop_at=None):
    @dataclass
    class Squaring:
        start: int
        size = 4

        def run(self, _):
            if self.start == stop_at:
                raise RuntimeError
            computed.append(self.start)
            return np.arange(self.start, min(self.start + 4, 10)) ** 2, np.zeros(0)

    outputs = run_jobs(game_of(["abc"]), [Squaring(start) for start in (0, 4, 8)], Runner(1, cache), "Squares")
    return [square for found, _ in outputs for square in found.tolist()]


def test_stopped_work_resumes(tmp_path):
    with pytest.raises(RuntimeError):
        squares(Cache(tmp_path, "key", print), [], stop_at=8)
    computed = []
    assert squares(Cache(tmp_path, "key", print), computed) == [number**2 for number in range(10)]
    assert computed == [8]


@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda data: data[:-1] + b"?", lambda data: b""])
def test_damage_is_recomputed_with_one_note(tmp_path, damage):
    expected, computed, notes = squares(Cache(tmp_path, "key", print), []), [], []
    for path in sorted(tmp_path.glob("*/*"))[:2]:
        path.write_bytes(damage(path.read_bytes()))
    assert squares(Cache(tmp_path, "key", notes.append), computed) == expected
    assert (computed, len(notes)) == ([0, 4], 1)


def test_a_file_of_another_key_or_name_is_not_trusted(tmp_path):
    notes = []
    Cache(tmp_path / "theirs", "other key", print).write("a", [np.arange(4)])
    ours = Cache(tmp_path / "ours", "key", notes.append)
    ours.write("a", [np.ones(4)])
    [theirs], [own] = (list(tmp_path.glob(f"{home}/*/a.bin")) for home in ("theirs", "ours"))
    own.with_name("b.bin").write_bytes(own.read_bytes())
    own.write_bytes(theirs.read_bytes())
    assert (ours.read("a"), ours.read("b"), len(notes)) == (None, None, 1)


def test_an_unusable_folder_is_only_noted(tmp_path):
    (tmp_path / "file").touch()
    notes = []
    assert squares(Cache(tmp_path / "file", "key", notes.append), [])[-1] == 81
    assert len(notes) == 1 and "not being cached" in notes[0]


def test_only_its_own_old_folders_are_pruned(tmp_path):
    (tmp_path / "results-of-mine").mkdir()
    os.utime(tmp_path / "results-of-mine", (0, 0))
    for key in range(9):
        Cache(tmp_path, str(key), print).write("a", [np.arange(4)])
    assert len(list(tmp_path.iterdir())) == 7 and (tmp_path / "results-of-mine").exists()


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    notes = []
    cache = Cache(tmp_path, "key", notes.append)
    [folder] = tmp_path.iterdir()
    (folder / "a.bin").mkdir()
    cache.write("a", [np.arange(4)])
    assert (list(folder.iterdir()), len(notes)) == ([folder / "a.bin"], 1)
