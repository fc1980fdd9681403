"""Tickets that overlap as little as they can.

Two tickets that share 0 to 6 numbers both win in 400, 3,700, 13,900, 31,470, 60,486, 109,770 and
194,130 draws. The search lowers the sum of that over all pairs, by simulated annealing: each step
replaces one number with the cheapest one, after noise that falls as the search goes on.

The search is the same for every seed. The seed then shuffles the 45 numbers, which changes no
chance, so every seed's tickets are exactly as good.
"""

from importlib.resources import files
from itertools import islice, product
from math import comb

import numpy as np
from numpy.typing import NDArray

from bokbulbok.chance import BLOCK_BYTES, Seed, blocks
from bokbulbok.lotto.odds import exact_odds
from bokbulbok.lotto.picks import pick_more
from bokbulbok.lotto.plan import SURE_WIN, allowed_spread
from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank, Ticket

__all__ = ["spread"]

# From this count up, the first tickets of the sure set may beat the search, so both are tried.
_SURE_SET_FROM = 115
_STEPS_A_TICKET = 1_000
_MAX_STEPS = 60_000
_FORBIDDEN = 10**7
_FIRST_NOISE, _LAST_NOISE = 1_200, 150


def spread(count: int, seed: Seed = None) -> list[Ticket]:
    """Return 1 to 130 different tickets, chosen so that at least one of them often wins.

    >>> len({number for ticket in spread(7) for number in ticket})  # No number comes twice.
    42
    """
    count = allowed_spread(count)
    if count == SURE_WIN:
        best = _sure_set()
    elif count < _SURE_SET_FROM:
        best = _annealed(count)
    else:
        best = max(_sure_set()[:count], _annealed(count), key=lambda t: exact_odds(t).any_prize)
    renamed = dict(zip(NUMBERS, pick_more([], len(NUMBERS), "spread", seed), strict=True))
    return sorted(Ticket(renamed[number] for number in ticket) for ticket in best)


def _sure_set() -> list[Ticket]:
    lines = files("bokbulbok.lotto").joinpath("sure-win-130.txt").read_text("utf-8").splitlines()
    return [Ticket(map(int, line.split())) for line in lines if not line.startswith("#")]


def both_win(shared: int) -> int:
    """Return in how many draws two tickets with this many numbers in common both win."""
    own, fewest = SIZE - shared, Rank.FIFTH.matches
    in_neither = len(NUMBERS) - shared - 2 * own
    draws = 0
    for common, first, second in product(range(shared + 1), range(own + 1), range(own + 1)):
        others = SIZE - common - first - second
        if common + min(first, second) >= fewest and others >= 0:
            in_tickets = comb(shared, common) * comb(own, first) * comb(own, second)
            draws += in_tickets * comb(in_neither, others)
    return draws


def _annealed(count: int) -> list[Ticket]:
    """Return tickets with a low sum of `both_win` over all their pairs."""
    # Dealt in turn, so that up to seven tickets start with no number in common.
    tickets = (np.arange(count * SIZE) % len(NUMBERS)).reshape(count, SIZE).tolist()
    holds = np.zeros((len(NUMBERS), count), np.intp)
    holds[np.transpose(tickets), np.arange(count)] = 1
    weights, shared = holds.astype(np.float32), holds.T @ holds
    # What one more number in common with a ticket costs, by how many there already are.
    cost_of_more = np.diff([both_win(n) for n in range(SIZE + 1)]).astype(np.float32)
    steps = min(_STEPS_A_TICKET * count, _MAX_STEPS) if count * SIZE > len(NUMBERS) else 0
    for step, noise in enumerate(_noise(steps)):
        ticket, place = step % count, step // count % SIZE
        old = tickets[ticket][place]
        without_old = shared[ticket] - holds[old]
        costs = cost_of_more[without_old]
        costs[ticket] = _FORBIDDEN  # A ticket must not take a number twice.
        weights[old, ticket] = 0
        new = int((weights.dot(costs) - noise).argmin())
        weights[new, ticket] = 1
        if new != old:
            tickets[ticket][place], holds[old, ticket], holds[new, ticket] = new, 0, 1
            shared[ticket] = shared[:, ticket] = without_old + holds[new]
    return [Ticket(NUMBERS[at] for at in ticket) for ticket in tickets]


def _noise(steps: int) -> NDArray[np.float32]:
    """Return Gumbel noise for each step and number, falling from the first step to the last."""
    size = steps * len(NUMBERS)
    stream = b"".join(islice(blocks("spread search", ""), 4 * size // BLOCK_BYTES + 1))
    words = np.frombuffer(stream, "<u4", size).reshape(steps, len(NUMBERS))
    gumbel = -np.log(-np.log((words + 0.5) / 2**32))
    scale = np.geomspace(_FIRST_NOISE, _LAST_NOISE, steps)[:, np.newaxis]
    # Whole numbers, so that no machine's rounding can send the search another way.
    noise: NDArray[np.float32] = np.rint(gumbel * scale).astype(np.float32)
    return noise
