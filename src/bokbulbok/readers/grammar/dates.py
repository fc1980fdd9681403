"""The round that a date points to. A date counts unless something says that it is another kind."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bokbulbok.official.rounds import KOREA, drawn_at, is_expired, round_on_sale
from bokbulbok.official.slips import Clue
from bokbulbok.readers.grammar.lines import Parsed, parse_line
from bokbulbok.readers.grammar.tokens import MONTHS, Kind, Token, of_kind
from bokbulbok.readers.grammar.vocabulary import LOOKS_BACK, SENTENCE, Day, day_named

_WEEKDAYS = "월mon", "화tue", "수wed", "목thu", "금fri", "토sat", "일sun"
_WEEKDAY = re.compile(
    r"(?i)[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)(?:\w{0,3}day|s|rs?)?"
)
_ZONE = re.compile(r"Z\b|(?P<hours>[+-][01]\d):?(?P<minutes>[0-5]\d)")
_LIKE_A_DATE = re.compile(r"\d[-./:년월시] ?\d|\d{5}|\d시|[a-zA-Z]{3}\.? \d")
# Under a heading for dates, these are surely dates: 8/22/26, 8-22, Aug 22.
_SHORT_DATE = re.compile(rf"(?i)\d\d?([-./])\d\d?(?:\1\d\d?)?(?!\d)|(?:{MONTHS})[a-z.]* \d\d?$")
_DAY_NUMBER = re.compile(r"[3-7]\d{4}(?:\.\d+)?")
_SAYS_NOTHING = Day.UNKNOWN, Day.UNLABELLED
_SPREADSHEETS_DAY_ZERO = datetime(1899, 12, 30)


class Dated(NamedTuple):
    """The round that a date points to; None if the date can be read in two ways, or in none."""

    round: int | None
    clue: Clue = Clue.DATE

    @property
    def is_firm(self) -> bool:
        """Whether a weak date beside it, or below it, gives way to it."""
        return self.clue not in (Clue.WEAK, Clue.DOUBTFUL)


class Written(NamedTuple):
    """A date as it stands among its line's tokens, which run from `start` to before `stop`.

    `days` are those that it can mean. There are none if its weekday does not fit.
    """

    days: Sequence[date]
    has_year: bool
    has_weekday: bool
    clock: time | None
    start: int
    stop: int


def firmer(first: Dated | None, second: Dated | None) -> Dated | None:
    """Return the first date, unless it is lacking or gives way to the second."""
    return second if not first or (second and second.is_firm and not first.is_firm) else first


def dates_in(line: Parsed, tokens: Sequence[Token], today: date) -> list[Written]:
    """Return the dates among some of a line's tokens, each with the weekday and time beside it."""
    found = []
    for at, token in enumerate(tokens):
        is_a_date = token.kind is Kind.DATE or (token.kind is Kind.LOOSE and "/" in token.text)
        days, has_year = _days(token.text, today) if is_a_date else ([], False)
        if days and (token.kind is Kind.DATE or not has_year):
            after = list(takewhile(_goes_with_a_date, tokens[at + 1 : at + 5]))
            before = list(takewhile(_goes_with_a_date, tokens[max(0, at - 2) : at][::-1]))
            weekdays = [each.text.lower() for each in after if _WEEKDAY.fullmatch(each.text)]
            if weekdays and not has_year:
                name = _WEEKDAYS[days[0].weekday()]
                days = days if weekdays[0].startswith((name[0], name[1:])) else []
            times = of_kind([*after, *before], Kind.TIME)
            clock = _clock(line, times[0]) if times else None
            span = at - len(before), at + 1 + len(after)
            found.append(Written(days, has_year, bool(weekdays), clock, *span))
    return found


def _goes_with_a_date(token: Token) -> bool:
    return token.kind is Kind.TIME or token.text == "at" or bool(_WEEKDAY.fullmatch(token.text))


