"""Writing the whole site."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np

from generator import __version__
from generator.runtime.processes import in_processes
from generator.runtime.runner import Runner
from generator.site import urls
from generator.site.assets.bundle import Assets, collect_assets
from generator.site.assets.offline import describe_deploy
from generator.site.assets.pictures import preview_image
from generator.site.data.follow_ups import group_size
from generator.site.model import Site
from generator.site.pages.answers import answers_page
from generator.site.pages.colorings import colorings_page
from generator.site.pages.data import collect_downloads, data_set_id
from generator.site.pages.home import home_page
from generator.site.pages.learn import learn_page
from generator.site.pages.opener import OpenerGroup, OpenerWriter, guarantees_by_opener
from generator.site.pages.opener_table import static_rows
from generator.site.templating import File, Templates, write_files

_MAIN_PAGES = {
    urls.HOME: "home",
    urls.SOLVE: "solve",
    urls.REVIEW: "review",
    urls.COMPARE: "compare",
    urls.PAIRS: "pairs",
    urls.LEARN: "learn",
    urls.ANSWERS: "answers",
    urls.COLORINGS: "colorings",
    urls.DATA: "data",
}
_MOST_SITEMAP_URLS = 50_000
# Starting a process takes about as long as writing this many openers.
_OPENERS_WORTH_A_PROCESS = 400


class Written(NamedTuple):
    pages: int
    files: int
    size: int


def _main_files(site: Site, assets_folder: str) -> dict[str, bytes]:
    """All of an edition but its openers' files and its data for the browser."""
    templates, downloads = Templates(site, assets_folder), list(collect_downloads(site))
    files = {site.folder + download.path: download.content for download in downloads}
    values: dict[str, object] = {"lessons": learn_page(site), "downloads": downloads, "version": __version__}
    values |= {"home": home_page(site), "findings": colorings_page(site), "difficulty": answers_page(site)}
    values["data_set_id"] = data_set_id(downloads)
    files.update(templates.page(path, name, **values) for path, name in _MAIN_PAGES.items())
    if site.base_url:
        files[site.folder + urls.PREVIEW] = preview_image(site)
    return files


def _listed_paths(site: Site) -> list[str]:
    openers = site.paged[~site.game.avoided[site.paged]].tolist()
    return [site.folder + path for path in (*_MAIN_PAGES, *map(site.opener_url, openers))]


def _shared_files(editions: Sequence[Site], assets: Assets) -> Iterator[File]:
    first, main_pages = editions[0], dict[str, bytes]()
    templates = Templates(first, assets.folder)
    yield from ((assets.folder + name, content) for name, content in assets.files.items())
    for site in editions:
        files = _main_files(site, assets.folder)
        yield from files.items()
        main_pages |= {site.folder + path: files[site.folder + urls.file_of(path)] for path in _MAIN_PAGES}
    # It is served at any depth, so its links cannot be relative.
    yield templates.page(urls.NOT_FOUND, "not-found", root=urlsplit(first.base_url or "/").path)
    deploy = describe_deploy(assets.folder, assets.files, main_pages)
    yield urls.SERVICE_WORKER, templates.render("sw.js", deploy=deploy)
    if first.base_url:
        paths = [path for site in editions for path in _listed_paths(site)]
        yield urls.SITEMAP, templates.render("sitemap.xml", paths=paths[:_MOST_SITEMAP_URLS])


def _group_tasks(site: Site, write: Callable[[OpenerGroup], list[int]]) -> list[Callable[[], list[int]]]:
    atlas, size, guarantees = site.atlas, group_size(site.atlas), guarantees_by_opener(site)
    order = site.rankings.order
    row_counts = static_rows(site.lists, site.figures.buckets, order[np.isin(order, site.paged)])

    def write_group(number: int) -> list[int]:
        own = atlas.openers[number * size :][:size]
        paged = own[np.isin(own, site.paged)]
        leaders = {guess: guarantees[guess] for guess in paged.tolist() if guess in guarantees}
        return write(OpenerGroup(number, atlas.of(own), site.rankings.of(paged), leaders, row_counts[own]))

    return [partial(write_group, number) for number in range(ceil(len(atlas.openers) / size))]


def write_site(editions: Sequence[Site], folder: Path, runner: Runner) -> Written:
    """The first edition is the one at the root."""
    assets, sizes = runner.call("Data for the browser", lambda: collect_assets(editions)), list[int]()
    for site in editions:
        writer = OpenerWriter(Templates(site.identity, assets.folder), folder, site.best_mean)
        is_worth_it = runner.jobs > 1 and len(site.atlas.openers) > 2 * _OPENERS_WORTH_A_PROCESS
        with (
            runner.about(site.lists.answers.name if site.other else ""),
            in_processes(writer) if is_worth_it else nullcontext(writer) as write,
        ):
            tasks = _group_tasks(site, write)
            if site is editions[0]:
                tasks.insert(0, lambda: write_files(folder, _shared_files(editions, assets)))
            sizes += (size for done in runner.map("Pages", lambda task: task(), tasks) for size in done)
    return Written(1 + sum(len(_MAIN_PAGES) + len(site.paged) for site in editions), len(sizes), sum(sizes))
