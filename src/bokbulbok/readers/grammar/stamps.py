"""What a line says about time: the rounds that it names or only mentions, and its date.

Nothing is decided here. `readers/rounds.py` does that, from the stamps of all the rows.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone
from itertools import takewhile
from typing import NamedTuple

from bokbulbok.official.rounds import KOREA, drawn_at, parse_round, round_on_sale
from bokbulbok.official.slips import Clue
from bokbulbok.readers.grammar.lines import Parsed, parse_line
from bokbulbok.readers.grammar.tokens import MONTHS, Kind, Token, of_kind
from bokbulbok.readers.grammar.vocabulary import OTHER_DAY, Day, day_named

# Stands among the mentions for a round that cannot be told.
_SOME_ROUND = 0

# Hangul straight after a round is a particle (1237회는), unless it is one of these nouns.
_PARTICLE = re.compile("(?!분|로또|복권|구매|구입|추첨|당첨|번호|공동)[가-힣]")
# What may be a round without its word: #1238, 로또 1238, 1238차
_HINT = re.compile(r"(?i)(?:#|로또|lotto|제) ?(1\d{3})(?![\d원])|\b(1\d{3})차")
# A sheet's name that could be a round. Rounds reach 2,000 in 2041, so a larger one is a year.
_BARE_ROUND = re.compile(r"(?<![\d.-])1?[1-9]\d\d(?![\d.])|(?<![\d.-])10\d\d(?![\d.])")
_LOOKS_BACK = re.compile(r"(?i)지난|저번|꽝|\blast\b|\blost\b")
# A verb's ending, a past tense (any syllable that ends in ㅆ), a sigh, or an English verb.
_SENTENCE = re.compile(
    r"(?i)[다요네죠라야임함됨음듯고데서만냐나군](?!\w)|[ㅠㅜㅋ!?]"
    f"|[{''.join(map(chr, range(ord('갔'), ord('힣'), 28)))}]"
    r"|\b(?:lost|was|were|is|are|had|got|won|did\w*|we|i)\b"
)
_WEEKDAY = re.compile(r"(?i)[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|at")
_ZONE = re.compile(r"Z\b|(?P<hours>[+-][01]\d):?(?P<minutes>[0-5]\d)")
_SHORT_DATE = re.compile(r"\d\d([-./])\d\d?\1\d\d?|\d[-./]\d\d?[-./]\d\d")


class Dated(NamedTuple):
    """The round that a date points to; None if the date can be read in two ways."""

    round: int | None
    clue: Clue = Clue.DATE


class ChatMessage(NamedTuple):
    """A chat message: the line on which it starts, who sent it, and when, if its day is known."""

    line: int
    sender: str | None
    sent: datetime | None


class Stamp(NamedTuple):
    """`round` is the one round that is plainly named. Any other naming is among `mentions`."""

    round: int | None = None
    mentions: frozenset[int] = frozenset()
    dated: Dated | None = None
    message: ChatMessage | None = None
    # The row gives two rounds, and nothing can say which is meant.
    disagrees: bool = False

    @property
    def rounds(self) -> frozenset[int]:
        """Every round that is named or mentioned."""
        return self.mentions | {self.round} if self.round else self.mentions

    def in_passing(self) -> "Stamp":
        """Return the stamp with its round only mentioned."""
        return self._replace(round=None, mentions=self.rounds)


BLANK = Stamp()


def rounds_named(line: Parsed) -> Stamp:
    """Return the line's one round, or a mention for a list, a range or a sentence about one."""
    tokens = of_kind(line.tokens, Kind.ROUND, Kind.ROUNDS)
    if not tokens:
        return BLANK
    if of_kind(tokens, Kind.ROUNDS):
        return Stamp(mentions=frozenset([_SOME_ROUND]))
    rounds = frozenset(parse_round(re.sub(r"\D", "", token.text)) for token in tokens)
    # As in "Round 1237-1238", where only the first has the word beside it.
    bare = [int(each.text[:9]) for each in of_kind(line.tokens, Kind.BALL) if each.text.isdigit()]
    rounds |= {number for number in bare if abs(number - min(rounds)) < 60}
    has_particle = any(_PARTICLE.match(line.text, each.end) for each in tokens)
    said = line.text[line.message :]
    looks_back = _LOOKS_BACK.search(said) and (
        _SENTENCE.search(said) or (line.message and "꽝" in said)
    )
    if len(rounds) > 1 or has_particle or looks_back:
        return Stamp(mentions=rounds)
    return Stamp(min(rounds))


def title_stamp(line: Parsed) -> Stamp:
    """Return `rounds_named` for a line with no ticket, where a round may also lack its word."""
    stamp = rounds_named(line)
    if stamp == BLANK and (hints := _HINT.findall(line.text)):
        return Stamp(mentions=frozenset(int("".join(hint)) for hint in hints))
    return stamp


def name_stamp(name: str) -> Stamp:
    """Return the round in a sheet's name or a JSON key, or a mention for a bare number."""
    line = parse_line([name], "\t")
    bare = " ".join(token.text for token in of_kind(line.tokens, Kind.BALL, Kind.PHONE))
    stamp = rounds_named(line)
    return (
        Stamp(mentions=frozenset(map(int, _BARE_ROUND.findall(bare)))) if stamp == BLANK else stamp
    )


