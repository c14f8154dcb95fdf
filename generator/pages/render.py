"""Writing the whole site."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import numpy as np

from generator import __version__
from generator.pages import urls
from generator.pages.assets import Assets, collect_assets
from generator.pages.data_page import collect_downloads, data_set_id
from generator.pages.follow_up_data import group_size
from generator.pages.guarantee_notes import guarantees_by_opener
from generator.pages.home.page import home_page
from generator.pages.lessons import lessons_for
from generator.pages.model import Site
from generator.pages.offline import describe_deploy
from generator.pages.opener_pages import OpenerGroup, OpenerWriter
from generator.pages.preview import preview_image
from generator.pages.standings import best_of
from generator.pages.templating import File, Templates, write_files
from generator.running.processes import in_processes
from generator.running.runner import Runner

_MAIN_PAGES = {
    urls.HOME: "home",
    urls.SOLVE: "solve",
    urls.REVIEW: "review",
    urls.COMPARE: "compare",
    urls.PAIRS: "pairs",
    urls.LEARN: "learn",
    urls.DATA: "data",
}
_MOST_SITEMAP_URLS = 50_000
# Starting a process takes about as long as writing this many openers.
_OPENERS_WORTH_A_PROCESS = 400


class Written(NamedTuple):
    pages: int
    files: int
    size: int


def _shared_files(site: Site, assets: Assets) -> Iterator[File]:
    templates = Templates(site, assets.folder)
    yield from ((assets.folder + name, content) for name, content in assets.files.items())
    downloads = collect_downloads(site)
    yield from ((download.path, download.content) for download in downloads)
    values: dict[str, object] = {"lessons": lessons_for(site), "downloads": downloads, "version": __version__}
    values |= {"home": home_page(site), "data_set_id": data_set_id(downloads)}
    main_pages = {}
    for path, name in _MAIN_PAGES.items():
        file, main_pages[path] = templates.page(path, name, **values)
        yield file, main_pages[path]
    # It is served at any depth, so its links cannot be relative.
    yield templates.page(urls.NOT_FOUND, "not-found", root=urlsplit(site.base_url or "/").path)
    deploy = describe_deploy(assets.folder, assets.files, main_pages)
    yield urls.SERVICE_WORKER, templates.render("sw.js", deploy=deploy)
    if site.base_url:
        yield urls.PREVIEW, preview_image(site)
        paths = [*_MAIN_PAGES, *map(site.opener_url, site.paged[~site.lexicon.avoided[site.paged]].tolist())]
        yield urls.SITEMAP, templates.render("sitemap.xml", paths=paths[:_MOST_SITEMAP_URLS])


def write_site(site: Site, folder: Path, runner: Runner) -> Written:
    assets = runner.call("Data for the browser", lambda: collect_assets(site))
    writer = OpenerWriter(Templates(site.identity, assets.folder), folder, best_of(site))
    guarantees = guarantees_by_opener(site)
    is_worth_it = runner.jobs > 1 and len(site.atlas.openers) > 2 * _OPENERS_WORTH_A_PROCESS

    with in_processes(writer) if is_worth_it else nullcontext(writer) as write:

        def write_group(name: str, number: int) -> list[int]:
            atlas = site.atlases[name]
            own = atlas.openers[number * group_size(atlas) :][: group_size(atlas)]
            paged = own[np.isin(own, site.paged) & (atlas is site.atlas)]
            leaders = {guess: guarantees[guess] for guess in paged.tolist() if guess in guarantees}
            return write(OpenerGroup(name, number, atlas.of(own), site.rankings.of(paged), leaders))

        tasks: list[Callable[[], list[int]]] = [lambda: write_files(folder, _shared_files(site, assets))]
        for name, atlas in site.atlases.items():
            tasks += (partial(write_group, name, at) for at in range(ceil(len(atlas.openers) / group_size(atlas))))
        sizes = [size for done in runner.map("Pages", lambda task: task(), tasks) for size in done]
    return Written(len(_MAIN_PAGES) + 1 + len(site.paged), len(sizes), sum(sizes))
