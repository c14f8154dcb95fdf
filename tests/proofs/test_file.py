"""What the proofs file survives, and what it refuses."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from generator.atlas.strategy import games_of_opener
from generator.errors import UserError
from generator.proofs.proof_queue import Pause
from generator.proofs.proofs_file import ProofsFile, Section
from generator.proofs.transcripts import Transcript
from generator.search.results import Results
from tests import plain
from tests.hosting import refusal
from tests.proofs.games import ANSWERS, GUESSES, WORDS, brute_force, opened, proven, small_game
from tests.searching import search

GAME = small_game()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "atlas.proofs"
    proven(GAME, path)
    proven(GAME, path, hard=True)
    return path


def refused(file, game=GAME, hard=False):
    before = file.read_bytes()
    with pytest.raises(UserError) as error:
        proven(game, file, hard)
    assert file.read_bytes() == before
    return str(error.value)


def test_any_changed_or_missing_byte_is_noticed(file):
    whole = file.read_bytes()
    for at in [*range(100), *range(100, len(whole), 37), len(whole) - 1]:
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], whole + whole[at:]):
            file.write_bytes(damaged)
            assert "damaged" in refused(file)


def test_a_newer_format_is_refused(file):
    file.write_bytes(file.read_bytes().replace(b"proofs 1\n", b"proofs 2\n", 1))
    assert "newer format" in refused(file)


def test_other_lists_are_refused_by_name(file, atlas):
    assert f"is for the {len(ANSWERS)} answers with {len(GUESSES)} guesses" in refused(file, small_game(ANSWERS[1:]))
    assert "is for the" in refused(file, plain.game_of(ANSWERS))
    assert "is for other words" in refused(file, small_game([*ANSWERS[1:], min(set(GUESSES) - set(ANSWERS))]))
    assert "not for the 2,309 classic answers" in refusal(atlas("build", "--proofs", file))


def test_a_place_that_takes_no_file_is_refused(tmp_path):
    for path, cause in [(tmp_path, "is not a file"), (tmp_path / "no/such", "Could not save")]:
        with pytest.raises(UserError, match=cause):
            proven(GAME, path)
    assert not (tmp_path / "no").exists()


@pytest.mark.parametrize("hard", [False, True])
def test_proofs_hold_in_any_order_of_the_words_and_under_other_algorithms(file, monkeypatch, hard):
    monkeypatch.setattr("generator.proofs.proofs.algorithm_version", lambda: "later")
    shuffled = small_game(np.random.default_rng(1).permutation(ANSWERS).tolist())
    proofs, tables, positions = opened(shuffled, file, hard)
    results, small = proofs.results(positions), np.flatnonzero(positions.sizes <= 2)
    results = results.merged(search(tables, positions[small], hard), small)
    assert results.is_proven.all()
    for opener, word in enumerate(shuffled.lists.guesses):
        own = np.flatnonzero(positions.last_guesses == opener)
        played = games_of_opener(shuffled, positions[own], results[own])
        games = [[shuffled.lists.guesses[guess] for guess in game if guess >= 0] for game in played]
        assert plain.check_strategy(games, ANSWERS, hard) == brute_force(word, hard)[0]


def rewritten(file, change, mode="normal"):
    """Seal a file in which only this is wrong: the proofs of normal mode, changed, and given as those of `mode`."""
    stored = ProofsFile(file, GAME.lists)
    parts = [own.columns() for own in stored.read().sections if (own.kind, own.mode) == ("proofs", "normal")]
    transcript = Transcript.joined([Transcript(*part) for part in parts])
    file.unlink()
    stored.change([Section.of("proofs", mode, change(transcript))])


FAULTS = {
    "a lower total": lambda own: own._replace(totals=own.totals - 1),
    "no such guess": lambda own: own._replace(moves=own.moves + len(GUESSES)),
    "a negative guess": lambda own: own._replace(moves=own.moves - len(GUESSES)),
    "no such opener": lambda own: own._replace(openers=own.openers + 2**40),
    "no such coloring": lambda own: own._replace(colorings=own.colorings + 81),
    "one guess for ever": lambda own: own._replace(
        move_counts=own.move_counts * 0 + 500, moves=np.zeros(500 * len(own.totals), int)
    ),
    "no moves": lambda own: own._replace(move_counts=own.move_counts * 0, moves=own.moves[:0]),
    "moves cut short": lambda own: own._replace(moves=own.moves[:-1]),
    "others' moves": lambda own: own._replace(moves=np.roll(own.moves, 1)),
    "a column short": lambda own: own[:-1],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_sealed_file_with_false_strategies_is_refused(file, fault):
    rewritten(file, lambda own: own)
    assert proven(GAME, file, deadline=0)["proven"].sum() == len(GUESSES)
    rewritten(file, FAULTS[fault])
    assert "damaged" in refused(file)


def test_a_strategy_that_breaks_hard_mode_is_refused(file):
    rewritten(file, lambda own: own, "hard")
    assert "damaged" in refused(file, hard=True)


@pytest.mark.parametrize("is_found", [False, True])
def test_a_pause_is_kept_for_the_same_search_alone(tmp_path, monkeypatch, is_found):
    file = tmp_path / "file"
    ProofsFile(file, GAME.lists).change([])
    proofs, tables, positions = opened(GAME, file)
    position = positions[np.argsort(-positions.sizes)[:1]]
    known = (search(tables, position, False) if is_found else Results.unknown(1)).with_bounds(7)
    bookmark = np.array([[-(2**63), 2**63 - 1], [0, 5]])
    for share in (0.25, 0.5):
        proofs.save(position, {0: Pause(known, bookmark, share, 12.5)})
    assert len(ProofsFile(file, GAME.lists).read().sections) == 1

    [read] = opened(GAME, file)[0].pauses(position).values()
    assert (read.bookmark == bookmark).all() and (read.share, read.seconds) == (0.5, 12.5)
    assert read.known.records == known.records and (read.known.moves == known.moves).all()
    reordered, _, every = opened(small_game(ANSWERS[::-1]), file)
    assert not reordered.pauses(every)

    monkeypatch.setattr("generator.proofs.proofs.algorithm_version", lambda: "later")
    later = opened(GAME, file)[0]
    assert not later.pauses(position)
    later.save(position, {})
    assert not ProofsFile(file, GAME.lists).read().sections


def test_runs_that_share_a_file_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("generator.proofs.run.SAVE_SECONDS", 0)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda hard: proven(GAME, tmp_path / "file", hard), [False, True, False]))
    for hard in (False, True):
        figures = proven(GAME, tmp_path / "file", hard, deadline=0).query("proven")
        assert figures["total"].to_dict() == {word: brute_force(word, hard)[0] for word in GUESSES}


def test_a_full_disk_leaves_the_last_save(tmp_path):
    resource, file = pytest.importorskip("resource"), tmp_path / "atlas.proofs"
    proven(GAME, file, top=2)
    before = file.read_bytes()

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))

    command = [sys.executable, "-B", "-m", "generator", "prove", *WORDS]
    process = subprocess.run(command, cwd=tmp_path, preexec_fn=no_room, capture_output=True, text=True)
    assert process.returncode == 2 and process.stderr.splitlines()[-1].startswith("Error: Could not save the proofs")
    assert file.read_bytes() == before and not list(tmp_path.glob(".*.part"))
