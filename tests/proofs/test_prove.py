"""The command, and builds from its file."""

import csv
import io
import json
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

import wordle_atlas
from generator.atlas import compute
from generator.game.coloring import decode, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode
from generator.proofs.proofs_file import ProofsFile
from generator.runtime.runner import Runner
from generator.search.budgets import Effort, LeaderBudget
from generator.search.jobs import ProofJob, SearchJob
from generator.site.build import BuildOptions, build_site
from tests import plain
from tests.hosting import contents, refusal
from tests.proofs.games import ANSWERS, GUESSES, WORDS, brute_force, proven, small_game
from tests.searching import rows_of


@pytest.fixture
def jobs_done(monkeypatch):
    jobs = []
    for kind in (ProofJob, SearchJob):
        monkeypatch.setattr(kind, "run", lambda job, space, run=kind.run: (jobs.append(job), run(job, space))[1])
    return jobs


@pytest.mark.parametrize("hard", [False, True])
def test_every_opener_gets_the_total_of_brute_force(prove, hard):
    rows = prove(*["--hard"] * hard)
    assert list(rows[0]) == ["word", "total", "mean", "worst", "proven"]
    assert all(row["proven"] and row["mean"] == row["total"] / len(ANSWERS) for row in rows)
    found = {row["word"]: (row["total"], row["worst"] > 6) for row in rows}
    assert found == {word: brute_force(word, hard) for word in GUESSES}
    standings = [(can_lose, total) for total, can_lose in found.values()]
    assert standings == sorted(standings) and standings[-1][0] == hard


def test_nothing_is_proven_twice(tmp_path, jobs_done):
    game, file = small_game(), tmp_path / "file"
    proven(game, file, top=3)
    proven(game, file, hard=True)
    figures = proven(game, file)
    boards = [board for job in jobs_done if hasattr(job, "bookmark") and not job.hard for board in job.positions.boards]
    left = [tuple(words_that_fit(ANSWERS, rows_of(game, board))) for board in boards]
    assert len(left) == len(set(left)) > 20

    jobs_done.clear()
    before = file.read_bytes()
    assert proven(game, file).equals(figures) and proven(game, file, hard=True)["proven"].all()
    assert not jobs_done and file.read_bytes() == before


def test_tables_csv_and_the_settings(atlas, prove, tmp_path):
    (tmp_path / "atlas.toml").write_text('proofs = "mine.bin"\nminutes = 0')
    assert prove() == [] and not (tmp_path / "mine.bin").exists()
    best = prove("--top", 3, "--minutes", 9)
    listed = csv.DictReader(io.StringIO(atlas("prove", *WORDS, "--top", 3, "--format", "csv").stdout))
    assert [(row["word"], row["proven"]) for row in listed] == [(row["word"], "true") for row in best]
    (tmp_path / "avoid.txt").write_text(best[0]["word"], "utf-8")
    table = atlas("prove", *WORDS, "--avoid", "avoid.txt").stdout
    assert best[0]["word"].upper() not in table and best[1]["word"].upper() in table
    assert f"of {len(GUESSES)} openers" in table and "mine.bin" in table and "again" in table


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["prove", "--answers", "current"], "equally likely"),
        (["prove", "--minutes", "nan"], "--minutes"),
        (["prove", "--proofs", "answers.txt"], "not a proofs file"),
        (["build", "--proofs", "absent"], "no proofs file absent"),
    ],
)
def test_a_mistake_is_one_line(atlas, tmp_path, arguments, cause):
    before = contents(tmp_path)
    assert cause in refusal(atlas(*arguments)) and contents(tmp_path) == before


STOPPED = """
import os, signal, sys
from generator.commands import main
from generator.proofs import run
from generator.proofs import proofs

signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background starts with it ignored.
run.SAVE_SECONDS = float(sys.argv.pop())
number, add, calls = int(sys.argv.pop()), proofs.Proofs.add, []

def add_and_stop(*arguments):
    calls.append(add(*arguments))
    if len(calls) == 12:
        os.kill(os.getpid(), number)

proofs.Proofs.add = add_and_stop
main()
"""


@pytest.mark.detail
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize(("name", "seconds_a_save", "status"), [("SIGINT", 999, 130), ("SIGKILL", 0, -9)])
def test_a_stopped_run_has_kept_its_work(tmp_path, name, seconds_a_save, status):
    command = [sys.executable, "-c", STOPPED, "prove", *WORDS, str(int(signal.Signals[name])), str(seconds_a_save)]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == status
    game, file = small_game(), tmp_path / "atlas.proofs"
    assert 0 < proven(game, file, deadline=0)["proven"].sum() < len(GUESSES)
    assert proven(game, file)["total"].to_dict() == {word: brute_force(word, False)[0] for word in GUESSES}


@pytest.mark.detail
def test_a_run_ends_when_its_minutes_do(atlas):
    process = atlas("prove", "--minutes", "0.05", "--jobs", "1", "--format", "json")
    assert process.returncode == 0 and sum(row["proven"] for row in json.loads(process.stdout)) < 14_855
    assert process.stderr.endswith("Run it again to go on.\n")


@pytest.mark.slow
def test_a_build_shows_the_proofs(tmp_path, monkeypatch):
    game, file = plain.random_game(2, 170, 160, 4, "abcdef"), tmp_path / "file"
    monkeypatch.setattr(compute, "STANDARD", LeaderBudget(2, ()))

    def built(name, **options):
        build_site(game.lists, BuildOptions(tmp_path / name, pages=2, jobs=1, **options), print)
        return wordle_atlas.load(tmp_path / name).openers.set_index("word")

    without, best = built("without")["proven"], proven(game, file, top=75)
    some = built("some", proofs=file)["proven"]
    assert some[best.index].all() and not without[best.index].all() and not some.all()

    figures = {"": proven(game, file), "_hard": proven(game, file, hard=True)}
    every = built("every", proofs=file)
    for suffix, own in figures.items():
        for field in ("total", "worst", "proven"):
            assert every[field + suffix].to_dict() == own[field].to_dict()
    built("again", proofs=file, use_cache=False)
    assert contents(tmp_path / "again") == contents(tmp_path / "every")


def test_an_avoided_follow_up_of_a_proof_gets_its_substitute(tmp_path):
    game, file = small_game(), tmp_path / "file"
    proven(game, file)
    shy = Game(replace(game.lists, avoided=frozenset(GUESSES[::3])))
    atlas = compute.compute_atlas(
        shy, shy.indexes(GUESSES), Effort.STANDARD, Runner(1), ProofsFile(file, shy.lists).read()
    )
    own = atlas.modes[Mode.NORMAL]
    assert own.follow_ups["proven"].all()
    changed = atlas.positions[shy.avoided[own.follow_ups["best"]] & atlas.positions["words_left"].between(4, 6)]
    assert len(changed)
    for at, opener, coloring in changed[["opener", "coloring"]].itertuples():
        row = plain.Row(shy.lists.guesses[opener], decode(coloring, 4))
        words, others = plain.buckets(row.guess, ANSWERS)[row.coloring], set(GUESSES) - shy.lists.avoided
        totals = {word: plain.total_after(GUESSES, words, [row], word, False, 5) for word in others}
        assert totals[shy.lists.guesses[own.substitutes.at[at, "best"]]] == min(totals.values())


def test_a_fresh_clone_builds_without_its_proofs(atlas, tmp_path):
    (tmp_path / "atlas.toml").write_text('proofs = "./atlas.proofs"\nminutes = 1.5')
    process = atlas("build", *WORDS, "--pages", 1)
    assert process.returncode == 0 and "no proofs in atlas.proofs yet" in process.stderr
