"""The `prove` verb."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from generator.analysis.jobs import Workshop
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.reach import long_games_warning
from generator.game.modes import Mode
from generator.results.campaign import Campaign
from generator.results.proofs import Proofs
from generator.results.proofs_file import ProofsFile, StoredProofs
from generator.running.cluster import Cluster
from generator.running.crew import Crew, Threads
from generator.running.remote import packed_game
from generator.running.runner import Runner
from generator.verbs.plan import refuse_oversized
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
    lexicon, runner, mode = Lexicon(lists), Runner(options.jobs), Mode.HARD if options.hard else Mode.NORMAL
    answers = lexicon.indexes(lists.answers.words)
    memo_bits = min(_MOST_MEMO_BITS, max(20, (len(answers) * len(lists.guesses)).bit_length()))
    tables = runner.call("Coloring tables", lambda: make_tables(lexicon.letters, answers))
    if options.scheduler is None:
        crew: Crew = Threads(Workshop(tables, memo_bits), runner.jobs)
    else:
        crew = Cluster(options.scheduler, packed_game(lists.guesses, answers, memo_bits))
    with closing(crew):
        if options.notice:
            note(options.notice)
        figures = runner.call("Ranking the openers", lambda: lexicon.figures(lists.answers.words))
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
