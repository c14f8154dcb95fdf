"""Running `wordle-atlas`. A process of its own spends a second on imports, so it is for signals and streams alone."""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import chdir
from unittest.mock import patch

from generator.commands import app
from generator.runtime.compile_notice import COMPILING

COMMAND = [sys.executable, "-m", "generator"]


def without_compiling(stderr):
    """Which test has to compile depends on the order of the tests."""
    return stderr.replace(f"{COMPILING}\n", "")


def run_here(*arguments, cwd, env=None, stdin=None):
    """Run the command in this process, and return what `subprocess.run` would."""
    line = ["wordle-atlas", *map(str, arguments)]
    given, out, err = (io.BytesIO(content) for content in [(stdin or "").encode(), b"", b""])
    streams = {
        name: io.TextIOWrapper(buffer, encoding="utf-8", write_through=True)
        for name, buffer in {"stdin": given, "stdout": out, "stderr": err}.items()
    }
    with chdir(cwd), patch.dict(os.environ, env or {}), patch.multiple(sys, argv=line, **streams):
        status = app.run()
        notes = without_compiling(err.getvalue().decode())
        return subprocess.CompletedProcess(line, status, out.getvalue().decode(), notes)


def run_apart(*arguments, cwd, env=None, stdin=None):
    """Run the command in a process of its own."""
    line, environment = [*COMMAND, *map(str, arguments)], os.environ | (env or {})
    done = subprocess.run(line, cwd=cwd, env=environment, input=stdin, capture_output=True, encoding="utf-8")
    done.stderr = without_compiling(done.stderr)
    return done


def printed(home, *arguments, stdin=None):
    """What a successful command prints. It runs in `home`, with its cache in `home`/cache."""
    done = run_here(*arguments, cwd=home, env={"WORDLE_ATLAS_CACHE": str(home / "cache")}, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def printed_json(home, *arguments, stdin=None):
    return json.loads(printed(home, *arguments, "--format", "json", stdin=stdin))


def printed_csv(home, *arguments):
    return list(csv.DictReader(io.StringIO(printed(home, *arguments, "--format", "csv"))))
