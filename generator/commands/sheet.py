"""The `sheet` command."""

from typing import Annotated

from typer import Argument, Option

from generator.commands.shared.options import Format, Hard
from generator.commands.shared.printing import note, print_data, print_strategy, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import counted, percent


@with_word_flags
def sheet(
    word: Annotated[str, Argument(metavar="WORD", help="The opener.")],
    rules: Annotated[
        int | None, Option(min=1, metavar="N", help="At most N rules. Default: the whole table, a word a coloring.")
    ] = None,
    hard: Hard = False,
    familiar: Annotated[bool, Option("--familiar", help="Give only words that are on an answer list.")] = False,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Find a few rules to learn for the second guess, and the mean guesses that they take.

    \b
    Examples:
      wordle-atlas sheet stare --rules 5 --familiar
      wordle-atlas sheet crane --rules 10 --hard
      wordle-atlas sheet slate --format csv
    """
    from generator.atlas.sheets.series import write_sheet

    game = word_flags.game(hard)
    lists, written = game.lists, write_sheet(game, word, rules, familiar, note)
    if output != "table":
        follow_ups = {coloring: word and lists.spell(word) for coloring, word in written.follow_ups.items()}
        whole = {
            "opener": lists.spell(written.opener),
            "rules": [rule._asdict() | {"word": lists.spell(rule.word)} for rule in written.rules],
            "follow_ups": follow_ups,
            **{field: getattr(written.strategy, field) for field in ("total", "mean", "worst", "risk")},
            "games": [list(map(lists.spell, game)) for game in written.strategy.games],
        }
        records = [{"coloring": coloring, "word": word} for coloring, word in follow_ups.items()]
        return print_data(output, records, ["coloring", "word"], whole)

    is_table, count = written.is_table, len(written.rules)
    rows = [
        [rule.colorings[0] if is_table else rule.when, lists.show(rule.word), percent(rule.share)]
        for rule in written.rules
    ]
    if written.unserved_share:
        rows.append(["otherwise", "any word that fits", percent(written.unserved_share)])
    played = lists.show(written.opener) + " in hard mode" * hard
    print(f"After {played}:" if is_table else f"After {played}, the first line that applies:")
    print_table(["Coloring" if is_table else "When", "Play", "Games"], rows, text_columns=2)
    learned = "The whole table" if is_table else counted(count, "rule") if count else "Any word that fits"
    print_strategy(lists, written.strategy, f"{learned}, over {lists.answers.described()}")
    print("From the third guess on, play is the best that a quick search finds.")
    if written.unserved_share:
        print("For any word that fits, the middle one by bits is counted.")
