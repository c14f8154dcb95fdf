import sys
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from generator.commands.shared.shell import command_line, own_command


@pytest.mark.parametrize(
    ("program", "folder", "line"),
    [
        (PurePosixPath(".venv/bin/atlas"), "my $site", ".venv/bin/atlas --dir 'my $site'"),
        (PureWindowsPath(".venv/Scripts/atlas"), r"out\sítio", r".venv\Scripts\atlas --dir out\sítio"),
        (PureWindowsPath("atlas"), "Ann's site & co", '''atlas --dir "Ann's site & co"'''),
        (PureWindowsPath("atlas"), "Ann's $site", "atlas --dir 'Ann''s $site'"),
        (PureWindowsPath("C:/Program Files/atlas"), "site", r'& "C:\Program Files\atlas" --dir site'),
    ],
)
def test_a_command_is_quoted_for_its_systems_shell(program, folder, line):
    assert command_line(program, "--dir", folder) == line


def test_the_program_is_named_so_that_a_shell_finds_it(monkeypatch, tmp_path):
    script = tmp_path / "bin/wordle-atlas"
    script.parent.mkdir()
    script.touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(script)])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert own_command("serve") == "bin/wordle-atlas serve"
    monkeypatch.chdir(script.parent)
    assert own_command("serve") == f"{script} serve"
    monkeypatch.setenv("PATH", str(script.parent))
    assert own_command("serve") == "wordle-atlas serve"
