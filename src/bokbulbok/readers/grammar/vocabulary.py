"""The words that the readers know, as patterns, and what a column's heading means."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from bokbulbok.parsing import tidy

LETTER = r"[^\W\d_]"
MODE = r"(?:반\s*)?자\s*동|수\s*동"
CIRCLED = "[①-⒛⓪-⓾❶-➓㉑-㉟㊱-㊿]"
CLOCK = r"(?:오[전후]\s?)?[0-2]?\d:[0-5]\d(?::[0-5]\d(?:\.\d{3,9})?)?(?!:?\d)(?:\s?[ap]m\b)?"
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
MONTH_NAME = (
    rf"\b(?:{MONTHS}|sept|(?:jan|febr)uary|march|april|june|july|august"
    r"|(?:septem|octo|novem|decem)ber)\b"
)

_WINNING = "당첨번호|추첨결과|win(?:ning)?num(?:ber)?s?"
# In a history these can head something else, such as the round's own number.
_ALSO_WINNING = "추첨번호|1등번호|당첨결과"
_WHEN = (
    r"(?:이번|지난|저번)[주회]?차?의?|금주의?|오늘의?|로또|(?:this|last)weeks?|todays?|lotto|the"
)
_TOTAL = "합계|소계|총계|totals?|sum"
_BONUS = "보너스(?:번호|볼)?|추가번호|2등보너스볼?|bonus(?:no|num|number|ball)?|bnusno|bnswnno"

RESULTS = re.compile(
    rf"(?:{_WHEN}|1등)*(?:{_WINNING}|{_ALSO_WINNING})[는은]?(?:{_WHEN}|{_BONUS}|입니다|are)*"
)
NO_TICKET = re.compile(f"{RESULTS.pattern}|{_TOTAL}")
PENSION = re.compile("연금 ?복권")
# 8월, 1주차, 1239회: the heading of a column of payments.
PERIOD = re.compile(
    r"제?(\d\d?(?=[월주회차등])|1,\d{3}(?=회)|\d{3,4}(?=회))(?:[월주회차등]|[주회]차)"
)
_ROUND_WORD = re.compile(r"회차|차수|(?<![a-z])(?:round|draw)(?![a-z])")
_NO_ROUND_NUMBER = re.compile(r"\d|[금액비원]|차[당별]|price|cost|prize|amount|fee|year|time|count")
# The only words that leave a round or a date certain. They may be joined or spaced.
_PLAIN = "로또|복권|번호|공동|구매분?|구입|내역|lotto|tickets?|numbers?"
_DATE_WORDS = "일자|일시|날짜|타임스탬프|date|timestamp"
_LONG_WEEKDAY = "[월화수목금토일]요일|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day|s|rs?)?"
WEEKDAY = re.compile(f"(?i){_LONG_WEEKDAY}|[월화수목금토일]")
_PLAIN_BY_A_ROUND = re.compile(f"(?:{_PLAIN})*+")
PLAIN_BY_A_DATE = re.compile(
    f"(?:{_PLAIN}|발행|추첨|draw|purchase|{_DATE_WORDS}|{_LONG_WEEKDAY}|일)*+"
)
RELATIVE_WORD = re.compile(
    r"(?i)(?P<before>지난|저번|전 ?주|[전앞] 회차|어제|그저?께|그제|[주일] ?전(?![가-힣])"
    r"|\b(?:ago|last|previous|yesterday|before)\b)"
    r"|(?P<after>(?:다음|담) ?[주회번토]|차주|내일|주 ?[뒤후]|\b(?:next|tomorrow|later)\b)"
    r"|(?P<present>이번|금주|오늘|\b(?:this week|today|tonight)\b)"
)
# A quick test that spares most names and cells the grammar: without a match, they mention no time.
MAY_SAY_WHEN = re.compile(
    r"(?i)\d ?[회ȸ년월주일차]|회 ?차|[째첫막] ?주|\d[-./_] ?\d|(?<!\d)[0-3]\d{3}(?:\d\d){0,2}(?!\d)"
    rf"|round|draw|w(?:ee)?k|\b(?:{MONTHS})|{RELATIVE_WORD.pattern.removeprefix('(?i)')}"
)
UNITS = {
    "년": "[년연]도?|year|y+",
    "월": "월|month|mm",
    "일": "일자?|날짜|day|date|dd",
    "주차": "주차?|week",
}


class Heading(Enum):
    """Each meaning and its names. The first that matches wins; a group is the column's number."""

    UNHEADED = ""
    BALL = (
        r"(?:번호|숫자|공|로또번호|n|no|num|numbers?|ball)([1-6])번?"
        r"|([1-6])(?:번째?|번호|번째(?:번호|숫자|공))?"
    )
    BALLS = (
        "(?:로또|선택|구매|구입|응모|예상|추천|내|나의)번호|숫자|(?:my|lotto)?numbers|mynums?|balls"
    )
    WINNING_BALL = rf"(?:{_WINNING}|drwtno)([1-6])번?|tm([1-6])wnno"
    WINNING_BALLS = _WINNING
    RESULT = rf"(?:{_ALSO_WINNING})([1-6])?번?"
    BONUS = _BONUS
    TOTAL = _TOTAL
    ROUND = (
        r"(?!이월|납입|다음|이전)\D{0,4}회차(?:번호|no)?|회|ȸ"
        r"|(?:round|draw)(?:no|number|#)?|drw(?:no|number)|ltepsd"
    )
    # These head the six numbers in one sheet and the row numbers in the next.
    BALLS_OR_COUNTER = "번호|게임|티켓|number|ticket"
    # The same, and in a history also the round.
    GAME = "game"
    COUNTER = "no|#|순번|연번|순서|id|index|row"
    NAME = (
        "이름|성명|성함|닉네임|구매자|참여자|참가자|부서|팀|name|label|owner|player|member|team"
        "|(?:회원|구매자|참여자|참가자|부서|팀)(?:명|이름)"
        "|(?:member|user|nick|player|team)name|buyer"
    )
    COPIES = "(?:구매|구입)?(?:수량|매수|장수)|qty|quantity|copies|count"
    PRIZE = (
        r"prizes?([1-5])|(?:rnk|rank|divisions)([1-5])(?:wnamt|prize)"
        r"|([1-5])등(?:당첨금액?|수령금?액)원?"
    )
    FIRST_PRIZE = "firstwinamnt|prizeamount"
    RANK = "순위|등수"
    PRIZE_OF_RANK = "1게임당당첨금액?원?"
    OTHER = (
        "날짜|일자|구매일|구입일|추첨일|금액|구매금액|구분|방식|메모|비고|연락처|"
        "date|amount|price|type|mode|memo|notes?|comments?|phone"
    )
    UNKNOWN = "(?s:.*)"


