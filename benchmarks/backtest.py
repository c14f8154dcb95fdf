"""How the advice does on real puzzles, against the last release. $WORDLE_ATLAS_HISTORY names their date,word file."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import LAST_RELEASE, Figure, run

_ALLOWED_LOSS = 0.02


def backtest(scratch: Path) -> Iterator[Figure]:
    if not (history := os.environ.get("WORDLE_ATLAS_HISTORY")):
        print("The backtest is left out: set WORDLE_ATLAS_HISTORY to a file from `wordle-atlas history`.")
        return

    def played(flags: list[str], release: str | None) -> dict[str, float]:
        command = ["backtest", "--answers", "current", "--history", str(Path(history).resolve()), "--format", "json"]
        return dict(json.loads(run(scratch, *command, *flags, release=release).output))

    for mode, flags in {"normal": [], "hard": ["--hard"]}.items():
        before, now = played(flags, LAST_RELEASE), played(flags, None)
        yield Figure(f"Backtest of {LAST_RELEASE} on {before['games']} puzzles, {mode}", before["mean"], "")
        yield Figure("  this version", now["mean"], "", round(before["mean"] + _ALLOWED_LOSS, 3))
        yield Figure("  games lost", now["lost"], "", 0)
        yield Figure("  surprise", now["surprise"], "bits")
