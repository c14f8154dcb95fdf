"""The `backtest` command."""

from datetime import datetime
from statistics import fmean, stdev
from typing import Annotated

from typer import Argument, Option

from generator.commands.shared.options import Format, Hard
from generator.commands.shared.printing import note, print_data, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import counted, fixed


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
    hard: Hard = False,
    output: Format = "table",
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
    from generator.atlas.backtest import play_puzzles

    game = word_flags.game(hard, needs_history=True)
    played = play_puzzles(game, opener, since and since.date(), lag, note)
    rows = [{"date": day.isoformat(), "word": guesses[-1], "guesses": guesses} for day, guesses, _ in played]
    lengths, surprise = [len(puzzle.guesses) for puzzle in played], fmean(puzzle.surprise for puzzle in played)
    mean, lost = fmean(lengths), sum(length > game.limit for length in lengths)
    if output != "table":
        whole = {"games": len(rows), "mean": mean, "lost": lost, "surprise": surprise, "rows": rows}
        return print_data(output, rows, as_json=whole)
    error = f" (standard error {fixed(stdev(lengths) / len(lengths) ** 0.5, 2)})" if len(lengths) > 1 else ""
    print(
        f"{game.lists.show(played[0].guesses[0])}{' in hard mode' * hard}, on {counted(len(rows), 'puzzle')} from "
        f"{played[0].day} to {played[-1].day}: {fixed(mean, 2)} guesses on average{error}, {lost:,} lost.\n"
        f"Surprise: {fixed(surprise, 2)} bits per answer. Lower means a better prediction.\n"
    )
    columns = range(1, max(lengths) + 1)
    print_table(["Guesses", *map(str, columns)], [["Games", *(str(lengths.count(length)) for length in columns)]])
