"""Each kept slip with what it won, and what its owner has to do about it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from enum import IntEnum, auto
from typing import NamedTuple

from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import Outcome, check
from bokbulbok.official.results import Result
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
    """`result` is None while the round's is not to be had."""

    slip: Slip
    round: int
    result: Result | None
    wins: Sequence[Win]
    state: State

    @property
    def draw(self) -> Draw | None:
        """The round's balls, if they are known."""
        return self.result and self.result.draw


class News(NamedTuple):
    """Results that were not told before, and prizes newly in their last days.

    `corrected` are those among the results that were told, but have won something else since.
    """

    results: list[Holding]
    deadlines: list[Holding]
    corrected: list[Holding]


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
        held.append(Holding(slip, round, result, won[id(slip)], state))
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


def counted_twice(held: Iterable[Holding]) -> list[list[Win]]:
    """Return each winning game that stands on several slips, once from each, best rank first.

    Slips that were all scanned are known to be different ones, and are left out.
    """
    same: dict[object, dict[int | None, Win]] = defaultdict(dict)
    for each in held:
        for win in each.wins:
            same[each.round, win.game.ticket][each.slip.id] = win
    groups = [list(on.values()) for on in same.values() if len(on) > 1]
    unsure = [group for group in groups if not all(win.slip.is_scanned for win in group)]
    return sorted(unsure, key=lambda group: group[0].rank.place)


def news(held: Sequence[Holding], today: date) -> News:
    """Return what has not been told yet."""
    results, corrected = [], []
    for each in held:
        if each.result and not each.slip.told:
            results.append(each)
        elif each.result and each.slip.told_of not in (None, told_of(each.result)):
            was, now = _as_told(each.slip, each.result), _prizes(each.slip, each.result)
            if was != now:
                results.append(each)
            # An amount that has only now come out is news, but corrects nothing.
            if any(old not in (new, (new[0], None)) for old, new in zip(was, now, strict=True)):
                corrected.append(each)
    due = [each for each in still_to_claim(held) if days_left(each.round, today) <= WARNING_DAYS]
    return News(results, by_urgency(each for each in due if not each.slip.warned), corrected)


def told_of(result: Result) -> str:
    """Return a result as a slip remembers it. A prize that is unknown is 0."""
    draw, prizes = result.draw, (result.prizes.get(rank, 0) for rank in Rank)
    return " ".join(map(str, [*draw.numbers, draw.bonus, *prizes]))


def _as_told(slip: Slip, result: Result) -> list[tuple[Rank | None, int | None]]:
    figures = list(map(int, (slip.told_of or "").split()))
    numbers, (bonus, *amounts) = figures[:SIZE], figures[SIZE:]
    prizes = {rank: won for rank, won in zip(Rank, amounts, strict=False) if won}
    told = result._replace(draw=Draw(numbers, bonus), prizes=prizes if amounts else result.prizes)
    return _prizes(slip, told)


def _prizes(slip: Slip, result: Result) -> list[tuple[Rank | None, int | None]]:
    ranks = [result.draw.rank(game.ticket) for game in slip.games]
    return [(rank, rank and result.prizes.get(rank)) for rank in ranks]