def date_on(line: Parsed, today: date, least: Day = Day.UNKNOWN) -> Dated | None:
    """Return the line's date that counts, of those whose label says at least so much."""
    tokens, found = line.said, []
    for written in dates_in(line, tokens, today):
        start, stop = written.start, written.stop
        day = day_named("".join(_words(tokens[max(0, start - 8) : start][::-1])[::-1]))
        words = _words(tokens[stop : stop + 2])
        # Words after a date label it only if they are known, and are not the next date's label.
        after, is_the_nexts = (
            day_named("".join(words)),
            of_kind(tokens[stop + len(words) :][:1], Kind.DATE),
        )
        if day in _SAYS_NOTHING and after not in _SAYS_NOTHING and not is_the_nexts:
            day = after
        is_bare, is_alone = _is_bare(written, day, tokens[start].text), stop - start == len(tokens)
        if (
            day >= least
            and (is_alone or not is_bare)
            and not _is_in_running_text(line, written, day)
        ):
            found.append((day, _dated(written, day, is_bare, today)))
    return _highest(found)


def _words(tokens: Iterable[Token]) -> list[str]:
    return [each.text for each in takewhile(lambda token: token.kind is Kind.WORD, tokens)]


def _is_bare(written: Written, day: Day, text: str) -> bool:
    has_more = written.has_year or written.has_weekday or written.clock or "월" in text
    return not has_more and day < Day.PURCHASE


def _is_in_running_text(line: Parsed, written: Written, day: Day) -> bool:
    """A date that starts its line stamps what follows, unless that goes on to speak of it."""
    tokens, said = line.said, line.text[line.message :]
    if line.message and day < Day.PURCHASE:
        return True
    rest = tokens[written.stop : written.stop + 1]
    has_particle = rest and re.fullmatch("에[는도서]?|부터|[은는의]", rest[0].text)
    # One syllable, such as 나, is more likely a name than a verb.
    is_sentence = SENTENCE.search(" ".join(each.text for each in tokens if each.text[1:]))
    has_a_colon = line.text[: tokens[written.start].start].rstrip().endswith(":")
    is_a_stamp = not written.start and not LOOKS_BACK.search(said)
    return bool(has_particle or (is_sentence and not is_a_stamp and not has_a_colon))


@lru_cache(maxsize=4096)
def date_in_cells(cells: tuple[tuple[Day, str], ...], today: date) -> Dated | None:
    """Return the date that counts among a row's cells, each of which has what its heading says."""
    lines = [(day, _as_a_date(day, cell)) for day, cell in cells]
    dates = [(day, line, dates_in(line, line.tokens, today)[:1]) for day, line in lines]
    clocks = [
        _clock(line, token)
        for day, line, found in dates
        for token in of_kind(line.tokens, Kind.TIME)
        if day is Day.PURCHASE and not found
    ]
    counted = []
    for day, line, found in dates:
        for written in found:
            is_whole = written.stop - written.start == len(line.tokens)
            is_bare = _is_bare(written, day, line.text)
            if day >= Day.PURCHASE or (is_whole and not is_bare):
                written = written._replace(clock=written.clock or next(iter(clocks), None))
                counted.append((day, _dated(written, day, is_bare, today)))
    return _highest(counted)


def dates_under_a_heading(cell: str, today: date, is_for_dates: bool) -> tuple[list[date], str]:
    """Return every day that the dates in a cell can mean, and the cell's other words."""
    line = _as_a_date(Day.PURCHASE if is_for_dates else Day.UNKNOWN, cell)
    found = dates_in(line, line.tokens, today)
    taken = {at for written in found for at in range(written.start, written.stop)}
    rest = " ".join(token.text for at, token in enumerate(line.tokens) if at not in taken)
    return [day for written in found for day in written.days], rest if found else cell


def may_hold_a_date(cell: str) -> bool:
    """Return whether a cell is worth reading for a date or a time."""
    return bool(_LIKE_A_DATE.search(cell))


def _as_a_date(day: Day, cell: str) -> Parsed:
    if day >= Day.PURCHASE and _DAY_NUMBER.fullmatch(cell):
        moment = _SPREADSHEETS_DAY_ZERO + timedelta(minutes=round(float(cell) * 24 * 60))
        cell = f"{moment:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    line = parse_line([cell], "\t")
    short = _SHORT_DATE.match(line.text) if day >= Day.PURCHASE else None
    if short and not of_kind(line.tokens[:1], Kind.DATE):
        rest = [token for token in line.tokens if token.start >= short.end()]
        return line._replace(tokens=[Token(Kind.DATE, short[0], *short.span()), *rest])
    return line


