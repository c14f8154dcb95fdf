import os
import subprocess
import sys

import pytest

from generator.site.publish import pages_address
from generator.site.serve import serving
from tests.hosting import build_site, contents, fetch, git, refusal, write_files

FILES = {"index.html": "home\r\n", "404.html": "lost", "opener/ñandú/index.html": "ñandú", "_a b/c.js": "1"}
ADDRESS = "https://you.github.io/Atlas/"


@pytest.fixture(autouse=True)
def plain_git(monkeypatch, tmp_path):
    """No identity, none of the user's settings, no repository above, and no way onto the network."""
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")


@pytest.fixture
def bare(tmp_path):
    git(tmp_path, "init", "--bare", "--initial-branch=main", "remote.git")
    return tmp_path / "remote.git"


@pytest.fixture
def repo(tmp_path, bare):
    """A repository with a built site, whose origin reads as GitHub's and leads to `bare`."""
    repo = tmp_path / "repo"
    write_files(repo, {".gitignore": "/site/\n", "README.md": "mine"})
    git(repo, "init", "--initial-branch=main")
    git(repo, "remote", "add", "origin", "git@github.com:You/Atlas.git")
    git(repo, "config", f"url.{bare}.insteadOf", "git@github.com:You/Atlas.git")
    git(repo, "add", ".")
    git(repo, "commit", "-m", "Start")
    git(repo, "push", "origin", "main")
    build_site(repo / "site", FILES, ADDRESS)
    return repo


@pytest.fixture
def publish(atlas, repo):
    def run(*arguments, cwd=repo):
        process = atlas("publish", *arguments, cwd=cwd)
        assert process.returncode == 0, process.stderr
        return process

    return run


def refs(*repositories):
    return [git(repository, "for-each-ref") for repository in repositories]


def commit_on_remote(bare, files):
    clone = bare.with_name("elsewhere")
    git(bare, "clone", "--branch", "gh-pages", bare, clone)
    write_files(clone, files)
    git(clone, "add", ".")
    git(clone, "commit", "-m", "Edit on the remote")
    git(clone, "push")


def test_the_published_branch_can_be_cloned_and_browsed(publish, repo, bare, tmp_path):
    process = publish()
    assert process.stdout == ADDRESS + "\n"
    assert "Warning" not in process.stderr
    git(tmp_path, "clone", "--branch", "gh-pages", bare, "clone")
    cloned = {name: body for name, body in contents(tmp_path / "clone").items() if not name.startswith(".git/")}
    assert cloned == contents(repo / "site") | {".nojekyll": b""}
    with serving(tmp_path / "clone") as address:
        assert fetch(address, "/Atlas/opener/%C3%B1and%C3%BA/").body.decode() == "ñandú"
        assert fetch(address, "/Atlas/opener/crane/").body == b"lost"


def test_publishing_again_leaves_one_commit_and_touches_nothing_else(publish, repo, bare):
    write_files(repo, {"README.md": "staged", "draft.txt": "untracked"})
    git(repo, "add", "README.md")
    before = git(repo, "status", "--porcelain", "--branch"), git(repo, "rev-parse", "main")
    publish()
    build_site(repo / "site", {"index.html": "second"}, ADDRESS)
    publish()
    assert git(bare, "rev-list", "gh-pages") == git(repo, "rev-parse", "gh-pages")
    assert git(bare, "show", "gh-pages:index.html") == "second"
    assert "404.html" not in git(bare, "ls-tree", "gh-pages")
    assert (git(repo, "status", "--porcelain", "--branch"), git(repo, "rev-parse", "main")) == before
    for repository in repo, bare:
        assert git(repository, "branch", "--format=%(refname:short)").split() == ["gh-pages", "main"]
        git(repository, "fsck")


