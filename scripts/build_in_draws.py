"""Rewrite the package's file of past draws from the stored ones. Run by `make built-in-draws`."""

import sys
from pathlib import Path

from bokbulbok.lotto.rules import Rank
from bokbulbok.official import built_in
from bokbulbok.official.archive import default_archive
from bokbulbok.official.results import in_use
from bokbulbok.official.rounds import drawn_rounds, in_runs, korean_time
from bokbulbok.official.stored_draws import records, settled

target = Path(sys.argv[1])
now = korean_time()
results = {
    round: in_use(official)
    for round, said in records(default_archive(offline=True).file, drawn_rounds(now)).items()
    if (official := [each for each in said if not each.source.is_unofficial])
}
# A built-in round is never asked for again.
ready = settled(results, now)
rounds = range(1, max([*ready, built_in.rounds()[-1]]) + 1)
if lacking := set(rounds) - ready:
    sys.exit(f"[ERROR] Nothing was written: round {in_runs(lacking)} lacks an official result.")
if changed := [n for n in built_in.rounds() if results[n].contradicts(built_in.result(n))]:
    print(f"Warning: round {in_runs(changed)} now differs from the last release.", file=sys.stderr)
lines = ["# Lotto 6/45: round, six numbers, bonus, five prizes in won. 0 means that nobody won."]
for round, draw, prizes, _ in map(results.get, rounds):
    figures = round, *draw.numbers, draw.bonus, *(prizes.get(rank, 0) for rank in Rank)
    lines.append(" ".join(map(str, figures)))
target.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
print(f"Wrote rounds {in_runs(rounds)}. Put that range in docs/draws.md.")
