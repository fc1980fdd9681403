"""The rounds and dates on one row, as they were written. `readers/rounds.py` applies them to games.

Only a short list of plain words leaves a round or a date certain. Any other wording makes more
rounds possible, so a form that nobody foresaw costs a caution, and not a wrong answer.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache, reduce
from itertools import takewhile, zip_longest
from typing import NamedTuple

from bokbulbok.official.rounds import KOREA, drawn_at, parse_round
from bokbulbok.readers.files.rows import cell_round
from bokbulbok.readers.grammar import lines, vocabulary
from bokbulbok.readers.grammar.lines import COUNTER, Line
from bokbulbok.readers.grammar.tables import BALL_CELLS, Header
from bokbulbok.readers.grammar.tokens import Kind, Token, of_kind
from bokbulbok.readers.grammar.vocabulary import MAY_SAY_WHEN, MONTH_NAME, UNITS, WEEKDAY

_WEEKDAYS = "월mon", "화tue", "수wed", "목thu", "금fri", "토sat", "일sun"
_ZONE = re.compile(r"Z\b|[+-][01][0-9]:?[0-5][0-9]")
_RANGE = re.compile(r"(?i)^\s*(?:[-~–～]|부터|에서|to\b|through\b)")
_FOR_WEEKS = re.compile(r"(?i)\s*(?:부터|for) ?(\d\d?) ?(?:주|회|weeks)(?!\d)")
_DITTO = "", '"', "〃", "″", "상동"
_DRAW = re.compile("(?i)추첨|draw")
_DAY_NUMBER = re.compile(r"[3-7]\d{4}(?:\.\d+)?")
_PART_OF_A_DATE = re.compile(rf"(?i)(?:20)?\d\d?|{MONTH_NAME}")
_SPREADSHEETS_DAY_ZERO = datetime(1899, 12, 30)
_LEAP_YEAR = 2024
_YEAR = re.compile(r"(?<![\d./-])20[0-4]\d(?=년도?\b|년\d|\b(?!\.\d\d?\b.))")
# The month of 12월, November and 2026-11
_MONTH = re.compile(
    rf"(?<!\d)(?:1[0-2]|0?[1-9])(?=월)|(?<=\b20\d\d[-./])(?:1[0-2]|0?[1-9])\b|(?=[A-Z])(?i:{MONTH_NAME})"
)
# Times that are not read: 첫째 주, 2주차, week 2; and at the start, 261105, 1105, 11-5 and 12일.
_UNREAD = re.compile(
    r"(?i)(?:\d\d?월 ?)?(?:(?:\w{1,3}째|첫|마지막) ?주(?![가-어오-힣])|\d\d? ?주차)|\d\d?월 ?\d ?주"
    r"|\b(?:week|wk) ?\d\d?\b(?!(?:[^\w:]+\d\d?\b){5}(?!\W+\d))"  # Not "this week 2 13 18 …"
    r"|\b(?:\d\w\w|first|second|third|fourth|fifth) week"
    r"|^\W*(?:[23]\d[01]\d[0-3]\d\b|\d\d?[일주]\b(?! [가-힣])"
    r"|(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\b(?!.*\d\W+\d)|[01]?\d-[0-3]?\d\b(?!\W*\d))"
)
_NO_WORDS = Kind.ADDRESS, Kind.ROUND, Kind.ROUNDS, Kind.AMOUNT, Kind.PHONE, Kind.SERIAL


class Day(NamedTuple):
    """One way to read a date. A month alone has no `day`."""

    year: int | None
    month: int
    day: int | None = None


class Date(NamedTuple):
    """A date as it was written, with the month-first reading before any other."""

    text: str
    readings: tuple[Day, ...]
    weekday: int | None = None
    clock: time | None = None


class Mentions(NamedTuple):
    """What a row says about when its games, and those below it, were bought."""

    rounds: tuple[int, ...] = ()
    is_plain: bool = False  # 제 1238 회, but not 1237회 낙첨
    purchases: tuple[Date, ...] = ()
    other_dates: tuple[Date, ...] = ()
    relative: tuple[str, ...] = ()  # Names of groups in `RELATIVE_WORD`
    unread: str = ""  # 11월 첫째 주
    numbers: tuple[int, ...] = ()  # The 1255 of 로또 1255, which may be a round
    year: int | None = None
    starts_message: bool = False
    sender: str | None = None
    in_columns: int = 0  # How many different rounds a table's round columns give

    def uncertain(self) -> "Mentions":
        """Return the mentions with nothing plain in them, as for a result or a file's name."""
        other_dates = self.purchases + self.other_dates
        return self._replace(is_plain=False, purchases=(), other_dates=other_dates)

    def within(self, outer: "Mentions") -> "Mentions":
        """Return the mentions, with whatever they lack taken from others."""
        if self == NOTHING:
            return outer
        merged = Mentions._make(own or other for own, other in zip(self, outer, strict=True))
        return merged._replace(is_plain=(self if self.rounds else outer).is_plain)


