"""Commands that are printed for the user to type."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path, PurePath, PureWindowsPath


def own_command(*arguments: str | Path) -> str:
    """This program with `arguments`, as the user can type it: a virtual environment need not be on their PATH."""
    program, found = Path(sys.argv[0]), shutil.which("wordle-atlas")
    if program.name == "__main__.py":
        program, arguments = Path(sys.executable), ("-m", "generator", *arguments)
    elif found and Path(found).parent == program.parent:
        return command_line(Path("wordle-atlas"), *arguments)
    # A shell looks for a bare name on the PATH alone, so a program in the current folder keeps its whole path.
    here, program = Path.cwd(), program.absolute()
    return command_line(program.relative_to(here) if here in program.parent.parents else program, *arguments)


def command_line(program: PurePath, *arguments: str | PurePath) -> str:
    words = [str(word) for word in (program, *arguments)]
    line = subprocess.list2cmdline(words) if isinstance(program, PureWindowsPath) else shlex.join(words)
    # PowerShell takes a line that starts with a double quote for a string, and only prints it.
    return f"& {line}" if line.startswith('"') else line
