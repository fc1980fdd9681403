"""A win's celebration: the higher the rank, the thicker the confetti and the longer it falls."""

import random
from collections.abc import Sequence

from rich.cells import cell_len

from bokbulbok.lotto.rules import NUMBERS, Rank
from bokbulbok.painting import colour
from bokbulbok.reports.blocks import Line, Part, Span

# For each rank: the frames it lasts, and the scraps in every thousand cells.
FRAMES = {Rank.FIRST: 120, Rank.SECOND: 70, Rank.THIRD: 45, Rank.FOURTH: 22, Rank.FIFTH: 12}
_SCRAPS = {Rank.FIRST: 220, Rank.SECOND: 120, Rank.THIRD: 60, Rank.FOURTH: 25, Rank.FIFTH: 8}
_SHAPES = "*+.'~%$"


def confetti(rank: Rank, frame: int, width: int, height: int, centre: Sequence[Span]) -> list[Line]:
    """Return one frame: falling scraps around some lines, which are already put into words."""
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
