"""The weekly rounds and their calendar."""

import re
from datetime import UTC, date, datetime, timedelta, timezone

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import TicketText
from bokbulbok.parsing import tidy, whole_number

# A QR link has four digits for its round.
ROUNDS = range(1, 10_000)

KOREA = timezone(timedelta(hours=9))
_FIRST_DRAW = datetime(2002, 12, 7, 20, 35, tzinfo=KOREA)
_WEEK = timedelta(weeks=1)
_DRAW_NIGHT = timedelta(hours=9, minutes=25)  # Until six the next morning.


def korean_time() -> datetime:
    return datetime.now(UTC).astimezone(KOREA)


def drawn_at(round: int) -> datetime:
    return _FIRST_DRAW + (round - 1) * _WEEK


def latest_round(now: datetime) -> int:
    return (now - _FIRST_DRAW) // _WEEK + 1


def is_draw_night(round: int, now: datetime) -> bool:
    return drawn_at(round) <= now < drawn_at(round) + _DRAW_NIGHT


def claim_by(round: int) -> date:
    """One year from the day after the draw. A holiday can extend it; this day is always safe."""
    start = drawn_at(round).date() + timedelta(days=1)
    leap_day = (start.month, start.day) == (2, 29)
    return start.replace(year=start.year + 1, day=28 if leap_day else start.day)


def parse_round(text: str) -> int:
    """A round as people write it: 1238, 1,238 or 제1238회."""
    digits = re.sub(r"^제|회차?$|\.0$|(?<=[0-9])[,.\s](?=[0-9]{3}(?![0-9]))", "", tidy(text))
    round = whole_number(digits)
    if round is None or round not in ROUNDS:
        raise IllegalArgumentError(TicketText.BAD_ROUND)
    return round
