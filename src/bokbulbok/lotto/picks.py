"""Tickets picked by chance: each is one uniform choice among all 8,145,060 tickets."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice
from math import comb

from bokbulbok.chance import Seed, choices
from bokbulbok.lotto.rules import NUMBERS, SIZE, Ticket

ALL_TICKETS = comb(len(NUMBERS), SIZE)
PURPOSE = "lotto"

# _SETS_UP_TO[size][n] is how many sets of that size use only the numbers 1 to n.
_SETS_UP_TO = [[comb(n, size) for n in range(len(NUMBERS))] for size in range(SIZE + 1)]


def ticket_at(index: int) -> Ticket:
    """Return the ticket at an index, when all are sorted by highest number, then next highest.

    >>> ticket_at(0), ticket_at(ALL_TICKETS - 1)
    (Ticket([1, 2, 3, 4, 5, 6]), Ticket([40, 41, 42, 43, 44, 45]))
    """
    numbers = []
    for size in range(SIZE, 0, -1):
        highest = bisect_right(_SETS_UP_TO[size], index)
        index -= _SETS_UP_TO[size][highest - 1]
        numbers.append(highest)
    return Ticket(numbers)


def quick_picks(count: int, seed: Seed = None) -> Iterator[Ticket]:
    """Return `count` independent tickets. With one seed, a larger count only adds tickets.

    >>> list(quick_picks(2, seed=2026))
    [Ticket([4, 6, 11, 12, 13, 26]), Ticket([8, 22, 32, 35, 42, 43])]
    """
    return map(ticket_at, islice(choices(ALL_TICKETS, PURPOSE, seed), count))


def pick_more(chosen: Iterable[int], count: int, purpose: str, seed: Seed) -> list[int]:
    """Return `count` different numbers: the chosen ones, then random ones in the order drawn."""
    return distinct_numbers(chosen, count, choices(len(NUMBERS), purpose, seed))


def distinct_numbers(chosen: Iterable[int], count: int, stream: Iterator[int]) -> list[int]:
    """Return `count` different numbers: the chosen ones, then more from a stream of 0 to 44."""
    numbers = list(chosen)
    while len(numbers) < count:
        if (number := NUMBERS[next(stream)]) not in numbers:
            numbers.append(number)
    return numbers
