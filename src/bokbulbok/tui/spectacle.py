"""The pictures of a draw: large round balls, and more confetti for a better rank."""

import random
from collections.abc import Sequence

from rich.cells import cell_len

from bokbulbok.lotto.rules import NUMBERS, SIZE, Rank
from bokbulbok.painting import colour
from bokbulbok.reports.blocks import Ball, Line, Part, Span

_SMALL_BALL = ["▗▟██▙▖", "██████", "▝▜██▛▘"]
_LARGE_BALL = [" ▗▄████▄▖ ", "▟████████▙", "██████████", "▜████████▛", " ▝▀████▀▘ "]
_STILL_TO_COME = "#34415c"

# For each rank: the frames it lasts, and the scraps in every thousand cells.
FRAMES = {Rank.FIRST: 120, Rank.SECOND: 70, Rank.THIRD: 45, Rank.FOURTH: 22, Rank.FIFTH: 12}
_SCRAPS = {Rank.FIRST: 220, Rank.SECOND: 120, Rank.THIRD: 60, Rank.FOURTH: 25, Rank.FIFTH: 8}
_SHAPES = "*+.'~%$"


def large_balls(numbers: Sequence[int], is_roomy: bool) -> list[Line]:
    """Return seven balls in a row, the last being the bonus. Those not yet drawn are "??"."""
    disc = _LARGE_BALL if is_roomy else _SMALL_BALL
    *main, bonus = [*numbers, *[0] * (SIZE + 1 - len(numbers))]
    rows: list[Line] = []
    for y, line in enumerate(disc):
        is_middle = y == len(disc) // 2
        six = [part for number in main for part in ("  ", *_ball_row(line, number, is_middle))]
        rows.append([*six[1:], " + " if is_middle else "   ", *_ball_row(line, bonus, is_middle)])
    return rows


def _ball_row(line: str, number: int, is_middle: bool) -> list[Part]:
    """Return one row of a ball. The middle row shows the number, or "??" for 0."""
    ink = colour(number) if number else _STILL_TO_COME
    if not is_middle:
        return [Span(line, ink)]
    face = Ball(number) if number else Span(" ?? ", f"#e6ebf5 on {ink}")
    edge = Span(line[: (len(line) - 4) // 2], ink)
    return [edge, face, edge]


def confetti(rank: Rank, frame: int, width: int, height: int, centre: Sequence[Span]) -> list[Line]:
    """Return one frame: confetti falling around the `centre` lines, which hold plain text."""
    chance = random.Random(rank.place)
    grid: list[list[Part]] = [[" "] * width for _ in range(height)]
    for _ in range(width * height * _SCRAPS[rank] // 1000):
        x, y, speed = chance.randrange(width), chance.randrange(height), chance.uniform(0.3, 1)
        # The shapes run from plain to rich, and a lower rank gets only the plain ones.
        shape = chance.choice(_SHAPES[: len(_SHAPES) + 1 - rank.place])
        grid[int(y + frame * speed) % height][x] = Span(shape, colour(chance.choice(NUMBERS)))
    top = max(0, (height - len(centre)) // 2)
    clear = min(width, max(cell_len(str(line.text)) for line in centre) + 4)
    left = (width - clear) // 2
    for row, line in zip(grid[top:], centre, strict=False):
        spare = clear - cell_len(str(line.text))
        row[left : left + clear] = [" " * (spare // 2), line, " " * (spare - spare // 2)]
    return list(grid)