def test_a_fresh_shallow_clone_keeps_a_cname_that_only_the_remote_has(publish, bare, tmp_path):
    publish()
    commit_on_remote(bare, {"CNAME": "words.example.com\n"})
    git(tmp_path, "clone", "--depth=1", bare.as_uri(), "fresh")
    build_site(tmp_path / "fresh/site", FILES, ADDRESS)
    process = publish(cwd=tmp_path / "fresh")
    assert process.stdout == "https://words.example.com/\n"
    assert f"built for {ADDRESS}, but its address is https://words.example.com/" in process.stderr
    assert git(bare, "show", "gh-pages:CNAME") == "words.example.com"
    assert git(bare, "rev-list", "--count", "gh-pages") == "1"


def test_the_cname_flag_wins_over_the_sites_file_and_that_over_the_branch(publish, repo, bare):
    write_files(repo, {"site/CNAME": "file.example.com\r\n"})
    assert publish("--cname", "Flag.example.com").stdout == "https://flag.example.com/\n"
    assert git(bare, "show", "gh-pages:CNAME") == "flag.example.com"
    assert publish().stdout == "https://file.example.com/\n"
    assert git(bare, "show", "gh-pages:CNAME") == "file.example.com"


def test_a_dry_run_warns_and_changes_nothing(publish, repo, bare):
    write_files(build_site(repo / "site", FILES), {"notes.txt": "private"})
    before = refs(repo, bare)
    process = publish("--dry-run")
    assert process.stdout == ADDRESS + "\n"
    assert f"--base-url {ADDRESS}" in process.stderr
    assert "'notes.txt'" in process.stderr
    assert refs(repo, bare) == before


@pytest.mark.parametrize("place", ["local", "remote", "on top of a published site"])
def test_someone_elses_work_needs_force(atlas, publish, repo, bare, place):
    if place == "on top of a published site":
        publish()
        commit_on_remote(bare, {"notes.txt": "precious"})
    else:
        git(repo if place == "local" else bare, "branch", "gh-pages", "main")
    before = refs(repo, bare)
    assert "--force" in refusal(atlas("publish", cwd=repo))
    assert refs(repo, bare) == before
    publish("--force")
    assert git(bare, "log", "--format=%s", "gh-pages") == "Publish the site"


def publish_unsealed(repo):
    """The commit that version 1.0.0 made, by the same call."""
    message = "--message=Publish the site\n\nPublished-by: wordle-atlas"
    identity = {"GIT_COMMITTER_NAME": "Test", "GIT_COMMITTER_EMAIL": "test@example.com"}
    command = [sys.executable, "-m", "ghp_import", "--no-jekyll", "--push", message, "site"]
    subprocess.run(command, cwd=repo, env=os.environ | identity, check=True, capture_output=True)


@pytest.mark.parametrize("is_sealed", [True, False])
@pytest.mark.parametrize("place", ["local", "remote"])
def test_an_amended_commit_needs_force(atlas, publish, repo, bare, tmp_path, place, is_sealed):
    publish() if is_sealed else publish_unsealed(repo)
    git(repo if place == "local" else bare, "worktree", "add", tmp_path / "edit", "gh-pages")
    write_files(tmp_path / "edit", {"opener/ñandú/index.html": "precious"})
    git(tmp_path / "edit", "commit", "--all", "--amend", "--no-edit", "--reset-author")
    git(tmp_path / "edit", "switch", "--detach")
    before = refs(repo, bare)
    assert "--force" in refusal(atlas("publish", cwd=repo))
    assert refs(repo, bare) == before


def test_an_untouched_unsealed_branch_is_replaced_by_a_sealed_one(publish, repo, bare):
    publish_unsealed(repo)
    commit_on_remote(bare, {"CNAME": "words.example.com"})
    assert "replaced" not in publish().stderr
    assert "\nPublished-by: wordle-atlas\nSite-digest: v1 " in git(bare, "log", "--format=%B", "gh-pages")
    assert "replaced" not in publish("--dir=.", cwd=repo / "site").stderr


