"""How many openers a standard build finds to always win in hard mode, on a list that is full of traps."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.measure import LAST_RELEASE, Figure, run
from generator.words.lists import GUESS_LIMIT


def _build(scratch: Path, release: str | None) -> tuple[float, pd.DataFrame]:
    out = f"guarantees-{release}"
    flags = ("--answers", "extended", "--effort", "standard", "--no-cache", "--out", out)
    cost = run(scratch, "build", *flags, is_cold=True, release=release)
    return cost.seconds, pd.read_csv(scratch / out / "downloads/openers.csv", index_col="word", keep_default_na=False)


def guarantees(scratch: Path) -> Iterator[Figure]:
    released_seconds, released = _build(scratch, LAST_RELEASE)
    did_win = released["worst_hard"] <= GUESS_LIMIT
    yield Figure(f"--answers extended with {LAST_RELEASE}, from cold", released_seconds, "s")
    yield Figure("  openers that always win in hard mode", did_win.sum(), "")
    seconds, openers = _build(scratch, None)
    yield Figure("--answers extended, from cold", seconds, "s", round(released_seconds))
    yield Figure("  openers that always win in hard mode", (openers["worst_hard"] <= GUESS_LIMIT).sum(), "", None, 7000)
    gains = released[["total", "total_hard"]] - openers[["total", "total_hard"]]
    yield Figure("  mean fall of the totals, normal mode", gains["total"].mean(), "")
    yield Figure("  and in hard mode, where that release always wins", gains["total_hard"][did_win].mean(), "")
