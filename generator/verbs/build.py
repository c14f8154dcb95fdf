"""The `build` verb: plan, compute, render, swap."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.analysis.escalation import Effort
from generator.analysis.lexicon import Lexicon
from generator.analysis.version import algorithm_version
from generator.basics.cache_home import cache_home
from generator.game.coloring import GUESS_LIMIT
from generator.pages.model import Site
from generator.pages.output import staged_site
from generator.pages.render import write_site
from generator.results.survey import survey
from generator.running.cache import Cache
from generator.running.runner import Runner
from generator.verbs.plan import make_plan, refuse_oversized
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


def _cache_key(lists: WordLists) -> str:
    """All that a job's output depends on, apart from the job."""
    return repr((algorithm_version(), lists.guesses, lists.answers.words, sorted(lists.avoided)))


def build_site(lists: WordLists, options: BuildOptions, note: Callable[[str], None]) -> BuildReport:
    refuse_oversized(lists)
    lexicon, runner = Lexicon(lists), Runner(options.jobs, is_logged=True)
    with runner.timed("In all"), staged_site(options.out, options.base_url) as folder:
        widest_first = lists.answer_lists[::-1]
        ranked = runner.map("Ranking the openers", lambda listed: lexicon.figures(listed.words), widest_first)
        figures = {listed.name: found for listed, found in zip(widest_first, ranked, strict=True)}
        plan = make_plan(lists, figures[lists.answers.name], options.effort, options.pages)
        for line in plan.notes:
            note(line)
        if options.use_cache:
            runner.cache = Cache(cache_home(), _cache_key(lists), note)

        atlas = survey(lexicon, plan.studied, plan.effort, GUESS_LIMIT, runner)
        site = Site(options.title, options.base_url, lexicon, figures, atlas, plan.paged)
        written = write_site(site, folder, runner)
    return BuildReport(dict(runner.seconds), written.pages, written.files, written.size)
