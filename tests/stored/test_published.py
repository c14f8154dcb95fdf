"""A site, its published branches and its cache, as the first release wrote them. data/README.md tells how."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from generator.site.serve import serving
from tests.command import printed, run_here
from tests.hosting import contents, fetch, git

DATA = Path(__file__).parent / "data"
COMMITS = {
    "gh-pages": "5708f98a8089684529074ee5b508a455440ba317",
    "with-domain": "b940377cd57e4e6a2c8f5684ff42945ea9954175",
}


@pytest.fixture
def old_remote(home, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    remote = home / "origin.git"
    git(home, "init", "--initial-branch=main")
    git(home, "init", "--bare", remote)
    git(home, "remote", "add", "origin", remote)
    subprocess.run(
        ["git", "fast-import", "--quiet"], cwd=remote, input=(DATA / "published.txt").read_bytes(), check=True
    )
    assert {branch: git(remote, "rev-parse", branch) for branch in COMMITS} == COMMITS
    return remote


@pytest.fixture
def old_site(home, old_remote):
    """The branch is the built folder, with the one file that `publish` adds."""
    site = home / "site"
    site.mkdir()
    git(old_remote, f"--work-tree={site}", "restore", "--source=gh-pages", ":/")
    (site / ".nojekyll").unlink()
    assert sorted(contents(site)) == json.loads((site / ".wordle-atlas-files.json").read_text())
    return site


def test_an_old_site_is_served_under_its_base_url(old_site):
    with serving(old_site) as address:
        assert address.endswith("/old/") and fetch(address, "/old/opener/bake/").body == b"cut\n"


def test_an_old_site_is_published(home, old_site, old_remote):
    assert printed(home, "publish", "--branch", "new") == "https://example.org/old/\n"
    assert set(git(old_remote, "ls-tree", "-r", "--name-only", "new").splitlines()) >= set(contents(old_site))


def test_a_build_replaces_an_old_site_but_nothing_added_to_it(home, old_site):
    command = ["build", "--answers", "probes.txt", "--effort", "quick"]
    (old_site / "opener/notes.txt").write_text("mine")
    before = contents(old_site)
    assert run_here(*command, cwd=home).returncode == 2
    assert contents(old_site) == before

    (old_site / "opener/notes.txt").unlink()
    kept = {"CNAME": b"words.example.com\n", ".gitkeep": b""}
    for name, content in kept.items():
        (old_site / name).write_bytes(content)
    printed(home, *command)
    after = contents(old_site)
    assert kept.items() <= after.items() and "opener/calm/index.html" in after and b"cut\n" not in after.values()


@pytest.mark.parametrize("is_local_too", [True, False], ids=["the clone that published it", "another clone"])
@pytest.mark.parametrize(
    ("branch", "address"), [("gh-pages", "https://example.org/atlas/"), ("with-domain", "https://words.example.com/")]
)
def test_an_old_branch_is_replaced_without_force(home, old_remote, trap_site, branch, address, is_local_too):
    if is_local_too:
        git(home, "fetch", "origin", f"{branch}:{branch}")
    assert printed(home, "publish", "--dir", trap_site.folder, "--branch", branch) == address + "\n"
    assert (
        git(old_remote, "show", f"{branch}:index.html") == (trap_site.folder / "index.html").read_text("utf-8").strip()
    )
    assert bool(git(old_remote, "ls-tree", branch, "CNAME")) == (branch == "with-domain")


def test_an_old_cache_changes_nothing(home):
    (home / "words.txt").write_text("bake\ncake\nmile\n")
    printed(home, "build", "--answers", "words.txt", "--no-cache", "--out", "fresh")
    for name, content in json.loads((DATA / "cache.json").read_text()).items():
        (home / "cache" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "cache" / name).write_bytes(bytes.fromhex(content))
    printed(home, "build", "--answers", "words.txt")
    assert contents(home / "site") == contents(home / "fresh")
