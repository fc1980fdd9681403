"""Rewrite the package's file of past draws from the stored ones. Run by `make built-in-draws`."""

import sys
from pathlib import Path

from bokbulbok.actions.draws import against_the_built_in, known_draws
from bokbulbok.official import built_in
from bokbulbok.official.archive import default_archive, settled
from bokbulbok.official.rounds import in_runs, korean_time

target = Path(sys.argv[1])
now = korean_time()
results = known_draws(default_archive(offline=True).file, None, now)
# A built-in round is never asked for again.
ready = settled(results, now)
rounds = range(1, max([*ready, built_in.rounds()[-1]]) + 1)
if lacking := set(rounds) - ready:
    sys.exit(f"[ERROR] Nothing was written: round {in_runs(lacking)} or its prizes are not stored.")
if changed := against_the_built_in(results.values()):
    print(f"Warning: round {in_runs(changed)} now differs from the last release.", file=sys.stderr)
target.write_text(built_in.file_text(map(results.get, rounds)), "ascii", newline="\n")
print(f"Wrote rounds {in_runs(rounds)}. Put that range in docs/draws.md.")
