"""The draws that the site carries, and those that a person imports."""

from bokbulbok.actions.draws import import_draws, stored_draws, take_published
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.draws import StoreText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.rounds import (
    claimable_rounds,
    drawn_at,
    drawn_rounds,
    latest_round,
    round_on_sale,
)
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.web.views import Latest, RoundChoice, Rounds, Upload
from bokbulbok.web.visit import Visit, draw_view, round_and_day

__all__ = ["import_history", "latest", "rounds", "take"]


def take(visit: Visit, document: str) -> bool:
    """Store the site's draws, and return whether none had to wait for the phone's clock."""
    return take_published(visit.file, PhoneText.SITE, document, visit.now)


def import_history(visit: Visit, uploads: list[Upload]) -> str:
    """Store the rounds in some files, and return how many there were."""
    from bokbulbok.web.tickets import uploaded

    saved = import_draws(visit.file, map(uploaded, uploads), False, visit.now)
    return visit.say(StoreText.SAVED(added=saved.added, changed=saved.changed))


def latest(visit: Visit) -> Latest:
    """Return the last stored draw with its prizes, and whether a later one is lacking."""
    recent = stored_draws(visit.file, claimable_rounds(visit.now), visit.now)
    results = recent or stored_draws(visit.file, None, visit.now)
    if not results:
        lack = visit.notice(PhoneText.NO_DRAWS)
        return Latest(title="", day="", draw=None, prizes=[], lack=lack)
    round, draw, prizes = results[max(results)]
    return Latest(
        title=visit.say(PhoneText.ROUND(round=round)),
        day=visit.say(PhoneText.DRAWN_ON(day=drawn_at(round).date())),
        draw=draw_view(draw),
        prizes=[visit.say_all([rank_name(rank), money(prizes.get(rank))]) for rank in Rank],
        lack=visit.lack(drawn_rounds(visit.now)[round:]),
    )


def rounds(visit: Visit) -> Rounds:
    """Return every round with its date, from the one on sale back to the first."""
    every = range(round_on_sale(visit.now), 0, -1)
    choices = [RoundChoice(round=each, label=visit.say(round_and_day(each))) for each in every]
    return Rounds(latest=latest_round(visit.now), choices=choices)
