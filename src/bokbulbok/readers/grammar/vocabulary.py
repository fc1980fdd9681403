"""What a column's name means, for tickets and histories alike."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from bokbulbok.parsing import tidy

_WINNING = "당첨번호|추첨결과|winningnumbers?"
_TOTAL = "합계|소계|총계|totals?|sum"
_BONUS = "보너스(?:번호|볼)?|추가번호|2등보너스볼?|bonus(?:no|number|ball)?|bnusno|bnswnno"

# A line's words, run together, where they say that its numbers are no ticket.
RESULTS = re.compile(
    rf"(?:(?:이번|지난|저번)[주회]?차?|로또|1등)*(?:{_WINNING})[는은]?(?:{_BONUS})?(?:입니다)?"
)
NO_TICKET = re.compile(f"{RESULTS.pattern}|{_TOTAL}")


class Heading(Enum):
    """Each meaning and its names. The first that matches wins; a group is the column's number."""

    UNHEADED = ""
    BALL = (
        r"(?:번호|숫자|공|로또번호|n|no|num|numbers?|ball)([1-6])번?"
        r"|([1-6])(?:번째?|번호|번째(?:번호|숫자|공))?"
    )
    BALLS = r"(?:로또|선택|구매|구입|응모|예상|추천|내|나의)번호|숫자|(?:my|lotto)?numbers|balls"
    WINNING_BALL = rf"(?:{_WINNING}|drwtno)([1-6])번?|tm([1-6])wnno"
    WINNING_BALLS = _WINNING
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
    NAME = "이름|성명|성함|닉네임|구매자|참여자|참가자|부서|팀|name|label|owner|player|member|team"
    COPIES = "(?:구매|구입)?(?:수량|매수|장수)|qty|quantity|copies"
    PRIZE = r"prizes?([1-5])|rnk([1-5])wnamt|divisions([1-5])prize|([1-5])등당첨금액?원?"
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
