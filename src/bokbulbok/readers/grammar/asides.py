"""The other cells on a member's row of dues. One that could change a share is refused."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.official.rounds import drawn_at
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.dates import dates_under_a_heading
from bokbulbok.readers.grammar.tables import BALLS, UNSURE, WINNING, holds_a_ticket
from bokbulbok.readers.grammar.tokens import MODE, MONTHS, Kind, of_kind, tokenize
from bokbulbok.readers.grammar.vocabulary import Day, Heading, column_named, day_named, plain_name

NOT_PAYING = re.compile(r"(?i)미 ?납|미입금|불참|탈퇴|제외|면제|대납|선납|환불|unpaid")
_YES, _NO = "[o○◯●⭕✓✔✅☑vy]|yes|true|예", "[x×✗✘❌n]|no|false|아니[오요]"
MARK = re.compile(rf"(?i)(?:(?P<yes>{_YES})|{_NO})\ufe0f?")
_IDENTIFIER = re.compile(
    "사번|사원번호|학번|회원번호|전화|연락처|휴대폰|내선|계좌|phone|mobile|account"
)
_LEAVING = re.compile(r"탈퇴|퇴[사회]|종료|해지|중단|leav|left|quit|exit|^end")
_ROLE = re.compile("총무|회장|대표|간사|관리자|treasurer|leader|admin|organi[sz]er")
_MONTH_NAMES = (
    f"{MONTHS}|(?:jan|febr)uary|march|april|june|july|august|(?:septem|octo|novem|decem)ber"
)
_PERIOD = re.compile(
    rf"(?i)\d ?(?:월|개월|주|회)|\b(?:{_MONTH_NAMES})\b|(?<!\d)1\d{{3}} ?(?:부터|까지|~)"
)
_MONEY_IN_WORDS = re.compile(r"\d ?[만천]|[만천백] ?원")
# A number with what it counts: 2구좌, x2
_COUNT = re.compile(r"(?i)[x×]? ?(-?\d+(?:\.\d+)?) ?(?:구좌|배|몫|인분|게임|장|shares?|games?|%)?")
_TICKETS_OWN = *BALLS, *UNSURE, *WINNING, Heading.BONUS, Heading.COUNTER


class Aside(NamedTuple):
    """A cell, or a note in a name. `paid` is what its row pays; None in a table with no amounts."""

    row: Row
    heading: str
    cell: str
    # The same for the cells of one column of one table.
    column: tuple[object, ...]
    paid: int | None
    is_by_round: bool


def judged(
    asides: Iterable[Aside], rounds: Sequence[int], today: date
) -> tuple[list[str], Aside | None]:
    """Return the headings of the columns that are not used, and the first cell to refuse."""
    columns = defaultdict(list)
    for aside in asides:
        columns[aside.column].append(aside)
    unused, refused = [], []
    for column in columns.values():
        counted = [each for each in column if each.cell and not _is_passed_over(each)]
        unused += [each.heading or each.cell for each in counted[:1]]
        agrees, differs = _numbers_agree(column), _marks_differ(column)
        for aside in counted:
            is_harmless = agrees and _number(aside.cell) is not None
            if not is_harmless and _could_change_shares(aside, differs, rounds, today):
                refused.append(aside)
    # A cross says more than the tick above it.
    return list(dict.fromkeys(unused)), min(refused, key=_urgency, default=None)


def _urgency(aside: Aside) -> tuple[bool, int]:
    mark = MARK.fullmatch(aside.cell)
    return bool(mark and mark["yes"]), aside.row.line


def _is_passed_over(aside: Aside) -> bool:
    """Return whether it is a counter, an identifier or one of a ticket's own cells."""
    heading, cell = aside.heading, aside.cell
    if NOT_PAYING.search(cell):
        return False
    is_a_phone = [token.kind for token in tokenize(cell)] in ([Kind.PHONE], [Kind.SERIAL])
    if is_a_phone or _IDENTIFIER.search(plain_name(heading)):
        return True
    if column_named(heading).heading in _TICKETS_OWN or holds_a_ticket([cell]):
        return True
    is_part_of_one = re.fullmatch(rf"{MODE}|[A-E]", cell) or (not heading and cell.isdigit())
    is_about_one = day_named(heading) >= Day.PURCHASE or re.search(
        "당첨|등수|결과|prize|rank", heading
    )
    return bool(is_part_of_one or is_about_one) and holds_a_ticket(aside.row.cells)


def _number(cell: str) -> Fraction | None:
    if count := _COUNT.fullmatch(cell) if len(cell) < 30 else None:
        return Fraction(count[1])
    with suppress(IllegalArgumentError):
        return Fraction(parse_money(cell)) if re.search(r"\d|원", cell) else None
    return None


def _numbers_agree(column: Sequence[Aside]) -> bool:
    """Return whether they are all equal, or in proportion to the amounts. A blank is nothing."""
    pairs = [(_number(each.cell) or 0, each.paid) for each in column]
    if len({number for number, _ in pairs}) == 1:
        return True
    is_unpaid_apart = all(paid or not number for number, paid in pairs)
    return is_unpaid_apart and len({number / paid for number, paid in pairs if paid}) == 1


def _marks_differ(column: Sequence[Aside]) -> bool:
    marks = [MARK.fullmatch(each.cell) for each in column]
    kinds = {mark and bool(mark["yes"]) for mark in marks}
    return len(kinds) > 1 and not _ROLE.search(plain_name(column[0].heading))


def _could_change_shares(
    aside: Aside, marks_differ: bool, rounds: Sequence[int], today: date
) -> bool:
    cell, number = aside.cell, _number(aside.cell)
    days, rest = dates_under_a_heading(
        cell, today, is_for_dates=bool(re.search("일|날짜|date", aside.heading))
    )
    tokens = tokenize(rest)
    has_period = number is None and (
        of_kind(tokens, Kind.ROUND, Kind.ROUNDS) or _PERIOD.search(rest)
    )
    if aside.is_by_round and (days or has_period):
        return False
    if days:
        is_late = bool(rounds) and max(days) > drawn_at(min(rounds)).date()
        if is_late or _LEAVING.search(plain_name(aside.heading)):
            return True
    elif number is not None:
        is_plain = cell.isdigit() and number >= 100 and number % 100
        return aside.paid is None or not is_plain
    has_amount = (
        of_kind(tokens, Kind.AMOUNT) or _MONEY_IN_WORDS.search(rest) or re.search(r"\d00\b", rest)
    )
    return bool(
        has_period
        or has_amount
        or NOT_PAYING.search(cell)
        or (marks_differ and MARK.fullmatch(cell))
    )
