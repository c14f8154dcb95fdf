"""What the service worker is told about a deploy.

A first visit pays for all that is stored. The look-up's own files are in the browser's cache by then, so the worker
fetches those. It carries the other pages and scripts inside sw.js, where together they compress to two thirds.
"""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from typing import Any

from generator.pages import urls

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
"""A review with a date needs it. A site of its own words has none."""
_WORKER_ITSELF = "js/service-worker.js"
# No game needs these, so they are stored when they are first opened, as openers' pages are.
_PAGES_FOR_LATER = (urls.PAIRS, urls.LEARN, urls.DATA)
_SCRIPTS_FOR_LATER = (
    "js/engine/extras/",
    "js/ui/saving/",
    "js/ui/opening-tiles",
    "js/pages/opener",
    "js/pages/pairs",
    "js/pages/learn",
    "js/pages/data",
)
_FOLDER_FOR_LATER = "/later/"
_IMPORT = re.compile(rb'(?:from|import) "(\.[^"]+\.js)";')


def _look_up_assets(assets: Mapping[str, bytes]) -> list[str]:
    names = list(_LOOK_UP_STARTS_FROM)
    for name in names:
        for path in _IMPORT.findall(assets[name]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
            if imported not in names:
                names.append(imported)
    return names


def describe_deploy(folder: str, assets: Mapping[str, bytes], main_pages: Mapping[str, bytes]) -> dict[str, Any]:
    """`assets` are by name within `folder`, and `main_pages` by their paths in urls.py."""
    fetched = [*_look_up_assets(assets), *assets.keys() & {_PAST_ANSWERS}]
    carried = {path: page for path, page in main_pages.items() if path in (urls.SOLVE, urls.REVIEW, urls.COMPARE)}
    for name, content in assets.items():
        if (
            name.startswith("js/")
            and not name.startswith(_SCRIPTS_FOR_LATER)
            and _FOLDER_FOR_LATER not in name
            and name not in (*fetched, _WORKER_ITSELF)
        ):
            carried[folder + name] = content
    return {
        "assets": folder,
        "fetched": fetched,
        "later": _PAGES_FOR_LATER,
        "carried": {path: content.decode() for path, content in carried.items()},
        # Browsers install a new worker when sw.js changes, so every stored page has to show in it.
        "homeDigest": hashlib.sha256(main_pages[urls.HOME]).hexdigest()[:10],
    }
