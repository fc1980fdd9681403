"""What stands beside a check: its money in a few short lines, and its rounds that need a word."""

from collections.abc import Collection, Iterator
from datetime import date, datetime

from bokbulbok.errors import BokbulbokError, DownloadError
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText, SummaryText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.archive import Found
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import claim_by, days_left, drawn_at, in_runs
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, Totals, could_share_a_slip, totals, wins, worth
from bokbulbok.reports.blocks import Line, Role, Span
from bokbulbok.reports.figures import spoken, time_left


def winnings(total: Totals, is_spoken: bool = True) -> Iterator[Line]:
    """Yield the total won with its tax, and how many wins have no known prize."""
    if total.won or not total.unknown:
        yield CheckText.WON(won=total.won, tax=total.tax, left=total.won - total.tax)
    if is_spoken and (said := spoken(total.won)):
        yield CheckText.SPOKEN(amount=said)
    if total.unknown:
        yield CheckText.UNKNOWN_LEFT_OUT(count=total.unknown)


def summary(outcome: Outcome, today: date) -> Iterator[Line]:
    """Yield spent, won, claimable, expired, pending and the next deadline, in narrow lines."""
    total = totals(outcome.checks)
    yield Span(SummaryText.TITLE(games=count_games(outcome.slips)), Role.STRONG)
    yield SummaryText.SPENT(won=total.spent)
    yield SummaryText.WON(won=total.won)
    if said := spoken(total.won):
        yield ["  ", said]
    if total.tax:
        yield ["  ", SummaryText.AFTER_TAX(won=total.won - total.tax)]
    if total.unknown:
        yield ["  ", SummaryText.UNKNOWN(count=total.unknown)]
    every_win = [] if outcome.is_range else list(wins(outcome, today))
    claimable = [win for win in every_win if win.is_claimable]
    yield Span(SummaryText.CLAIMABLE(won=worth(claimable)), Role.STRONG)
    if any(win.standing is Standing.WHAT_IF for win in every_win):
        yield ["  ", SummaryText.NOT_COUNTED]
    if unknown := sum(win.prize is None for win in claimable):
        yield ["  ", SummaryText.UNKNOWN(count=unknown)]
    yield SummaryText.EXPIRED(won=worth(w for w in every_win if w.standing is Standing.EXPIRED))
    yield SummaryText.PENDING(games=_games_in(outcome, outcome.found.pending))
    if missing := outcome.found.missing:
        yield SummaryText.MISSING(games=_games_in(outcome, missing), rounds=in_runs(missing))
    if rounds := [win.round for win in claimable if win.round]:
        first = min(rounds)
        yield SummaryText.DEADLINE(day=claim_by(first), round=first)
        if days_left(first, today) < 0:
            yield ["  ", SummaryText.HOLIDAY]
        yield ["  ", time_left(first, today)]


def _games_in(outcome: Outcome, rounds: Collection[int]) -> int:
    if outcome.is_range:
        return len(rounds) * count_games(outcome.slips)
    among = set(rounds)
    return count_games(slip for slip in outcome.slips if among and outcome.round_of(slip) in among)


def notes(outcome: Outcome, now: datetime) -> Iterator[Text]:
    """Yield what to say about tax, and about rounds that were assumed or have no result.

    A round whose lack fails the command is not among them, since `failures` has its error.
    """
    found, assumed = outcome.found, outcome.assumed
    if not outcome.is_range and any(map(could_share_a_slip, outcome.checks)):
        yield CheckText.TAX_IF_ONE_SLIP
    yield from _pending(found, now)
    if assumed:
        yield CheckText.ASSUMED(round=assumed, date=drawn_at(assumed).date())
        yield CheckText.NEXT_DRAW(round=assumed + 1, time=drawn_at(assumed + 1))
    if found.missing and not outcome.failed:
        gap = missing(found)
        yield from (gap.reason, *gap.hints)
    elif found.trouble and not found.missing:
        if isinstance(found.trouble, DownloadError):
            yield CheckText.NUMBERS_ONLY
        yield found.trouble.reason


def what_if(outcome: Outcome) -> list[Text]:
    """Return a warning if --round put tickets of another round against this one."""
    asked = outcome.rounds[0] if outcome.rounds and not outcome.is_range else None
    others = {slip.round for slip in outcome.slips if slip.round and slip.round != asked}
    if not asked or not others:
        return []
    return [CheckText.WHAT_IF(own=in_runs(others), round=asked)]


def _pending(found: Found, now: datetime) -> Iterator[Text]:
    future = [round for round in found.pending if drawn_at(round) > now]
    if len(future) < len(found.pending):
        yield CheckText.UNPUBLISHED(round=found.pending[0])
    if future:
        yield CheckText.NOT_DRAWN(rounds=in_runs(future), time=drawn_at(future[0]))


def failures(outcome: Outcome) -> list[BokbulbokError]:
    """Return the error for rounds that could not be had, if that fails the command."""
    return [missing(outcome.found)] if outcome.failed else []


def missing(found: Found) -> BokbulbokError:
    """Return the error that says which rounds were not checked, why, and how to get them."""
    silent = ServiceText.OFFLINE if found.offline else ServiceText.LACKS_ROUND
    cause = found.trouble.reason if found.trouble else silent
    reason = CheckText.MISSING(rounds=in_runs(found.missing))
    return BokbulbokError(reason, cause, ServiceText.GET_BY_HAND)
