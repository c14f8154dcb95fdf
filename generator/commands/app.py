"""The list of commands, and how a mistake ends one."""

import re
import sys
from importlib import import_module
from typing import Annotated

import typer

from generator import __version__
from generator.commands.shared import config
from generator.commands.shared.printing import note
from generator.commands.shared.streams import BrokenPipe, guard_streams
from generator.errors import UserError
from generator.runtime.compile_notice import noting_compilation

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
# Each is the function of that name in the file of that name. --help lists them in this order.
_NAMES = "build serve publish rank next review solve pairs sheet hardest prove backtest words messages history"
COMMANDS = _NAMES.split()
for _name in COMMANDS:
    app.command()(getattr(import_module(f"generator.commands.{_name}"), _name))


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Rank every Wordle opener, answer every coloring, and build a site of it all.

    \b
    Examples:
      wordle-atlas build
      wordle-atlas next slate BBBBY
      wordle-atlas rank --help
    """
    command = context.invoked_subcommand
    if version or command is None:
        print(f"wordle-atlas {__version__}" if version else context.get_help())
        raise typer.Exit
    context.default_map = {command: config.defaults_for(command)}


def _usage_mistake(cause: str) -> str:
    if re.match(r"No such option: -[^-a-zA-Z]", cause):
        return f"{cause}. For a word that starts with -, put the flags first, and then -- before the words."
    return f"{cause}{'' if cause.endswith(('.', '?', ')')) else '.'} See --help."


def run() -> int:
    """Run the command that was typed, and return its exit status."""
    guard_streams()
    try:
        with noting_compilation(note):
            status = app(prog_name="wordle-atlas", standalone_mode=False)
        sys.stdout.flush()
    except UserError as error:
        message = str(error)
    except typer.TyperException as error:
        message = _usage_mistake(error.format_message())
    except BrokenPipe:
        return 0
    else:
        return status or 0
    note("Error: " + " ".join(message.split()))
    return 2
