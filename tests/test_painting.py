import colorsys

import pytest

from bokbulbok.painting import style_of
from bokbulbok.reports.blocks import Ball

# The first and last number of each colour, and the colour's hue in degrees. Grey has none.
COLOURS = {
    "yellow": (1, 10, 47),
    "blue": (11, 20, 198),
    "red": (21, 30, 0),
    "grey": (31, 40, None),
    "green": (41, 45, 76),
}


@pytest.mark.parametrize("name", COLOURS)
def test_the_official_colours(name):
    first, last, degrees = COLOURS[name]
    [colour] = {
        style_of(Ball(number), {}).partition(" on #")[2] for number in range(first, last + 1)
    }
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(colour))
    assert (round(hue * 360) if saturation else None) == degrees
