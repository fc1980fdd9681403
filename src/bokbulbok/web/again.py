"""The same numbers again, for people who play one set for years. Nothing is bought."""

from bokbulbok.actions.keeping import keep_for_weeks
from bokbulbok.messages import Text
from bokbulbok.messages.phone import PageText, PhoneText
from bokbulbok.official.rounds import in_runs, round_on_sale
from bokbulbok.official.slips import Bet
from bokbulbok.wallet.holdings import regulars
from bokbulbok.wallet.keeping import slips_in
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.keeping import kept_view
from bokbulbok.web.views import GameView, KeptView
from bokbulbok.web.visit import Visit
from bokbulbok.web.wallet_views import Repeat

_WEEKS = 2, 4, 10, 52
_REGULARS_OFFERED = 10


@page_call()
def choices(visit: Visit) -> list[Repeat]:
    """Return the spans of several weeks that can be chosen."""
    first = round_on_sale(visit.now)
    return [
        Repeat(weeks=n, label=visit.say(PhoneText.WEEKS(weeks=n, first=first, last=first + n - 1)))
        for n in _WEEKS
    ]


@page_call(Needs.STORAGE, changes=True)
def add(visit: Visit, id: int, weeks: int) -> KeptView:
    """Keep a slip's games for a number of weeks from the round on sale."""
    kept = keep_for_weeks(visit.file, id, weeks, visit.now)
    lines: list[Text] = [
        message(rounds=in_runs(each.round for each in held))
        for held, message in (
            (kept.added, PhoneText.ADDED_FOR),
            (kept.left_out, PhoneText.ALREADY_FOR),
        )
        if held
    ]
    if lines:
        lines.append(PageText.BUYS_NOTHING)
    return kept_view(visit, kept, Action.ADDED_AGAIN, lines)


@page_call(Needs.DATA)
def usual_games(visit: Visit) -> list[GameView]:
    """Return the games that stand in two or more rounds of the wallet, the most played first."""
    tickets = regulars(slips_in(visit.file))[:_REGULARS_OFFERED]
    return [visit.game(Bet(ticket), None) for ticket in tickets]
