import gc
from collections import defaultdict
from functools import partial

import pytest
from jinja2 import Environment

from generator.site import templating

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


@pytest.fixture
def cold(monkeypatch, tmp_path):
    """No compiled kernel is kept."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks as slow the cases that `quick_cases` leaves out."""
    cases = defaultdict(list)
    for item in items:
        if marker := item.get_closest_marker("quick_cases"):
            cases[item.function, marker.args].append(item)
    for (_, places), own in cases.items():
        for item in set(own) - {own[place % len(own)] for place in places}:
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    # A build collects garbage between its steps, and would look through all the tests each time.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def assets_made_once():
    """Compiling the templates and slimming the scripts are half of a small site's build, and the same for each."""
    compile_template, compiled = Environment.compile, {}

    def compile_once(jinja, source, *arguments):
        # The compiler works out some of the numbers' formats, which follow the language.
        text = jinja.globals["site"].text
        key = (source, text.code, repr(text.conventions))
        if key not in compiled:
            compiled[key] = compile_template(jinja, source, *arguments)
        return compiled[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(templating, "Environment", type("Environment", (Environment,), {"compile": compile_once}))
        yield
