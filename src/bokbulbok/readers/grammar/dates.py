"""The dates on a row. A date counts unless something says that it is another kind.

A date is only noted here as it was written. `readers/days.py` settles its order and its year.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bokbulbok.messages import Message
from bokbulbok.official.rounds import KOREA, drawn_at
from bokbulbok.readers.grammar.lines import COUNTER, Parsed, parse_line
from bokbulbok.readers.grammar.tokens import MONTHS, Kind, Token, of_kind
from bokbulbok.readers.grammar.vocabulary import LOOKS_BACK, SENTENCE, Day, day_named

WEEK = timedelta(weeks=1)
_WEEKDAYS = "월mon", "화tue", "수wed", "목thu", "금fri", "토sat", "일sun"
_WEEKDAY = re.compile(
    r"(?i)[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)(?:\w{0,3}day|s|rs?)?"
)
_ZONE = re.compile(r"Z\b|[+-][01][0-9]:?[0-5][0-9]")
# Under a heading for dates, these are surely dates: 8/22/26, 8-22, 8.22, 260822.
_SHORT_DATE = re.compile(r"\d\d?([-./])\d\d?(?:\1\d\d?)?(?!\d)|[23]\d[01]\d[0-3]\d$")
_DAY_NUMBER = re.compile(r"[3-7]\d{4}(?:\.\d+)?")
_SAYS_NOTHING = Day.UNKNOWN, Day.UNLABELLED
_SPREADSHEETS_DAY_ZERO = datetime(1899, 12, 30)
_LEAP_YEAR = 2024


class Meant(NamedTuple):
    """One way to read a date. `order` is "mdy", "dmy" or "ymd"; "" if its form leaves no choice."""

    order: str
    year: int | None
    month: int
    day: int

    def nearest(self, near: date, today: date) -> date:
        """Return the day; with no year, the one nearest to `near` of those at most a week ahead."""
        if self.year:
            return date(self.year, self.month, self.day)
        last, days = min(near.year, today.year) + 1, []
        for year in range(last - 5, last + 1):
            with suppress(ValueError):
                days.append(date(year, self.month, self.day))
        return min((day for day in days if day <= today + WEEK), key=lambda day: abs(day - near))


class Dated(NamedTuple):
    """A date as it was written. One that `is_sent` is a chat message's.

    The last four are filled in once the whole text is known: its moment and the round on sale
    then, the rounds of its other readings, or else why it cannot be read.
    """

    text: str
    meant: tuple[Meant, ...]
    weekday: int | None = None
    clock: time | None = None
    kind: Day = Day.UNLABELLED
    is_sent: bool = False
    at: datetime | None = None
    round: int | None = None
    others: frozenset[int] = frozenset()
    fault: Message | None = None

    @property
    def is_firm(self) -> bool:
        """Whether it has a year, and is a message's or is labelled as a purchase's or a draw's."""
        return bool(self.meant[0].year) and (self.is_sent or self.kind >= Day.PURCHASE)


def firmer(first: Dated | None, second: Dated | None) -> Dated | None:
    """Return the first date, unless it is lacking or is weak and gives way to the second."""
    return second if not first or (second and second.is_firm and not first.is_firm) else first


@lru_cache(maxsize=4096)
def meant_by(text: str) -> tuple[Meant, ...]:
    """Return each day that a date can mean, the month first before the day first.

    A month's name, 월 or a leading year of four digits fixes the order. Otherwise 1/2 and 1/2/2026
    have the month or the day first, 26/1/2 can also have the year first, and 26.1.2 must.
    """
    text = re.sub(r"^(\d{4}|\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", text.lower())
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if month := re.search(MONTHS, text):
        numbers = [*numbers[1:], MONTHS.split("|").index(month[0]) + 1, *numbers[:1]]
    if len(numbers) not in (2, 3):
        return ()
    orders = ["mdy", "dmy"]
    if month or "월" in text or numbers[0] > 31:
        orders = ["ymd"[-len(numbers) :]]
    elif numbers[2:] and numbers[2] <= 31:
        orders = [*orders, "ymd"] if "/" in text else ["ymd"]
    found = []
    for order in orders:
        parts = dict(zip(order, numbers, strict=False))
        year = parts["y"] + (2000 if parts["y"] < 100 else 0) if "y" in parts else None
        with suppress(ValueError):
            if date(year or _LEAP_YEAR, parts["m"], parts["d"]) > drawn_at(0).date():
                found.append(Meant(order if orders[1:] else "", year, parts["m"], parts["d"]))
    return tuple(found)


