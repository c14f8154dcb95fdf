"""The `history` command, against a stand-in on loopback. Every run here names it as its source."""

import errno
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from email.utils import format_datetime

import pytest

from generator import __version__
from generator.errors import UserError
from generator.fetching import retries
from generator.fetching import update as verb
from generator.fetching.retries import MAX_FAILED_DAYS, TRIES, RateLimits
from generator.fetching.source import MAX_REPLY_BYTES, Failure, Source
from generator.fetching.update import last_finished_day, update_history
from generator.words.history import FIRST_PUZZLE, puzzle_date
from generator.words.history_file import read_history
from generator.words.load import WordOptions, load_word_lists
from tests.hosting import refusal
from tests.stand_in import answer_on, drip, hang, puzzle, standing_in, status

DAYS = [puzzle_date(number) for number in range(12)]
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, links and limits")


@pytest.fixture(autouse=True)
def game(monkeypatch):
    """It is also the only proxy, so a request that was meant for any other host would end here."""
    with standing_in() as server:
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, server.url)
        monkeypatch.setenv("no_proxy", "")
        yield server


@pytest.fixture
def file(tmp_path):
    return tmp_path / "history.csv"


@pytest.fixture
def waits(monkeypatch):
    seconds = []
    monkeypatch.setattr(retries, "sleep", seconds.append)
    return seconds


@pytest.fixture
def update(game, file, waits, monkeypatch):
    """Update the file in a game twelve days old, with the limits for a real host. Waits are only noted."""
    monkeypatch.setattr(verb, "last_finished_day", lambda now: DAYS[-1])

    def run(path=file, **changes):
        return update_history(str(path), Source.parse(game.url), replace(RateLimits(), **changes), run.notes.append)

    run.notes = []
    return run


def csv_of(days):
    return "date,word\n" + "".join(f"{day},{answer_on(day)}\n" for day in days)


def finished_days():
    return [puzzle_date(number) for number in range((last_finished_day(datetime.now(UTC)) - FIRST_PUZZLE).days + 1)]


def test_a_day_is_finished_once_it_is_over_in_every_zone():
    zones = [timezone(timedelta(hours=hours)) for hours in range(-12, 15)]
    for minutes in range(0, 2 * 24 * 60, 30):
        for seconds in (-1, 0):
            now = datetime(2026, 2, 28, tzinfo=UTC) + timedelta(minutes=minutes, seconds=seconds)
            earliest_live = min(now.astimezone(zone).date() for zone in zones)
            assert {last_finished_day(now.astimezone(zone)) for zone in zones} == {earliest_live - timedelta(1)}


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("http://localhost:1", "http://localhost:1/2021-06-19.json"),
        ("http://localhost/v2", "http://localhost/v2/2021-06-19.json"),
        ("http://localhost/v2/?key=1#top", "http://localhost/v2/2021-06-19.json?key=1"),
        ("https://[::1]/{date}/puzzle", "https://[::1]/2021-06-19/puzzle"),
        ("http://localhost/?day={date}", "http://localhost/?day=2021-06-19"),
    ],
)
def test_a_source_is_a_base_or_a_template(text, url):
    assert Source.parse(text).url(FIRST_PUZZLE) == url


@pytest.mark.parametrize(
    "text",
    [
        "",
        "localhost:80",
        "file:///a",
        "http://",
        "http://[",
        "http://localhost:x",
        "http://a:b@localhost",
        "http://a..b",
    ]
    + [f"http://localhost/{path}" for path in ("{day}", "a b", "é")],
)
def test_a_bad_source_is_refused(text):
    with pytest.raises(UserError, match="--source"):
        Source.parse(text)


def test_only_loopback_gets_no_pause():
    hosts = ["localhost", "127.0.0.1", "[::1]", "example.com", "localhost.example.com"]
    assert [RateLimits.for_source(Source.parse(f"http://{host}")).pause for host in hosts] == [0, 0, 0, 0.5, 0.5]


def test_a_new_file_is_filled_politely_and_newest_first(update, game, file, waits):
    assert update() == f"Added 12 days to {file}, which is complete to 2021-06-30."
    assert file.read_text() == csv_of(DAYS)
    assert game.days_asked == DAYS[::-1]
    assert waits == [0.5] * 11
    assert game.requests[0].path == "/v2/2021-06-30.json"
    assert game.requests[0].headers["User-Agent"].startswith(f"wordle-atlas/{__version__}")
    assert list(file.parent.iterdir()) == [file]


def test_only_the_gaps_are_asked_for(update, game, file):
    file.write_text(csv_of(DAYS[1:4] + DAYS[5:11]))
    update()
    assert file.read_text() == csv_of(DAYS)
    assert update().startswith("Added 0 days")
    assert game.days_asked == [DAYS[11], DAYS[4], DAYS[0]]