def _highest(found: Iterable[tuple[Day, Dated | None]]) -> Dated | None:
    counted = [(dated.is_firm, day, dated) for day, dated in found if dated]
    return max(counted, key=lambda each: each[:2])[2] if counted else None


def _dated(written: Written, day: Day, is_bare: bool, today: date) -> Dated | None:
    """Return the round on sale then. A doubtful date counts only while that can be claimed."""
    clock = (day is not Day.DRAW and written.clock) or time(tzinfo=KOREA)
    rounds = {round_on_sale(datetime.combine(each, clock)) for each in written.days}
    round = min(rounds) if len(rounds) == 1 else None
    if is_bare or day is Day.UNKNOWN:
        is_stale = rounds and is_expired(max(rounds), today)
        return None if is_stale else Dated(round, Clue.DOUBTFUL)
    return Dated(round, Clue.DATE if written.has_year and day >= Day.PURCHASE else Clue.WEAK)


def _days(text: str, today: date) -> tuple[list[date], bool]:
    """Return each day that a date can mean, and whether it has a year. 01/02/2026 has two."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text.lower())
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if month := re.search(MONTHS, text):
        numbers = [*numbers[1:], MONTHS.split("|").index(month[0]) + 1, numbers[0]]
    if len(numbers) == 2:
        # The latest such day that is at most a week ahead. 20/8 can only be day, then month.
        last, day = today + timedelta(days=7), numbers[::-1] if numbers[0] > 12 else numbers
        days = _valid([year, *day] for year in range(last.year, last.year - 9, -1))
        return [each for each in days if each <= last][:1], False
    first, second, third = numbers
    orders = [[third, first, second], [third, second, first]] if third > 31 or "/" in text else []
    orders += [numbers] if third <= 31 else []
    return list(dict.fromkeys(_valid(orders[-1:] if first > 31 else orders))), True


def _valid(orders: Iterable[Sequence[int]]) -> list[date]:
    days = []
    for year, month, day in orders:
        with suppress(ValueError):
            days.append(date(year + 2000 if year < 100 else year, month, day))
    return [day for day in days if drawn_at(1).date() - timedelta(days=7) < day]


def _clock(line: Parsed, token: Token) -> time:
    hour, minute, *_ = [*map(int, re.findall(r"\d+", token.text)), 0]
    if half := re.search(r"(?i)오[전후]|[ap]m", token.text):
        hour = hour % 12 + 12 * (half[0].lower() in ("오후", "pm"))
    zone = KOREA
    if written := _ZONE.match(line.text, token.end):
        minutes = int(f"{(written['hours'] or '+')[0]}{written['minutes'] or 0}")
        zone = timezone(timedelta(hours=int(written["hours"] or 0), minutes=minutes))
    return time(min(hour, 23), minute, tzinfo=zone)


def day_rule(line: Parsed, today: date) -> Written | None:
    """Return the line's date, if it has nothing else but a weekday or a time."""
    whole = (d for d in dates_in(line, line.tokens, today) if d.stop - d.start == len(line.tokens))
    return next(whole, None)


def sent_at(line: Parsed, day: Written | None, today: date) -> tuple[datetime | None, Dated | None]:
    """Return when a chat's line was sent, on its own date or on `day`, and the round on sale."""
    start = [token for token in line.tokens if token.start < line.message]
    day, times = next(iter(dates_in(line, start, today)), day), of_kind(start, Kind.TIME)
    if not day or len(day.days) != 1:
        return None, day and Dated(None)
    sent = datetime.combine(day.days[0], _clock(line, times[-1]) if times else time(tzinfo=KOREA))
    round = round_on_sale(sent)
    if sent.date() <= drawn_at(round - 1).date() + timedelta(days=1):
        return sent, Dated(round, Clue.AFTER_THE_CLOSE)
    return sent, Dated(round, Clue.DATE if day.has_year else Clue.WEAK)
