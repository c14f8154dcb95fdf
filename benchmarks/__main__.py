import argparse
import os
import platform
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.backtest import backtest
from benchmarks.boards import boards
from benchmarks.builds import builds, cores, growth
from benchmarks.cluster import cluster
from benchmarks.commands import commands
from benchmarks.guarantees import guarantees
from benchmarks.instruction_sets import each_instruction_set, features_in_use, name_of
from benchmarks.kernels import kernels
from benchmarks.pages import pages
from benchmarks.pairs import pairs
from benchmarks.proofs import all_proofs, rankings
from benchmarks.screenshots import screenshots
from benchmarks.search import search
from benchmarks.sheets import sheets

GROUPS = {
    group.__name__: group
    for group in (
        *(builds, pages, pairs, sheets, kernels, search, commands, cores, cluster, backtest, growth, guarantees),
        *(screenshots, rankings, all_proofs, boards),
    )
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure each figure against its target.")
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; default: all")
parser.add_argument("--each-instruction-set", action="store_true", help="with AVX-512, run for AVX2 as well")
parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="for screenshots: real ones, and more fonts")
arguments = parser.parse_args()
GROUPS["screenshots"] = partial(screenshots, folder=arguments.pictures)
names = arguments.groups or list(GROUPS)
if unknown := set(names) - set(GROUPS):
    parser.error(f"no group is called {unknown.pop()}")
if arguments.each_instruction_set:
    # Numba reads its target once, on import.
    for features in each_instruction_set(features_in_use()).values():
        environment = os.environ | {"NUMBA_CPU_FEATURES": features}
        if status := subprocess.run([sys.executable, "-m", "benchmarks", *names], env=environment).returncode:
            sys.exit(status)
    sys.exit()

# The targets are for two cores. Child processes inherit this.
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
print(f"{platform.platform()}, Python {platform.python_version()}, {name_of(features_in_use())}", flush=True)
with tempfile.TemporaryDirectory() as scratch:
    for name in GROUPS:
        for figure in GROUPS[name](Path(scratch)) if name in names else ():
            print(figure, flush=True)