class Column(NamedTuple):
    """`number` says which ball or which prize; 0 where the heading has none."""

    heading: Heading
    number: int = 0


def month_number(name: str) -> int:
    """Return 8 for "8", "Aug" or "August"."""
    return int(name) if name.isdigit() else MONTHS.split("|").index(name[:3].lower()) + 1


def plain_name(cell: str) -> str:
    """Return a heading without case, spaces or punctuation: "당첨 번호 1" is "당첨번호1"."""
    return re.sub(r"\.0$|[\s_.:()\[\]\"\u200b-]", "", tidy(cell).lower())


@lru_cache(maxsize=4096)
def column_named(cell: str) -> Column:
    """Return what a column with this heading holds."""
    name = plain_name(cell)
    # "1238회 당첨번호" heads winning numbers, whatever the round.
    name = re.sub(r"제?\d{3,4}회차?", "", name) or name
    found = ((heading, re.fullmatch(heading.value, name)) for heading in Heading)
    heading, match = next((heading, match) for heading, match in found if match)
    return Column(heading, int("".join(filter(None, match.groups())) or 0))


def columns_under(upper: Sequence[str], lower: Sequence[str]) -> list[Column]:
    """Return the columns of a header in two rows, such as "1등" over "당첨자수" and "당첨금액"."""
    columns = []
    group = ""  # A merged heading stands only in the first of its columns.
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        most_exact_first = [group + below, below, above] if below else [above]
        meanings = [column_named(name) for name in most_exact_first if name]
        known = [column for column in meanings if column.heading is not Heading.UNKNOWN]
        columns.append(next(iter(known or meanings), Column(Heading.UNHEADED)))
    return columns


@lru_cache(maxsize=4096)
def is_date_heading(heading: str) -> bool:
    """Return whether a heading is for dates of any kind: 구매일, 가입일, createdDate."""
    return bool(re.search(f"일$|{_DATE_WORDS}", plain_name(heading)))


def is_purchase_heading(heading: str) -> bool:
    """Return whether a heading is for dates, and has only plain words: 구매일, but not 가입일."""
    return is_date_heading(heading) and bool(PLAIN_BY_A_DATE.fullmatch(plain_name(heading)))


@lru_cache(maxsize=4096)
def unit_named(heading: str) -> str | None:
    """Return 년, 월, 주차 or 일 if a column with this heading may hold that part of a date."""
    name = re.sub("^구[매입]", "", plain_name(heading))
    return next((unit for unit, names in UNITS.items() if re.fullmatch(names, name)), None)


@lru_cache(maxsize=4096)
def is_plain_heading(heading: str) -> bool:
    """Return whether a heading leaves a round under it certain: 구매회차, but not 직전 회차."""
    rest = re.sub("회차?|ȸ|차수|(?:round|draw|drw)(?:no|#)?|no$|ltepsd", "", plain_name(heading))
    is_the_games_own = column_named(heading).heading in (Heading.NAME, Heading.BALLS)
    return is_the_games_own or bool(_PLAIN_BY_A_ROUND.fullmatch(rest))


def are_plain(words: Sequence[str], names: int) -> bool:
    """Return whether all the words are like 로또 or 구매, except at most `names` of them."""
    is_spaced_out = _PLAIN_BY_A_ROUND.fullmatch("".join(words))  # 구 매 내 역
    return bool(is_spaced_out) or sum(not _PLAIN_BY_A_ROUND.fullmatch(w) for w in words) <= names


def may_head_rounds(heading: str) -> bool:
    """Return whether a heading has the word for a round in it, as 회차(주) and targetDrawNo do."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower()
    return bool(_ROUND_WORD.search(words)) and not _NO_ROUND_NUMBER.search(words)
