from functools import partial

import pytest

pytest.register_assert_rewrite("tests.command", "tests.trap_game", "tests.stored.screen")

from tests.command import run_here  # noqa: E402
from tests.trap_game import write_lists  # noqa: E402

pytest_plugins = ["tests.chromium", "tests.sites"]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's own result cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLE_ATLAS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def atlas(tmp_path):
    """Run the real command in `tmp_path`, and return its status and output."""
    return partial(run_here, cwd=tmp_path)


@pytest.fixture
def home(tmp_path):
    """A folder with the lists of the trap game in it."""
    write_lists(tmp_path)
    return tmp_path