NOTHING = Mentions()


def on_line(line: Line, has_game: bool = False) -> Mentions:
    """Return what a line of free text mentions. A chat's sender and time are not part of it."""
    tokens = line.said
    dates = list(_dates_in(line, tokens))
    purchases = [day for date, span in dates if (day := _as_purchase(line, tokens, date, span))]
    in_dates = {at for _, span in dates for at in span}
    rest = [token for at, token in enumerate(tokens) if at not in in_dates]
    text = _words_and_numbers(line, [tokens[at] for at in in_dates])
    rounds = _rounds_in(line.text, of_kind(rest, Kind.ROUND, Kind.ROUNDS))
    words = [token.text.lower() for token in of_kind(rest, Kind.WORD)]
    unread, year = _UNREAD.search(text), next(map(int, _YEAR.findall(text)), None)
    months = (Date(m, (Day(year, vocabulary.month_number(m)),)) for m in _MONTH.findall(text))
    bought = {date.text for date in purchases}
    return Mentions(
        rounds,
        is_plain=len(rounds) == 1 and vocabulary.are_plain(words, names=int(has_game)),
        purchases=tuple(purchases),
        other_dates=(*(date for date, _ in dates if date.text not in bought), *months),
        relative=tuple(word.lastgroup or "" for word in vocabulary.RELATIVE_WORD.finditer(text)),
        unread=unread[0].strip() if unread else "",
        numbers=tuple(map(int, re.findall(r"(?<![\d.])1\d{3}(?![\d.]?\d)", text))),
        year=None if has_game or line.message else year,
    )


@lru_cache(maxsize=4096)
def in_name(name: str) -> Mentions:
    """Return what a sheet's name, a heading or a JSON key mentions."""
    return on_line(lines.parse([name])) if MAY_SAY_WHEN.search(name) else NOTHING


def in_row(header: Header, cells: Sequence[str]) -> Mentions:
    """Return what a table's row mentions. Its round column outranks a round in any other cell."""
    rounds: dict[str, int] = {}
    parts, others = {}, []
    for at, (heading, cell) in enumerate(zip_longest(header.headings, cells, fillvalue="")):
        unit = vocabulary.unit_named(heading)
        if heading and header.is_a_round(at, cell):
            rounds |= {} if cell in _DITTO else {heading: cell_round(cell)}
        elif unit and _PART_OF_A_DATE.fullmatch(cell.removesuffix(unit)):
            parts[unit] = re.sub(r"\D", "", cell) or str(vocabulary.month_number(cell))
        elif cell and cell not in BALL_CELLS:
            others.append((heading, cell))
    # 2026, Nov and 5 make 2026년 11월 5일.
    others.append(("날짜", " ".join(parts[unit] + unit for unit in UNITS if unit in parts)))
    clock = next((cell for heading, cell in others if heading.lower() in ("시간", "time")), "")
    row = _combined(_in_cell(heading, cell, clock) for heading, cell in others)
    if named := tuple(set(rounds.values())):
        is_plain = any(map(vocabulary.is_plain_heading, rounds))
        return row._replace(rounds=named, is_plain=is_plain, in_columns=len(named))
    return row