BAD_REPLIES = {
    "429": (status(429), "HTTP 429"),
    "500": (status(500), "HTTP 500"),
    "html": (status(200, b"<!doctype html><p>Subscribe"), "not JSON"),
    "nested": (status(200, b"[" * 50_000), "not JSON"),
    "list": (status(200, b"[]"), "lacks"),
    "wrong date": (puzzle(print_date="2021-07-01"), "another date"),
    "null": (puzzle(solution=None), "five letters"),
    "formula": (puzzle(solution="=1,2\n"), "five letters"),
    "huge": (status(200, b" " * (MAX_REPLY_BYTES + 1)), "longer than"),
    "no reply": (lambda handler: None, "request failed"),
    "not http": (lambda handler: handler.wfile.write(b"\x1b[2J\r\n"), r"\x1b[2J"),
}


@pytest.mark.parametrize(("reply", "cause"), BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_bad_reply_is_retried_then_left_for_the_next_run(update, game, file, reply, cause):
    game.scripts = {DAYS[3]: [reply] * (TRIES - 1), DAYS[7]: [reply] * TRIES}
    with pytest.raises(UserError, match=f"Added 11 days .* still lacks {DAYS[7]}"):
        update()
    assert file.read_text() == csv_of(DAYS[:7] + DAYS[8:])
    assert cause in update.notes[-1] and "left out" in update.notes[-1]
    update()
    assert file.read_text() == csv_of(DAYS)


@pytest.mark.parametrize(
    "reply",
    [hang, drip(b"HTTP/1.0 200 OK\r\nX:"), drip(b"HTTP/1.0 200 OK\r\n\r\n")],
    ids=["hang", "dripping header", "dripping body"],
)
def test_a_slow_reply_times_out(game, reply):
    game.usual = reply
    with pytest.raises(Failure, match=r"within 0\.2 s") as caught:
        Source.parse(game.url).answer(FIRST_PUZZLE, 0.2)
    assert caught.value.may_pass


@pytest.mark.parametrize("reply", [status(404), status(403), status(302, Location="/v2/2021-07-01.json")])
def test_a_definite_no_is_neither_retried_nor_followed(update, game, file, reply):
    game.scripts = {DAYS[-1]: [reply]}
    with pytest.raises(UserError, match="Added 11 days"):
        update()
    assert game.days_asked == DAYS[::-1]


def test_retry_after_is_honored(update, game, waits):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    replies = [status(429, Retry_After="17"), status(503, Retry_After=soon), status(429, Retry_After="soon")]
    game.scripts = {day: [reply] for day, reply in zip(DAYS[::-1], replies, strict=False)}
    update()
    assert waits[:4] == [17, pytest.approx(85, abs=15), 8, 0.5]


def test_a_long_retry_after_ends_the_run(update, game, file, waits):
    game.scripts = {DAYS[-2]: [status(429, Retry_After="3600")]}
    with pytest.raises(UserError, match="a wait of 3,600 s"):
        update()
    assert (waits, len(game.requests), file.read_text()) == ([0.5], 2, csv_of(DAYS[-1:]))


def test_it_backs_off_and_gives_up_on_a_broken_source(update, game, file, waits):
    game.usual = status(500)
    with pytest.raises(UserError, match=r"Gave up.*HTTP 500.*Added 0 days"):
        update()
    assert (len(game.requests), waits) == (MAX_FAILED_DAYS, [1, 2, 4, 8, 8, 8, 8])
    assert list(file.parent.iterdir()) == []


@pytest.mark.parametrize(("limit", "requests"), [(5, 5), (None, 12)])
def test_it_gives_up_on_a_source_without_puzzles_unless_that_is_local(update, game, limit, requests):
    game.usual = status(404)
    with pytest.raises(UserError, match="still lacks 12 days"):
        update(max_absent_days=limit)
    assert len(game.requests) == requests


HAND_KEPT = {
    "extra columns": ('Answer;Note;Date\r\nKEFIR;"très\r\n2021-06-25;dur";20/06/2021', "{word};;{day}\r\n"),
    "own guesses": ("date,opener,answer\n2021-06-20,slate,kefir\n", "{day},,{word}\n"),
    "diary": ("# mine\nWordle #1: KEFIR\nWordle #3000: LORIS\n", None),
    "no dates": ("kefir\nloris", "{day},{word}\n"),
    "some dates": ("loris\n2021-06-19\tkefir\n", "{day}\t{word}\n"),
    "one column": ("word\nkefir\nloris\n", "{day},{word}\n"),
    "one line": ("kefir loris gecko\n", None),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("text", "row"), HAND_KEPT.values(), ids=HAND_KEPT)
def test_a_hand_kept_file_keeps_every_byte_and_its_layout(update, file, text, row, encoding):
    file.write_bytes(text.encode(encoding))
    before = read_history(str(file))
    update()
    after, added = read_history(str(file)), [day for day in DAYS if day not in dict(before.dated)]
    assert file.read_bytes().startswith(text.encode(encoding))
    assert dict(after.dated) == dict(before.dated) | {day: answer_on(day) for day in added}
    assert after.undated == before.undated
    if row:
        rows = "".join(row.format(day=day, word=answer_on(day)) for day in added)
        assert file.read_bytes().decode(encoding).endswith("\n" + rows)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"2021-06-20": "kefir"}', "cannot be added to"), ("01/02/2026,kefir", "could mean")]
)
def test_a_file_that_cannot_take_rows_is_left_alone(update, game, file, text, cause):
    file.write_text(text)
    with pytest.raises(UserError, match=cause):
        update()
    assert (file.read_text(), game.requests, list(file.parent.iterdir())) == (text, [], [file])


