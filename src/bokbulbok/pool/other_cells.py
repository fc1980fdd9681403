"""The cells beside a member's name and stakes. Each column of them is harmless, or a doubt."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from fractions import Fraction

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages.pool import DuesText
from bokbulbok.pool.dues import MOST_QUOTED, Basis, Doubt, Member
from bokbulbok.pool.layouts import AMOUNT, DUES
from bokbulbok.pool.names import ROLE, SOMEONE, is_identity
from bokbulbok.pool.syntax import IN_DOUBT, YES, latest_day
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar import vocabulary
from bokbulbok.readers.grammar.tables import BALLS, UNSURE, WINNING, holds_a_ticket
from bokbulbok.readers.grammar.tokens import Kind
from bokbulbok.readers.grammar.vocabulary import MODE, Heading, column_named, plain_name

_TOTAL = re.compile(
    rf"총?(?:{DUES})?(?:[합소총누]?계|총[액합])원?|총(?:{DUES}|금액)액?원?|total|sum"
)
# A heading that says who someone is.
_WHO = re.compile(
    rf"(?:{ROLE}|사번|[사회]원번호|학번|소속|부서|팀|직[급책위함]|역할|관계|성별|생년월일|생일|닉네임|별명"
    "|연락처|전화|휴대폰?|핸드폰|내선|이?메일|주소|카톡|아이디|(?:입금|환급|송금)?(?:은행|계좌)|예금주"
    "|employee|department|dept|team|title|role|nickname|phone|mobile|tel|e?mail|bank|account|/)"
    "+(?:번호|명|id|no|number|address)?"
)
_LEAVING = re.compile(
    r"탈퇴|퇴[사회직]|종료|해지|중단|만료|휴직|까지|환불|취소"
    "|leav|left|quit|exit|^end|until|refund|cancel"
)
_ONE_ROUND = re.compile(rf"(?i)(?:from |since |~ ?)?(?:{Kind.ROUND.value}) ?(?:부터|까지|~)?")
# A number with what it counts: 2구좌, x2
_COUNT = re.compile(
    r"(?i)[x×]? ?(\d{1,15}(?:\.\d{1,15})?) ?(?:구좌|배|몫|게임|장|shares?|games?|%)?"
)
# A cell that says that its member is in and has paid, and the headings under which a tick does.
_CONFIRMED = re.compile("완납|(?:입금|납부)?완료?|입금|납부|참[가여석]|활동|재직|paid|active")
_ASKS_TO_CONFIRM = re.compile(rf"(?:{DUES}|참[가여석]|확인|완[납료]|여부)*")

# A column's cells, each with its member.
_Cells = list[tuple[Member, str]]


def check_columns(
    members: Sequence[Member], first_draw: date, today: date
) -> tuple[list[str], list[Doubt]]:
    """Return the harmless columns' headings, and a doubt for each of the other columns."""
    harmless, doubts = [], []
    for at, heading in sorted({key for m in members for key, cell in m.others.items() if cell}):
        cells = [(member, member.others.get((at, heading), "")) for member in members]
        is_counting = not (at or heading) and all(cell.isdigit() for _, cell in cells)
        label, example = "#" if is_counting else heading, next(cell for _, cell in cells if cell)
        if _is_harmless(label, cells) or not (unclear := _unclear(label, cells, first_draw, today)):
            harmless.append(label or example)
        else:
            doubts.append(_doubt(label, unclear, example))
    return harmless, doubts


def are_two(one: Member, other: Member) -> bool:
    """Return whether two rows with one name differ in who they are, such as in their team."""
    return any(
        _WHO.fullmatch(plain_name(heading)) or (is_identity(cell) and is_identity(rival))
        for (at, heading), cell in one.others.items()
        if cell and (rival := other.others.get((at, heading))) and rival != cell
    )


def _remarks(cells: _Cells) -> _Cells:
    """Return the cells that hold more than a dash, or a word for who someone is."""
    return [(member, cell) for member, cell in cells if cell.strip("-") and not is_identity(cell)]


def _is_harmless(heading: str, cells: _Cells) -> bool:
    """Return whether the column is of a kind that changes no share. Dates are not judged here."""
    name, remarks, values = plain_name(heading), _remarks(cells), {cell for _, cell in cells}
    has_numbers = all(_number(cell) is not None for _, cell in remarks)
    is_a_counter = name in ("번호", "number") or column_named(name).heading is Heading.COUNTER
    is_a_total = _TOTAL.fullmatch(name) and any(m.basis is Basis.MONEY for m, _ in cells)
    says_who = _WHO.fullmatch(name) or (not remarks and any(map(is_identity, values)))
    is_of_tickets = remarks and all(_is_of_ticket(heading, cell, m.row) for m, cell in remarks)
    # Of `회비` beside `입금액`, either could be the stakes.
    is_a_rival = AMOUNT.fullmatch(name) and any(len(m.stakes) == 1 for m, _ in remarks)
    is_uniform = len(values) == 1 and IN_DOUBT not in values and not (is_a_rival and has_numbers)
    counts = has_numbers and (is_a_counter or is_a_total)
    return bool(counts or says_who or is_of_tickets or is_uniform or _is_in_proportion(cells))