@lru_cache(maxsize=4096)
def _in_cell(heading: str, cell: str, clock: str) -> Mentions:
    """Return what a cell mentions. Only its heading can make a date in it a purchase date."""
    cell = f"{_spelled_out(cell)} {clock}" if vocabulary.is_date_heading(heading) else cell
    if not MAY_SAY_WHEN.search(cell):
        return NOTHING
    found = on_line(lines.parse([cell]), has_game=True)
    is_plain = found.is_plain and vocabulary.is_plain_heading(heading)
    found = found.uncertain()._replace(is_plain=is_plain, numbers=())
    days = [_labelled(heading, date) for date in found.other_dates if date.readings[0].day]
    if days and heading and vocabulary.PLAIN_BY_A_DATE.fullmatch(vocabulary.plain_name(heading)):
        return found._replace(purchases=tuple(days), other_dates=())
    return found


def _spelled_out(cell: str) -> str:
    """Return a form that only a heading makes a date, in a usual one: 46254, 260820 or 8-20."""
    if _DAY_NUMBER.fullmatch(cell):
        moment = _SPREADSHEETS_DAY_ZERO + timedelta(minutes=round(float(cell) * 24 * 60))
        return f"{moment:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if short := re.match(r"[01]?\d[-.]\d\d?(?:[-.]\d\d)?(?![-.]?\d)", cell):
        return re.sub("[-.]", "/", short[0]) + cell[short.end() :]
    return f"20{cell}" if re.fullmatch(r"\d{6}", cell) else cell


def _combined(cells: Iterable[Mentions]) -> Mentions:
    """Return the mentions of several cells as one. A plain round outranks those in notes."""
    found = sorted((each for each in cells if each != NOTHING), key=lambda each: not each.is_plain)
    return reduce(Mentions.within, found, NOTHING)._replace(
        purchases=tuple(date for each in found for date in each.purchases),
        other_dates=tuple(date for each in found for date in each.other_dates),
    )


def day_alone(line: Line) -> Date | None:
    """Return the line's date if it has nothing else, as on the rule between a chat's days."""
    whole = (date for date, span in _dates_in(line, line.tokens) if len(span) == len(line.tokens))
    return next(whole, None)


def message_start(line: Line, day: Date | None) -> Mentions:
    """Return when a chat's message was sent: at its time, on its own date or else on `day`."""
    start = [token for token in line.tokens if token.start < line.message]
    day = next((date for date, _ in _dates_in(line, start)), day)
    sent = (day._replace(clock=_clock(line, start[::-1])),) if day else ()
    return Mentions(purchases=sent, starts_message=True, sender=line.sender)


def _rounds_in(text: str, tokens: Sequence[Token]) -> tuple[int, ...]:
    """Return the rounds in the order written. 1252~1254회 and 1252회부터 3주 each give three."""
    rounds: list[int] = []
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        between = re.sub(r"\d", "", text[before.end : token.start])
        for joint, digits in re.findall(r"(\D*)(1,\d{3}|\d+)", between + token.text):
            # In 1237~38회, the end leaves its first digits out.
            number = parse_round(digits if digits[2:] else f"{rounds[-1] // 100}{digits}")
            rounds += range(rounds[-1] + 1, number) if rounds and _RANGE.search(joint) else ()
            rounds.append(number)
        if weeks := _FOR_WEEKS.match(text, token.end):
            rounds += range(rounds[-1] + 1, rounds[-1] + int(weeks[1]))
    return tuple(dict.fromkeys(rounds[::-1]))[::-1]


def _words_and_numbers(line: Line, dates: Sequence[Token]) -> str:
    """Return the line's text with `_` for each date, round, amount, address, phone and serial."""
    text = line.text
    for token in [*dates, *of_kind(line.tokens, *_NO_WORDS)]:
        text = text[: token.start] + "_" * (token.end - token.start) + text[token.end :]
    return re.sub("_+", " _ ", text[line.message :])


def _dates_in(line: Line, tokens: Sequence[Token]) -> Iterator[tuple[Date, range]]:
    """Yield each date among the tokens, and the places of it and of its weekday and time."""
    for at, token in enumerate(tokens):
        is_a_pair = token.kind is Kind.LOOSE and "/" in token.text
        if (is_a_pair or token.kind is Kind.DATE) and _readings(token.text):
            after = list(takewhile(_goes_with_a_date, tokens[at + 1 : at + 5]))
            # A weekday of one letter stands after its date: 발 행 일 ends in no Sunday.
            earlier = takewhile(lambda each: each.text[1:], tokens[max(0, at - 2) : at][::-1])
            before = list(takewhile(_goes_with_a_date, earlier))
            weekday, clock = _weekday(line, after[:1] + before[:1]), _clock(line, after + before)
            span = range(at - len(before), at + 1 + len(after))
            yield Date(token.text, _readings(token.text), weekday, clock), span


