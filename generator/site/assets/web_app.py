"""The files that let a visitor add the site to their Home Screen, where Safari does not delete their kept games."""

from collections.abc import Sequence

from generator.site import urls
from generator.site.assets.canvas import Canvas
from generator.site.assets.pictures import dark_colors
from generator.site.model import Site
from generator.site.templating import as_json

_ICON_SIZES = (192, 512)


def _icon(size: int) -> bytes:
    """The four tiles of icon.svg, with the margin that phones need to round an icon off."""
    colors, side = dark_colors(), 0.26 * size
    canvas = Canvas(size, size, colors["paper"])
    for at, shade in enumerate(("gray", "yellow", "green", "green")):
        left, top = (size * (0.22 + 0.3 * step) for step in (at % 2, at // 2))
        canvas.box(left, top, side, side, side / 8, colors[shade])
    return canvas.png()


def web_app_files(editions: Sequence[Site]) -> dict[str, bytes]:
    """By their names in the assets' folder, which is two below the site's root. The app opens where it was added."""
    icons = {f"icon-{size}.png": size for size in _ICON_SIZES}
    files = {name: _icon(size) for name, size in icons.items()}
    for site in editions:
        manifest = {
            "name": site.full_title,
            "lang": site.text.code,
            "start_url": "../../" + site.folder,
            "scope": "../../",
            "display": "standalone",
            "icons": [
                {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
                for name, size in icons.items()
            ],
        }
        files[urls.web_manifest(site.folder)] = as_json(manifest)
    return files
