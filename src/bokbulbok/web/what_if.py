"""How one game would have done in every draw."""

from bokbulbok.lotto.rules import Rank, Ticket
from bokbulbok.messages.check import CheckText, VerdictText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.checking import check
from bokbulbok.official.rounds import drawn_rounds, in_runs
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.official.winnings import totals
from bokbulbok.parsing import whole_number
from bokbulbok.quoting import excerpt
from bokbulbok.reports.check import best_wins
from bokbulbok.reports.figures import condition, money, rank_name
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.views import PastWin, RankRow, WhatIfView
from bokbulbok.web.visit import Visit, round_and_day


@page_call(Needs.DATA)
def of_game(visit: Visit, numbers: str) -> WhatIfView:
    """Return a game's counts by rank and its best rounds. A route writes it as 1-2-3-4-5-6."""
    game = Bet(Ticket(whole_number(each) or 0 for each in numbers.split("-")))
    outcome = check([Slip((game,))], drawn_rounds(visit.now), visit.archive, visit.now)
    total, best = totals(outcome.checks), list(best_wins(outcome.checks))
    verdict = PhoneText.AT_BEST(rank=rank_name(best[0][1])) if best else PhoneText.NEVER_WON
    rounds = excerpt(in_runs(outcome.found.results), 24)
    lines = [PhoneText.WOULD_HAVE(spent=total.spent, won=total.won)]
    if total.unknown:
        lines.append(CheckText.UNKNOWN_LEFT_OUT(count=total.unknown))
    return WhatIfView(
        game=visit.game(game, None),
        about=visit.say(PhoneText.EVERY_WEEK(rounds=rounds) if outcome.checks else ""),
        verdict=visit.say(verdict if outcome.checks else VerdictText.MISSING),
        lines=visit.say_all(lines),
        table=[
            RankRow(
                rank=visit.say(rank_name(rank)),
                condition=visit.say(condition(rank)),
                prize="",
                count=total.ranks[rank],
            )
            for rank in Rank
        ],
        best=[
            PastWin(
                title=visit.say(round_and_day(checked.round or 0)),
                prize=visit.say(money(checked.prizes.get(rank))),
                game=visit.game(game, checked.draw),
            )
            for checked, rank, _ in best
        ],
        unofficial=visit.unofficial(outcome.found.results),
        lack=visit.lack(outcome.found.missing),
    )
