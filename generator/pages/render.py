"""Rendering the templates, and writing the site's files."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from generator.analysis.bits import Array
from generator.analysis.kernels.outcomes import LENGTHS_COUNTED
from generator.analysis.steps import Steps
from generator.basics.numerals import counted, fixed, percent
from generator.basics.resources import bundled
from generator.game.coloring import GUESS_LIMIT
from generator.pages import urls
from generator.pages.assets import Assets, collect_assets
from generator.pages.coloring_rows import ColoringRows
from generator.pages.lessons import lessons_for
from generator.pages.model import Site
from generator.pages.offline import describe_deploy
from generator.pages.opener import figures_of_opener, mode_summaries
from generator.pages.tile_styles import letters_picture

_MAIN_PAGES = {
    urls.HOME: "home",
    urls.SOLVE: "solve",
    urls.REVIEW: "review",
    urls.COMPARE: "compare",
    urls.LEARN: "learn",
}
_OPENERS_A_TASK = 64
_MOST_SITEMAP_URLS = 50_000

File = tuple[str, bytes]


class Written(NamedTuple):
    pages: int
    files: int
    size: int


class _WithoutIndents(Extension):
    """Indentation would be repeated in every opener's page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


class _Renderer:
    def __init__(self, site: Site, assets: Assets) -> None:
        self._site, self._assets, self._rows = site, assets, ColoringRows(site)
        self._jinja = Environment(
            loader=FileSystemLoader(bundled("templates")),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
            extensions=[_WithoutIndents],
        )
        self._jinja.filters |= {"fixed": fixed, "percent": percent, "counted": counted, "picture": letters_picture}
        self._jinja.filters["number"] = "{:,}".format
        self._jinja.globals.update(site=site, lists=site.lists, urls=urls, limit=GUESS_LIMIT, assets=assets.folder)
        self._jinja.globals.update(answers=site.lists.answers.described(), longest_counted=LENGTHS_COUNTED + 1)

    def shared_files(self) -> Iterator[File]:
        site = self._site
        yield from ((self._assets.folder + name, content) for name, content in self._assets.files.items())
        for listed in site.lists.answer_lists:
            yield site.download_url(listed), site.rankings_by_list[listed.name].csv(site.lists).encode()
        main_pages = {}
        for path, name in _MAIN_PAGES.items():
            file, content = self._page(path, name, lessons=lessons_for(site) if path == urls.LEARN else None)
            main_pages[path] = content
            yield file, content
        # It is served at any depth, so its links cannot be relative.
        yield self._page(urls.NOT_FOUND, "not-found", root=urlsplit(site.base_url or "/").path)
        deploy = describe_deploy(self._assets.folder, self._assets.files, main_pages)
        yield urls.SERVICE_WORKER, self._render("sw.js", deploy=deploy)
        if site.base_url:
            paths = [*_MAIN_PAGES, *map(site.opener_url, site.paged.tolist())]
            yield urls.SITEMAP, self._render("sitemap.xml", paths=paths[:_MOST_SITEMAP_URLS])

    def opener_pages(self, openers: Array) -> Iterator[File]:
        site = self._site
        for guess, rows in zip(openers.tolist(), self._rows.of(openers), strict=True):
            yield self._page(
                site.opener_url(guess),
                "opener",
                word=site.lists.guesses[guess],
                shown=site.shown[guess],
                is_answer=site.rankings.columns["is_answer"][guess],
                figures=figures_of_opener(site, guess),
                modes=mode_summaries(site, guess),
                rows=rows,
            )

    def _page(self, path: str, name: str, **values: Any) -> File:
        return urls.file_of(path), self._render(
            f"{name}.html", **{"root": urls.root_from(path)} | values, path=path, page=name
        )

    def _render(self, template: str, **values: Any) -> bytes:
        return self._jinja.get_template(f"{template}.jinja").render(values).encode()


def _write(folder: Path, files: Iterator[File]) -> list[int]:
    sizes = []
    for path, content in files:
        # Never `folder` itself: a build that is stopped deletes it while threads are still writing.
        for parent in reversed(Path(path).parents[:-1]):
            (folder / parent).mkdir(exist_ok=True)
        sizes.append((folder / path).write_bytes(content))
    return sizes


def write_site(site: Site, folder: Path, steps: Steps) -> Written:
    renderer = steps.call("Data for the browser", lambda: _Renderer(site, collect_assets(site)))
    # Generators: each does its rendering on the thread that writes it.
    tasks = [renderer.shared_files()]
    tasks += [
        renderer.opener_pages(site.paged[at : at + _OPENERS_A_TASK])
        for at in range(0, len(site.paged), _OPENERS_A_TASK)
    ]
    sizes = [size for done in steps.map("Pages", lambda files: _write(folder, files), tasks) for size in done]
    return Written(len(_MAIN_PAGES) + 1 + len(site.paged), len(sizes), sum(sizes))
