import os

import pytest

pytest.register_assert_rewrite("tests.released.outside", "tests.released.visitor")

from tests.released.outside import OWN_LISTS, run, write_lists  # noqa: E402


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A folder with the small word lists in it, where git has none of the user's settings."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    write_lists(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    """The folder that a build of the small lists writes, given only a base URL. Tests must not change it."""
    home = tmp_path_factory.mktemp("small")
    write_lists(home)
    run(home, "build", *OWN_LISTS, "--base-url", "https://example.org/atlas")
    return home / "site"
