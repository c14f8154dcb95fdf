"""What the service worker is told about a deploy."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

from generator.pages import urls


def describe_deploy(folder: str, asset_names: Iterable[str], main_pages: Mapping[str, bytes]) -> dict[str, Any]:
    """`main_pages` holds each main page by its path in urls.py."""
    needed = [
        name for name in asset_names if name.startswith("js/") or name in ("site.css", "icon.svg", "data/site.json")
    ]
    return {
        "pages": hashlib.sha256(main_pages[urls.HOME] + main_pages[urls.SOLVE]).hexdigest()[:10],
        "assets": folder,
        "offline": ["./", urls.SOLVE, *(folder + name for name in needed)],
    }
