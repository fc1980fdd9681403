"""What one cell of dues can hold: rounds, a date, an amount or a mark."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.rounds import drawn_at
from bokbulbok.parsing import narrow
from bokbulbok.pool.dues import MAX_WEEKS
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row, cell_number, cell_round
from bokbulbok.readers.grammar.tokens import Kind
from bokbulbok.readers.grammar.vocabulary import MONTHS, month_number

# What a refusal's table has in place of a stake that is in doubt.
IN_DOUBT = "?"
UNPAID = re.compile("미 ?납|미입금|unpaid", re.IGNORECASE)
YES = re.compile(r"(?i)[oㅇ○◯●⭕✓✔✅☑vy]\ufe0f?|yes|true")
NOTHING = re.compile(r"(?i)[-–—x×✗✘❌n]?\ufe0f?|no|false")
ROUNDS = re.compile(f"(?:{Kind.ROUNDS.value}|{Kind.ROUND.value})", re.IGNORECASE)
_RANGE = re.compile(r"(\d{3,4})(?:회차?)? ?[-~–] ?(\d{2,4})(?:회차?)?")
DATES = re.compile(rf"(?i){Kind.DATE.value}|\d\d?/\d\d?|\d+[년월]|추첨일")
# An amount or a round that was cut in two at its comma.
_HALVES = re.compile(r"[-₩]?(?:[1-9]\d?,\d{3}|[1-9]\d{0,2}(?:,\d{3})?,0\d\d)(?: ?원|회차?)?")
# Whatever is meant as an amount, readable or not. The 1 of 회원1 is not, and the 2000 of 가2000 is.
LIKE_AN_AMOUNT = re.compile(
    r"((?:[-−]?(?:[₩￦] ?)?(?<![\w.])(?!\d+[인월년등팀회])\d"
    r"|[-−]?(?<!\d)(?=\d{3}(?!\d*[년회])|\d+,\d{3}|\d+[만천])\d"
    r"|(?<!\w)[일이삼사오육칠팔구십]*[백천만]+(?= ?원(?!\w)))"
    r"(?:,\d{3}(?!\d)|(?<=[억만천]) (?=\d)| (?=[만천]? ?(?:원|won)(?!\w))|[^\s,;/|)])*)"
)

_YEAR = r"(?P<year>(?:19|20)\d\d|[0-4]\d)"
_MONTH = rf"(?P<month>\d\d?|{MONTHS})[a-z]*"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
# The forms of a date, likeliest first, once its punctuation has become spaces.
_DATE_FORMS = (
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


def tidied(row: Row) -> Row:
    """Return the row with no full-width forms, and an unquoted 2,000 joined into one cell."""
    cells: list[str] = []
    for cell in map(narrow, row.cells):
        if cells and row.delimiter == "," and _HALVES.fullmatch(f"{cells[-1]},{cell}"):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return row._replace(cells=cells)


def rounds_in(text: str) -> Sequence[int]:
    """Return the rounds of `1238회`, `Round 1238` or `1237~1239회` in a text that has one such."""
    found = ROUNDS.findall(re.sub(r"(?<=\d)회차?(?= ?[-~–] ?\d{3,4}회)", "", text))
    return bare_rounds(re.sub(r"^\D+|\D+$", "", found[0])) if len(found) == 1 else ()


def bare_rounds(cell: str) -> Sequence[int]:
    """Return the rounds of `1238`, `1244-1247` or `1244~47`, and none for any other cell."""
    first, last = ends.groups() if (ends := _RANGE.fullmatch(cell)) else (cell, cell)
    with suppress(IllegalArgumentError):
        rounds = range(cell_round(first), cell_round(first[: -len(last)] + last) + 1)
        return rounds if len(rounds) <= MAX_WEEKS else ()
    return ()


def rounds_paid_for(cell: str) -> Sequence[int]:
    """Return the rounds in a payment's round cell, such as `1238 (8/22)` or `1244-1247`."""
    text = DATES.sub("", cell).strip(" ()")
    if rounds := rounds_in(text) if ROUNDS.fullmatch(text) else bare_rounds(text):
        return rounds
    raise IllegalArgumentError(DuesText.NO_ROUND)


def undated(text: str) -> str:
    """Return the text without its rounds and dates."""
    return DATES.sub("", ROUNDS.sub("", text))


def has_amount(text: str) -> bool:
    """Return whether the text has something like an amount, besides its rounds and dates."""
    return bool(LIKE_AN_AMOUNT.search(undated(text)))


def won_in(cell: str) -> int | None:
    """Return an amount, 0 for `미납`, or None for an empty cell, a dash or a cross."""
    if NOTHING.fullmatch(cell := cell.strip()):
        return None
    if cell == IN_DOUBT:
        raise IllegalArgumentError(DuesText.STILL_IN_DOUBT)
    if (number := 0 if UNPAID.fullmatch(cell) else cell_number(cell)) is not None:
        return number
    with suppress(IllegalArgumentError):
        return parse_money(cell)
    reason = DuesText.NEGATIVE if re.match(r"₩?[-−]₩?\d", cell) else DuesText.BAD_AMOUNT
    raise IllegalArgumentError(reason(text=excerpt(cell)), DuesText.AMOUNTS_ONLY)


def shares_in(cell: str) -> int | None:
    """Return the number of shares in `2` or `2구좌`, and 0 for `미납`."""
    count = re.sub(r"(?<=\d) ?(?:구좌|shares?)$", "", cell)
    if cell_number(count) is None and cell != IN_DOUBT and not UNPAID.fullmatch(cell):
        raise IllegalArgumentError(DuesText.BAD_SHARES(text=excerpt(cell)))
    return won_in(count)


def round_drawn_on(heading: str, near: range) -> int | None:
    """Return the round whose draw is on this date, if the heading is a Saturday's date.

    A date with no year must be the day of exactly one of the rounds that are `near`.
    """
    years = range(drawn_at(near[0]).year, drawn_at(near[-1]).year + 1)
    days, has_year = next(_date_readings(heading, years), ([], False))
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
    for meant, has_year in _date_readings(cell, range(today.year - 4, today.year + 2)):
        if not has_year:
            days = [day for day in meant if day <= today + timedelta(weeks=1)]
            break
        days += meant
    return max(days) + timedelta(days=bool(_EVENING.search(cell))) if days else None


def _date_readings(text: str, years: range) -> Iterator[tuple[list[date], bool]]:
    """Yield each reading of the text, likeliest first: its days, and whether it gives a year.

    `8/22` is that day in each of the `years`.
    """
    if number := _DAY_NUMBER.fullmatch(text):
        text = str(_DAY_ZERO + timedelta(days=int(number[1])))
    text = re.sub(r"[-./,()년월일\s]+", " ", _WEEKDAY_OR_TIME.sub("", text.lower())).strip()
    for found in filter(None, (form.fullmatch(text) for form in _DATE_FORMS)):
        days = []
        for year in [int(f"20{found['year']}"[-4:])] if found["year"] else years:
            with suppress(ValueError):
                days.append(date(year, month_number(found["month"]), int(found["day"])))
        if days:
            yield days, bool(found["year"])
