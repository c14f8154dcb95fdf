"""The Pages workflow: how it reads atlas.toml before the package is installed, and its own shell steps."""

import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from generator.fetching.update import last_finished_day
from generator.words.history import FIRST_PUZZLE, HISTORY_FILE, puzzle_date
from generator.words.history_file import read_history
from generator.words.load import WordOptions, with_defaults
from tests.hosting import git
from tests.plain import random_words
from tests.stand_in import answer_on, hang, standing_in, status

SCRIPT = Path(__file__).parent.parent / ".github/settings.py"
WORKFLOWS = {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in SCRIPT.parent.glob("workflows/*.yml")}
JOBS = WORKFLOWS["pages"]["jobs"]
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the steps are written for Linux")


def test_a_schedule_shares_no_workflow_with_pushes_since_a_fork_disables_it_whole():
    triggers = {name: set(workflow[True]) for name, workflow in WORKFLOWS.items()}  # YAML reads `on` as true.
    assert [own for own in triggers.values() if "schedule" in own] == [{"schedule"}]
    [caller] = WORKFLOWS["weekly"]["jobs"].values()
    assert caller["uses"] == "./.github/workflows/pages.yml" and {"push", "workflow_call"} < triggers["pages"]
    # GitHub refuses a call that grants less than a job asks for.
    asked = {scope for job in JOBS.values() for scope in job["permissions"]}
    assert caller["permissions"] == dict.fromkeys(asked, "write")


def run_in(folder):
    return subprocess.run([sys.executable, "-I", SCRIPT], cwd=folder, capture_output=True, encoding="utf-8")


def test_a_fork_fetches_with_no_configuration(tmp_path):
    assert run_in(tmp_path).stdout == f"file={HISTORY_FILE}\nexists=false\n"


@pytest.mark.parametrize(
    "words",
    [
        *({"answers": name} for name in ("current", "classic", "mine.txt")),
        *({"guesses": name} for name in ("all", "mine.txt")),
        {"answers": "current", "guesses": "all"},
        {"weights": "mine.csv"},
        {"avoid": "mine.txt"},
    ],
)
def test_by_default_it_fetches_just_where_a_build_would_read_the_file(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / HISTORY_FILE).touch()
    (tmp_path / "atlas.toml").write_text("".join(f'{key} = "{value}"\n' for key, value in words.items()))
    assert ("file=" in run_in(tmp_path).stdout) == bool(with_defaults(WordOptions(**words)).history)


@pytest.mark.parametrize("settings", ["history = false", 'answers = "mine.txt"\nhistory = "a.csv"'])
def test_one_line_or_words_of_ones_own_stop_the_fetching(tmp_path, settings):
    (tmp_path / "atlas.toml").write_text(settings)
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


@pytest.mark.parametrize(("line", "seconds"), [("", 0), ("minutes = 1.5", 90), ("minutes = 9999", 330 * 60)])
def test_the_time_for_proving_fits_a_job(tmp_path, line, seconds):
    (tmp_path / "atlas.toml").write_text(f'history = false\nproofs = "./kept/my proofs"\n{line}')
    assert run_in(tmp_path).stdout == f"proofs=kept/my proofs\nseconds={seconds}\n"


@pytest.mark.parametrize("minutes", ['"60"', "-1", "nan", "true"])
def test_minutes_that_are_no_time_are_refused(tmp_path, minutes):
    (tmp_path / "atlas.toml").write_text(f'proofs = "a"\nminutes = {minutes}')
    assert run_in(tmp_path).returncode == 1 and "Write a number" in run_in(tmp_path).stderr


FILE = "kept/my proofs"


