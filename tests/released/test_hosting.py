"""The flags of `serve` and `publish`."""

import shutil
import socket

import pytest

from tests.released.outside import add_remote, contents, fetch, git, refusal, run, served


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def files_on(remote, branch):
    return set(git(remote, "ls-tree", "-r", "--name-only", branch).splitlines())


@pytest.fixture(params=["the default", "--dir", "atlas.toml"])
def folder_flags(request, home, small_site):
    """Puts a site in `home`, and gives the flags that find it."""
    shutil.copytree(small_site, home / ("site" if request.param == "the default" else "public"))
    if request.param == "atlas.toml":
        (home / "atlas.toml").write_text('out = "public"')
    return ["--dir", "public"] if request.param == "--dir" else []


def test_serve(home, folder_flags, small_site):
    port = free_port()
    with served(home, "--port", port, *folder_flags) as address:
        assert address == f"http://127.0.0.1:{port}/atlas/"
        assert fetch(address + "opener/calm/") == (200, (small_site / "opener/calm/index.html").read_text("utf-8"))
        assert fetch(address + "opener/calm")[0] == 301
        assert fetch(address + "nothing/") == (404, (small_site / "404.html").read_text("utf-8"))


def test_publish(home, folder_flags, small_site):
    remote = add_remote(home)
    assert run(home, "publish", *folder_flags) == "https://example.org/atlas/\n"
    assert files_on(remote, "gh-pages") >= {*contents(small_site), ".nojekyll"}


def test_publish_elsewhere_under_a_domain(home, small_site):
    remote = add_remote(home, "host")
    command = ["publish", "--dir", small_site, "--remote", "host", "--branch", "live", "--cname", "words.example.com"]
    assert run(home, *command, "--dry-run") == "https://words.example.com/\n"
    assert git(remote, "for-each-ref") == ""
    assert run(home, *command) == "https://words.example.com/\n"
    assert git(remote, "show", "live:CNAME") == "words.example.com"


def test_only_force_replaces_other_work(home, small_site):
    remote = add_remote(home)
    git(home, "add", "answers.txt")
    git(home, "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message", "Other work")
    git(home, "push", "origin", "main:gh-pages")
    refusal(home, "publish", "--dir", small_site)
    assert files_on(remote, "gh-pages") == {"answers.txt"}
    run(home, "publish", "--dir", small_site, "--force")
    assert "index.html" in files_on(remote, "gh-pages")


@pytest.mark.parametrize("command", ["serve", "publish"])
def test_no_site_is_a_mistake(home, command):
    add_remote(home)
    assert "site" in refusal(home, command)
