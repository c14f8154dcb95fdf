"""What the service worker is told about a deploy.

A first visit pays for all that is stored. The look-up's own files are in the browser's cache by then, so the worker
fetches those. It carries the other pages and scripts inside sw.js, where together they compress to two thirds.
The second edition's pages and data are stored only once one of its pages has been opened.
"""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from typing import Any

from generator.site import urls

_LOOK_UP_STARTS_FROM = (
    "site.css",
    "icon.svg",
    "data/site.json",
    "js/boot.js",
    "js/ui/frame.js",
    "js/pages/home.js",
    "js/worker.js",
)
_PAST_ANSWERS = "data/history.json"
"""A review with a date needs it. Only the edition of `current` has it."""
_GAME_PAGES = (urls.SOLVE, urls.REVIEW, urls.COMPARE)
# No game needs these, so they are stored when they are first opened, as openers' pages are.
_PAGES_FOR_LATER = (urls.PAIRS, urls.LEARN, urls.DATA)
_STORED_SCRIPTS = tuple(f"js/pages/{name}.js" for name in ("solve", "review", "compare", "offline", "not-found"))
"""These are stored on the first visit, with all that they import at once. What they load on demand is not."""
_IMPORT = re.compile(rb'(?:from|import)"(\.[^"]+\.js)";')


def _with_imports(starts: tuple[str, ...], assets: Mapping[str, bytes]) -> list[str]:
    names = list(starts)
    for name in names:
        for path in _IMPORT.findall(assets[name]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
            if imported not in names:
                names.append(imported)
    return names


def describe_deploy(folder: str, assets: Mapping[str, bytes], main_pages: Mapping[str, bytes]) -> dict[str, Any]:
    """`assets` are by name within `folder`, and `main_pages` by their paths from the root of the whole site."""
    fetched = [*_with_imports(_LOOK_UP_STARTS_FROM, assets), *assets.keys() & {_PAST_ANSWERS}]
    carried = {path: main_pages[path] for path in _GAME_PAGES}
    carried |= {folder + name: assets[name] for name in _with_imports(_STORED_SCRIPTS, assets) if name not in fetched}
    second_data = (urls.data_folder(urls.CLASSIC) + name.removeprefix(urls.data_folder("")) for name in fetched)
    second = [
        *(urls.CLASSIC + path for path in (urls.HOME, *_GAME_PAGES) if urls.CLASSIC in main_pages),
        *(folder + name for name in second_data if name in assets),
    ]
    return {
        "assets": folder,
        "fetched": fetched,
        "second": second,
        "later": _PAGES_FOR_LATER,
        "carried": {path: content.decode() for path, content in carried.items()},
        # Browsers install a new worker when sw.js changes, so every stored page has to show in it.
        "digest": hashlib.sha256(b"".join(main_pages.get(path, b"") for path in (urls.HOME, *second))).hexdigest()[:10],
    }
