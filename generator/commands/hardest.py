"""The `hardest` command."""

from typing import Annotated

from typer import Argument, Option

from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_data, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.numerals import counted, fixed

_LISTED = 20


@with_word_flags
def hardest(
    words: Annotated[list[str] | None, Argument(metavar="[WORD ...]", help="List only these answers.")] = None,
    top: Annotated[
        int | None, Option(min=0, metavar="N", help=f"How many to list; 0 is all. Default: {_LISTED}, or every WORD.")
    ] = None,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """List the answers by the guesses that they take, averaged over good openers, in both modes.

    All answers count as equally likely here, so a word is not hard merely because it has been used before.

    \b
    Examples:
      wordle-atlas hardest --top 10
      wordle-atlas hardest mummy watch --answers classic
      wordle-atlas hardest --top 0 --format csv
    """
    from generator.game.board import typed_word

    game = word_flags.game()
    lists = game.lists
    typed = [typed_word(lists, word) for word in words or ()]
    if stranger := next((word for word in typed if word not in lists.answers.words), None):
        raise UserError(
            f"{lists.show(stranger)} may be guessed, but is not in {lists.answers.described()}. "
            "--answers chooses another list."
        )
    # The search is slow to load, so a mistyped word does not wait for it.
    from generator.atlas.hardest import hardness_of
    from generator.runtime.runner import Runner
    from generator.search.reach import check_searchable
    from generator.search.solve import cache_for

    check_searchable(game, note, "`rank`")
    openers, table = hardness_of(game, Runner(cache=cache_for(game, note), is_logged=True))
    chosen = table.index[table.index.isin(game.indexes(typed))] if typed else table.index
    count = None if top == 0 or (top is None and typed) else top or _LISTED
    if output != "table":
        return print_data(output, table.loc[chosen[:count]].to_dict("records"))
    shown = (chosen if typed else game.showable(chosen.to_numpy()))[:count]
    ranks = table[["mean", "mean_hard"]].rank(method="min", ascending=False).astype(int)
    rows = [
        [lists.show(lists.guesses[guess]), fixed(mean, 2), f"{rank:,}", fixed(hard, 2), f"{hard_rank:,}"]
        for guess, _, mean, hard, rank, hard_rank in table.join(ranks.add_suffix("_rank")).loc[shown].itertuples()
    ]
    answers = counted(len(table), "equally likely answer")
    print(f"Mean guesses from {counted(len(openers), 'good opener')}, over {answers}:")
    print_table(["Word", "Mean", "Rank", "Hard mode", "Rank"], rows)
    print(
        f"Rank 1 is the hardest. The average answer takes {fixed(table['mean'].mean(), 2)}, "
        f"or {fixed(table['mean_hard'].mean(), 2)} in hard mode."
    )