def _dates_in(line: Parsed, tokens: Sequence[Token]) -> Iterator[tuple[Dated, range]]:
    """Yield each date among the tokens, and the places of it and of its weekday and time.

    A date is a `Kind.DATE`, or a month and a day with a slash. Its weekday stands next to it,
    and one of a single letter after it, since 발 행 일 ends in no Sunday.
    """
    for at, token in enumerate(tokens):
        is_a_pair = token.kind is Kind.LOOSE and token.text.count("/") == 1
        if (is_a_pair or token.kind is Kind.DATE) and (meant := meant_by(token.text)):
            after = list(takewhile(_goes_with_a_date, tokens[at + 1 : at + 5]))
            before = list(takewhile(_goes_with_a_date, tokens[max(0, at - 2) : at][::-1]))
            weekday = _weekday(line, [*after[:1], *(t for t in before[:1] if t.text[1:])])
            times = of_kind([*after, *before], Kind.TIME)
            dated = Dated(token.text, meant, weekday, _clock(line, times[0]) if times else None)
            yield dated, range(at - len(before), at + 1 + len(after))


def _goes_with_a_date(token: Token) -> bool:
    return token.kind is Kind.TIME or token.text == "at" or bool(_WEEKDAY.fullmatch(token.text))


def _weekday(line: Parsed, beside: Sequence[Token]) -> int | None:
    """Return the weekday among the tokens, from Monday's 0. "Sun:" and "수:" are names."""
    words = (each.text.lower() for each in beside if not line.text.startswith(":", each.end))
    word = next(filter(_WEEKDAY.fullmatch, words), "")
    named = (at for at, name in enumerate(_WEEKDAYS) if word.startswith((name[0], name[1:])))
    return next(named, None)


def date_on(line: Parsed, least: Day = Day.UNKNOWN) -> Dated | None:
    """Return the line's date that counts, of those whose label says at least so much.

    The label is the words just before the date, or else known words just after it.
    """
    tokens, found = line.said, []
    for dated, span in _dates_in(line, tokens):
        before = _words(tokens[max(0, span.start - 8) : span.start][::-1])[::-1]
        after = _words(tokens[span.stop : span.stop + 2])
        kind, kind_after = day_named("".join(before)), day_named("".join(after))
        is_the_next_label = of_kind(tokens[span.stop + len(after) :][:1], Kind.DATE)
        if kind in _SAYS_NOTHING and kind_after not in _SAYS_NOTHING and not is_the_next_label:
            kind = kind_after
        if kind is Day.UNLABELLED and len(span) == 1 and re.fullmatch(r"\d+\.\d+", dated.text):
            kind = Day.UNKNOWN  # A bare 8.22 may be a score.
        is_an_aside = not dated.meant[0].year and _is_an_aside(line, span, kind, kind_after)
        if kind >= least and not is_an_aside and not _is_in_running_text(line, span, kind):
            found.append(dated._replace(kind=kind))
    return _highest(found)


def _words(tokens: Iterable[Token]) -> list[str]:
    return [each.text for each in takewhile(lambda token: token.kind is Kind.WORD, tokens)]


def _is_an_aside(line: Parsed, span: range, kind: Day, kind_after: Day) -> bool:
    """Return whether a day with no year is in brackets after other words, or is a stray pair.

    A bare 8/22 needs to start its line or its cell, or to have a label for dates.
    """
    first = line.said[span.start]
    lead = line.text[: first.start].rstrip(" ")
    if lead.endswith(("(", "[")) and of_kind(line.said[: span.start], Kind.WORD):
        return kind_after < Day.PURCHASE
    counter = COUNTER.match(line.text)
    starts = not span.start or lead.endswith(line.delimiter) or (counter and counter[0] == lead)
    return first.kind is Kind.LOOSE and len(span) == 1 and not starts and kind < Day.PURCHASE


def _is_in_running_text(line: Parsed, span: range, kind: Day) -> bool:
    """Return whether a date is part of a message or a sentence.

    One that starts its line stamps what follows, unless that goes on to speak of it.
    """
    tokens, said = line.said, line.text[line.message :]
    if line.message and kind < Day.PURCHASE:
        return True
    rest = tokens[span.stop : span.stop + 1]
    has_particle = rest and re.fullmatch("에[는도서]?|부터|[은는의]", rest[0].text)
    # One syllable, such as 나, is more likely a name than a verb.
    is_sentence = SENTENCE.search(" ".join(each.text for each in tokens if each.text[1:]))
    has_a_colon = line.text[: tokens[span.start].start].rstrip().endswith(":")
    is_a_stamp = not span.start and not LOOKS_BACK.search(said)
    return bool(has_particle or (is_sentence and not is_a_stamp and not has_a_colon))


