"""The same numbers again, for people who play one set for years. Nothing is bought."""

from bokbulbok.actions.keeping import keep_again
from bokbulbok.messages import Text
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.rounds import in_runs, round_on_sale
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.wallet.keeping import slips_in
from bokbulbok.wallet.twins import regulars
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.views import Changed, GameView, Repeat
from bokbulbok.web.visit import Visit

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
def add(visit: Visit, id: int, weeks: int) -> Changed:
    """Keep a slip's games for so many weeks from the round on sale, and return what undoes that."""

    def rounds(slips: list[Slip]) -> str:
        return in_runs(slip.round or 0 for slip in slips)

    kept, repeats = keep_again(visit.file, id, weeks, visit.now)
    lines: list[Text] = [PhoneText.ADDED_FOR(rounds=rounds(kept))] * bool(kept)
    lines += [PhoneText.ALREADY_FOR(rounds=rounds(repeats))] * bool(repeats)
    said = visit.in_both(lambda each: each.notice(lines[0], [*lines[1:], PhoneText.BUYS_NOTHING]))
    return Changed(said=said, added=[slip.id or 0 for slip in kept], marked=[])


@page_call(Needs.DATA)
def usual_games(visit: Visit) -> list[GameView]:
    """Return the games that stand in two or more rounds of the wallet, the most played first."""
    tickets = regulars(slips_in(visit.file))[:_REGULARS_OFFERED]
    return [visit.game(Bet(ticket), None) for ticket in tickets]
