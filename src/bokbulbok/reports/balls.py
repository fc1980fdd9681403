"""Numbers as balls in the official colours. A match has a shape too, for when colour is off."""

from collections.abc import Iterable, Sequence
from functools import cache

from bokbulbok.lotto.rules import Draw, Rank, Ticket
from bokbulbok.messages import Text
from bokbulbok.reports.styled import Span

# Yellow for 1-10, blue for 11-20, then red, grey and green.
_COLOURS = "#fbc400", "#69c8f2", "#ff7272", "#aaaaaa", "#b0d840"


def colour(number: int) -> str:
    """Return the official colour of a number's ball."""
    return _COLOURS[(number - 1) // 10]


@cache
def ball(number: int, brackets: str = "  ") -> Span:
    """Return the number on its colour, between two brackets or spaces."""
    return Span(f"{brackets[0]}{number:02}{brackets[1]}", f"bold #101010 on {colour(number)}")


def _spaced(spans: Iterable[Span]) -> list[Text | Span]:
    parts: list[Text | Span] = [part for span in spans for part in (" ", span)]
    return parts[1:]


def row(numbers: Iterable[int]) -> list[Text | Span]:
    """Return the numbers as balls side by side."""
    return _spaced(map(ball, numbers))


def drawn(draw: Draw) -> list[Text | Span]:
    """Return a draw's six balls, and its bonus after a plus sign."""
    return [*row(draw.numbers), " + ", ball(draw.bonus)]


def marked(
    ticket: Sequence[int], matched: Iterable[int], bonus: int | None = None
) -> list[Text | Span]:
    """Return the numbers with a match as [07], a bonus as (07), and the rest plain."""
    balls = {number: ball(number, "[]") for number in matched if number in ticket}
    if bonus:
        balls[bonus] = ball(bonus, "()")
    return _spaced(balls.get(number, Span(f" {number:02} ", "")) for number in ticket)


def against(ticket: Ticket, draw: Draw, rank: Rank | None) -> list[Text | Span]:
    """Return the ticket marked against a draw. The bonus is marked only where it counted."""
    return marked(ticket, draw.numbers, draw.bonus if rank is Rank.SECOND else None)