def _is_in_proportion(cells: _Cells) -> bool:
    """Return whether the numbers are in proportion to the stakes: 1 and 2 beside 5000 and 10000."""
    rows = [(_number(cell), [*filter(None, member.stakes.values())]) for member, cell in cells]
    if any(number is None or (number and not paid) for number, paid in rows):
        return False
    to_sums = {number / sum(paid) for number, paid in rows if paid and number is not None}
    to_each = {number / stake for number, paid in rows if number is not None for stake in paid}
    return 1 in (len(to_sums), len(to_each))


def _unclear(heading: str, cells: _Cells, first_draw: date, today: date) -> _Cells:
    """Return the cells that put their members' stakes in doubt.

    Beside stakes by round, dates and single rounds do not. Beside stakes for every round, a date
    does not if it is no later than the first draw, and is not the day of leaving.
    """
    days = {cell: latest_day(heading, cell, today) for cell in {cell for _, cell in cells}}
    times = {cell for cell, day in days.items() if day or _is_round(heading, cell)}
    if times and not any(None in member.stakes for member, _ in cells):
        return [(member, cell) for member, cell in _remarks(cells) if cell not in times]
    if any(days.values()) and not _LEAVING.search(plain_name(heading)):
        return [(member, cell) for member, cell in cells if (days[cell] or date.max) > first_draw]
    return _unconfirmed(heading, cells)


def _unconfirmed(heading: str, cells: _Cells) -> _Cells:
    """Return every remark but the likes of `완납`, the rarest first.

    Empty cells are included if others say `완납`, or if most cells are filled.
    """
    remarks, counts = _remarks(cells), Counter(cell for _, cell in cells)
    confirmed = {cell for cell in counts if _CONFIRMED.fullmatch(plain_name(cell))}
    if _ASKS_TO_CONFIRM.fullmatch(plain_name(heading)):
        confirmed.update(filter(YES.fullmatch, counts))
    unclear = [(member, cell) for member, cell in remarks if cell not in confirmed]
    if confirmed or 2 * len(remarks) > len(cells):
        unclear += [(member, cell) for member, cell in cells if not cell.strip("-")]
    return sorted(unclear or cells, key=lambda each: counts[each[1]])


def _doubt(heading: str, unclear: _Cells, example: str) -> Doubt:
    """Return a column's doubt, or refuse a column that may hold the stakes or further members.

    A table to correct would not help with those, so the refusal says what to change instead.
    """
    shown = dict.fromkeys(excerpt(cell, 30) for _, cell in unclear[:MOST_QUOTED] if cell)
    said = ", ".join(shown) or excerpt(example)
    reason = DuesText.COULD_CHANGE(text=f"{excerpt(heading)}: {said}" if heading else said)
    quotes = [
        DuesText.CELL(place=m.row.place, name=excerpt(m.name), text=excerpt(cell) or DuesText.EMPTY)
        for m, cell in unclear
    ]
    doubt = Doubt(reason, quotes, [(m.name, round) for m, _ in unclear for round in m.stakes])
    is_dues = heading[:1].isdigit() or any((_number(cell) or 0) >= PRICE for _, cell in unclear)
    if is_dues and all(member.basis is Basis.NAMES for member, _ in unclear):
        raise IllegalArgumentError(*doubt.lines, DuesText.HEAD_IT)
    if not heading and any(SOMEONE.search(cell) for _, cell in unclear):
        raise IllegalArgumentError(*doubt.lines, DuesText.ONE_A_LINE)
    return doubt


def _is_of_ticket(heading: str, cell: str, row: Row) -> bool:
    """Return whether the cell is part of a ticket on its row, or is about it, such as its rank."""
    is_its_own = (
        column_named(heading).heading in (*BALLS, *UNSURE, *WINNING, Heading.BONUS)
        or vocabulary.is_purchase_heading(heading)
        or re.search("당첨|등수|결과|링크|prize|rank|link", heading.lower())
        or re.fullmatch(rf"{MODE}|[A-E]|https?:.*|(?:\d\d?\W*){{6}}", cell)
        or (not heading and cell.isdigit())
    )
    return bool(is_its_own) and holds_a_ticket(row.cells)


def _is_round(heading: str, cell: str) -> bool:
    is_bare = cell.isdigit() and re.search("(?i)회차|round", heading)
    return bool(is_bare or _ONE_ROUND.fullmatch(cell))


def _number(cell: str) -> Fraction | None:
    if count := _COUNT.fullmatch(cell or "0"):
        return Fraction(count[1])
    with suppress(IllegalArgumentError):
        return Fraction(parse_money(cell))
    return None
