"""The `rank` command."""

from typing import Annotated, get_args

from typer import Option

from generator.atlas.fields import SPLIT_FIELDS, RankOrder
from generator.commands.shared.options import Format, Hard, Top
from generator.commands.shared.printing import note, print_data, print_records
from generator.commands.shared.word_flags import WordFlags, with_word_flags


@with_word_flags
def rank(
    by: Annotated[
        RankOrder, Option(metavar="FIELD", help=f"Best first by one of: {', '.join(get_args(RankOrder))}.")
    ] = "bits",
    hard: Hard = False,
    top: Top = 20,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Rank the openers by how they split the answers, or by mean guesses as the site does.

    --by mean searches every opener. That takes minutes, unless a build or an earlier run has cached the results.

    \b
    Examples:
      wordle-atlas rank --top 5
      wordle-atlas rank --by mean --hard
      wordle-atlas rank --by largest --answers classic
      wordle-atlas rank --top 0 --format csv
    """
    from generator.atlas.rankings import ranked

    game = word_flags.game(hard)
    if hard and by != "mean":
        note("--hard changes only the ranking --by mean. An opener splits the answers alike in both modes.")
    table = ranked(game, by, note)
    if output != "table":
        return print_data(output, table.iloc[: top or None].to_dict("records"))
    order = f"mean guesses{' in hard mode' * hard}" if by == "mean" else by.replace("_", " ")
    print(f"Openers by {order}, over {game.lists.answers.described()}:")
    shown = table.loc[game.showable(table.index.to_numpy())[: top or None]]
    print_records(game.lists, shown.to_dict("records"), ["word", *["mean"] * (by == "mean"), *SPLIT_FIELDS])
