"""The command as a process: its streams, Ctrl-C, and being imported again by a worker."""

import os
import signal
import subprocess
import sys
from itertools import product

import pytest

needs_full_device = pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
MANY_WORDS = ["words", "many.txt", "--format", "csv"]


@pytest.fixture
def redirected(tmp_path):
    """Run the command in a shell, with a redirection."""
    (tmp_path / "many.txt").write_text("\n".join(map("".join, product("abcdefg", repeat=4))))

    def run(redirection, *arguments, **streams):
        command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "generator", *arguments]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.run(command, cwd=tmp_path, text=True, **streams)

    return run


@needs_full_device
@pytest.mark.parametrize("arguments", [["--version"], ["--help"], MANY_WORDS])
def test_a_full_stdout_is_one_line(redirected, arguments):
    process = redirected(">/dev/full", *arguments)
    assert process.returncode == 2
    assert process.stderr.endswith(
        "Error: Could not write the output: No space left on device. Send it somewhere else.\n"
    )
    assert "Traceback" not in process.stderr


@pytest.mark.parametrize("arguments", [["--version"], ["--help"], MANY_WORDS])
def test_output_that_nobody_reads_is_no_mistake(redirected, arguments):
    notes = redirected("", *arguments).stderr
    reader, writer = os.pipe()
    os.close(reader)
    for process in redirected("", *arguments, stdout=writer), redirected(">&- <&-", *arguments):
        assert process.returncode == 0 and notes.startswith(process.stderr)
    os.close(writer)


@pytest.mark.parametrize("redirection", ["2>&-", pytest.param("2>/dev/full", marks=needs_full_device)])
def test_a_lost_stderr_changes_neither_the_output_nor_the_status(redirected, redirection):
    listed, refused = redirected(redirection, *MANY_WORDS), redirected(redirection, "words", "missing.txt")
    assert (listed.returncode, len(listed.stdout.splitlines())) == (0, 1 + 7**4)
    assert (refused.returncode, refused.stdout) == (2, "")


INTERRUPTED_IMPORT = """
import runpy, signal, sys

def plainly():
    signal.raise_signal(signal.SIGINT)

def as_another_error():
    try:
        plainly()
    except KeyboardInterrupt:
        raise ImportError from None

class in_a_finalizer:
    def __del__(self):
        plainly()

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, details: event == "import" and details[0] == "typer" and {press}())
runpy.run_module("generator", run_name="__main__")
"""


@pytest.mark.parametrize("press", ["plainly", "as_another_error", "in_a_finalizer"])
def test_ctrl_c_during_the_first_imports(press):
    command = [sys.executable, "-c", INTERRUPTED_IMPORT.format(press=press), "--version"]
    process = subprocess.run(command, capture_output=True, text=True)
    assert (process.returncode, process.stdout, process.stderr) == (128 + signal.SIGINT, "", "Stopped.\n")


def test_importing_the_entry_points_runs_and_loads_nothing():
    code = "import sys, generator.__main__; print([name for name in ('typer', 'numpy') if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


FAILING_WHILE_COMPILING = """
import atexit, os, runpy, threading
from generator.errors import UserError
from generator.site import build

def refuse(*_):
    threading.Thread(target=threading.Event().wait, daemon=True).start()  # As if it were compiling.
    raise UserError("No plan.")

build.make_plan = refuse
atexit.register(os._exit, 139)  # What an orderly exit can come to while the compiler is at work.
runpy.run_module("generator", run_name="__main__")
"""


def test_a_build_that_fails_while_compiling_ends_with_its_own_error(tmp_path):
    (tmp_path / "words.txt").write_text("bake\ncake\nmilk")
    command = [sys.executable, "-c", FAILING_WHILE_COMPILING, "build", "--answers", "words.txt"]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (process.returncode, process.stderr.splitlines()[-1]) == (2, "Error: No plan.")
    assert list(tmp_path.iterdir()) == [tmp_path / "words.txt"]
