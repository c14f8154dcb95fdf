"""The commands that should feel instant, and their first runs, which compile."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Figure, compile_kernels, run

_FIRST_RUN_SECONDS = 15


def commands(scratch: Path) -> Iterator[Figure]:
    for line in ("next slate BBBBY", "solve slate"):
        for flags in ("", " --hard", " --answers classic", " --answers classic --hard"):
            seconds = run(scratch, *(line + flags).split(), is_cold=True).seconds
            yield Figure(f"First run: {line}{flags}", seconds, "s", _FIRST_RUN_SECONDS)
    compile_kernels(scratch)
    lines = {"next slate BBBBY": 1.5, "next crane BBBBB --hard": 1.5, "next slate BBBBB corny BYBBB": 1.5, "rank": 1.5}
    lines["next slate BBBBY --answers classic"] = 1.5
    for line, target in (lines | {"--help": 0.3}).items():
        yield Figure(f"wordle-atlas {line}", median(run(scratch, *line.split()).seconds for _ in range(5)), "s", target)
