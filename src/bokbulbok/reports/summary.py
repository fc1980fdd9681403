"""A check in a few short lines: the money, and what is left to claim."""

from collections.abc import Collection, Iterator
from datetime import date

from bokbulbok.messages.check import CheckText, SummaryText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import claim_by, days_left, in_runs
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, Totals, totals, wins, worth
from bokbulbok.reports.claims import time_left
from bokbulbok.reports.prizes import spoken
from bokbulbok.reports.styled import Line, Span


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
    yield Span(SummaryText.TITLE(games=count_games(outcome.slips)), "bold")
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
    yield Span(SummaryText.CLAIMABLE(won=worth(claimable)), "bold")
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
