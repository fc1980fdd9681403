"""Balls three rows high."""

from collections.abc import Iterable

from bokbulbok.lotto.rules import SIZE
from bokbulbok.messages import Text
from bokbulbok.reports.balls import ball, colour
from bokbulbok.reports.styled import Span
from bokbulbok.tui.theme import QUIET

Rows = list[list[Text | Span]]


def large_balls(numbers: Iterable[int | None]) -> Rows:
    """None is a ball still to come, and a seventh is the bonus."""
    rows: Rows = [[], [], []]
    for at, number in enumerate(numbers):
        gaps = ["   ", " + ", "   "] if at == SIZE else [" "] * 3
        for row, gap, parts in zip(rows, gaps, _large(number), strict=True):
            row += [gap, *parts]
    return rows


def _large(number: int | None) -> Rows:
    if number is None:
        return [[Span(row, QUIET)] for row in (" ╭──╮ ", " │??│ ", " ╰──╯ ")]
    top, left, right, bottom = (
        Span(part, colour(number)) for part in (" ▄▄▄▄ ", "▐", "▌", " ▀▀▀▀ ")
    )
    return [[top], [left, ball(number), right], [bottom]]
