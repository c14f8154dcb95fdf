"""The `prove` command."""

import math
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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

if TYPE_CHECKING:
    from generator.proofs.run import Ranking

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
    figures = ranking.figures
    words = [lists.guesses[guess] for guess in figures.index]
    table = figures.set_axis(words).assign(word=list(map(lists.spell, words)))[["word", *STRATEGY_FIELDS]]
    if output == "table":
        print(f"Openers by total guesses, over {lists.answers.described()}:")
        if words:
            table["worst"] = [f"{worst}!" if worst > lists.limit else worst for worst in table["worst"]]
            shown = lists.showable(words)[: None if top else _ROWS_SHOWN]
            print_records(lists, table.loc[shown].to_dict("records"), [*table.columns])
            if top and len(shown) < len(words):
                print(f"This leaves out {counted(len(words) - len(shown), 'avoided word')}.")
    else:
        print_data(output, table.to_dict("records"), table.columns)
    summary = _summary(ranking, top, len(lists.guesses), f"in {proofs}, for {game.mode} mode")
    (print if output == "table" else note)(summary if ranking.is_proven else f"{summary} Run it again to go on.")


def _summary(ranking: "Ranking", top: int, openers: int, where: str) -> str:
    proven, listed = ranking.figures["proven"].sum(), len(ranking.figures)
    if not 0 < top < openers:
        return f"Proven {where}: {proven:,} of {counted(openers, 'opener')}."
    if ranking.is_proven:
        best = "the best opener" if listed == 1 else f"the best {listed:,} openers{', counting ties' * (listed > top)}"
        return f"Proven {where}: {best}. Every other opener ranks lower."
    threat = "overtake or tie with those listed" if listed else "be the best"
    return f"The ranking is not proven yet {where}: {counted(ranking.rivals, 'opener')} could still {threat}."
