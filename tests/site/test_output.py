import errno
import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from generator.errors import UserError
from generator.site.base_url import normal_base_url
from generator.site.manifest import INVENTORY, MANIFEST, Manifest, read_manifest
from generator.site.output import staged_site
from tests.hosting import build_site, contents, git, write_files

OLD = {"index.html": "old", "opener/slate/index.html": "slate", "opener/crane/index.html": "crane"}
NEW = {"index.html": "new", "opener/tarse/index.html": "tarse"}

# A build in its own process that stops, and says so, while writing or just before renaming the named folder.
PAUSING_BUILD = """
import signal, sys
from pathlib import Path
from generator.site.output import staged_site

def pause(moment):
    if moment == sys.argv[2]:
        print("paused", flush=True)
        sys.stdin.readline()

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, arguments: event == "os.rename" and pause(Path(arguments[0]).name))
with staged_site(Path(sys.argv[1]), None) as folder:
    (folder / "index.html").write_text("other")
    pause("writing")
"""


@contextmanager
def paused_build(site, moment):
    command = [sys.executable, "-c", PAUSING_BUILD, str(site), moment]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "paused\n"
            yield process
        finally:
            process.kill()


def fail_a_build(site, error):
    with staged_site(site, None) as folder:
        write_files(folder, NEW)
        raise error


def assert_refused(out, message):
    with pytest.raises(UserError, match=message), staged_site(out, None):
        pytest.fail("the refusal must come before the work")


@pytest.fixture
def site(tmp_path):
    write_files(tmp_path / "site", {".gitkeep": "", "CNAME": "words.example.com\n"})
    return build_site(tmp_path / "site", OLD)


def test_a_rebuild_keeps_only_gitkeep_and_cname(site):
    write_files(site, {".DS_Store": "", "opener/.DS_Store": ""})
    build_site(site, NEW, "https://you.github.io/atlas/")
    assert set(contents(site)) == {*NEW, ".gitkeep", "CNAME", MANIFEST, INVENTORY}
    assert (site / "CNAME").read_text() == "words.example.com\n"
    assert read_manifest(site) == Manifest("https://you.github.io/atlas/")
    assert list(site.parent.iterdir()) == [site]


def test_the_same_files_give_the_same_bytes_in_any_order_and_place(tmp_path):
    first = build_site(tmp_path / "first", OLD)
    second = build_site(tmp_path / "deep/er/second", dict(reversed(OLD.items())))
    assert contents(first) == contents(second)


def test_a_site_with_pages_missing_is_still_the_builds_own(site):
    (site / "opener/slate/index.html").unlink()
    assert (build_site(site, NEW) / "index.html").read_text() == "new"


@pytest.mark.parametrize("name", ["notes.txt", "index.html", ".git/HEAD", "CNAME/notes.txt"])
def test_someone_elses_folder_is_refused(tmp_path, name):
    write_files(tmp_path / "mine", {name: "precious"})
    assert_refused(tmp_path / "mine", f"holds '{name.split('/')[0]}'")
    assert contents(tmp_path) == {f"mine/{name}": b"precious"}


@pytest.mark.parametrize("name", ["notes.txt", "opener/slate/notes.txt", "opener/mine/index.html", "opener/CNAME"])
def test_a_file_added_to_a_built_site_is_refused(site, name):
    write_files(site, {name: "precious"})
    assert_refused(site, f"holds '{name}'")
    assert (site / name).read_text() == "precious"


def test_a_file_added_during_the_build_survives(site):
    with pytest.raises(UserError, match=r"notes\.txt"), staged_site(site, None):
        write_files(site, {"notes.txt": "precious"})
    assert (site / "notes.txt").read_text() == "precious"


@pytest.mark.parametrize("name", [MANIFEST, INVENTORY])
@pytest.mark.parametrize("damage", ["{", "7", json.dumps({"generator": "wordle-atlas", "format": 2})])
def test_a_damaged_manifest_claims_nothing(site, name, damage):
    write_files(site, {name: damage})
    assert_refused(site, "damaged or from another version")


@pytest.mark.parametrize("out", [".", "..", "../..", "missing/.."])
def test_the_current_folder_and_those_above_are_refused(site, monkeypatch, out):
    monkeypatch.chdir(site / "opener")
    assert_refused(Path(out), "current folder or above")


def test_a_file_and_a_place_that_cannot_be_made_are_refused(tmp_path):
    write_files(tmp_path, {"file": "precious"})
    assert_refused(tmp_path / "file", "not a folder")
    assert_refused(tmp_path / "file/site", "Could not write")
    assert contents(tmp_path) == {"file": b"precious"}


