"""What checked slips come to: each win, the totals, and what can still be claimed."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from bokbulbok.lotto.rules import PRICE, Rank
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.results import price
from bokbulbok.official.rounds import days_left, is_expired
from bokbulbok.official.slips import Bet, Slip


class Standing(Enum):
    """Whether a win can be cashed."""

    OPEN = auto()
    # Past the last day, but by so little that a holiday may have extended it.
    LATE = auto()
    EXPIRED = auto()
    CLAIMED = auto()
    # The ticket was not bought for this draw.
    WHAT_IF = auto()


class Win(NamedTuple):
    """One winning game. `prize` and `tax` are None where the prize is unknown."""

    round: int | None
    slip: Slip
    game: Bet
    rank: Rank
    prize: int | None
    tax: int | None
    standing: Standing

    @property
    def is_claimable(self) -> bool:
        """Whether the prize can still be cashed, or may be."""
        return self.standing in (Standing.OPEN, Standing.LATE)


class Totals(NamedTuple):
    """A win whose prize is unknown counts in `ranks` and `unknown`, but not in the money."""

    spent: int
    won: int
    tax: int
    ranks: dict[Rank, int]
    unknown: int


def totals(checks: Sequence[Checked]) -> Totals:
    """Return the sums over these draws, without visiting each win: a range can have millions."""
    ranks = dict.fromkeys(Rank, 0)
    spent = won = tax = unknown = 0
    for checked in checks:
        spent += len(checked.games) * (price(checked.round) if checked.round else PRICE)
        tax += sum(checked.taxes.values())
        for rank, positions in checked.winners.items():
            ranks[rank] += len(positions)
            won += len(positions) * checked.prizes.get(rank, 0)
            unknown += 0 if rank in checked.prizes else len(positions)
    return Totals(spent, won, tax, ranks, unknown)


def wins(outcome: Outcome, today: date) -> Iterator[Win]:
    """Yield every win, by round and then by rank."""
    for checked in outcome.checks:
        yield from wins_in(checked, today, is_what_if=outcome.is_range)


def wins_in(checked: Checked, today: date, is_what_if: bool = False) -> Iterator[Win]:
    """Yield one draw's wins, best rank first."""
    round = checked.round
    by_date = Standing.WHAT_IF if is_what_if or not round else _standing(round, today)
    for rank, positions in checked.winners.items():
        prize = checked.prizes.get(rank)
        for at in positions:
            slip, tax = checked.slips[at], prize and checked.taxes.get(at, 0)
            standing = by_date if slip.round in (None, round) else Standing.WHAT_IF
            if slip.stored and slip.stored.claimed and standing is not Standing.WHAT_IF:
                standing = Standing.CLAIMED
            yield Win(round, slip, checked.games[at], rank, prize, tax, standing)


def _standing(round: int, today: date) -> Standing:
    if is_expired(round, today):
        return Standing.EXPIRED
    return Standing.LATE if days_left(round, today) < 0 else Standing.OPEN


def worth(some: Iterable[Win]) -> int:
    """Return the known prizes of these wins together, before tax."""
    return sum(win.prize or 0 for win in some)


def tax_on(some: Iterable[Win]) -> int:
    """Return the known tax on these wins together."""
    return sum(win.tax or 0 for win in some)
