"""The `prove` command."""

import math
import time
from pathlib import Path
from typing import Annotated

from typer import Option

from generator.atlas.fields import STRATEGY_FIELDS
from generator.commands.shared.options import Format, Hard, Jobs
from generator.commands.shared.printing import (
    note,
    print_data,
    print_records,
)
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.numerals import counted

_ROWS_SHOWN = 20
_CLOSING_SECONDS = 1.0
"""Kept back from --minutes, for the last save."""


@with_word_flags
def prove(
    top: Annotated[int, Option(min=0, metavar="N", help="Prove which N openers are best; 0 is all.")] = 0,
    hard: Hard = False,
    minutes: Annotated[
        float | None, Option(min=0, metavar="M", help="Stop after so many minutes. 0 only lists what is known.")
    ] = None,
    proofs: Annotated[Path, Option(metavar="FILE", help="The file to add to.")] = Path("atlas.proofs"),
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Do the work on this Dask cluster, in place of threads.")
    ] = None,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Prove the fewest guesses for each opener, best first, and keep the proofs for `build --proofs`.

    Proofs need equally likely answers, so the default list is classic.
    Stop it at any time; the next run goes on from there.

    \b
    Examples:
      wordle-atlas prove --top 10
      wordle-atlas prove --hard --minutes 30
      wordle-atlas prove --scheduler tcp://127.0.0.1:8786
    """
    if minutes is not None and math.isnan(minutes):
        raise UserError("--minutes must be a number, such as 30.")
    deadline = math.inf if minutes is None else time.monotonic() + 60 * minutes - _CLOSING_SECONDS
    game = word_flags.game(hard, "classic")
    lists = game.lists
    from generator.proofs.run import ProveOptions, prove_openers

    asked_for = ProveOptions(proofs, top, deadline, jobs, scheduler, word_flags.classic_notice("prove"))
    ranking = prove_openers(game, asked_for, note)
    figures, is_whole = ranking.figures, not 0 < top < len(lists.guesses)
    words = [lists.guesses[guess] for guess in figures.index]
    table = figures.set_axis(words).assign(word=list(map(lists.spell, words)))[["word", *STRATEGY_FIELDS]]
    if output == "table":
        print(f"Openers by total guesses, over {lists.answers.described()}:")
        if words:
            table["worst"] = [f"{worst}!" if worst > lists.limit else worst for worst in table["worst"]]
            shown = lists.showable(words)[: None if top else _ROWS_SHOWN]
            print_records(lists, table.loc[shown].to_dict("records"), [*table.columns])
    else:
        print_data(output, table.to_dict("records"), table.columns)
    count = len(lists.guesses) if is_whole else max(top, len(figures))
    which = counted(count, "opener") if is_whole else f"the best {counted(count, 'opener')}"
    sentences = [f"Proven in {proofs}: {figures['proven'].sum():,} of {which}, in {game.mode} mode."]
    if not is_whole:
        sentences += [f"A tie makes them more than {top:,}."] * (count > top)
        sentences.append(
            f"The ranking is not proven yet: {counted(ranking.rivals, 'other opener')} could still overtake or tie."
            if ranking.rivals
            else "Every other opener is proven to be worse."
        )
    sentences += ["Run it again to go on."] * (not ranking.is_proven)
    (print if output == "table" else note)(" ".join(sentences))
