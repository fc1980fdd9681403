"""Times that were not understood are still noticed. That takes a pattern, and no grammar."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from bokbulbok.lotto.rules import SIZE
from bokbulbok.official.rounds import KOREA, is_expired, round_on_sale
from bokbulbok.readers.grammar.dates import meant_by
from bokbulbok.readers.grammar.lines import Parsed
from bokbulbok.readers.grammar.tokens import MONTH_NAME, MONTHS, Kind, of_kind
from bokbulbok.readers.grammar.vocabulary import SENTENCE, Day, day_named

_NTH = r"(?:첫\ ?번?째?|[둘셋넷]째|[두세네]\ ?번째|다섯\ ?번?째|마지막)"
# A time that is told from another, and how many rounds from that one it may be. Where weeks are
# counted, that is for each of them.
_BEFORE = r"(?:(?:지난|저번|\b[그이직]?전)\ ?|\b(?:last|previous)\ )"
_AFTER = r"(?:(?:다음|담)\ ?|\b(?:next|following)\ )"
_WEEKS = r"(?:[\d일한두세]\ ?주일?|(?:\d\ )?\bweeks?)\ ?"
_RELATIVE = {
    r"(?:지지난|전전)\ ?주": (-3, -2),
    rf"{_BEFORE}(?:주|회차?|week|round)|어제|그저께|\byesterday": (-2, -1),
    rf"{_WEEKS}(?:전|ago|before|earlier)": (-1,),
    rf"{_BEFORE}(?:달|month)": tuple(range(-9, 0)),
    r"이번\ ?주|\bthis\ week": (0,),
    r"[월화수목금토일]요일|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day": (-1, 0),
    rf"{_AFTER}(?:주|회차?|week|round)|\b차주|{_WEEKS}(?:[뒤후]|later|after)": (1,),
    r"다다음\ ?주": (2,),
    rf"{_AFTER}(?:달|month)": tuple(range(1, 10)),
}
_COUNTS = {"두": 2, "세": 3} | {str(count): count for count in range(10)}
# Compiled when it is first needed, which for one slip is seldom.
_TIME = rf"""(?ix)(?<!\d)(?<!\d[./-](?=\d))(?:
      (?-x:{Kind.DATE.value})                                    # a date that did not count
    | (?P<relative>{"|".join(_RELATIVE)})(?![^\W에엔도는거것꺼분])
    | \d\d?/\d\d?(?:/\d\d)?(?![\d/]) | [23]\d[01]\d[0-3]\d(?!\d)  # 11/5, 261105
    | (?<![^\t(\[])\d\d?[-.]\d\d?(?![-.]?\d)                     # 11-5, at a start
    | (?:20\d\d[-./년]\ ?)?\d\d?월(?:\ ?(?:초|중순|말|{_NTH}(?:\ ?주)?))?  # 11월, 11월 초
    | 20\d\d[-./][01]?\d(?![\d./-]) | (?-i:(?=[A-Z])){MONTH_NAME}  # 2026-11, November
    | (?:{_NTH}|\d\d?(?:번?째)?)\ ?주차?(?![가-힣])                # 첫째 주, 2주차
    | \b(?:week|wk)\ ?\d\d?\b | \b(?:\d\w\w|first|second|third|fourth)\ week
    | (?<![^\t(\[])\d\d?(?:일|st|nd|rd|th)\b(?!\ ?[a-z])         # 12일, at a start
    | (?<![^\t\#(\[])[01]\d{{3}}\b(?![-.,/]\d{{3}}) | 1\d{{3}}차   # 1105; a round with no 회
)"""
_NO_TIME = Kind.ADDRESS, Kind.ROUND, Kind.ROUNDS, Kind.TIME, Kind.AMOUNT, Kind.PHONE, Kind.SERIAL
_PAYING = re.compile("(?i)입금|송금|회비|납|paid|dues")
_YEAR = re.compile(r"(?<![\d./-])(?:20[0-4]\d(?=년도?\b|\b(?!\.\d))|2\d(?=년(?: ?\d\d?월|$)))")
# No date is more than a week ahead, and no prize outlasts a year and a holiday.
_DAYS = range(-7, 390)


def times_in(line: Parsed) -> tuple[str, ...]:
    """Return each day, week or month that the line speaks of, unless it is of another kind."""
    text = line.text
    others = [token for token in line.tokens if token.kind not in (*_NO_TIME, Kind.MODE, Kind.SLOT)]
    if len(others) in (0, SIZE) and all(t.kind is Kind.BALL and len(t.text) < 3 for t in others):
        return ()
    for token in of_kind(line.tokens, *_NO_TIME):
        text = text[: token.start] + " " * len(token.text) + text[token.end :]
    text, found = text[line.message :].replace(line.delimiter, "\t").lstrip(" -*•#=■▶"), []
    for each in re.finditer(_TIME, text):
        around = text[max(0, each.start() - 14) : each.end() + 6]
        around = around.replace(each["relative"] or "\t", "\t")  # 다음 alone marks another kind.
        if day_named(around) is not Day.OTHER and not _PAYING.search(around):
            found.append(each[0])
    return tuple(found)


def year_in(line: Parsed) -> int | None:
    """Return the year that a title gives, as in "2025년 로또 기록". A sentence gives none."""
    found = _YEAR.search(line.text)
    if not found or SENTENCE.search(line.text) or day_named(line.text) is Day.OTHER:
        return None
    year = 2000 + int(found[0]) % 100
    return year if year > 2002 else None


def could_head_a_diary(time: str) -> bool:
    """Return whether it is surely a time. 2/5, 1-2, 1002 and May are as often something else."""
    unsure = r"[0-6]/[0-6]|\d[-.]\d|\d{4}|Jan|April|May|June?|August|전주|.요일|(?i:[^y]+day)"
    return not re.fullmatch(unsure, time)


@lru_cache(maxsize=4096)
def rounds_away(time: str) -> tuple[int, ...]:
    """Return how many rounds from another a time such as 지난주 may be; nothing for any other."""
    found = (away for words, away in _RELATIVE.items() if re.fullmatch(words, time.lower()))
    return tuple(_COUNTS.get(time[0], 1) * each for each in next(found, ()))


@lru_cache(maxsize=4096)
def rounds_around(time: str, today: date, start: int | None = None) -> frozenset[int]:
    """Return the rounds of a day, a week or a month that can be claimed; none if it is unclear.

    A time such as 지난주 is counted from the round `start`, or else from today.
    """
    if away := rounds_away(time):
        return frozenset(max(1, (start or _on_sale(today)) + each) for each in away)
    if re.fullmatch(r"\d{4}차?", time):
        own = [] if int(time[:4]) < 1000 or is_expired(int(time[:4]), today) else [int(time[:4])]
        return rounds_on(today, int(time[:2]), int(time[2:4])).union(own)
    if meant := [each for each in meant_by(time) if not re.fullmatch(r"\d{4}\D+\d+\D*", time)]:
        return rounds_on(today, meant[0].month, meant[0].day, meant[0].year)
    if name := re.search(MONTHS, time.lower()):
        return rounds_on(today, MONTHS.split("|").index(name[0]) + 1)
    month = re.match(r"(?:(\d{4})\D+|(?=\d+월))(\d+)", time)
    return rounds_on(today, int(month[2]), None, int(month[1] or 0)) if month else frozenset()


@lru_cache(maxsize=1024)
def rounds_on(
    today: date, month: int, day: int | None = None, year: int | None = None
) -> frozenset[int]:
    """Return the rounds not yet expired that were on sale on such a day, or in such a month."""
    days = (today - timedelta(days=back) for back in _DAYS)
    such = (each for each in days if each.month == month and day in (None, each.day))
    rounds = {_on_sale(each) for each in such if each.year == (year or each.year)}
    return frozenset(round for round in rounds if not is_expired(round, today))


def _on_sale(day: date) -> int:
    return round_on_sale(datetime.combine(day, time(tzinfo=KOREA)))
