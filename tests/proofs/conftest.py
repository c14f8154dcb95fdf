import json

import pytest

from tests.proofs.games import ANSWERS, GUESSES, WORDS


@pytest.fixture(autouse=True)
def word_files(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(ANSWERS), "utf-8")
    (tmp_path / "guesses.txt").write_text("\n".join(GUESSES), "utf-8")


@pytest.fixture
def prove(atlas):
    """Run the command on the small game, and return its JSON."""

    def run(*arguments):
        process = atlas("prove", *WORDS, "--format", "json", *arguments)
        assert process.returncode == 0, process.stderr
        return json.loads(process.stdout)

    return run
