"""The past draws that the package carries in `draws.txt`, one round to a line."""

import pkgutil
from collections.abc import Iterable
from functools import cache

from bokbulbok.lotto.rules import SIZE, Draw, Rank
from bokbulbok.official.results import Result, Source

_HEADING = "# Lotto 6/45: round, six numbers, bonus, five prizes in won. 0 means that nobody won."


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
    prizes = {rank: won for rank, won in zip(Rank, figures[SIZE + 1 :], strict=True) if won}
    return Result(round, Draw(figures[:SIZE], figures[SIZE]), prizes, Source.BUILT_IN)


def file_text(results: Iterable[Result]) -> str:
    """Return the text of `draws.txt` for these results, which must run from round 1 with no gap."""
    rows = (
        (round, *draw.numbers, draw.bonus, *(prizes.get(rank, 0) for rank in Rank))
        for round, draw, prizes, _ in results
    )
    return "".join(f"{line}\n" for line in [_HEADING, *(" ".join(map(str, row)) for row in rows)])
