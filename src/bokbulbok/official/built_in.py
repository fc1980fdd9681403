"""The past draws that the package carries in `draws.txt`, one round to a line."""

import pkgutil
from functools import cache

from bokbulbok.lotto.rules import SIZE, Draw
from bokbulbok.official.results import Result, Source, known_prizes


@cache
def _lines() -> list[bytes]:
    # This loader reads from the phone's archive too, and costs less than importlib.resources.
    return (pkgutil.get_data(__package__, "draws.txt") or b"").splitlines()[1:]


def rounds() -> range:
    """Return the rounds that are built in."""
    return range(1, len(_lines()) + 1)


def result(round: int) -> Result:
    """Return the result of one of `rounds`. Only its own line is parsed."""
    _, *figures = map(int, _lines()[round - 1].split())
    draw = Draw(figures[:SIZE], figures[SIZE])
    return Result(round, draw, known_prizes(figures[SIZE + 1 :]), Source.BUILT_IN)
