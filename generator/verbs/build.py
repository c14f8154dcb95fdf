"""The `build` verb: plan, compute, render, swap."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from generator.analysis.buckets import SplitStats
from generator.analysis.escalation import Effort
from generator.analysis.jobs import compile_kernels
from generator.analysis.lexicon import Lexicon
from generator.analysis.version import algorithm_version
from generator.basics.cache_home import cache_home
from generator.basics.errors import UserError
from generator.pages.model import Site
from generator.pages.output import staged_site
from generator.pages.own_game import Game
from generator.pages.render import write_site
from generator.results.atlas import Atlas
from generator.results.pair_rankings import PairRankings, rank_pairs
from generator.results.pairs import PairSearch
from generator.results.proofs_file import ProofsFile, StoredProofs
from generator.results.survey import reach_of, survey
from generator.running.cache import Cache
from generator.running.compiling import compiled_aside
from generator.running.memory import release_freed_memory
from generator.running.runner import Runner
from generator.translating.translator import ENGLISH, Translator
from generator.verbs.plan import Plan, make_plan, refuse_oversized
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


@dataclass(frozen=True)
class BuildReport:
    seconds: dict[str, float]
    pages: int
    files: int
    size: int


def _cache_key(lists: WordLists, proofs: StoredProofs | None) -> str:
    """All that a job's output depends on, apart from the job.

    Other proofs make other jobs. They get a key of their own, so that the outputs of the old ones are cleared out.
    """
    words = lists.guesses, lists.answers.words, lists.answers.weights, sorted(lists.avoided)
    return repr((algorithm_version(), *words, lists.limit, proofs and proofs.digest))


def _read_proofs(path: Path, lists: WordLists) -> StoredProofs:
    if (proofs := ProofsFile(path, lists).read()) is None:
        raise UserError(f"There is no proofs file {path}. `prove` makes one.")
    return proofs


def _compiling(lists: WordLists, effort: Effort | None) -> AbstractContextManager[None]:
    is_searched = effort is not Effort.QUICK
    surveyed = [lists.answers, *(lists.answer_lists[:-1] if is_searched else ())]
    weightings = list(dict.fromkeys(listed.weights is not None for listed in surveyed))
    return compiled_aside(partial(compile_kernels, lists.length, is_searched, weightings))


def _rank_pairs(lexicon: Lexicon, figures: SplitStats, plan: Plan, runner: Runner, note: Note) -> PairRankings:
    lists, is_searched = lexicon.lists, plan.effort is not Effort.QUICK
    search = PairSearch.of(lexicon, figures, runner)
    pairs = rank_pairs(search, lists.familiar_count, is_searched, plan.pair_nodes[lists.answers.name])
    if leaders := pairs.best.leaders:
        note(
            f"Ranking every pair over {lists.answers.described()} would take too long, so those without one of the "
            f"best {leaders:,} openers by bits are left out. The `pairs` command ranks them all."
        )
    return pairs


def _study_lists(
    lexicon: Lexicon,
    figures: Mapping[str, SplitStats],
    plan: Plan,
    proofs: StoredProofs | None,
    use_cache: bool,
    runner: Runner,
    note: Note,
) -> tuple[dict[str, Atlas], dict[str, PairRankings]]:
    atlases, pairs, built = {}, {}, lexicon.lists.answers
    for listed in sorted(lexicon.lists.answer_lists, key=lambda listed: listed != built):
        if (openers := plan.studied if listed == built else plan.aside.get(listed.name)) is not None:
            own, is_aside = lexicon.over(listed), listed != built
            name, proven = (listed.name, None) if is_aside else ("", proofs)
            runner.cache = Cache(cache_home(), _cache_key(own.lists, proven), note) if use_cache else None
            reach = reach_of(plan.effort, listed.weights is not None, is_aside)
            atlases[listed.name] = survey(own, openers, reach, own.lists.limit, runner, name, proven)
            release_freed_memory()
            if listed.name in plan.pair_nodes:
                pairs[listed.name] = _rank_pairs(own, figures[listed.name], plan, runner, note)
                release_freed_memory()
    return atlases, pairs


def build_site(lists: WordLists, options: BuildOptions, note: Note) -> BuildReport:
    refuse_oversized(lists)
    proofs = _read_proofs(options.proofs, lists) if options.proofs else None
    lexicon, runner = Lexicon(lists), Runner(options.jobs, is_logged=True)
    with (
        runner.timed("In all"),
        staged_site(options.out, options.base_url) as folder,
        _compiling(lists, options.effort),
    ):
        widest_first = lists.answer_lists[::-1]
        ranked = runner.map("Ranking the openers", lambda own: lexicon.over(own).figures(own.words), widest_first)
        figures = {listed.name: found for listed, found in zip(widest_first, ranked, strict=True)}
        plan = make_plan(lists, figures, options.effort, options.pages)
        for line in plan.notes:
            note(line)
        if proofs and plan.effort is Effort.QUICK:
            note("A quick build shows no search, and so none of the proofs. --effort standard shows them.")
        atlases, pairs = _study_lists(lexicon, figures, plan, proofs, options.use_cache, runner, note)
        found = figures, atlases, pairs, plan.paged
        site = Site(options.title, options.base_url, lexicon, *found, text=options.text, game=options.game)
        written = write_site(site, folder, runner)
    return BuildReport(dict(runner.seconds), written.pages, written.files, written.size)
