"""What a front end in a browser relies on: no thread, no terminal, and no heavy library."""

import subprocess
import sys

from support import keep, result

SCRIPT = """
import _thread, sys
sys.modules |= dict.fromkeys(["rich", "textual", "numpy", "httpx", "PIL"])
_thread.start_new_thread = _thread.start_joinable_thread = None

from datetime import datetime
from bokbulbok.actions import crossing, keeping, tickets, wallet, weeks
from bokbulbok.lotto import Draw
from bokbulbok.messages import Language
from bokbulbok.official.archive import default_archive
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_text
from bokbulbok.reports import check, games, wallet as slips
from bokbulbok.reports.blocks import unrolled, unstyled

def show(blocks):
    print(*(unstyled(line, Language.ENGLISH) for line in unrolled(blocks)), sep="\\n")

now, archive = datetime.fromisoformat("2026-08-24 09:00+09:00"), default_archive(True)
reading = gather(from_text("paste", "1238회 구매\\nA 자동 02 13 18 32 38 45", now))
show(check.blocks(tickets.check_tickets(reading, archive, now), now, {}))
show(slips.added_counts(keeping.keep_tickets(reading, archive, now)))
show([slips.to_claim_title(wallet.open_wallet(archive, now).held)])

bridge = crossing.begin(12, "2026-08-24", now.date())
for side in bridge.bridge:
    bridge.game.step(side)
show([*games.verdict(bridge), crossing.record(bridge, archive.file), *crossing.share(bridge)])

bought = weeks.buy(weeks.games_for("1천만원"), [], "2026")
season = weeks.Season(bought, Draw([4, 6, 11, 12, 13, 26], 1), "2026")
show([games.week_verdict(season.week), *games.week_lines(season.week)])
"""


def test_checking_keeping_and_both_games():
    keep(result())
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], encoding="utf-8")
    for part in (
        "Wins: 3rd",
        "To claim: 1,418,700 won",
        "Outcome: success",
        "Streak: 1 day",
        "Week 1: 1st",
        "Spent: 10,000,000 won",
    ):
        assert part in printed