def date_in_cells(cells: tuple[tuple[Day, str], ...]) -> Dated | None:
    """Return the date that counts among a row's cells, each of which has what its heading says.

    Under a heading that is not for dates, it must fill its cell. Its time is the one beside it,
    or else one that stands with no date under a heading for times.
    """
    found, clocks = [], []
    for kind, cell in cells:
        line = _as_a_date(kind, cell)
        dated, span = next(_dates_in(line, line.tokens), (None, range(0)))
        if dated and (kind >= Day.PURCHASE or len(span) == len(line.tokens)):
            found.append(dated._replace(kind=kind))
        elif kind is Day.PURCHASE:
            clocks += [_clock(line, token) for token in of_kind(line.tokens, Kind.TIME)]
    dated = _highest(found)
    return dated._replace(clock=clocks[0]) if dated and clocks and not dated.clock else dated


def joined_date(parts: Mapping[str, str]) -> str:
    """Return cells for 년, 월, 주 and 일 as one text: 2026, Nov and 5 make "2026년 11월 5일"."""
    months = enumerate(MONTHS.split("|"), 1)
    month = next((str(n) for n, name in months if name in parts.get("월", "").lower()), "")
    numbers = {unit: re.sub(r"\D", "", cell) or month for unit, cell in parts.items()}
    return " ".join(numbers[unit] + unit for unit in "년월주일" if unit in numbers)


def dates_under_a_heading(cell: str, today: date, is_for_dates: bool) -> tuple[list[date], str]:
    """Return every day that the dates in a cell can mean, and the cell's other words.

    A day with no year has the month first if it can, and is the latest such day.
    """
    line = _as_a_date(Day.PURCHASE if is_for_dates else Day.UNKNOWN, cell)
    found = list(_dates_in(line, line.tokens))
    taken = {at for _, span in found for at in span}
    rest = " ".join(token.text for at, token in enumerate(line.tokens) if at not in taken)
    meant = [each for dated, _ in found for each in dated.meant[: 3 if dated.meant[0].year else 1]]
    return [each.nearest(today + WEEK, today) for each in meant], rest if found else cell


def _as_a_date(kind: Day, cell: str) -> Parsed:
    """Return a cell's tokens. Under a heading for dates, 46254 and 8-22 are dates too."""
    if kind >= Day.PURCHASE and _DAY_NUMBER.fullmatch(cell):
        moment = _SPREADSHEETS_DAY_ZERO + timedelta(minutes=round(float(cell) * 24 * 60))
        cell = f"{moment:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    line = parse_line([cell], "\t")
    short = _SHORT_DATE.match(line.text) if kind >= Day.PURCHASE else None
    if short and not of_kind(line.tokens[:1], Kind.DATE):
        rest = [token for token in line.tokens if token.start >= short.end()]
        return line._replace(tokens=[Token(Kind.DATE, short[0], *short.span()), *rest])
    return line


def _highest(found: Iterable[Dated]) -> Dated | None:
    """Return a firm date before a weak one, then a draw's before a purchase's before any other."""
    return max(found, key=lambda d: (d.is_firm, d.kind, d.meant[0].year or 9999), default=None)


def _clock(line: Parsed, token: Token) -> time:
    """Return the time in 18:02, 오후 6시 2분 or 6:02 PM: in Korea, unless Z or +01:00 follows."""
    hour, minute, *_ = [*map(int, re.findall(r"\d+", token.text)), 0]
    if half := re.search(r"(?i)오[전후]|[ap]m", token.text):
        hour = hour % 12 + 12 * (half[0].lower() in ("오후", "pm"))
    written = _ZONE.match(line.text, token.end)
    zone = time.fromisoformat(f"00:00{written[0]}").tzinfo if written else KOREA
    return time(min(hour, 23), minute, tzinfo=zone)


def day_rule(line: Parsed) -> Dated | None:
    """Return the line's date, if it has nothing else but a weekday or a time."""
    whole = (dated for dated, span in _dates_in(line, line.tokens) if len(span) == len(line.tokens))
    return next(whole, None)


def sent_at(line: Parsed, day: Dated | None) -> Dated | None:
    """Return when a chat's line was sent: at its last time, on its own date or else on `day`."""
    start = [token for token in line.tokens if token.start < line.message]
    day, times = next(_dates_in(line, start), [day])[0], of_kind(start, Kind.TIME)
    return day and day._replace(clock=_clock(line, times[-1]) if times else None, is_sent=True)
