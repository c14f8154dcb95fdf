"""The `backtest` command."""

from datetime import datetime
from typing import Annotated

from typer import Argument, Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.game.modes import Mode
from generator.numerals import counted, fixed
from generator.spreadsheet import csv_text


@with_word_flags
def backtest(
    opener: Annotated[str | None, Argument(metavar="[OPENER]", help="Default: the site's best opener.")] = None,
    since: Annotated[
        datetime | None,
        Option(
            metavar="DATE", formats=["%Y-%m-%d"], help="The first puzzle. Default: the first after the bundled ones."
        ),
    ] = None,
    lag: Annotated[int, Option(min=0, metavar="DAYS", help="How old the history is at each game.")] = 7,
    hard: options.Hard = False,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Play real puzzles by the atlas's advice, each with only the history known before it.

    \b
    Examples:
      wordle-atlas backtest
      wordle-atlas backtest tarse --history answers.csv --since 2026-02-02
      wordle-atlas backtest --answers classic --hard
    """
    from generator.atlas.backtest import backtest

    lists = word_flags.lists(needs_history=True)
    played = backtest(lists, opener, since and since.date(), lag, Mode.HARD if hard else Mode.NORMAL, note)
    rows = [{"date": day.isoformat(), "word": guesses[-1], "guesses": guesses} for day, guesses, _ in played.puzzles]
    if output is Format.JSON:
        figures = {"games": len(rows), "mean": played.mean, "lost": played.lost, "surprise": played.surprise}
        print_json(figures | {"rows": rows})
    elif output is Format.CSV:
        print(csv_text(list(rows[0]), rows), end="")
    else:
        error = "" if played.standard_error is None else f" (standard error {fixed(played.standard_error, 2)})"
        print(
            f"{lists.show(played.puzzles[0].guesses[0])}{' in hard mode' if hard else ''}, on "
            f"{counted(len(rows), 'puzzle')} from {rows[0]['date']} to {rows[-1]['date']}: "
            f"{fixed(played.mean, 2)} guesses on average{error}, {played.lost:,} lost.\n"
            f"Surprise: {fixed(played.surprise, 2)} bits per answer. Lower means a better prediction.\n"
        )
        lengths = range(1, max(played.lengths) + 1)
        print_table(["Guesses", *map(str, lengths)], [["Games", *(str(played.lengths.count(own)) for own in lengths)]])
