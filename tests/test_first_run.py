"""What a command compiles when nothing is kept yet, and what it says meanwhile."""

import subprocess
import sys
from contextlib import nullcontext

import numpy as np
import pytest

from generator.runtime import runner
from generator.runtime.compile_notice import COMPILING, COMPILING_EACH_RUN, noting_compilation
from generator.search import compiling
from generator.search.compiling import compiling_in_background
from generator.search.kernels.jit import either, entry
from tests.test_compiling import is_loaded


def first(numbers):
    return numbers[0]


def compile_first():
    assert entry(first)(np.array([5])) == 5


def notes_of(work):
    notes = []
    with noting_compilation(notes.append):
        work()
    return notes


@pytest.mark.usefixtures("cold")
def test_two_kernels_get_one_line_and_a_later_run_gets_none():
    assert notes_of(lambda: (is_loaded(), compile_first())) == [COMPILING]
    assert notes_of(lambda: (is_loaded(), compile_first())) == []


@pytest.mark.usefixtures("cold")
def test_nothing_is_said_outside_a_command(capfd):
    notes = notes_of(lambda: None)
    assert not is_loaded()
    assert (notes, capfd.readouterr()) == ([], ("", ""))


@pytest.mark.usefixtures("cold")
def test_no_quicker_run_is_promised_where_nothing_can_be_kept(tmp_path):
    (tmp_path / "kernels").write_text("not a folder")
    assert notes_of(is_loaded) == [COMPILING_EACH_RUN]


@pytest.mark.usefixtures("cold")
def test_compiling_in_another_process_is_noted_too():
    def build():
        with compiling_in_background(is_loaded):
            pass

    assert notes_of(build) == [COMPILING]


@pytest.mark.usefixtures("cold")
@pytest.mark.parametrize("is_silent", [False, True])
def test_the_line_gets_past_a_progress_bar(capsys, monkeypatch, is_silent):
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}.items():
        monkeypatch.setenv(name, value)
    with noting_compilation(lambda line: print(line, file=sys.stderr)):
        runner.Runner(is_silent=is_silent).call("Searching", is_loaded)
    out, err = capsys.readouterr()
    assert (out, err.count(f"{COMPILING}\n"), "Searching" in err) == ("", 1, not is_silent)


@pytest.mark.usefixtures("cold")
def test_only_the_named_kernel_is_awaited():
    with compiling_in_background(is_loaded, only="third"):
        assert is_loaded()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "in_background", lambda _: nullcontext(lambda: pytest.fail("It waited.")))
        with compiling_in_background(is_loaded, only="third"):
            compile_first()


@pytest.mark.usefixtures("cold")
def test_any_missing_kernel_starts_the_other_process_and_nothing_else_does(monkeypatch):
    started = []
    monkeypatch.setattr(compiling, "in_background", lambda work: nullcontext(started.append(work)))
    with compiling_in_background(is_loaded, only="third"):
        assert started == []
        compile_first()
        assert started == [is_loaded]


@pytest.mark.parametrize(
    ("line", "cores", "is_shared"),
    [
        ("next abc GGB", 2, True),
        ("solve abc", 2, True),
        ("review abc abd", 2, True),
        ("next abc GGB", 1, False),
        ("next abc GGB --weights weights.csv", 2, False),
        ("next abc GGB --strict", 2, False),
        ("next abc GGG", 2, False),
    ],
)
def test_a_second_core_is_used_only_where_the_exhaustive_search_may_follow(
    atlas, few_words, monkeypatch, line, cores, is_shared
):
    lengths = []
    monkeypatch.setattr(runner, "count_cores", lambda: cores)
    monkeypatch.setattr(compiling, "compiling_exhaustive_search", lambda length: nullcontext(lengths.append(length)))
    assert atlas(*line.split(), *few_words).returncode == 0
    assert lengths == [3] * is_shared


@pytest.fixture
def few_words(tmp_path):
    (tmp_path / "few.txt").write_text("abc abd abe abf bcd")
    (tmp_path / "weights.csv").write_text("word,weight\nabc,1\nabd,2\nabe,3\nabf,4\nbcd,5\n")
    return "--answers", "few.txt"


def run_script(script, *arguments, cwd):
    done = subprocess.run([sys.executable, "-c", script, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


PREPARING = """
from generator.commands.app import run
from generator.search import compiling

compiling._compile_exhaustive_search(5)
[signature] = compiling.find_best_strategies.signatures
compiling.find_best_strategies._cache.load_overload = None
assert run() == 0
"""


@pytest.mark.detail
def test_the_other_process_compiles_the_very_kernel_that_is_needed(tmp_path):
    assert "(proven)" in run_script(PREPARING, "next", "slate", "BBBBY", "--answers", "classic", cwd=tmp_path).stdout


LISTING = """
from pathlib import Path
from generator.commands.app import run
from generator.search.kernels.linking import InnerCompiler

names, compile_inner = [], InnerCompiler.compile_extra
InnerCompiler.compile_extra = lambda self, kernel: names.append(kernel.__name__) or compile_inner(self, kernel)
assert run() == 0
Path("compiled.txt").write_text(" ".join(names))
"""


@pytest.mark.detail
@pytest.mark.usefixtures("cold")
def test_the_first_next_says_that_it_compiles_and_leaves_out_the_other_search(tmp_path):
    line = "next", "slate", "BBBBY", "--format", "json"
    once = run_script(LISTING, *line, cwd=tmp_path)
    compiled = (tmp_path / "compiled.txt").read_text().split()
    assert "lowest_cost" in compiled and "lowest_total" not in compiled
    again = run_script(LISTING, *line, cwd=tmp_path)
    assert (once.stderr, again.stderr, once.stdout) == (f"{COMPILING}\n", "", again.stdout)


def zero(_):
    return 0


def uncompilable(_):
    return object()


zero_if_none, zero_if_given = either(zero, uncompilable), either(uncompilable, zero)


@pytest.mark.usefixtures("cold")
def test_either_compiles_just_one_of_its_kernels():
    assert entry(lambda given: zero_if_none(given))(None) == 0
    assert entry(lambda given: zero_if_given(given))(np.arange(1)) == 0
