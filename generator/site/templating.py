"""The one Jinja environment, and writing what it renders."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from generator.resources import bundled
from generator.search.results import LENGTHS_COUNTED
from generator.site import urls
from generator.site.assets.tile_styles import letters_picture
from generator.site.model import WORDLE, SiteIdentity, described
from generator.site.translation.translator import tag

File = tuple[str, bytes]


class _WithoutIndents(Extension):
    """Indentation would be repeated in every opener's page."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"\n\s+", "\n", source)


@dataclass(frozen=True)
class Templates:
    site: SiteIdentity
    """The main pages need the whole Site here."""
    assets_folder: str
    """From the root of the whole site, as are the paths of the files that are made here."""

    @property
    def data_folder(self) -> str:
        return self.assets_folder + urls.data_folder(self.site.folder)

    @cached_property
    def _jinja(self) -> Environment:
        jinja = Environment(
            loader=FileSystemLoader(bundled("templates")),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            auto_reload=False,
            extensions=[_WithoutIndents, "jinja2.ext.i18n"],
        )
        site, text = self.site, self.site.text
        jinja.install_gettext_callables(text.html, text.nhtml)  # type: ignore[attr-defined]
        jinja.filters.update(fixed=text.fixed, number=text.fixed, percent=text.percent, dated=text.dated)
        jinja.filters.update(round_percent=text.round_percent, listed=text.listed, picture=letters_picture)
        # The extension's own `_` looks gettext up at every call, which doubles its cost.
        jinja.globals.update(_=text.html, tag=tag, urls=urls, site=site, lists=site.lists, limit=site.lists.limit)
        jinja.globals.update(game=site.own_game.name, is_wordle=site.own_game.name == WORDLE)
        jinja.globals.update(answers=described(site.lists.answers, text), longest_counted=LENGTHS_COUNTED + 1)
        jinja.globals["assets"] = "../" * site.folder.count("/") + self.assets_folder
        jinja.globals["list_names"] = " ".join(listed.name for listed in site.lists.playable_lists)
        return jinja

    def page(self, path: str, name: str, **values: Any) -> File:
        values = {"root": urls.root_from(path)} | values
        return self.site.folder + urls.file_of(path), self.render(f"{name}.html", **values, path=path, page=name)

    def render(self, template: str, **values: Any) -> bytes:
        return self._jinja.get_template(f"{template}.jinja").render(values).encode()


def write_files(folder: Path, files: Iterable[File]) -> list[int]:
    """Returns their sizes."""
    sizes = []
    for path, content in files:
        # Never `folder` itself: a build that is stopped deletes it while others are still writing.
        for parent in reversed(Path(path).parents[:-1]):
            (folder / parent).mkdir(exist_ok=True)
        sizes.append((folder / path).write_bytes(content))
    return sizes


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()
