"""Numbers as balls, and the one place where a ticket's matches are marked."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from bokbulbok.lotto.rules import NUMBERS, Draw, Rank, Ticket
from bokbulbok.reports.blocks import Ball, Mark, Part


@lru_cache(maxsize=64)
def marking(drawn: tuple[int, ...], bonus: int | None = None) -> Mapping[int, Ball]:
    """Return each of the 45 numbers as a ball that is marked against those drawn."""
    marks = dict.fromkeys(drawn, Mark.MATCH) | ({bonus: Mark.BONUS} if bonus else {})
    return {number: Ball(number, marks.get(number, Mark.MISS)) for number in NUMBERS}


def matched(ticket: Iterable[int], drawn: Iterable[int], bonus: int | None = None) -> list[Ball]:
    """Return the ticket's balls, each marked against the numbers drawn so far."""
    return list(map(marking(tuple(drawn), bonus).__getitem__, ticket))


def against(ticket: Ticket, draw: Draw | None, rank: Rank | None) -> list[Ball]:
    """Return the ticket marked against a draw. The bonus is marked only where it counted."""
    if draw is None:
        return matched(ticket, ())
    return matched(ticket, draw.numbers, draw.bonus if rank and rank.needs_bonus else None)


def spaced(parts: Iterable[Part]) -> list[Part]:
    """Return balls, or other parts, with a space between them."""
    return [piece for part in parts for piece in (" ", part)][1:]


def drawn(draw: Draw) -> list[Part]:
    """Return a draw's six balls, and its bonus after a plus sign."""
    return [*spaced(map(Ball, draw.numbers)), " + ", Ball(draw.bonus)]
