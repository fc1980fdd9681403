"""What a column's name means, for tickets and histories alike."""

import re
from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from bokbulbok.parsing import tidy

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
# 8월, 1주차, 1239회: the heading of a column of payments.
PERIOD = re.compile(
    r"제?(\d\d?(?=[월주회차등])|1,\d{3}(?=회)|\d{3,4}(?=회))(?:[월주회차등]|[주회]차)"
)
LOOKS_BACK = re.compile(r"(?i)지난|저번|꽝|\blast\b|\blost\b")
# A verb's ending, a past tense (any syllable that ends in ㅆ), a sigh, or an English verb.
SENTENCE = re.compile(
    r"(?i)[다요네죠라야임함됨음듯고데서만냐나군](?!\w)|[ㅠㅜㅋ!?]"
    f"|[{''.join(map(chr, range(ord('갔'), ord('힣'), 28)))}]"
    r"|\b(?:lost|was|were|is|are|had|got|won|did\w*|we|i)\b"
)
_ROUND_WORD = re.compile(r"회차|차수|(?<![a-z])(?:round|draw)(?![a-z])")
_NO_ROUND_NUMBER = re.compile(r"\d|[금액비원]|차[당별]|price|cost|prize|amount|fee|year|time|count")
_BUYING = re.compile("구[매입](?![자처점]|금|가격)|산날|발[행급]|buy(?!er)|bought|purchas|issu")
_DRAWING = re.compile("추첨|(?<!with)draw|drw")
_OTHER_DAY = re.compile(
    "기한|만료|지급|수령|마감|까지|다음|가입|입사|탈퇴|생일|생년|저장|내보낸|출력|기준"
    "|expir|deadline|until|due|claim|next|join|birth|saved|export"
)
# The only words that leave a round or a date certain. They may be joined or spaced.
_PLAIN = "로또|복권|번호|공동|구매분?|구입|내역|lotto|tickets?|numbers?"
WEEKDAY = "[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day|s|rs?)?"
_DATE_WORDS = "일자|일시|날짜|타임스탬프|date|timestamp"
PLAIN_BY_A_ROUND = re.compile(f"(?:{_PLAIN})*+")
PLAIN_BY_A_DATE = re.compile(f"(?:{_PLAIN}|발행|추첨|draw|purchase|{_DATE_WORDS}|{WEEKDAY})*+")
_UNITS = {
    "년": "[년연]도?|year|y+",
    "월": "월|month|mm",
    "주": "주차?|week",
    "일": "일자?|날짜|day|date|dd",
}
_PLAIN_DAY = re.compile("날짜|일자|일시|타임스탬프|시간|시각|date|(?:date)?time|timestamp")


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


class Day(IntEnum):
    """What a label or a heading says a date is the date of. Of two on a row, the higher counts."""

    OTHER = auto()
    UNKNOWN = auto()
    UNLABELLED = auto()
    PURCHASE = auto()
    DRAW = auto()


@lru_cache(maxsize=4096)
def day_named(label: str) -> Day:
    """Return what a date with this label or heading is."""
    name = plain_name(label)
    if _OTHER_DAY.search(name):
        return Day.OTHER
    if _PLAIN_DAY.fullmatch(name) or _BUYING.search(name):
        return Day.PURCHASE
    if _DRAWING.search(name):
        return Day.DRAW
    return Day.UNKNOWN if name else Day.UNLABELLED


def is_date_heading(heading: str) -> bool:
    """Return whether a heading is for dates of any kind: 구매일, 가입일, createdDate."""
    return bool(re.search(f"일$|{_DATE_WORDS}", plain_name(heading)))


def is_purchase_heading(heading: str) -> bool:
    """Return whether a heading is for dates, and has only plain words: 구매일, but not 가입일."""
    return is_date_heading(heading) and bool(PLAIN_BY_A_DATE.fullmatch(plain_name(heading)))


def unit_named(heading: str) -> str | None:
    """Return 년, 월, 주 or 일 if a column with this heading may hold that part of a date."""
    name = re.sub("^구[매입]", "", plain_name(heading))
    return next((unit for unit, names in _UNITS.items() if re.fullmatch(names, name)), None)


def may_head_rounds(heading: str) -> bool:
    """Return whether a heading has the word for a round in it, as 회차(주) and targetDrawNo do."""
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading).lower()
    return bool(_ROUND_WORD.search(words)) and not _NO_ROUND_NUMBER.search(words)
