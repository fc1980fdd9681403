"""Each kept slip with what it won, and what its owner has to do about it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import IntEnum, auto
from typing import NamedTuple

from bokbulbok.lotto.rules import Draw
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome, check
from bokbulbok.official.rounds import days_left
from bokbulbok.official.slips import Slip
from bokbulbok.official.winnings import Win, wins, worth
from bokbulbok.store import DataFile

WARNING_DAYS = 30


class State(IntEnum):
    """From the most urgent to the least."""

    TO_CLAIM = auto()
    UNCHECKED = auto()
    PENDING = auto()
    CLAIMED = auto()
    EXPIRED = auto()
    LOST = auto()


class Holding(NamedTuple):
    """`draw` is None while the round's result is not to be had."""

    slip: Slip
    round: int
    draw: Draw | None
    wins: Sequence[Win]
    state: State


class News(NamedTuple):
    """Results that were not told before, and prizes newly in their last days."""

    results: list[Holding]
    deadlines: list[Holding]

    @property
    def ids(self) -> list[list[int]]:
        """The ids of both kinds, to mark once this has been told."""
        return [[each.slip.id or 0 for each in part] for part in self]


def holdings(outcome: Outcome, today: date) -> list[Holding]:
    """Return each checked slip with its wins and its state, in the order given."""
    won = defaultdict(list)
    for win in wins(outcome, today):
        won[id(win.slip)].append(win)
    pending, held = set(outcome.found.pending), []
    for slip in outcome.slips:
        round = slip.round or 0
        result = outcome.found.results.get(round)
        if result:
            state = _state(slip, won[id(slip)])
        else:
            state = State.PENDING if round in pending else State.UNCHECKED
        held.append(Holding(slip, round, result and result.draw, won[id(slip)], state))
    return held


def _state(slip: Slip, won: Sequence[Win]) -> State:
    if not won:
        return State.LOST
    if slip.claimed:
        return State.CLAIMED
    return State.TO_CLAIM if won[0].is_claimable else State.EXPIRED


def as_stored(file: DataFile, slips: Sequence[Slip], now: datetime) -> list[Holding]:
    """Return the slips' holdings from the stored draws alone."""
    return holdings(check(slips, None, Archive(file, None), now), now.date())


def still_to_claim(held: Iterable[Holding]) -> list[Holding]:
    """Return the slips with a prize that can be cashed and has not been."""
    return [each for each in held if each.state is State.TO_CLAIM]


def soonest_and_best(due: Sequence[Holding], most: int) -> list[Holding]:
    """Return the first few of the slips to claim. The best prize is among them, if need be last."""
    best = min(due, key=lambda each: (each.wins[0].rank.place, -worth(each.wins)), default=None)
    shown = list(due[:most])
    return [*shown[:-1], best] if best and not any(each is best for each in shown) else shown


def by_urgency(held: Iterable[Holding]) -> list[Holding]:
    """Return first what needs attention, the soonest first; then the settled, the latest first."""

    def urgency(each: Holding) -> tuple[State, int]:
        is_settled = each.state >= State.CLAIMED
        return (State.CLAIMED, -each.round) if is_settled else (each.state, each.round)

    return sorted(held, key=urgency)


def news(held: Sequence[Holding], today: date) -> News:
    """Return what has not been told yet."""
    results = [each for each in held if each.draw and not each.slip.told]
    due = [each for each in still_to_claim(held) if days_left(each.round, today) <= WARNING_DAYS]
    return News(results, by_urgency(each for each in due if not each.slip.warned))
