"""Whole-process CPU time and memory, as ratios within one run. Exits 1 if a target is missed.

Arguments pick suites by name; with none, all are run.
"""

import os
import platform
import sys
import tempfile
from pathlib import Path

import suites

SUITES = {
    "games": suites.games,
    "check": suites.check,
    "reading": suites.reading,
    "wallet": suites.wallet,
    "photos": suites.photos,
    "chances": suites.chances,
    "screen": suites.screen,
}


def report(suites):
    """Run the suites and print their figures. Returns the exit code."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    for name in sys.argv[1:] or suites:
        with tempfile.TemporaryDirectory() as folder:
            for work, figure, relation, target in suites[name](Path(folder)):
                met = figure <= target if relation == "<=" else figure >= target
                missed += not met
                verdict = "ok" if met else "MISSED"
                print(f"{work:<62}{figure:7.2f} {relation} {target:<4} {verdict}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(report(SUITES))
