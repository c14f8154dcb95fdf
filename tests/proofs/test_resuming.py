"""Stopping inside one position. Jobs get next to no time here, so that every large position is cut short."""

import subprocess
import sys

import numpy as np
import pytest

from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import ProofsFile
from generator.search.jobs import ProofJob
from generator.search.positions import positions_after
from generator.search.solve import tables_of
from generator.words.load import WordOptions, load_word_lists
from tests.proofs.games import proven

KILLED = """
import os, signal, sys
import numpy as np
from generator.game.buckets import SplitStats
from generator.commands import main
from generator.proofs import run
from generator.proofs import proofs
from generator.proofs import proof_queue

run.SAVE_SECONDS, proof_queue.SHORTEST_TURN, proof_queue.LONGEST_TURN = 0, 0.002, 0.002
run._candidates, opener = lambda count: 1, int(sys.argv.pop())
SplitStats.best_first = lambda figures: np.roll(np.arange(len(figures.bits)), -opener)
save = proofs.Proofs.save

def save_and_die(self, positions, pauses):
    save(self, positions, pauses)
    if any(len(pause.bookmark) for pause in pauses.values()):
        os.kill(os.getpid(), signal.SIGKILL)

proofs.Proofs.save = save_and_die
main()
"""


@pytest.mark.detail
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_run_killed_inside_a_position_goes_on_from_its_bookmark(tmp_path, monkeypatch):
    game, file = Game(load_word_lists(WordOptions())), tmp_path / "atlas.proofs"
    opener = game.lists.index["qajaq"]  # It is put first, since the best openers leave no large position.
    command = [sys.executable, "-c", KILLED, "prove", "--top", "1", "--jobs", "1", str(opener)]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == -9

    tables = tables_of(game)
    positions = positions_after(tables, np.array([opener]))
    [(at, pause)] = Proofs(ProofsFile(file, game.lists).read(), game).pauses(positions).items()
    assert len(pause.bookmark) > 1 and pause.known.is_found.all()

    jobs, run = [], ProofJob.run
    monkeypatch.setattr(ProofJob, "run", lambda job, workspace: (jobs.append(job), run(job, workspace))[1])
    monkeypatch.setattr("generator.proofs.run._candidates", lambda count: 1)
    monkeypatch.setattr(SplitStats, "best_first", lambda figures: np.roll(np.arange(len(figures.bits)), -opener))
    monkeypatch.setattr("generator.proofs.run.ProofRun._rule_out_the_rest", lambda run, show: None)
    figures = proven(game, file, top=1)
    [resumed] = [job for job in jobs if isinstance(job, ProofJob) and np.array_equal(job.bookmark, pause.bookmark)]
    assert (resumed.positions.boards == positions.boards[at]).all() and resumed.known.records == pause.known.records
    assert figures["total"].to_dict() == {"qajaq": 9468} and figures["proven"].all()  # As Alex Selby published it.
    assert all(section.kind != "pause" for section in ProofsFile(file, game.lists).read().sections)
