"""The `prove` verb."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from generator.game.game import Game
from generator.game.modes import Mode
from generator.proofs.campaign import Campaign
from generator.proofs.cluster import Cluster
from generator.proofs.crew import Crew, Threads
from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import ProofsFile, StoredProofs
from generator.proofs.remote import packed_game
from generator.runtime.runner import Runner
from generator.search.jobs import Workshop
from generator.search.kernels.tables import make_tables
from generator.search.reach import long_games_warning, refuse_oversized
from generator.words.lists import WordLists

_MOST_MEMO_BITS = 25


@dataclass(frozen=True)
class ProveOptions:
    file: Path
    top: int | None
    hard: bool
    deadline: float
    """On the clock of time.monotonic."""
    jobs: int | None = None
    scheduler: str | None = None
    notice: str | None = None
    """Told once the file and the cluster are accepted, so that a refusal is the only line."""


def prove_openers(lists: WordLists, options: ProveOptions, note: Callable[[str], None]) -> tuple[pd.DataFrame, bool]:
    """Add to the proofs file. Return the openers' figures as `Campaign.figures` does, and whether all is done."""
    file = ProofsFile(options.file, lists)
    refuse_oversized(lists)
    stored = file.read() or StoredProofs(file, [], "")
    game, runner, mode = Game(lists), Runner(options.jobs), Mode.HARD if options.hard else Mode.NORMAL
    answers = game.indexes(lists.answers.words)
    memo_bits = min(_MOST_MEMO_BITS, max(20, (len(answers) * len(lists.guesses)).bit_length()))
    tables = runner.call("Coloring tables", lambda: make_tables(game.letters, answers))
    if options.scheduler is None:
        crew: Crew = Threads(Workshop(tables, memo_bits), runner.jobs)
    else:
        crew = Cluster(options.scheduler, packed_game(lists.guesses, answers, memo_bits))
    with closing(crew):
        if options.notice:
            note(options.notice)
        figures = runner.call("Ranking the openers", lambda: game.figures(lists.answers.words))
        proofs, by_bits = Proofs(stored, tables, mode), figures.best_first()
        campaign = runner.call(
            "Reading the proofs",
            lambda: Campaign(tables, by_bits, options.top, options.hard, proofs, crew, options.deadline),
        )
        if campaign.has_time and not campaign.is_done:
            file.change([])  # A file that cannot be written should cost no work.
            if warning := long_games_warning(figures):
                note(f"{warning} It may take very long.")
            with Runner(is_logged=True).metered("Proving") as meter:
                campaign.run(meter)
    return campaign.figures(), campaign.is_done
