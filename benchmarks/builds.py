"""Whole builds."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.measure import LAST_RELEASE, Figure, compile_kernels, run
from generator.atlas.fields import BUILT_MODES, in_mode
from generator.game.modes import Mode
from generator.words.lists import GUESS_LIMIT

_PROVEN = 100


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in _files(folder)) / 1e6


def _differing(one: dict[Path, bytes], other: dict[Path, bytes]) -> int:
    return sum(one.get(path) != other.get(path) for path in one | other)


def _digests(folder: Path) -> dict[Path, bytes]:
    return {path.relative_to(folder): hashlib.sha256(path.read_bytes()).digest() for path in _files(folder)}


def _proven(openers: pd.DataFrame, mode: Mode) -> int:
    """Of the best in this mode: those that always win come first, then the lower total, and of equals the proven."""
    total, worst, proven = (openers[in_mode(field, mode)] for field in ("total", "worst", "proven"))
    ranked = sorted(zip(worst > GUESS_LIMIT, total, ~proven, strict=True))
    return sum(not is_open for _, _, is_open in ranked[:_PROVEN])


def builds(scratch: Path) -> Iterator[Figure]:
    released = run(scratch, "build", "--out", "released", is_cold=True, release=LAST_RELEASE)
    yield Figure(f"Default build of {LAST_RELEASE} from cold", released.seconds, "s")
    yield Figure("  size", _megabytes(scratch / "released"), "MB")
    cost, site = run(scratch, "build", is_cold=True), scratch / "site"
    yield Figure("Default build from cold, both editions", cost.seconds, "s", round(1.2 * released.seconds))
    openers = pd.read_csv(site / "classic/downloads/openers.csv")
    for mode in BUILT_MODES:
        yield Figure(
            f"  proven of the best {_PROVEN} classic openers, {mode}", _proven(openers, mode), "", at_least=_PROVEN
        )
    yield Figure("  memory", cost.gigabytes, "GB", 2)
    yield Figure("  size", _megabytes(site), "MB", 300)
    yield Figure("  files", len(_files(site)), "", 18_000)
    rows = [line for page in site.glob("opener/*/*") for line in page.read_bytes().splitlines() if b"<tr id=" in line]
    yield Figure("  a table row", sum(map(len, rows)) / len(rows) + 1, "bytes", 160)

    compile_kernels(scratch)
    before = _digests(site)
    yield Figure("Rebuild from the cache, over the old site", run(scratch, "build").seconds, "s")
    yield Figure("  files that differ", _differing(before, _digests(site)), "", 0)
    (scratch / "newer.csv").write_text("date,word\n2025-09-30,geese\n")
    cost = run(scratch, "build", "--history", "newer.csv", "--out", "newer")
    yield Figure("Rebuild for a new history", cost.seconds, "s", round(0.6 * released.seconds))

    cost = run(scratch, "build", "--effort", "quick", "--no-cache", "--out", "quick", is_cold=True)
    yield Figure("Quick build from cold", cost.seconds, "s")
    yield Figure("  memory", cost.gigabytes, "GB", 2)
    yield Figure("  size", _megabytes(scratch / "quick"), "MB", 300)


def cores(scratch: Path) -> Iterator[Figure]:
    compile_kernels(scratch)
    one, two = (run(scratch, "build", "--no-cache", "--jobs", jobs, "--out", jobs).seconds for jobs in "12")
    yield Figure("Default build once compiled, 1 core", one, "s")
    yield Figure("  2 cores against 1", one / two, "times", at_least=1.8)
    yield Figure("  files that differ", _differing(_digests(scratch / "1"), _digests(scratch / "2")), "", 0)


def growth(scratch: Path) -> Iterator[Figure]:
    compile_kernels(scratch)
    for answers, effort in [("classic", "quick"), ("extended", "quick"), ("all", "quick"), ("extended", "standard")]:
        out = f"{answers}-{effort}"
        cost = run(scratch, "build", "--answers", answers, "--effort", effort, "--no-cache", "--out", out)
        yield Figure(f"--answers {answers} --effort {effort}", cost.seconds, "s", 900 if answers == "all" else None)
        yield Figure("  memory", cost.gigabytes, "GB", 4)
        yield Figure("  size", _megabytes(scratch / out), "MB", 1000)
