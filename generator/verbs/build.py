"""The `build` verb: plan and compute each edition, render, swap."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from generator.analysis.buckets import SplitStats
from generator.analysis.escalation import Effort
from generator.analysis.jobs import compile_kernels
from generator.analysis.lexicon import Lexicon
from generator.basics.errors import UserError
from generator.pages import urls
from generator.pages.model import OtherEdition, Site
from generator.pages.output import staged_site
from generator.pages.own_game import Game
from generator.pages.render import write_site
from generator.results.caching import cache_for
from generator.results.pair_rankings import PairRankings, rank_pairs
from generator.results.pairs import PairSearch
from generator.results.proofs_file import ProofsFile, StoredProofs
from generator.results.rankings import rankings_of
from generator.results.survey import survey
from generator.running.compiling import compiled_aside
from generator.running.memory import release_freed_memory
from generator.running.runner import Runner
from generator.translating.translator import ENGLISH, Translator
from generator.verbs.plan import Plan, make_plan, refuse_oversized, second_edition_pages
from generator.words.lists import WordLists

Note = Callable[[str], None]


@dataclass(frozen=True)
class BuildOptions:
    out: Path
    title: str = "Wordle Atlas"
    base_url: str | None = None
    pages: int | None = None
    effort: Effort | None = None
    jobs: int | None = None
    use_cache: bool = True
    proofs: Path | None = None
    text: Translator = ENGLISH
    game: Game = field(default_factory=Game)
    adds_classic: bool = False
    """Whether the classic game gets an edition too, in a folder of the site."""


@dataclass(frozen=True)
class BuildReport:
    seconds: dict[str, float]
    pages: int
    files: int
    size: int


def _read_proofs(path: Path, lists: WordLists) -> StoredProofs:
    if (proofs := ProofsFile(path, lists).read()) is None:
        raise UserError(f"There is no proofs file {path}. `prove` makes one.")
    return proofs


def _compiling(editions: Iterable[WordLists], effort: Effort | None, length: int) -> AbstractContextManager[None]:
    weightings = [lists.answers.weights is not None for lists in editions]
    return compiled_aside(partial(compile_kernels, length, effort is not Effort.QUICK, weightings))


def _rank_pairs(lexicon: Lexicon, figures: SplitStats, plan: Plan, runner: Runner, note: Note) -> PairRankings:
    lists, is_searched = lexicon.lists, plan.effort is not Effort.QUICK
    search = PairSearch.of(lexicon, figures, runner)
    pairs = rank_pairs(search, lists.familiar_count, is_searched, plan.pair_nodes)
    if leaders := pairs.best.leaders:
        note(
            f"Ranking every pair over {lists.answers.described()} would take too long, so those without one of the "
            f"best {leaders:,} openers by bits are left out. The `pairs` command ranks them all."
        )
    return pairs


def _edition(
    lists: WordLists, folder: str, proofs: StoredProofs | None, options: BuildOptions, runner: Runner, note: Note
) -> Site:
    """All that is computed for one answer list. The search's tables are gone when this returns."""
    lexicon = Lexicon(lists)
    figures = runner.call("Ranking the openers", lambda: lexicon.openers)
    plan = make_plan(lists, figures, options.effort, options.pages)
    for line in plan.notes:
        note(line)
    if proofs and plan.effort is Effort.QUICK:
        note("A quick build shows no search, and so none of the proofs. --effort standard shows them.")
    runner.cache = cache_for(lists, note) if options.use_cache else None
    atlas = survey(lexicon, plan.studied, plan.effort, runner, proofs)
    release_freed_memory()
    pairs = _rank_pairs(lexicon, figures, plan, runner, note) if len(lists.guesses) > 1 else None
    release_freed_memory()
    rankings = rankings_of(lists, figures, atlas)
    paged = second_edition_pages(lists, plan, rankings.order) if folder and options.pages is None else plan.paged
    base_url, found = options.base_url and options.base_url + folder, (figures, atlas, rankings, pairs, paged)
    return Site(options.title, base_url, lexicon, *found, text=options.text, game=options.game, folder=folder)


def _linked(site: Site, other: Site) -> Site:
    paged = frozenset(other.lists.guesses[guess] for guess in other.paged.tolist())
    return replace(site, other=OtherEdition(other.lists.answers.name, other.folder, paged))


def build_site(lists: WordLists, options: BuildOptions, note: Note) -> BuildReport:
    by_folder = {"": lists}
    if options.adds_classic:
        by_folder[urls.CLASSIC] = replace(lists, answers=lists.answer_lists[0])
    refuse_oversized(lists)
    # Proofs need equal chances, which of two editions only the second has.
    provable = [*by_folder.values()][-1]
    proofs = _read_proofs(options.proofs, provable) if options.proofs else None
    runner, editions = Runner(options.jobs, is_logged=True), []
    with (
        runner.timed("In all"),
        staged_site(options.out, options.base_url) as staged,
        _compiling(by_folder.values(), options.effort, lists.length),
    ):
        for folder, own in by_folder.items():
            with runner.about(own.answers.name if options.adds_classic else ""):
                editions.append(_edition(own, folder, proofs if own is provable else None, options, runner, note))
        if options.adds_classic:
            editions = list(map(_linked, editions, editions[::-1]))
        written = write_site(editions, staged, runner)
    return BuildReport(dict(runner.seconds), written.pages, written.files, written.size)