def _as_purchase(line: Line, tokens: Sequence[Token], date: Date, span: range) -> Date | None:
    """Return the date if it starts its line, or if its label has only plain words.

    The label is the words just before it, or else those just after it.
    """
    before = _leading_words(tokens[max(0, span.start - 12) : span.start][::-1])[::-1]
    label = "".join(before or _leading_words(tokens[span.stop : span.stop + 12]))
    counter = COUNTER.match(line.text)
    lead = line.text[counter.end() if counter else 0 : tokens[span.start].start]
    if len(span) == 1 and not before and re.fullmatch(r"\d+\.\d+", date.text):
        return None  # A bare 8.22 may be a score.
    if vocabulary.PLAIN_BY_A_DATE.fullmatch(label.lower()):
        return _labelled(label, date)
    return None if re.search(r"\w", lead) else date


def _leading_words(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in takewhile(lambda token: token.kind is Kind.WORD, tokens)]


def _labelled(label: str, date: Date) -> Date:
    """Return the date, at midnight if it is a draw's: 추첨 20:35 is no purchase after the close."""
    return date._replace(clock=time(tzinfo=KOREA)) if _DRAW.search(label) else date


@lru_cache(maxsize=4096)
def _readings(text: str) -> tuple[Day, ...]:
    """Return each day that a date can mean. 1/2/26 has two, and 1/2 has the month first."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text.lower())
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if month := re.search(vocabulary.MONTHS, text):
        numbers = [*numbers[1:], vocabulary.month_number(month[0]), *numbers[:1]]
    orders = {2: ["md", "dm"], 3: ["mdy", "dmy", "ymd"]}.get(len(numbers), [])
    has_year_first = len(numbers) == 3 and numbers[0] >= 20 and numbers[2] <= 31 and "/" not in text
    if orders and (month or "월" in text or has_year_first):
        orders = ["ymd"[-len(numbers) :]]
    days = [day for order in orders if (day := _day(dict(zip(order, numbers, strict=True))))]
    return tuple(days if len(numbers) == 3 else days[:1])


def _day(parts: dict[str, int]) -> Day | None:
    """Return the day with these parts, if there has been one since the lottery began."""
    year = parts["y"] + (2000 if parts["y"] < 100 else 0) if "y" in parts else None
    with suppress(ValueError):
        if date(year or _LEAP_YEAR, parts["m"], parts["d"]) > drawn_at(0).date():
            return Day(year, parts["m"], parts["d"])
    return None


def _goes_with_a_date(token: Token) -> bool:
    return token.kind is Kind.TIME or token.text == "at" or bool(WEEKDAY.fullmatch(token.text))


def _weekday(line: Line, beside: Sequence[Token]) -> int | None:
    """Return the weekday among the tokens, from Monday's 0. "Sun:" and "수:" are names."""
    words = (each.text.lower() for each in beside if not line.text.startswith(":", each.end))
    word = next(filter(WEEKDAY.fullmatch, words), "")
    named = (at for at, name in enumerate(_WEEKDAYS) if word.startswith((name[0], name[1:])))
    return next(named, None)


def _clock(line: Line, tokens: Sequence[Token]) -> time | None:
    """Return the first time among the tokens: in Korea, unless Z or +01:00 follows it."""
    for token in of_kind(tokens, Kind.TIME):
        hour, minute, *_ = [*map(int, re.findall(r"\d+", token.text)), 0]
        if half := re.search(r"(?i)오[전후]|[ap]m", token.text):
            hour = hour % 12 + 12 * (half[0].lower() in ("오후", "pm"))
        written = _ZONE.match(line.text, token.end)
        zone = time.fromisoformat(f"00:00{written[0]}").tzinfo if written else KOREA
        return time(min(hour, 23), minute, tzinfo=zone)
    return None
