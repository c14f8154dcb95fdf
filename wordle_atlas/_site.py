"""Reading a built site's data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd

from generator.pages import urls
from generator.pages.manifest import INVENTORY, MANIFEST, built_files, read_manifest
from generator.results.downloads import NewerFormatError, read_follow_ups, read_openers


class Site:
    """The data of a built site. `load` makes one."""

    def __init__(self, openers: pd.DataFrame, follow_ups: pd.DataFrame | None) -> None:
        self._openers, self._follow_ups = openers, follow_ups

    @property
    def openers(self) -> pd.DataFrame:
        """A row an opener, best first: downloads/openers.csv."""
        return self._openers

    @property
    def follow_ups(self) -> pd.DataFrame:
        """A row for each opener and coloring: downloads/follow-ups.parquet."""
        if self._follow_ups is None:
            raise ValueError(f"This site was built by a version that wrote no {urls.FOLLOW_UPS}. Build it again.")
        return self._follow_ups


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    try:
        yield path.read_bytes()
    except OSError as error:
        raise ValueError(f"Could not read {path}: {error.strerror}. Give a folder that `build` wrote.") from None
    except NewerFormatError:
        raise ValueError(f"{path} is in a newer format than this version reads. Upgrade wordle-atlas.") from None
    except ValueError:
        raise ValueError(f"{path} is damaged, or is not from this build. Build or download it again.") from None


def load(folder: str | os.PathLike[str]) -> Site:
    """Read the site that `wordle-atlas build` wrote in `folder`, or a copy of its downloads/ there."""
    site = Path(os.path.expanduser(folder))  # noqa: PTH111 (pathlib raises on a name such as ~site)
    written = built_files(site)
    if written is None and os.path.lexists(site / MANIFEST):
        if read_manifest(site):
            raise ValueError(f"{site / INVENTORY} is missing or damaged. Build or download the site again.")
        raise ValueError(f"{site / MANIFEST} is damaged or from a newer version. Upgrade wordle-atlas, or build again.")
    follow_ups, digest = None, None
    if written is None or urls.FOLLOW_UPS in written:
        with _reading(site / urls.FOLLOW_UPS) as parquet:
            follow_ups, digest = read_follow_ups(parquet)
    with _reading(site / urls.download(None)) as csv:
        return Site(read_openers(csv, digest), follow_ups)
