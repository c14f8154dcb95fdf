"""A site, its published branches and its cache, as the first release wrote them. data/README.md tells how."""

import json
from pathlib import Path

import pytest

from tests.released.outside import add_remote, contents, fetch, git, refusal, run, served

DATA = Path(__file__).parent / "data"
COMMITS = {
    "gh-pages": "5708f98a8089684529074ee5b508a455440ba317",
    "with-domain": "b940377cd57e4e6a2c8f5684ff42945ea9954175",
}


@pytest.fixture
def old_remote(home):
    remote = add_remote(home)
    git(remote, "fast-import", "--quiet", stdin=(DATA / "published.txt").read_bytes())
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


def test_an_old_site_is_served_under_its_base_url(home, old_site):
    with served(home, "--port", 0) as address:
        assert address.endswith("/old/") and fetch(address + "opener/bake/") == (200, "cut\n")


def test_an_old_site_is_published(home, old_site, old_remote):
    assert run(home, "publish", "--branch", "new") == "https://example.org/old/\n"
    assert set(git(old_remote, "ls-tree", "-r", "--name-only", "new").splitlines()) >= set(contents(old_site))


def test_a_build_replaces_an_old_site_but_nothing_added_to_it(home, old_site):
    command = ["build", "--answers", "probes.txt", "--effort", "quick"]
    (old_site / "opener/notes.txt").write_text("mine")
    before = contents(old_site)
    refusal(home, *command)
    assert contents(old_site) == before

    (old_site / "opener/notes.txt").unlink()
    kept = {"CNAME": b"words.example.com\n", ".gitkeep": b""}
    for name, content in kept.items():
        (old_site / name).write_bytes(content)
    run(home, *command)
    after = contents(old_site)
    assert kept.items() <= after.items() and "opener/calm/index.html" in after and b"cut\n" not in after.values()


@pytest.mark.parametrize("is_local_too", [True, False], ids=["the clone that published it", "another clone"])
@pytest.mark.parametrize(
    ("branch", "address"), [("gh-pages", "https://example.org/atlas/"), ("with-domain", "https://words.example.com/")]
)
def test_an_old_branch_is_replaced_without_force(home, old_remote, small_site, branch, address, is_local_too):
    if is_local_too:
        git(home, "fetch", "origin", f"{branch}:{branch}")
    assert run(home, "publish", "--dir", small_site, "--branch", branch) == address + "\n"
    assert git(old_remote, "show", f"{branch}:index.html") == (small_site / "index.html").read_text("utf-8").strip()
    assert bool(git(old_remote, "ls-tree", branch, "CNAME")) == (branch == "with-domain")


def test_an_old_cache_changes_nothing(home):
    (home / "words.txt").write_text("bake\ncake\nmile\n")
    run(home, "build", "--answers", "words.txt", "--no-cache", "--out", "fresh")
    for name, content in json.loads((DATA / "cache.json").read_text()).items():
        (home / "cache" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "cache" / name).write_bytes(bytes.fromhex(content))
    run(home, "build", "--answers", "words.txt")
    assert contents(home / "site") == contents(home / "fresh")