def test_a_link_to_a_site_stays_a_link(site, tmp_path):
    (tmp_path / "link").symlink_to(site)
    build_site(tmp_path / "link", NEW)
    assert (tmp_path / "link").is_symlink()
    assert (site / "index.html").read_text() == "new"


def test_links_lead_a_build_to_delete_nothing(site, tmp_path, monkeypatch):
    write_files(tmp_path, {"mine/new/notes.txt": "precious"})
    (tmp_path / "here").symlink_to(tmp_path / "mine")
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    (tmp_path / ".other.building").symlink_to(tmp_path / "mine")
    (site / "photos").symlink_to(tmp_path / "mine")
    assert_refused(site, "holds 'photos'")
    assert_refused(tmp_path / "loop", "not a folder")
    assert_refused(tmp_path / "other", "is a link")
    monkeypatch.chdir(tmp_path / "mine")
    assert_refused(tmp_path / "here", "current folder")
    assert contents(tmp_path / "mine") == {"new/notes.txt": b"precious"}


@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_a_failed_build_changes_nothing(site, error):
    before = contents(site.parent)
    with pytest.raises(error):
        fail_a_build(site, error)
    assert contents(site.parent) == before


def test_a_full_disk_is_one_line_and_gives_the_space_back(site):
    before = contents(site.parent)
    with pytest.raises(UserError, match=r"No space left on device.*Free some space"):
        fail_a_build(site, OSError(errno.ENOSPC, "No space left on device"))
    assert contents(site.parent) == before


@pytest.mark.parametrize("moment", ["writing", "new"])
def test_ctrl_c_leaves_the_old_site_even_between_the_renames(site, moment):
    before = contents(site.parent)
    with paused_build(site, moment) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait() != 0
    assert contents(site.parent) == before


def test_a_second_build_is_refused_and_the_first_finishes(site):
    with paused_build(site, "writing") as process:
        assert_refused(site, "Another build is writing")
        process.communicate("\n")
        assert process.returncode == 0
    assert (site / "index.html").read_text() == "other"


@pytest.mark.parametrize(
    ("moment", "survivor"), [("writing", "old"), ("site", "old"), ("new", "old"), ("old", "other")]
)
def test_the_next_build_starts_from_a_whole_site_after_a_kill(site, moment, survivor):
    before = contents(site)
    with paused_build(site, moment):
        pass
    assert site.exists() == (moment != "new")
    with pytest.raises(ValueError, match="stop"):
        fail_a_build(site, ValueError("stop"))
    assert (site / "index.html").read_text() == survivor
    assert (contents(site) == before) == (survivor == "old")
    assert list(site.parent.iterdir()) == [site]


def test_cname_survives_a_kill_between_the_renames_and_a_remade_folder(site):
    with paused_build(site, "new"):
        pass
    write_files(site, {".gitkeep": ""})
    assert (build_site(site, NEW) / "CNAME").read_text() == "words.example.com\n"


def test_git_sees_neither_a_running_build_nor_its_litter(site, tmp_path):
    git(tmp_path, "init")
    git(tmp_path, "add", ".")
    git(tmp_path, "commit", "-m", "Start")
    with paused_build(site, "writing"):
        assert git(tmp_path, "status", "--porcelain") == ""
    assert (tmp_path / ".site.building").exists()
    assert git(tmp_path, "status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("https://you.github.io", "https://you.github.io/"),
        (" HTTPS://You.GitHub.io:443//Atlas ", "https://you.github.io/Atlas/"),
        ("http://localhost:8000/a/b/", "http://localhost:8000/a/b/"),
        ("https://wörter.example/mots à/", "https://xn--wrter-jua.example/mots%20%C3%A0/"),
        ('https://example.com/"<b>&', "https://example.com/%22%3Cb%3E%26/"),
    ],
)
def test_a_base_url_has_one_spelling(text, url):
    assert normal_base_url(text) == normal_base_url(url) == url


@pytest.mark.parametrize(
    "text",
    [
        *("", "/atlas/", "you.github.io/atlas", "ftp://example.com", "https://", "https://a b/", "https://[/"),
        *("https://example.com:port/", "https://example.com/?a", "https://example.com/#", "https://example.com/../a"),
        *("https://example.com/a%2Fb", "https://example.com/index.html", "https://me:secret@example.com/"),
    ],
)
def test_a_bad_base_url_is_refused_with_an_example(text):
    with pytest.raises(UserError, match="such as https://") as refusal:
        normal_base_url(text)
    assert "secret" not in str(refusal.value)