def date_on(line: Parsed, may_be_bare: bool) -> Dated | None:
    """Return the line's date that counts: a draw's, a purchase's, or a bare one at its start."""
    tokens, found = line.said, {}
    for at, token in enumerate(tokens):
        if token.kind is not Kind.DATE:
            continue
        label = "".join(word.text for word in _words(reversed(tokens[max(0, at - 8) : at]))[::-1])
        after = "".join(word.text for word in _words(tokens[at + 1 : at + 3]))
        day = day_named(label) or (None if OTHER_DAY.search(label + after) else day_named(after))
        is_bare = may_be_bare and not at and not line.message and not OTHER_DAY.search(after)
        if (day or is_bare) and (dated := _dated(line, tokens[at : at + 4], day)):
            found[day] = dated
    return found.get(Day.DRAW) or found.get(Day.PURCHASE) or found.get(None)


def date_in_cell(cell: str, day: Day) -> Dated | None:
    """Return the date that starts a cell whose heading says what it is the date of."""
    line = parse_line([cell], "\t")
    tokens = line.tokens[:4]
    if short := _SHORT_DATE.match(line.text):  # Under such a heading, 26.8.22 is surely a date.
        is_whole = not line.text[short.end() :][:1].isdigit()
        tokens[:1] = [Token(Kind.DATE, short[0], *short.span())] if is_whole else tokens[:1]
    dates = [at for at, token in enumerate(tokens) if token.kind is Kind.DATE]
    return _dated(line, tokens[dates[0] :], day) if dates else None


def _words(tokens: Iterable[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.kind is Kind.WORD, tokens))


def _dated(line: Parsed, tokens: Sequence[Token], day: Day | None) -> Dated | None:
    """Return the round for the date that starts these tokens, at the time that may follow it."""
    times = [] if day is Day.DRAW else of_kind(tokens, Kind.TIME)
    clock = _clock(line, times[0]) if times else time(tzinfo=KOREA)
    rounds = {round_on_sale(datetime.combine(each, clock)) for each in _days(tokens[0])}
    if not rounds:
        return None
    return Dated(min(rounds) if len(rounds) == 1 else None, Clue.DATE if day else Clue.WEAK)


def _days(token: Token) -> list[date]:
    """Return each day with a round that a date can mean: 01/02/2026 has two, and 8/22 none."""
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", token.text.lower())
    numbers = [int(each) for each in re.findall(r"\d+", text)]
    if month := re.search(MONTHS, text):
        orders = [[numbers[1], MONTHS.split("|").index(month[0]) + 1, numbers[0]]]
    elif len(numbers) != 3:
        orders = []
    else:
        first, second, last = numbers
        orders = [[last, first, second], [last, second, first]] if last > 31 or "/" in text else []
        orders += [numbers] if last <= 31 else []
        orders = orders[-1:] if first > 31 else orders
    days = set()
    for year, *rest in orders:
        with suppress(ValueError):
            days.add(date(year + 2000 if year < 100 else year, *rest))
    return [day for day in days if drawn_at(1).date() - timedelta(days=7) < day]


def _clock(line: Parsed, token: Token) -> time:
    hour, minute = map(int, re.findall(r"\d+", token.text)[:2])
    if half := re.search(r"(?i)오[전후]|[ap]m", token.text):
        hour = hour % 12 + 12 * (half[0].lower() in ("오후", "pm"))
    zone = KOREA
    if written := _ZONE.match(line.text, token.end):
        minutes = int(f"{(written['hours'] or '+')[0]}{written['minutes'] or 0}")
        zone = timezone(timedelta(hours=int(written["hours"] or 0), minutes=minutes))
    return time(min(hour, 23), minute, tzinfo=zone)


def day_rule(line: Parsed) -> list[date] | None:
    """Return what the line's date can mean, if it has nothing else but a weekday or a time."""
    tokens = [t for t in line.tokens if t.kind is not Kind.TIME and not _WEEKDAY.fullmatch(t.text)]
    return _days(tokens[0]) if [token.kind for token in tokens] == [Kind.DATE] else None


def sent_at(line: Parsed, days: Sequence[date]) -> list[datetime]:
    """Return when a chat's line can have been sent: on its own date, or else on one of `days`."""
    start = [token for token in line.tokens if token.start < line.message]
    own, times = of_kind(start, Kind.DATE), of_kind(start, Kind.TIME)
    clock = _clock(line, times[-1]) if times else time(tzinfo=KOREA)
    return [datetime.combine(day, clock) for day in (own and _days(own[0])) or days]


def message_date(moments: Sequence[datetime]) -> Dated | None:
    """Return the round on sale when a message was sent."""
    if len(moments) != 1:
        return Dated(None) if moments else None
    round = round_on_sale(moments[0])
    is_weekend = moments[0].date() <= drawn_at(round - 1).date() + timedelta(days=1)
    return Dated(round, Clue.AFTER_THE_CLOSE if is_weekend else Clue.DATE)
