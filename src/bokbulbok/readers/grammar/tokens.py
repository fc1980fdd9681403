"""The grammar of one line: what each piece of it can be. Anything else stands between tokens."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from enum import Enum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bokbulbok.lotto.rules import NUMBERS, SIZE
from bokbulbok.quoting import SERIAL
from bokbulbok.readers.grammar.vocabulary import CIRCLED, CLOCK, LETTER, MODE, MONTH_NAME, MONTHS

# In free text a round has three digits or more, since 제3회 is an ordinal.
_ROUND_NUMBER = r"(?:1,\d{3}|\d{3,4})(?!\d)"
# A cp949 file whose only Hangul is 회 is also valid UTF-8, where that reads ȸ.
_ROUND_UNIT = r"\s*(?:회차?(?![사원비의식계])|회(?=의)|ȸ|(?:st|nd|rd|th) (?:draw|round)\b)"
# Also at the end of a key: last_round=, previousRound:
_ROUND_WORD = r"(?:회\s?차|(?-i:(?<![^\W_])|(?=[RD]))(?:round|draw)s?(?: ?no\.?)?)[\s:=#,;]{0,4}"
_YEAR = r"(?:19|20)\d\d"
_MONTH = rf"\b(?:{MONTHS})[a-z]{{0,6}}\.?"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
_GROUPED = r"\d{1,3}(?:,\d{3}){1,5}(?!\d)"
# A sentence can end straight after its last ball: "38, 42입니다".
_WORD_ENDS = r"(?=(?:입니다|이에요|이요|요)?(?!\w))"
_INSIDE_A_WORD = rf"(?:(?!{_ROUND_WORD}\d{{3}}){LETTER}|_|(?!{_ROUND_NUMBER}{_ROUND_UNIT})\d++)"
_AT_A_START = r"(?<![^,;\t\[])"
_SLASHED = r"(?:[01]?\d/[0-3]?\d|[0-3]?\d/[01]?\d)"
_DATES = (
    # 2026-08-22, 2026년 8월 22일; 22/08/2026, 20260822; 8월 22일; a year on its own
    rf"{_YEAR} ?[-./년] ?[01]?\d ?[-./월] ?[0-3]?\d(?!\d)(?: ?일(?!요일)|\.|T(?=\d))?",
    rf"\d\d?[-./]\d\d?[-./]{_YEAR}(?!\d)|{_YEAR}[01]\d[0-3]\d(?!\d)",
    r"(?:[2-4]\d년 ?)?[01]?\d월 ?[0-3]?\d일|(?<!\w.)20[2-4]\d(?=\W*$)",
    # (8/22), and 8/22/26 before a time
    rf"(?<=[(\[])\d\d?[./]\d\d?(?=[)\]])|\d\d?[./]\d\d?[./]\d\d(?=,? ?{CLOCK})",
    # Aug 22, 2026; and Aug 22, unless a name such as May would then lose a ball
    rf"(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})[, ] ?{_YEAR}(?!\d)",
    rf"{MONTH_NAME}\.? {_DAY}\b(?!(?:[^\w:]+\d\d?\b){{5}}(?!\W+\d\d?\b))(?![./]\d)",
    # At the start of a line or a cell: 26.08.22, 8/22/26, 22 Aug, 22-Aug-26 and 8-22(토)
    rf"{_AT_A_START}(?:[2-4]\d(?P<dot>[-./])(?:0?[1-9]|1[0-2])(?P=dot)[0-3]?\d(?![-./]?\w)"
    rf"|{_SLASHED}/[2-4]\d(?![-./]?\w)|{_DAY}[- ]{MONTH_NAME}(?:-(?:20)?[2-4]\d\b)?"
    r"|\d\d?[-.] ?\d\d?\.?(?= ?\([월화수목금토일]\)| .요일))",
    # At the start of a line: 260822, which is read only under a heading for dates; 8/22 and 8.22
    r"^[23]\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?![-.]?\w)",
    r"^(?:1[0-2]|0?[1-9])[./](?:[12]\d|3[01]|0?[1-9])(?![./]?\d|[^\W월화수목금토일])",
)


class Kind(Enum):
    """The first that matches wins."""

    # https://example.com/2026/8/21
    ADDRESS = r"(?:https?://|www\.)[^\s,;]+"
    # #REF!, a spreadsheet's error value
    BROKEN = r"\#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}"
    # 1237~1238회, 1237, 1238회, 1237~38회, Rounds 1237-1238
    ROUNDS = (
        rf"(?:제\s*)?{_ROUND_NUMBER}"
        rf"(?:(?:\s*[-~–,·/]\s*{_ROUND_NUMBER}){{1,60}}|[-~]\d\d){_ROUND_UNIT}"
        rf"|{_ROUND_WORD}{_ROUND_NUMBER}(?: ?(?:[-~–,/&]|to|and) ?1\d{{3}}(?![\d원])){{1,60}}"
    )
    # 1238회, 제 1,238 회차, 회차: 1238, Round 1238, 1238th draw
    ROUND = (
        rf"(?:{_ROUND_WORD})?(?:제\s*)?{_ROUND_NUMBER}{_ROUND_UNIT}"
        rf"|{_ROUND_WORD}{_ROUND_NUMBER}(?![년원]|[-./]\d\d?[-./])"
    )
    DATE = "|".join(_DATES)
    # 오후 3:12, 18:02:11, 오후 9시 10분
    TIME = rf"{CLOCK}|(?:오[전후] ?)?[0-2]?\d시(?!간)(?: ?[0-5]?\d분)?"
    # ₩5,000, 1,000원, 5000 won, 1,000
    AMOUNT = (
        rf"[₩￦$\\] ?(?:{_GROUPED}|\d+)|(?:{_GROUPED}|\d+)원"
        rf"|(?:{_GROUPED}|\d{{3,9}}) (?:원|won|krw)|\d+ [만천억] ?원"
        r"|\d{1,3}(?:(?:,\d{3}){2,5}|,[05]00)(?!\d)"
    )
    # 010-0000-0000, 1588-0000, and a bank account's 000-000-000000
    PHONE = (
        r"(?:(?:\+82[- ]?|0)\d\d?[- .]?\d{3,4}[- .]?\d{4}|1[5-8]\d\d-\d{4}"
        r"|\d{3,6}-(?:\d{2,4}-\d{5,8}|\d{5,6}-\d{2,6})(?:-\d{1,3})?)(?!\d)"
    )
    # 98765 43210 98765, 9876543210
    SERIAL = SERIAL
    # 2.13.18.32.38.42, 2 / 13 / 18 / 32 / 38 / 42: balls, if all six are written alike
    JOINED = r"\d\d?(?P<joint> ?[./·ㆍ] ?)\d\d?(?:(?P=joint)\d\d?){2,}(?!\d)"
    # 6/45
    GAME_NAME = r"6/45(?!\d)"
    # 8/22, 26.8.22, ③: part of the label beside six balls, and numbers to account for elsewhere
    LOOSE = rf"\d\d?(?:/\d\d?(?:/\d\d?)?|\.\d\d?\.\d\d?)(?!\w)|{CIRCLED}"
    # x2, 2장, 2매, 두 장, 두장씩; but 세장미 is a name
    COPIES = (
        r"(?:[x×]\d{1,3}|[x×] \d{1,3}(?![\s,;./|-]*\d)|\d{1,3}[x×])(?!\w)"
        rf"|\d{{1,3}}(?:[장매]| [장매]씩?(?!{LETTER}))"
        rf"|(?:두|세|네|다섯)(?: 장|장(?=[씩을만이요입샀사구주]|(?!{LETTER})))"
    )
    # 2게임: a count after the balls, and a name before them
    GAMES = r"\d{1,3}(?:게임|세트|games?| (?:게임|games)(?!\w))"
    # 13번: a ball, if all six are written so
    NUMBERED = rf"\d{{1,2}}번{_WORD_ENDS}"
    # 13, and a spreadsheet's 13.0 or 1.3E+01. A minus sign belongs to it, and makes it no ball.
    BALL = rf"(?:(?<![^\s,;\[(])-)?(?:\d(?:\.\d+)?e[-+]?\d+|\d++(?:\.00?)?){_WORD_ENDS}(?!%|\.\d)"
    # 50.25, 50%, #7; and `lines` makes one of each number in a note after the balls
    SCORE = r"\d++(?:\.\d+%?|%)|\#\d+"
    # 자동, 반자동, 수 동
    MODE = rf"(?:{MODE})(?!{LETTER})"
    # The A of "A 자동" and "A게임"
    SLOT = rf"(?-i:[A-E])(?:(?={MODE}|게임|열\b|조\b)|(?!\w|[-./#]\d++(?![-./]\d)))"
    # 영업2팀, 5등, 8월, No.7
    WORD = rf"{_INSIDE_A_WORD}+(?:[-./#]\d++(?![-./]\d|{_ROUND_UNIT}){LETTER}*)?"


@cache
def _token() -> re.Pattern[str]:
    """Return the pattern of any token. It is slow to compile, and plain games never need it."""
    any_kind = "|".join(f"(?P<{kind.name}>{kind.value})" for kind in Kind)
    # The look ahead passes quickly over what starts no token.
    return re.compile(rf"(?=[-+\w#₩￦$\\×]|{CIRCLED})(?:{any_kind})", re.IGNORECASE)


_KINDS: dict[str | None, Kind] = {kind.name: kind for kind in Kind}


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int


# A copy of the operator's online receipt runs a game's balls together: A 자동21318203345
RECEIPT = re.compile(rf"(?<![A-Za-z])[A-E][\s,]*(?:{MODE})[\s,]*(?:\(\w+\)\s*)?(\d{{6,}})")


def tokenize(text: str, start: int = 0) -> list[Token]:
    """Return the tokens of the text from a position on."""
    tokens = [
        Token(_KINDS[found.lastgroup], found[0], *found.span())
        for found in (_token().finditer(text, start) if text else ())
    ]
    for run in RECEIPT.finditer(text, start) if "동" in text else ():
        if balls := _rising_six(run[1]):
            first, last = (bisect_left(tokens, at, key=lambda t: t.start) for at in run.span(1))
            tokens[first:last] = [Token(Kind.JOINED, " ".join(balls), *run.span(1))]
    return tokens


def _rising_six(digits: str) -> list[str]:
    """Return the six rising balls that the digits spell, or nothing. One-digit ones come first."""
    singles = 2 * SIZE - len(digits)
    balls = [*digits[:singles], *re.findall("..", digits[singles:])] if singles >= 0 else []
    numbers = [0, *map(int, balls), NUMBERS.stop]
    return balls if all(low < high for low, high in pairwise(numbers)) else []


def of_kind(tokens: Iterable[Token], *kinds: Kind) -> list[Token]:
    """Return the tokens that are of one of these kinds."""
    return [token for token in tokens if token.kind in kinds]


def numbers_in(tokens: Iterable[Token]) -> list[str]:
    """Return the numbers that could be balls, as written, since nothing else accounts for them."""
    return [
        number
        for kind, text, _, _ in of_kind(tokens, Kind.BALL, Kind.NUMBERED, Kind.JOINED, Kind.LOOSE)
        for number in ([text] if kind is Kind.BALL else re.findall(rf"\d+|{CIRCLED}", text))
    ]