def test_work_that_only_the_branchs_history_holds_needs_force(atlas, publish, repo, bare):
    publish()
    commit_on_remote(bare, {"notes.txt": "precious"})
    git(bare.with_name("elsewhere"), "revert", "--no-edit", "HEAD")
    git(bare.with_name("elsewhere"), "push")
    assert "--force" in refusal(atlas("publish", "--dir=.", cwd=repo / "site"))


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["opener/ñandú/index.html", "index.html"], "has lost 'index.html' and 1 other file since"),
        ([".wordle-atlas-files.json"], "has lost '.wordle-atlas-files.json' since"),
    ],
)
def test_a_site_with_files_missing_is_refused_even_with_force(atlas, repo, bare, names, cause):
    for name in names:
        (repo / "site" / name).unlink()
    before = refs(repo, bare)
    for flag in "--dry-run", "--force":
        assert cause in refusal(atlas("publish", flag, cwd=repo))
    assert refs(repo, bare) == before


def test_a_checked_out_branch_is_refused_even_with_force(atlas, repo, bare, tmp_path):
    git(repo, "worktree", "add", "-b", "gh-pages", tmp_path / "other")
    before = refs(repo, bare)
    for branch in "main", "gh-pages":
        assert "is checked out in" in refusal(atlas("publish", "--force", "--branch", branch, cwd=repo))
    assert refs(repo, bare) == before


def test_odd_names_stay_text_from_a_subfolder_of_a_worktree(publish, repo, bare, tmp_path):
    git(repo, "remote", "add", "--", "--odd;$(name)", bare)
    git(repo, "worktree", "add", tmp_path / "other")
    site = build_site(tmp_path / "other/sub/-my site", FILES)
    process = publish("--remote=--odd;$(name)", "--branch=+pages/é;$(id)", "--dir=-my site", cwd=site.parent)
    assert git(bare, "show", "refs/heads/+pages/é;$(id):404.html") == "lost"
    assert process.stdout == ""
    assert "address is unknown" in process.stderr


def test_a_rejected_push_is_one_line_and_moves_no_branch(atlas, publish, repo, bare):
    publish()
    build_site(repo / "site", {"index.html": "second"}, ADDRESS)
    git(bare, "config", "receive.denyNonFastForwards", "true")
    before = refs(repo, bare)
    line = refusal(atlas("publish", cwd=repo))
    assert "rejected" in line
    assert "non-fast-forward" in line
    assert refs(repo, bare) == before


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("--remote=upstream", "no remote named 'upstream'"),
        ("--dir=missing", "no built site in missing"),
        ("--dir=.", "no built site in ."),
        ("--branch=a:main", "not a valid branch name"),
        ("--branch=--mirror", "not a valid branch name"),
        ("--cname=https://example.com/", "not a bare host name"),
    ],
)
def test_a_bad_flag_is_one_line(atlas, repo, argument, cause):
    assert cause in refusal(atlas("publish", argument, cwd=repo))


def test_no_repository_no_git_and_a_lost_remote_are_one_line_each(atlas, repo, bare):
    assert "no git repository" in refusal(atlas("publish"))
    assert "needs git" in refusal(atlas("publish", cwd=repo, env={"PATH": str(repo)}))
    bare.rename(bare.with_name("moved"))
    assert "Could not reach origin" in refusal(atlas("publish", cwd=repo))


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://github.com/You/Atlas", ADDRESS),
        ("https://me:token@github.com/You/Atlas.git/", ADDRESS),
        ("ssh://git@ssh.github.com:443/You/Atlas.git", ADDRESS),
        ("git@github.com:123/atlas.js.git", "https://123.github.io/atlas.js/"),
        ("git@github.com:You/You.github.io.git", "https://you.github.io/"),
        ("https://notgithub.com/you/atlas.git", None),
        ("/srv/github.com/you/atlas.git", None),
    ],
)
def test_the_address_follows_from_the_remote(url, address):
    assert pages_address(url) == address
