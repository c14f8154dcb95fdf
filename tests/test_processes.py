import operator
import os
import pickle
import time
from functools import partial

import pytest

from generator.errors import UserError
from generator.runtime import processes
from generator.runtime.processes import in_background, in_processes
from generator.runtime.runner import Runner


def test_each_thread_has_a_process_that_ends_with_the_block():
    with in_processes(operator.call) as call:
        process_ids = set(Runner(2).map("", call, [os.getpid] * 20))
    assert 0 < len(process_ids) <= 2 and os.getpid() not in process_ids
    for process_id in process_ids:
        with pytest.raises(ProcessLookupError):
            os.kill(process_id, 0)


def test_an_error_comes_back_as_it_is(tmp_path):
    with in_processes(os.listdir) as listed, pytest.raises(FileNotFoundError, match="missing"):
        listed(tmp_path / "missing")


@pytest.mark.parametrize("last_words", [b"", pickle.dumps("x" * 100)[:50]], ids=["silently", "in mid-reply"])
def test_a_worker_that_dies_is_one_clear_error(last_words):
    with in_processes(operator.call) as call, pytest.raises(UserError, match="--jobs"):
        call(partial(exec, f"import os; os.write(1, {last_words}); os._exit(1)"))


def test_a_worker_that_hangs_is_given_up_and_one_that_computes_is_not(monkeypatch):
    with in_processes(operator.call) as call:
        call(os.getpid)
        monkeypatch.setattr(processes, "_MOST_MISSED_BEATS", 10)
        assert call(partial(exec, "import time\nwhile time.process_time() < 1.5: pass")) is None
        with pytest.raises(UserError, match="has stopped working"):
            call(partial(time.sleep, 10_000))


# What loading SciPy does on Windows needs stdin to be free. Python's own stack shows who is reading.
WHO_WAITS = """
import linecache, pathlib, sys, time
time.sleep(0.3)
lines = [linecache.getline(top.f_code.co_filename, top.f_lineno) for top in sys._current_frames().values()]
pathlib.Path(REPORT).write_text(repr([line for line in lines if "stdin" in line]))
"""


def test_no_thread_waits_on_stdin_during_work_in_the_background(tmp_path):
    with in_background(partial(exec, WHO_WAITS, {"REPORT": str(tmp_path / "report")})) as is_going_on:
        while is_going_on():
            pass
        assert (tmp_path / "report").read_text() == "[]" and not is_going_on()
