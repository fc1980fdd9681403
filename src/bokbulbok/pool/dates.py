"""Dates in a sheet of dues: as a column's heading, or beside a member."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from bokbulbok.official.rounds import drawn_at

_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_YEAR = r"(?P<year>(?:19|20)\d\d|[0-4]\d)"
_MONTH = rf"(?P<month>\d\d?|{'|'.join(_MONTHS)})[a-z]*"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
# The forms of a date, likeliest first, once its punctuation has become spaces.
_FORMS = (
    re.compile(rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)"),  # 20260822, 260822
    re.compile(rf"{_YEAR} (?P<month>\d\d?) {_DAY}"),  # 2026-08-22, 26년 8월 22일
    re.compile(rf"{_MONTH} {_DAY}(?: {_YEAR})?"),  # 8/22, Aug 22, 2026
    re.compile(rf"{_DAY} {_MONTH}(?: {_YEAR})?"),  # 22/08/2026, 22-Aug
)
_WEEKDAY_OR_TIME = re.compile(
    r"\([월화수목금토일]\)|[월화수목금토일]요일| [월화수목금토]$"
    r"|\(?\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b\)?"
    r"|(?:오[전후] ?|t)?\d\d?(?::\d\d(?::[\d.]+)?|시(?: ?\d\d?분)?)(?: ?[ap]m)?(?: gmt\+9|\+09:00)?"
)
_EVENING = re.compile(r"(?i)오후 ?(?:0?[89]|1[01])[:시]|[ T]2[0-3]:|\b(?:0?[89]|1[01]):[\d:]+ ?pm")
# Spreadsheets count days from here, so 46256 is 2026-08-22.
_DAY_ZERO = date(1899, 12, 30)
_DAY_NUMBER = re.compile(r"([34]\d{4})(?:\.\d+)?")
# 1.5 and 5/12 may be shares, and 40000 may be won, so these are dates only under such a heading.
_MAY_BE_A_NUMBER = re.compile(r"\d\d?[./ -]\d\d?|\d{5,6}(?:\.\d+)?")
_FOR_DATES = re.compile("(?i)일|날짜|date")
# Among notes 8/22 is a date too, though 1/2 is not.
_FOR_NOTES = re.compile("(?i)^$|비고|메모|입금|납부|가입|확인|note|memo|paid|join")
_UNLIKE_A_FRACTION = re.compile(r"\d\d?/(?!10)\d\d|1[0-2]/\d\d?")


def round_drawn_on(heading: str, near: range) -> int | None:
    """Return the round whose draw is on this date, if the heading is a Saturday's date.

    A date with no year must be the day of exactly one of the rounds that are `near`.
    """
    years = range(drawn_at(near[0]).year, drawn_at(near[-1]).year + 1)
    days, has_year = next(_readings(heading, years), ([], False))
    since_first = [(day - drawn_at(1).date()).days for day in days]
    rounds = [count // 7 + 1 for count in since_first if count >= 0 and count % 7 == 0]
    rounds = [round for round in rounds if has_year or round in near]
    return rounds[0] if len(rounds) == 1 else None


def latest_day(heading: str, cell: str, today: date) -> date | None:
    """Return the latest day that a cell can mean, or None if it holds anything but a date.

    A date with no year is at most a week ahead. A day ends at 20:00, as sales do.
    """
    is_a_note = _FOR_NOTES.search(heading) and _UNLIKE_A_FRACTION.fullmatch(cell)
    if _MAY_BE_A_NUMBER.fullmatch(cell) and not (is_a_note or _FOR_DATES.search(heading)):
        return None
    days: list[date] = []
    for meant, has_year in _readings(cell, range(today.year - 4, today.year + 2)):
        if not has_year:
            days = [day for day in meant if day <= today + timedelta(weeks=1)]
            break
        days += meant
    return max(days) + timedelta(days=bool(_EVENING.search(cell))) if days else None


def _readings(text: str, years: range) -> Iterator[tuple[list[date], bool]]:
    """Yield each reading of the text, likeliest first: its days, and whether it gives a year.

    `8/22` is that day in each of the `years`.
    """
    if number := _DAY_NUMBER.fullmatch(text):
        text = str(_DAY_ZERO + timedelta(days=int(number[1])))
    text = re.sub(r"[-./,()년월일\s]+", " ", _WEEKDAY_OR_TIME.sub("", text.lower())).strip()
    for found in filter(None, (form.fullmatch(text) for form in _FORMS)):
        month = _MONTHS.index(name) + 1 if (name := found["month"]) in _MONTHS else int(name)
        days = []
        for year in [int(f"20{found['year']}"[-4:])] if found["year"] else years:
            with suppress(ValueError):
                days.append(date(year, month, int(found["day"])))
        if days:
            yield days, bool(found["year"])
