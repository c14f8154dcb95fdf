"""The commands that should feel instant."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import Figure, compile_kernels, run


def commands(scratch: Path) -> Iterator[Figure]:
    compile_kernels(scratch)
    lines = {"next slate BBBBY": 1.5, "next crane BBBBB --hard": 1.5, "next slate BBBBB corny BYBBB": 1.5, "rank": 1.5}
    lines["next slate BBBBY --answers classic"] = 1.5
    for line, target in (lines | {"--help": 0.3}).items():
        yield Figure(f"wordle-atlas {line}", median(run(scratch, *line.split()).seconds for _ in range(5)), "s", target)
