"""A build: plan and compute each edition, render the pages, and swap the new site in."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from generator.atlas.alternatives import cost_of_alternatives
from generator.atlas.colorings import good_openers
from generator.atlas.compute import compute_atlas
from generator.atlas.hardest import hardness_of
from generator.atlas.pair_rankings import PairRankings, rank_pairs
from generator.atlas.rankings import rankings_of
from generator.errors import UserError
from generator.game.game import Game
from generator.proofs.proofs_file import ProofsFile, StoredProofs
from generator.runtime.runner import Runner, release_freed_memory
from generator.search.budgets import Effort
from generator.search.compiling import compile_kernels, compiling_in_background
from generator.search.reach import refuse_oversized
from generator.search.solve import cache_for
from generator.site import urls
from generator.site.model import OtherEdition, OwnGame, Site
from generator.site.output import staged_site
from generator.site.plan import Plan, make_plan, second_edition_pages
from generator.site.render import Written, write_site
from generator.site.translation.translator import ENGLISH, Translator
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
    own_game: OwnGame = field(default_factory=OwnGame)
    adds_classic: bool = False
    """Whether the classic game gets an edition too, in a folder of the site."""


def _compile(length: int, is_searched: bool, are_weighted: list[bool]) -> None:
    compile_kernels(length, is_searched, are_weighted)
    if is_searched and all(are_weighted):  # The hardest answers come last, and are searched with equal chances.
        compile_kernels(length, is_searched, [False])


def _rank_pairs(game: Game, plan: Plan, runner: Runner, note: Note) -> PairRankings:
    lists, pairs = game.lists, rank_pairs(game, runner, plan.effort is not Effort.QUICK, plan.pair_nodes)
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
    game = Game(lists)
    figures = runner.call("Ranking the openers", lambda: game.openers)
    plan = make_plan(lists, figures, options.effort, options.pages)
    for line in plan.notes:
        note(line)
    if proofs and plan.effort is Effort.QUICK:
        note("A quick build shows no search, and so none of the proofs. --effort standard shows them.")
    runner.cache = cache_for(game, note) if options.use_cache else None
    atlas = compute_atlas(game, plan.studied, plan.effort, runner, proofs)
    release_freed_memory()
    pairs = _rank_pairs(game, plan, runner, note) if len(lists.guesses) > 1 else None
    rankings = rankings_of(lists, figures, atlas)
    good = good_openers(game, atlas, rankings.order)
    alternatives = cost_of_alternatives(game, atlas, good, runner) if atlas.is_searched else None
    game.search_data.clear()
    hardness = hardness_of(game, runner) if atlas.is_searched else None
    release_freed_memory()
    paged = second_edition_pages(lists, plan, rankings.order) if folder and options.pages is None else plan.paged
    base_url = options.base_url and options.base_url + folder
    found = figures, atlas, rankings, pairs, paged, alternatives, hardness
    return Site(options.title, base_url, game, *found, text=options.text, own_game=options.own_game, folder=folder)


def _linked(site: Site, other: Site) -> Site:
    paged = frozenset(other.lists.guesses[guess] for guess in other.paged.tolist())
    return replace(site, other=OtherEdition(other.folder, paged))


def build_site(lists: WordLists, options: BuildOptions, note: Note) -> tuple[Written, dict[str, float]]:
    """Returns what was written, and the seconds that each step took."""
    refuse_oversized(lists)
    by_folder = {"": lists}
    if options.adds_classic:
        by_folder[urls.CLASSIC] = replace(lists, answers=lists.answer_lists[0])
    # Proofs need equal chances, which of two editions only the second has.
    provable, proofs = [*by_folder.values()][-1], None
    if options.proofs and (proofs := ProofsFile(options.proofs, provable).read()) is None:
        raise UserError(f"There is no proofs file {options.proofs}. `prove` makes one.")
    are_weighted = [own.answers.weights is not None for own in by_folder.values()]
    compile_all = partial(_compile, lists.length, options.effort is not Effort.QUICK, are_weighted)
    runner, editions = Runner(options.jobs, is_logged=True), []
    with (
        runner.timed("In all"),
        staged_site(options.out, options.base_url) as staged,
        compiling_in_background(compile_all),
    ):
        for folder, own in by_folder.items():
            with runner.about(own.answers.name if options.adds_classic else ""):
                editions.append(_edition(own, folder, proofs if own is provable else None, options, runner, note))
        if options.adds_classic:
            editions = list(map(_linked, editions, editions[::-1]))
        written = write_site(editions, staged, runner)
    return written, runner.seconds