class Job:
    """A fresh clone, in which a job's shell steps run as they do on GitHub."""

    def __init__(self, remote, job, name):
        self._steps = {step.get("name"): step for step in JOBS[job]["steps"]}
        self.clone, self.temp = remote.parent / name, remote.parent / f"{name}-temp"
        git(remote.parent, "clone", "--single-branch", remote.as_uri(), self.clone)
        self.temp.mkdir()
        self.install("wordle-atlas", f'exec "{sys.executable}" -m generator "$@"')

    def install(self, name, script):
        (self.temp / name).write_text(f"#!/bin/sh\n{script}")
        (self.temp / name).chmod(0o755)

    def run(self, name, **variables):
        """The finished process, with its `outputs`."""
        step, outputs = self._steps[name], self.temp / "outputs"
        outputs.write_text("")
        variables = {"FILE": FILE, "RUNNER_TEMP": str(self.temp), "GITHUB_OUTPUT": str(outputs)} | variables
        assert variables.keys() >= step.get("env", {}).keys()
        command = ["bash", "-e", *["-o", "pipefail"] * ("shell" in step), "-c", step["run"]]
        environment = os.environ | variables | {"PATH": f"{self.temp}:{os.environ['PATH']}"}
        done = subprocess.run(command, cwd=self.clone, env=environment, capture_output=True, encoding="utf-8")
        done.outputs = dict(line.split("=") for line in outputs.read_text().splitlines())
        return done

    def download(self, file, folder="proven", name="proofs"):
        (self.temp / folder).mkdir()
        shutil.copy(file, self.temp / folder / name)
        return self


@pytest.fixture
def remote(tmp_path):
    remote = tmp_path / "remote"
    git(tmp_path, "init", "--initial-branch=main", remote)
    (remote / "words.txt").write_text("\n".join(random_words(1, 30, 4, "abcde")))
    (remote / "atlas.toml").write_text(f'answers = "words.txt"\nproofs = "{FILE}"\nminutes = 9\npages = 1')
    git(remote, "add", ".")
    git(remote, "commit", "-m", "Start")
    return remote


@pytest.mark.slow
@needs_linux
def test_one_run_proves_and_keeps_what_the_next_takes_up_and_builds_from(remote):
    first = Job(remote, "prove", "first")
    assert first.run("Take the proofs kept so far").outputs == {}
    proving = first.run("Prove some more", TIME="540", HISTORY="")
    assert proving.stdout.count("Proven in") == 4 and "again" not in proving.stdout, proving.stderr
    assert first.run("See what is new").outputs == {"exists": "true", "changed": "true"}
    keeping = Job(remote, "keep-proofs", "keep").download(first.temp / "proofs")
    assert keeping.run("Push the proofs", KEPT="").returncode == 0
    assert git(remote, "rev-list", "--count", "main") == "1"

    second = Job(remote, "prove", "second")
    assert second.run("Take the proofs kept so far").outputs == {"commit": git(remote, "rev-parse", "atlas-proofs")}
    assert second.run("See what is new").outputs == {"exists": "true"}
    building = Job(remote, "build", "build").download(second.temp / "proofs")
    assert building.run("Take the proofs").returncode == 0
    built = building.run("Build", BASE_URL="https://example.org/", WORDLE_ATLAS_CACHE=str(building.temp / "cache"))
    assert built.returncode == 0 and "Checking the proofs" in built.stdout


@pytest.mark.slow
@needs_linux
def test_a_large_file_replaces_the_branch_in_parts_unless_another_was_pushed_meanwhile(remote, tmp_path):
    def push(name, content, kept):
        (tmp_path / "file").write_bytes(content)
        return Job(remote, "keep-proofs", name).download(tmp_path / "file").run("Push the proofs", KEPT=kept).returncode

    large = b"first\r\n" + bytes(50 * 2**20) + b"last"
    assert push("first", b"small", "") == 0
    small = git(remote, "rev-parse", "atlas-proofs")
    assert push("second", large, small) == 0
    assert push("stale", b"stale", small) != 0 and push("blind", b"blind", "") != 0
    assert git(remote, "rev-list", "--count", "atlas-proofs") == "1"
    assert len(git(remote, "ls-tree", "atlas-proofs").splitlines()) == 2

    job = Job(remote, "prove", "reader")
    assert job.run("Take the proofs kept so far").returncode == 0 and (job.clone / FILE).read_bytes() == large
    refused = job.run("Prove some more", TIME="540", HISTORY="")
    assert refused.returncode == 0 and "::warning::" in refused.stdout and refused.stderr.count("Error:") == 1
    assert "changed" not in job.run("See what is new").outputs


