"""Commands that are printed for the user to type, spelled for their system's shell."""

import re
import shlex
import shutil
import sys
from pathlib import Path, PurePath, PureWindowsPath

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")
# PowerShell reads curly quotes as quotes.
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`%"“”„]')
_SINGLE_QUOTE = re.compile("['‘’‚‛]")


def own_command(*arguments: str | Path) -> str:
    """This program with `arguments`, as the user can type it: a virtual environment need not be on their PATH."""
    script, found = Path(sys.argv[0]), shutil.which("wordle-atlas")
    if script.name == "__main__.py":
        return command_line(_shortened(Path(sys.executable)), "-m", "generator", *arguments)
    is_on_path = found is not None and Path(found).parent == script.parent
    return command_line(Path("wordle-atlas") if is_on_path else _shortened(script), *arguments)


def command_line(program: PurePath, *arguments: str | PurePath) -> str:
    """On Windows the line suits both cmd and PowerShell where one line can, and otherwise PowerShell."""
    words = [str(word) for word in (program, *arguments)]
    if not isinstance(program, PureWindowsPath):
        return shlex.join(words)
    line = " ".join(map(_quoted_for_windows, words))
    # PowerShell takes a line that starts with a quote for a string, and only prints it.
    return f"& {line}" if line.startswith(("'", '"')) else line


def _shortened(program: Path) -> Path:
    """A shell looks for a bare name on the PATH alone, so a program right here keeps its whole path."""
    here = Path.cwd()
    program = program.absolute()
    return program.relative_to(here) if here in program.parent.parents else program


def _quoted_for_windows(word: str) -> str:
    """subprocess.list2cmdline quotes for programs, not for shells, so it leaves $ and & live."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _LIVE_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
