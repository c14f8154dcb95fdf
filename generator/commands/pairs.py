"""The `pairs` command."""

from typing import Annotated, Literal

from typer import Argument, Option

from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_data, print_records
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError

_MOST_LISTED = 100_000
_BEST_FOUND = "This order is the best found: only the pairs that had a fair chance were searched."
PairOrder = Literal["bits", "mean"]


@with_word_flags
def pairs(
    word: Annotated[str | None, Argument(metavar="[WORD]", help="List only the pairs that begin with it.")] = None,
    by: Annotated[PairOrder, Option(help="Most bits first, exactly, or the lowest mean found.")] = "bits",
    top: Annotated[int, Option(min=1, max=_MOST_LISTED, metavar="N", help="How many to list.")] = 20,
    familiar: Annotated[bool, Option("--familiar", help="Only words that are on an answer list.")] = False,
    hard: Annotated[bool, Option("--hard", hidden=True)] = False,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Rank fixed pairs: two words, of which the second is played unless the first wins.

    \b
    Examples:
      wordle-atlas pairs --familiar
      wordle-atlas pairs stare --top 5
      wordle-atlas pairs --by mean --top 100
    """
    from generator.atlas.pair_rankings import best_pairs, plain_rows, with_words

    if hard:
        raise UserError("Hard mode has no fixed pairs, as the second word must use the first one's clues.")
    game, by_mean = word_flags.game(), by == "mean"
    table = with_words(game.lists, best_pairs(game, word, by_mean, top, familiar, hide_avoided=output == "table"))
    records = [{"words": [row.pop("first"), row.pop("second")], **row} for row in plain_rows(table)]
    if output == "table":
        print(f"Pairs{' of familiar words' * familiar} by {by}, over {game.lists.answers.described()}:")
        fields = ["words", "bits", "buckets", "largest", "expected_left", *["mean", "total", "worst"] * by_mean]
        print_records(game.lists, records, fields)
    else:
        print_data(output, plain_rows(table), table.columns, records)
    if by_mean:
        (print if output == "table" else note)(_BEST_FOUND)
