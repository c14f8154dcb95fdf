"""How the Pages workflow learns of the history file. It reads atlas.toml before the package is installed."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / ".github/history_file.py"


def run_in(folder):
    return subprocess.run([sys.executable, "-I", SCRIPT], cwd=folder, capture_output=True, encoding="utf-8")


def test_without_the_key_there_is_no_file(tmp_path):
    assert (run_in(tmp_path).returncode, run_in(tmp_path).stdout) == (0, "")
    (tmp_path / "atlas.toml").write_text('title = "history"\n# history = "a.csv"')
    assert (run_in(tmp_path).returncode, run_in(tmp_path).stdout) == (0, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_file_is_named_from_the_top_of_the_repository(tmp_path, encoding):
    (tmp_path / "atlas.toml").write_text('history = "./past answers.csv"', encoding)
    assert run_in(tmp_path).stdout == "file=past answers.csv\nexists=false\n"
    (tmp_path / "past answers.csv").touch()
    assert run_in(tmp_path).stdout == "file=past answers.csv\nexists=true\n"


@pytest.mark.parametrize("name", ["../a.csv", "a\\nb.csv"])
def test_a_file_that_cannot_be_committed_is_refused(tmp_path, name):
    (tmp_path / "atlas.toml").write_text(f'history = "{name}"')
    done = run_in(tmp_path)
    assert (done.returncode, done.stdout) == (1, "") and "inside the repository" in done.stderr
