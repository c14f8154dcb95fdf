"""What marks a folder as a built site, and tells the build's files from anyone else's.

The manifest is a few lines, cheap enough for the server to read at every request. The inventory beside it names
every file that the build wrote, which is how a file added later is told from a page.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.errors import UserError
from generator.site.base_url import normal_base_url

MANIFEST = ".wordle-atlas.json"
INVENTORY = ".wordle-atlas-files.json"
KEPT_FILES = (".gitkeep", "CNAME")

_GENERATOR = "wordle-atlas"
_FORMAT = 1
_FINDER_LITTER = ".DS_Store"


@dataclass(frozen=True)
class Manifest:
    base_url: str | None


def write_manifest(folder: Path, base_url: str | None) -> None:
    """Claim every file now in `folder` for the build."""
    files = sorted({*_files_in(folder), MANIFEST, INVENTORY})
    manifest = {"generator": _GENERATOR, "format": _FORMAT, "base_url": base_url}
    (folder / INVENTORY).write_bytes(json.dumps(files, indent=0).encode() + b"\n")
    (folder / MANIFEST).write_bytes(json.dumps(manifest, indent=2).encode() + b"\n")


def read_manifest(folder: Path) -> Manifest | None:
    """None if `folder` has no manifest that this version can read."""
    fields = _json_in(folder / MANIFEST)
    if not isinstance(fields, dict) or (fields.get("generator"), fields.get("format")) != (_GENERATOR, _FORMAT):
        return None
    base_url = fields.get("base_url")
    try:
        return Manifest(None if base_url is None else normal_base_url(str(base_url)))
    except UserError:
        return None


def foreign_file(folder: Path) -> str | None:
    """The relative path of something in `folder` that no build wrote and a build would not keep, if there is any."""
    allowed = {*KEPT_FILES, _FINDER_LITTER}
    inventory = built_files(folder)
    if inventory is None:
        return min((path.name for path in folder.iterdir() if path.name not in allowed or path.is_dir()), default=None)
    allowed.update(inventory)
    unknown = (name for name in _files_in(folder) if name not in allowed)
    return min((name for name in unknown if not name.endswith("/" + _FINDER_LITTER)), default=None)


def missing_files(folder: Path) -> list[str]:
    """What the build wrote and `folder` lacks, nearest the top first. An unreadable inventory counts as missing."""
    inventory = built_files(folder)
    if inventory is None:
        return [INVENTORY]
    missing = (name for name in inventory.difference(_files_in(folder)) if not name.endswith(_FINDER_LITTER))
    return sorted(missing, key=lambda name: (name.count("/"), name))


def built_files(folder: Path) -> set[str] | None:
    """None if the manifest or the inventory cannot be read."""
    names = _json_in(folder / INVENTORY) if read_manifest(folder) else None
    return set(map(str, names)) if isinstance(names, list) else None


def _files_in(folder: Path | str, prefix: str = "") -> Iterator[str]:
    """Relative paths with forward slashes. A link counts as a file and is not followed."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _files_in(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def _json_in(file: Path) -> object:
    try:
        return json.loads(file.read_bytes())
    except (OSError, ValueError):
        return None