@needs_linux
def test_a_remote_that_does_not_answer_is_not_taken_for_one_without_proofs(remote):
    job = Job(remote, "prove", "job")
    remote.rename(remote.with_name("gone"))
    assert job.run("Take the proofs kept so far").returncode != 0


@pytest.fixture
def game():
    with standing_in() as server:
        yield server


@pytest.fixture
def lacking(remote):
    """The three days, newest first, that the history in a fork with no atlas.toml lacks."""
    days = [puzzle_date(number) for number in range((last_finished_day(datetime.now(UTC)) - FIRST_PUZZLE).days + 1)]
    (remote / HISTORY_FILE).write_text("".join(f"{day},{answer_on(day)}\n" for day in days[:-3]))
    (remote / "atlas.toml").unlink()
    git(remote, "add", ".")
    git(remote, "commit", "-m", "Fetch")
    git(remote, "config", "receive.denyCurrentBranch", "updateInstead")
    return days[:-4:-1]


def fetch(job, game):
    job.install("wordle-atlas", f'exec "{sys.executable}" -m generator "$@" --source {game.url}')
    return job.run("Fetch the missing days", FILE=HISTORY_FILE)


@needs_linux
def test_a_failed_fetch_fails_its_job_and_what_came_is_kept_for_the_site_and_the_next_run(remote, game, lacking):
    game.scripts = {lacking[1]: [status(403)]}
    first = Job(remote, "history", "first")
    failed = fetch(first, game)
    assert (failed.returncode, failed.outputs) == (1, {"changed": "true"}) and "::error::" in failed.stdout
    building = Job(remote, "build", "build").download(first.temp / "history", "fetched", "history")
    assert building.run("Take the newest history at hand", FILE=HISTORY_FILE).returncode == 0
    assert read_history(str(building.clone / HISTORY_FILE)).through == lacking[0]

    keeping = Job(remote, "keep", "keep").download(first.temp / "history", "fetched", "history")
    assert keeping.run("Commit the history", FILE=HISTORY_FILE, GITHUB_REF="refs/heads/main").returncode == 0
    assert fetch(Job(remote, "history", "second"), game).returncode == 0
    assert game.days_asked == [*lacking, lacking[1]]


def test_the_site_is_kept_and_deployed_after_a_failed_fetch():
    """GitHub skips whatever follows a failure, unless its condition asks about the run's status."""
    upload = next(step for step in JOBS["history"]["steps"] if step.get("id") == "upload")
    for part in (upload, JOBS["keep"], JOBS["prove"], JOBS["build"], JOBS["deploy"]):
        assert "!cancelled()" in part["if"] and "needs.history.result" not in part["if"]
    assert not any("continue-on-error" in part for part in (JOBS["history"], *JOBS["history"]["steps"]))


@needs_linux
@pytest.mark.parametrize(("answered", "exit_status"), [(1, 0), (0, 1)])
def test_running_out_of_time_is_a_failure_only_if_nothing_came(remote, game, lacking, answered, exit_status):
    job = Job(remote, "history", "job")

    def time_is_up(handler):
        (job.temp / "late").touch()
        hang(handler)

    game.scripts = {lacking[answered]: [time_is_up]}
    job.install("timeout", f'shift; "$@" & until [ -e "{job.temp}/late" ]; do sleep 0.05; done; kill $!; exit 124')
    done = fetch(job, game)
    assert (done.returncode, "changed" in done.outputs) == (exit_status, bool(answered))
