"""Where a user's computed results are kept."""

import os
from pathlib import Path


def cache_home() -> Path:
    """For a user with no home it is a path where nothing can be kept, so that they fare as with a read-only one."""
    if chosen := os.environ.get("WORDLE_ATLAS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    try:
        home = user_cache_path("wordle-atlas", appauthor=False)
    except RuntimeError:
        return Path(os.devnull)
    return home if home.is_absolute() else Path(os.devnull)
