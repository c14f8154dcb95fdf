"""The `history` command."""

from datetime import date
from typing import Annotated

from typer import Context, Option

from generator.commands.shared.printing import note
from generator.commands.shared.shell import own_command
from generator.commands.shared.word_flags import WordFlags
from generator.numerals import counted
from generator.words.history import HISTORY_FILE, spelled
from generator.words.report import printable

GAME_ENDPOINT = "https://www.nytimes.com/svc/wordle/v2/"


def history_age(through: date, today: date, word_flags: WordFlags) -> str:
    """What a build tells the site's owner."""
    days = (today - through).days
    age = f", {counted(days, 'day')} ago" if days > 0 else ""
    file = word_flags.history
    flags = [] if file in (None, word_flags.settings.get("history", HISTORY_FILE)) else ["--history", file]
    which = f"With {printable(file)}, the past answers" if file else "The bundled past answers"
    return f"{which} end on {spelled(through)}{age}. To renew them: {own_command('history', *flags)}"


def history(
    context: Context,
    history: Annotated[
        str, Option(metavar="FILE", help="The file to add to; `history` in atlas.toml sets it too.")
    ] = HISTORY_FILE,
    source: Annotated[
        str,
        Option(
            metavar="URL",
            show_default=False,
            help="Where to ask, in place of the game: a URL under which each day is YYYY-MM-DD.json, or with {date}.",
        ),
    ] = GAME_ENDPOINT,
) -> None:
    """Fetch the real game's past answers into a date,word file.

    It asks the game's unofficial endpoint for each day that the file lacks, and never for a puzzle that is still being
    played somewhere. Stop it at any time; the next run goes on from there.

    \b
    Examples:
      wordle-atlas history
      wordle-atlas history --history answers.csv --source http://localhost:8000/
    """
    from generator.fetching.retries import RateLimits
    from generator.fetching.source import Source
    from generator.fetching.update import update_history

    endpoint = Source.parse(source)
    settings = context.default_map or {}
    print(update_history(history, endpoint, RateLimits.for_source(endpoint), note, settings.get("encoding")))
    if settings.get("history", HISTORY_FILE) != history:
        note("For other commands to use this file, name it with --history, or as `history` in atlas.toml.")
