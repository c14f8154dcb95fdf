import operator
import os
import pickle
from functools import partial

import pytest

from generator.basics.errors import UserError
from generator.running.processes import in_processes
from generator.running.runner import Runner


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
