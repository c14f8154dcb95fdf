"""What a standard build takes, and how many openers it finds to always win, on lists that are full of traps.

The second list is not bundled. To measure it, set PORTUGUESE_WORDS to a file of the 5,427 answers of a Portuguese game.
"""

import os
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.measure import LAST_RELEASE, Figure, run
from generator.words.lists import GUESS_LIMIT


def _build(scratch: Path, release: str | None, *flags: str) -> tuple[float, pd.DataFrame]:
    out = f"guarantees-{release}"
    cost = run(
        scratch, "build", *flags, "--effort", "standard", "--no-cache", "--out", out, is_cold=True, release=release
    )
    return cost.seconds, pd.read_csv(scratch / out / "downloads/openers.csv", index_col="word", keep_default_na=False)


def _falls(released: pd.DataFrame, openers: pd.DataFrame) -> Iterator[Figure]:
    gains = released[["total", "total_hard"]] - openers[["total", "total_hard"]]
    yield Figure("  mean fall of the totals, normal mode", gains["total"].mean(), "")
    yield Figure("  and in hard mode", gains["total_hard"].mean(), "")


def _extended(scratch: Path) -> Iterator[Figure]:
    released_seconds, released = _build(scratch, LAST_RELEASE, "--answers", "extended")
    yield Figure(f"--answers extended with {LAST_RELEASE}, from cold", released_seconds, "s")
    yield Figure("  openers that always win in hard mode", (released["worst_hard"] <= GUESS_LIMIT).sum(), "")
    seconds, openers = _build(scratch, None, "--answers", "extended")
    yield Figure("--answers extended, from cold", seconds, "s", round(released_seconds))
    yield Figure("  openers that always win in hard mode", (openers["worst_hard"] <= GUESS_LIMIT).sum(), "", None, 7307)
    yield from _falls(released, openers)


def _portuguese(scratch: Path, words: Path) -> Iterator[Figure]:
    flags = ("--answers", str(words.resolve()), "--language", "pt", "--pages", "5")
    released_seconds, released = _build(scratch, LAST_RELEASE, *flags)
    yield Figure(f"{len(released):,} Portuguese words with {LAST_RELEASE}, from cold", released_seconds, "s")
    seconds, openers = _build(scratch, None, *flags)
    yield Figure(f"{len(openers):,} Portuguese words, from cold", seconds, "s", 400)
    for mode, column in (("normal", "worst"), ("hard", "worst_hard")):
        before, after = (int((own[column] > GUESS_LIMIT).sum()) for own in (released, openers))
        yield Figure(f"  openers that can lose in {mode} mode", after, "", before)
    yield from _falls(released, openers)


def guarantees(scratch: Path) -> Iterator[Figure]:
    yield from _extended(scratch)
    if words := os.environ.get("PORTUGUESE_WORDS"):
        yield from _portuguese(scratch, Path(words))
