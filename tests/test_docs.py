import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from generator.commands.app import app

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")
DOCS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
COMMANDS = get_command(app).commands
EXAMPLES = re.findall(r"^\$ wordle-atlas (.*)\n((?:(?!\$ |```).*\n)*)", README, re.MULTILINE)


def test_the_readme_has_examples():
    assert len(EXAMPLES) >= 3


@pytest.mark.parametrize(("line", "shown"), EXAMPLES, ids=[line for line, _ in EXAMPLES])
def test_the_readme_shows_what_its_examples_print(atlas, line, shown):
    """A line of three dots stands for any lines, and three dots in a line for the rest of it."""
    pattern = re.escape(shown.strip()).replace(r"\.\.\.", "(?s:.*)")
    assert re.fullmatch(pattern, atlas(*shlex.split(line)).stdout.strip())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_documented(name):
    shared, *sections = (ROOT / "docs/commands.md").read_text("utf-8").split("\n## ")
    [own] = [section for section in sections if section.startswith(f"{name}\n")]
    for parameter in COMMANDS[name].params:
        for flag in [*parameter.opts, *parameter.secondary_opts]:
            assert not flag.startswith("--") or re.search(f"`{flag}[ `]", shared + own), flag
    assert f"wordle-atlas {name}" in COMMANDS[name].help.partition("Examples:")[2]


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_between_docs_hold(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
