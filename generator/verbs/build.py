"""The `build` verb: plan, compute, render, swap."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.analysis.atlas import compute_atlas
from generator.analysis.breadth import Effort
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.version import algorithm_version
from generator.basics.cache_home import cache_home
from generator.game.coloring import GUESS_LIMIT
from generator.pages.model import Site
from generator.pages.output import staged_site
from generator.pages.render import write_site
from generator.running.cache import Cache
from generator.running.runner import Runner
from generator.verbs.plan import Plan, make_plan
from generator.words.lists import WordLists


@dataclass(frozen=True)
class BuildOptions:
    out: Path
    title: str = "Wordle Atlas"
    base_url: str | None = None
    pages: int | None = None
    effort: Effort | None = None
    jobs: int | None = None
    use_cache: bool = True


@dataclass(frozen=True)
class BuildReport:
    seconds: dict[str, float]
    pages: int
    files: int
    size: int


def _cache_key(lists: WordLists, plan: Plan) -> str:
    """The effort is no part of it: steps that depend on it say so in their names, and the rest are shared."""
    studied = hashlib.sha256(plan.studied.tobytes()).hexdigest()
    return repr((algorithm_version(), GUESS_LIMIT, studied, lists.guesses, lists.answers.words))


def build_site(lists: WordLists, options: BuildOptions, note: Callable[[str], None]) -> BuildReport:
    game, runner = Lexicon(lists), Runner(options.jobs, is_logged=True)
    with runner.timed("In all"), staged_site(options.out, options.base_url) as folder:
        widest_first = lists.answer_lists[::-1]
        ranked = runner.map("Ranking the openers", lambda listed: game.figures(listed.words), widest_first)
        figures = {listed.name: found for listed, found in zip(widest_first, ranked, strict=True)}
        plan = make_plan(lists, figures[lists.answers.name], options.effort, options.pages)
        for line in plan.notes:
            note(line)
        if options.use_cache:
            runner.cache = Cache(cache_home(), _cache_key(lists, plan), note)

        tables = runner.call("Coloring table", lambda: make_tables(game.letters, game.indexes(lists.answers.words)))
        atlas = compute_atlas(tables, plan.studied, plan.effort, GUESS_LIMIT, runner)
        del tables
        site = Site(options.title, options.base_url, game, figures, atlas, plan.paged)
        written = write_site(site, folder, runner)
    return BuildReport(dict(runner.seconds), written.pages, written.files, written.size)
