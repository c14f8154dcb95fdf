"""Scripts, styles and data, in one folder named by their content. Relative imports work, and caches cannot go stale."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import distribution
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

from rcssmin import cssmin
from rjsmin import jsmin

from generator.resources import bundled
from generator.site import urls
from generator.site.assets.pictures import app_icon
from generator.site.assets.tile_styles import tile_rules
from generator.site.data.files import data_files
from generator.site.data.follow_ups import fingerprint
from generator.site.model import Site
from generator.site.templating import as_json
from generator.site.translation.scripts import translated_script

_ICONS = {"icon-192.png": 192, "icon-512.png": 512}


class Assets(NamedTuple):
    folder: str
    files: dict[str, bytes]


def _notices(site: Site, plotly_js: bytes) -> str:
    banner = plotly_js[: plotly_js.index(b"*/")].decode().strip("/*\n ").replace("\n* ", "\n")
    licences = [file.read_text("utf-8") for file in distribution("plotly").files or [] if file.name == "LICENSE.txt"]
    parts = ["Wordle Atlas\n\n" + bundled("LICENSE").read_text("utf-8"), "\n\n".join([banner, *licences[:1]])]
    if site.lists.is_bundled:
        parts.append((bundled("data") / "README.md").read_text("utf-8"))
    return f"\n\n{'=' * 80}\n\n".join(parts)


def _web_manifest(site: Site) -> bytes:
    """Lets a visitor add the site to their Home Screen, where Safari does not delete their kept games."""
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for name, size in _ICONS.items()
    ]
    app = {"name": site.full_title, "lang": site.text.code, "start_url": "../../" + site.folder, "scope": "../../"}
    return as_json(app | {"display": "standalone", "icons": icons})


def _styles(folder: Path) -> str:
    return "".join(cssmin(path.read_text("utf-8")) + "\n" for path in sorted(folder.glob("*.css")))


def collect_assets(editions: Sequence[Site]) -> Assets:
    """The editions share all but their data."""
    site, static = editions[0], bundled("templates") / "static"
    files = {name: app_icon(size) for name, size in _ICONS.items()} | {"icon.svg": (static / "icon.svg").read_bytes()}
    for path in static.rglob("*.js"):
        name = path.relative_to(static).as_posix()
        files[name] = translated_script(name, jsmin(path.read_text("utf-8")), site.text).encode()
    files["site.css"] = (_styles(static / "css") + tile_rules(site.lists.length, site.lists.right_to_left)).encode()
    files["articles.css"] = _styles(static / "css" / "articles").encode()
    files["plotly.min.js"] = (package_files("plotly") / "package_data" / "plotly.min.js").read_bytes()
    files["notices.txt"] = _notices(site, files["plotly.min.js"]).encode()
    for edition in editions:
        files |= data_files(edition) | {urls.web_manifest(edition.folder): _web_manifest(edition)}
    files = dict(sorted(files.items()))
    digest = hashlib.sha256(b"".join(fingerprint(edition.atlas) for edition in editions))
    for name, content in files.items():
        digest.update(f"{name}\n{len(content)}\n".encode() + content)
    return Assets(f"assets/{digest.hexdigest()[:10]}/", files)
