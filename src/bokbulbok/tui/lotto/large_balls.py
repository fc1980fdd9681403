"""The drawn balls, large and round."""

from collections.abc import Sequence
from functools import cache
from math import dist

from bokbulbok.lotto.rules import SIZE
from bokbulbok.painting import colour
from bokbulbok.reports.blocks import Ball, Line, Part, Span

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_STILL_TO_COME = "#34415c"


def large_balls(numbers: Sequence[int], is_roomy: bool) -> list[Line]:
    """Return seven balls in a row, the last being the bonus. Those not yet drawn are "??"."""
    disc = _disc(10 if is_roomy else 6)
    middle, side = len(disc) // 2, (len(disc[0]) - 4) // 2
    rows: list[list[Part]] = [[] for _ in disc]
    for at, number in enumerate([*numbers, *[0] * SIZE, 0][: SIZE + 1]):
        ink = colour(number) if number else _STILL_TO_COME
        face = Ball(number) if number else Span(" ?? ", f"#e6ebf5 on {ink}")
        for y, (row, line) in enumerate(zip(rows, disc, strict=True)):
            row.append((" + " if y == middle else "   ") if at == SIZE else "  " * bool(at))
            edge = Span(line[:side], ink)
            row += [edge, face, edge] if y == middle else [Span(line, ink)]
    return list(rows)


@cache
def _disc(across: int) -> list[str]:
    """Return a circle so many cells wide. A cell is twice as tall as wide, and has four dots."""
    radius = across / 2

    def cell(column: int, row: int) -> str:
        dots = [(column + x, 2 * row + y) for y in (0.5, 1.5) for x in (0.25, 0.75)]
        inside = [dist(dot, (radius, radius)) < radius for dot in dots]
        return _QUADRANTS[sum(is_in << at for at, is_in in enumerate(inside))]

    return ["".join(cell(x, y) for x in range(across)) for y in range(across // 2)]
