"""Reading a built site's data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from generator.atlas.downloads import NewerFormatError, read_follow_ups, read_openers
from generator.site import urls


@dataclass(frozen=True, eq=False, repr=False)
class Site:
    """The data of a built site. `load` makes one."""

    openers: pd.DataFrame
    """A row an opener, best first: downloads/openers.csv."""
    follow_ups: pd.DataFrame
    """A row for each opener and coloring: downloads/follow-ups.parquet."""


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    try:
        yield path.read_bytes()
    except OSError as error:
        raise ValueError(f"Could not read {path}: {error.strerror}. Give a site's folder, or build it again.") from None
    except NewerFormatError:
        raise ValueError(f"{path} is in a newer format than this version reads. Upgrade wordle-atlas.") from None
    except ValueError:
        raise ValueError(f"{path} is damaged, or is not from this build. Build or download it again.") from None


def load(folder: str | os.PathLike[str]) -> Site:
    """Read the site that `wordle-atlas build` wrote in `folder`, or a copy of its downloads/ there."""
    site = Path(os.path.expanduser(folder))  # noqa: PTH111 (pathlib raises on a name such as ~site)
    with _reading(site / urls.FOLLOW_UPS) as parquet:
        follow_ups, digest = read_follow_ups(parquet)
    with _reading(site / urls.OPENERS) as csv:
        return Site(read_openers(csv, digest), follow_ups)
