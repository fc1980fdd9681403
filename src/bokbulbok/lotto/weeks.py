"""The same tickets, week after week, against random draws."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from bokbulbok.chance import choices
from bokbulbok.lotto.picks import distinct_numbers
from bokbulbok.lotto.rules import NUMBERS, SIZE, Draw, Rank, Tally, Ticket

WEEKS_A_YEAR = 52


class Week(NamedTuple):
    """Weeks count from 1. `tally` is for this week, and `so_far` for all weeks up to it."""

    number: int
    draw: Draw
    tally: Tally
    so_far: Tally


def weeks(tickets: Sequence[Ticket], first: Draw, seed: str | None) -> Iterator[Week]:
    """Yield the week of the first draw, and then further weeks without end."""
    stream = choices(len(NUMBERS), "weeks", seed)
    counts: Counter[Rank | None] = Counter()
    draw = first
    for number in count(1):
        tally = Tally.of(tickets, draw)
        counts.update(tally.counts)
        yield Week(number, draw, tally, Tally(counts))
        *numbers, bonus = distinct_numbers([], SIZE + 1, stream)
        draw = Draw(numbers, bonus)


def best_rank(tally: Tally) -> Rank | None:
    """Return the best rank that any ticket won, or None."""
    return next((rank for rank in Rank if tally.counts[rank]), None)