def test_a_disk_that_fills_during_the_run_loses_nothing(update, game, file, monkeypatch):
    def fail(descriptor):
        os.ftruncate(descriptor, 5)
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill(handler):
        monkeypatch.setattr(os, "fsync", fail)
        puzzle()(handler)

    file.write_text(csv_of(DAYS[:2]))
    game.scripts = {DAYS[5]: [fill]}
    with pytest.raises(UserError, match="No space left"):
        update()
    assert (file.read_text(), list(file.parent.iterdir())) == (csv_of(DAYS[:2] + DAYS[6:]), [file])


def test_an_edit_during_the_run_is_kept(update, game, file):
    def edit(handler):
        file.write_text(f"{file.read_text()}{DAYS[0]},kefir\n")
        puzzle()(handler)

    game.scripts = {DAYS[5]: [edit]}
    update()
    assert sorted(file.read_text().split()) == sorted([*csv_of(DAYS[1:]).split(), f"{DAYS[0]},kefir"])


@on_posix
def test_a_link_and_the_mode_stay(update, file):
    file.write_text(csv_of(DAYS[:2]))
    file.chmod(0o600)
    (link := file.with_name("link.csv")).symlink_to(file)
    update(link)
    assert (link.is_symlink(), file.stat().st_mode & 0o777, file.read_text()) == (True, 0o600, csv_of(DAYS))


def test_a_place_that_cannot_be_written_is_refused_before_any_request(update, game, file):
    file.write_text(csv_of(DAYS[:2]))
    for path in (file.parent, file / "below.csv", ""):
        with pytest.raises(UserError):
            update(path)
    assert game.requests == []


def test_the_command_follows_atlas_toml_and_other_commands_read_its_file(atlas, game, tmp_path):
    days = finished_days()
    (tmp_path / "atlas.toml").write_text('history = "past.csv"')
    (tmp_path / "past.csv").write_text(csv_of(days[:-3]))
    game.scripts = {days[-2]: [puzzle(solution="QQQQQ")]}
    done = atlas("history", "--source", game.url, env={"TZ": "XXX-14"})
    assert (done.returncode, done.stdout) == (0, f"Added 3 days to past.csv, which is complete to {days[-1]}.\n")
    assert game.days_asked == days[:-4:-1]
    assert f"{days[-2]},qqqqq\n" in (tmp_path / "past.csv").read_text()
    lists = load_word_lists(WordOptions(answers="current", history=str(tmp_path / "past.csv")))
    assert lists.answers.through == days[-1]


@on_posix
@pytest.mark.parametrize(("stop", "exit_status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_second_run_is_refused_and_a_stopped_one_resumes(atlas, game, file, stop, exit_status):
    days = finished_days()
    file.write_text(csv_of(days[:-4]))
    game.scripts = {days[-3]: [hang]}
    command = [sys.executable, "-m", "generator", "history", "--source", game.url]
    with subprocess.Popen(
        command, cwd=file.parent, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as first:
        while days[-3] not in game.days_asked and first.poll() is None:
            time.sleep(0.01)
        first.send_signal(signal.SIGSTOP)  # So that its request cannot time out meanwhile.
        second = atlas("history", "--source", game.url)
        first.send_signal(getattr(signal, stop))
        first.send_signal(signal.SIGCONT)
    assert "Another run" in refusal(second)
    assert (first.returncode, file.read_text()) == (exit_status, csv_of(days[:-4] + days[-2:]))
    assert atlas("history", "--source", game.url).returncode == 0
    assert (file.read_text(), list(file.parent.iterdir())) == (csv_of(days), [file])


@on_posix
def test_a_disk_without_room_for_the_whole_history_is_refused(game, file):
    import resource

    days = finished_days()
    file.write_text(csv_of(days[:-3]))
    room = len(csv_of(days[:-2])) + 5
    done = subprocess.run(
        [sys.executable, "-B", "-m", "generator", "history", "--source", game.url],
        cwd=file.parent,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 2 and "Could not write" in done.stderr.splitlines()[-1]
    assert (file.read_text(), list(file.parent.iterdir())) == (csv_of(days[:-3]), [file])
