"""What is stored for use without a connection. static/js/service-worker.js does the storing.

A first visit pays for all that it stores, so that is only what a game needs. A listed script brings all that it imports
with `import … from`. Any other asset, such as one that `import()` loads, is stored when it is first used.
"""

import hashlib
import posixpath
import re
from collections.abc import Mapping

from generator.site import urls

# Stored on the first visit. The look-up has put these in the browser's cache, so the worker just fetches them.
_LOOK_UP = ("site.css", "icon.svg", "js/boot.js", "js/ui/frame.js", "js/pages/home/main.js", "js/worker.js")
_DATA = ("site.json", "history.json")
# Stored on the first visit too. They travel inside sw.js, where together they compress to two thirds.
_GAME_PAGES = (urls.SOLVE, urls.REVIEW, urls.COMPARE)
_GAME_SCRIPTS = tuple(f"js/pages/{name}/main.js" for name in ("solve", "review", "compare", "offline", "not-found"))
# Stored once solve/ or review/ has been opened. Those pages load them when a visitor asks for what they do.
_ON_REQUEST = (
    "js/pages/solve/coach.js",
    "js/engine/boards-advice.js",
    "js/engine/share-grid.js",
    "js/ui/screenshot-reader.js",
)
# Patterns of the pages that are stored when they are first opened.
_OTHER_PAGES = (urls.PAIRS, urls.LEARN, urls.COLORINGS, urls.ANSWERS, urls.DATA, "opener/[^/]+/")

_IMPORT = re.compile(rb'\b(?:from|import) ?"(\.[^"]+\.js)"')


def _with_imports(starts: tuple[str, ...], assets: Mapping[str, bytes]) -> list[str]:
    names = list(starts)
    for name in names:
        for path in _IMPORT.findall(assets[name]):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))
            if imported not in names:
                names.append(imported)
    return names


def describe_deploy(folder: str, assets: Mapping[str, bytes], pages: Mapping[str, bytes]) -> dict[str, object]:
    """`assets` are by name within `folder`. `pages`, and all paths in the result, are from the root of the site."""

    def data_of(edition: str) -> list[str]:
        return [folder + name for data in _DATA if (name := urls.data_folder(edition) + data) in assets]

    look_up = _with_imports(_LOOK_UP, assets)
    inline = {path: pages[path] for path in _GAME_PAGES}
    scripts = _with_imports(_GAME_SCRIPTS, assets)
    inline |= {folder + name: assets[name] for name in scripts if name not in look_up}
    classic_pages = [urls.CLASSIC + path for path in (urls.HOME, *_GAME_PAGES) if urls.CLASSIC in pages]
    return {
        "assets": folder,
        "fetched": [urls.HOME, *(folder + name for name in look_up), *data_of("")],
        "inline": {path: content.decode() for path, content in inline.items()},
        "classic": classic_pages + data_of(urls.CLASSIC),
        "onRequest": [folder + name for name in _with_imports(_ON_REQUEST, assets) if name not in look_up + scripts],
        "otherPages": f"^({urls.CLASSIC if classic_pages else ''})?({'|'.join(_OTHER_PAGES)})$",
        # Browsers install a new worker when sw.js changes, so every stored page has to show in it.
        "digest": hashlib.sha256(b"".join(pages[path] for path in (urls.HOME, *classic_pages))).hexdigest()[:10],
    }
