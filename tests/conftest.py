import os
import subprocess
import sys

import pytest

pytest_plugins = ["tests.chromium", "tests.sites"]


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's own result cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDLE_ATLAS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def atlas(tmp_path):
    """Run the real command in `tmp_path`, and return the finished process."""

    def run(*arguments, cwd=tmp_path, env=None, stdin=None):
        command = [sys.executable, "-m", "generator", *map(str, arguments)]
        environment = os.environ | (env or {})
        return subprocess.run(command, cwd=cwd, env=environment, input=stdin, capture_output=True, encoding="utf-8")

    return run
