"""The weekly rounds and their calendar."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, timezone
from itertools import groupby

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import TicketText
from bokbulbok.parsing import tidy, whole_number

# A QR link has four digits for its round.
ROUNDS = range(1, 10_000)

KOREA = timezone(timedelta(hours=9))
_FIRST_DRAW = datetime(2002, 12, 7, 20, 35, tzinfo=KOREA)
_WEEK = timedelta(weeks=1)
_DRAW_NIGHT = timedelta(hours=9, minutes=25)  # Until six the next morning.
_SALES_CLOSE_BEFORE = timedelta(minutes=35)
_HOLIDAY_DAYS = 14


def korean_time() -> datetime:
    """Return the time now, in Korea."""
    return datetime.now(UTC).astimezone(KOREA)


def drawn_at(round: int) -> datetime:
    """Return when a round is drawn."""
    return _FIRST_DRAW + (round - 1) * _WEEK


def latest_round(now: datetime) -> int:
    """Return the last round that has been drawn."""
    return (now - _FIRST_DRAW) // _WEEK + 1


def last_closed_round(now: datetime) -> int:
    """Return the last round whose sales have closed, which they do on Saturday at 20:00."""
    return latest_round(now + _SALES_CLOSE_BEFORE)


def round_on_sale(now: datetime) -> int:
    """Return the round that a ticket bought now is for."""
    return last_closed_round(now) + 1


def round_to_keep_for(now: datetime) -> int:
    """Return the round on sale; or that night's, from the close until Sunday at 06:00."""
    closed = last_closed_round(now)
    return closed if now < drawn_at(closed) + _DRAW_NIGHT else closed + 1


def is_just_closed(now: datetime) -> bool:
    """Return whether it is between Saturday's close of sales and the end of Sunday."""
    return now.astimezone(KOREA).date() <= drawn_at(last_closed_round(now)).date() + timedelta(1)


def is_draw_night(round: int, now: datetime) -> bool:
    """Return whether the round was drawn so lately that its result may not be out."""
    return drawn_at(round) <= now < drawn_at(round) + _DRAW_NIGHT


def claim_by(round: int) -> date:
    """Return the last day to claim a prize of this round. A holiday can extend it."""
    start = drawn_at(round).date() + timedelta(days=1)
    leap_day = (start.month, start.day) == (2, 29)
    return start.replace(year=start.year + 1, day=28 if leap_day else start.day)


def days_left(round: int, today: date) -> int:
    """Return the days until the last day to claim: 0 on that day, and negative after it."""
    return (claim_by(round) - today).days


def is_expired(round: int, today: date) -> bool:
    """Return whether the last day to claim is further back than any holiday could extend it."""
    return days_left(round, today) < -_HOLIDAY_DAYS


def drawn_rounds(now: datetime) -> range:
    """Return every round that has been drawn."""
    return range(1, latest_round(now) + 1)


def claimable_rounds(now: datetime) -> range:
    """Return the rounds that have been drawn, and whose prizes may still be claimed."""
    drawn = drawn_rounds(now)
    return drawn[bisect_left(drawn, True, key=lambda round: not is_expired(round, now.date())) :]


def parse_round(text: str) -> int:
    """Return a round as people write it: 1238, 1,238 or 제1238회."""
    # A cp949 file whose only Hangul is 회 is also valid UTF-8, where that reads ȸ.
    digits = re.sub(r"^제|회차?$|ȸ$|(?<=[0-9])[,.\s](?=[0-9]{3}(?![0-9]))", "", tidy(text))
    round = whole_number(digits)
    if round is None or round not in ROUNDS:
        raise IllegalArgumentError(TicketText.BAD_ROUND)
    return round


def parse_rounds(text: str, now: datetime) -> range:
    """Return the rounds for 1238, 1000-1238, "latest", or "all" that have been drawn."""
    if tidy(text).lower() == "all":
        return drawn_rounds(now)
    if tidy(text).lower() == "latest":
        return drawn_rounds(now)[-1:]
    ends = re.split("[-~–]", tidy(text))
    if len(ends) > 2 or not all(re.search("[0-9]", end) for end in ends):
        raise IllegalArgumentError(TicketText.BAD_RANGE)
    first, last = parse_round(ends[0]), parse_round(ends[-1])
    if first > last:
        raise IllegalArgumentError(TicketText.BAD_RANGE)
    return range(first, last + 1)


def in_runs(rounds: Iterable[int]) -> str:
    """Return rounds in a short form, such as "1-499, 501, 503-1238"."""
    runs = groupby(enumerate(sorted(rounds)), lambda pair: pair[1] - pair[0])
    listed = [[round for _, round in run] for _, run in runs]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in listed)
