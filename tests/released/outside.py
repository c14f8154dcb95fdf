"""The program as its users meet it: a command, its output, its files and its server."""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.released.rules import ANSWERS, PROBES

COMMAND = [sys.executable, "-m", "generator"]
OWN_LISTS = ["--answers", "answers.txt", "--guesses", "probes.txt"]


def write_lists(home):
    (home / "answers.txt").write_text("\n".join(ANSWERS))
    (home / "probes.txt").write_text("\n".join(PROBES))


def attempt(home, *arguments, stdin=None):
    """Run the command in `home`, with its cache in `home`/cache."""
    env = os.environ | {"WORDLE_ATLAS_CACHE": str(home / "cache")}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=home, env=env, input=stdin, capture_output=True, encoding="utf-8")


def run(home, *arguments, stdin=None):
    """What a successful command prints."""
    done = attempt(home, *arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_json(home, *arguments, stdin=None):
    return json.loads(run(home, *arguments, "--format", "json", stdin=stdin))


def run_csv(home, *arguments):
    return csv_rows(run(home, *arguments, "--format", "csv"))


def refusal(home, *arguments):
    """The line with which a mistake is turned down. Only a report on the word files may come before it."""
    done = attempt(home, *arguments)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()[-1]


def csv_rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def download(site, name="openers.csv"):
    return csv_rows((site / "downloads" / name).read_text("utf-8-sig"))


def assert_json(record, expected):
    """`record` has these fields in this order, with their types and values; a type stands for any value of it."""
    assert [field for field in record if field in expected] == list(expected)
    for field, value in expected.items():
        assert type(record[field]) is (value if isinstance(value, type) else type(value)), field
        assert isinstance(value, type) or record[field] == pytest.approx(value, abs=1e-7), field


def assert_csv(row, expected):
    """The same for a row of CSV. Scripts count columns, so new ones may only follow these."""
    assert list(row)[: len(expected)] == list(expected)
    readers = {bool: {"true": True, "false": False}.get, list: lambda cell: [float(part) for part in cell.split(" ")]}
    kinds = {field: value if isinstance(value, type) else type(value) for field, value in expected.items()}
    assert_json({field: readers.get(kind, kind)(row[field]) for field, kind in kinds.items()}, expected)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def served(home, *flags):
    """The address that `serve` prints, while it runs."""
    with subprocess.Popen([*COMMAND, "serve", *map(str, flags)], cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            yield address
        finally:
            server.terminate()


def fetch(url):
    """The status and the text. No redirect is followed."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=60)
    try:
        connection.request("GET", parts.path)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


def git(folder, *arguments, stdin=None):
    done = subprocess.run(["git", *map(str, arguments)], cwd=folder, input=stdin, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().strip()


def add_remote(home, name="origin"):
    """Make `home` a repository, with a bare one in it as a remote, which is returned."""
    remote = home / f"{name}.git"
    git(home, "init", "--quiet", "--initial-branch=main")
    git(home, "init", "--quiet", "--bare", remote)
    git(home, "remote", "add", name, remote)
    return remote
