"""The other cells on a member's row of dues. We list what is harmless, and ask about the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import PRICE
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText
from bokbulbok.official.rounds import drawn_at
from bokbulbok.pool.settlement import Basis, Stake
from bokbulbok.quoting import excerpt, printable
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.dates import dates_under_a_heading
from bokbulbok.readers.grammar.tables import BALLS, UNSURE, WINNING, holds_a_ticket
from bokbulbok.readers.grammar.tokens import MODE, Kind
from bokbulbok.readers.grammar.vocabulary import Day, Heading, column_named, day_named, plain_name

_MOST_QUOTED = 10

DUES = "회비|입금|납[부입]|분담|낸돈|dues|pa(?:id|yments?)|contributions?"
AMOUNT = re.compile(
    rf"(?:주|매주|회차별|weekly)?(?:{DUES}|금액|amount)+(?:금?액|금)?(?:원|won|krw)?"
)
_TOTAL = re.compile(
    rf"총?(?:{DUES})?(?:[합소총누]?계|총[액합])원?|총(?:{DUES}|금액)액?원?|total|sum"
)
_ROLE = "총무|부?회장|간사|관리자|운영진|treasurer|leader|admin|organi[sz]er"
KIN = re.compile(
    r"[큰외]?(?:엄마|아빠|어머니|아버지|할머니|할아버지|삼촌|이모부?|고모부?|형|누나|언니|오빠|아들|딸)"
    r"|[남여]?동생|남편|아내|와이프|사위|며느리|조카|사촌|막내|형[수부]|처[제형남]|매[형제]|장[인모]"
    r"|본인|(?i:mom|mum|dad|mother|father|brother|sister|son|daughter|wife|husband|aunt|uncle)"
)
# A role, a rank, a team, a word for kin, or a way to reach someone.
_IDENTITY = re.compile(
    rf"(?i)(?:{_ROLE}|회원|member|사원|인턴|주임|대리|[선책]임|수석|이사|[상전]무|대표|부사장"
    r"|(?:본부|센터|파트|그룹|지점|[계과차부실팀사원소국반조공점])장|연구원|매니저|프로|팀원"
    r"|[주사]무관|선생|교수|[교박기]사|님|씨|manager|director|engineer|intern|staff"
    r"|\w+(?:팀|본부|센터|파트|지점|사업부)|sales|marketing|finance|engineering|hr|it"
    r"|(?:영업|총무|인사|회계|재무|경리|개발|기획|마케팅|디자인|생산|품질|관리|연구|홍보)\d?[부과실]?"
    rf"|{KIN.pattern}|{Kind.PHONE.value}|[\w.+-]+@[\w.-]+)님?"
)
# A heading that says who someone is.
_WHO = re.compile(
    rf"(?:{_ROLE}|사번|[사회]원번호|학번|소속|부서|팀|직[급책위함]|역할|관계|성별|생년월일|생일|닉네임|별명"
    "|연락처|전화|휴대폰?|핸드폰|내선|이?메일|주소|카톡|아이디|(?:입금|환급|송금)?(?:은행|계좌)|예금주"
    "|employee|department|dept|team|title|role|nickname|phone|mobile|tel|e?mail|bank|account|/)"
    "+(?:번호|명|id|no|number|address)?"
)
_LEAVING = re.compile(
    r"탈퇴|퇴[사회직]|종료|해지|중단|만료|휴직|까지|leav|left|quit|exit|^end|until"
)
_EVENING = re.compile(r"(?i)오후 ?(?:0?[89]|1[01])[:시]|[ T]2[0-3]:|\b(?:0?[89]|1[01]):[\d:]+ ?pm")
_ONE_ROUND = re.compile(rf"(?i)(?:from |since |~ ?)?(?:{Kind.ROUND.value}) ?(?:부터|까지|~)?")
# A number with what it counts: 2구좌, x2
_COUNT = re.compile(
    r"(?i)[x×]? ?(\d{1,15}(?:\.\d{1,15})?) ?(?:구좌|배|몫|게임|장|shares?|games?|%)?"
)
_FULL_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황송전홍유고문양손배백허남심노하곽성차][가-힣]{2}"
)
# What may be a further member, in words that stand with a name.
_SOMEONE = re.compile(rf"\b(?:{_FULL_NAME.pattern}|{KIN.pattern}|[A-Z][a-z]+|각[각자]?|each)\b")
_BRACKETED = re.compile(r"[(\[]([^)\]]*)[)\]]?")
# A word, or a run of signs such as a tick.
_PIECE = re.compile(r"(?a:#?[^\W_][\w@.+'’-]*+)(?!\w)|[^\W_]+|[^\w\s,;:/|·.-]+")


class Member(NamedTuple):
    """A member's row. `others` has its other cells by their places and headings."""

    row: Row
    name: str
    basis: Basis
    # The stake in each round, or under None in every round. An empty cell is None.
    stakes: Mapping[int | None, Stake | None]
    others: Mapping[tuple[int, str], str] = {}
    headings: tuple[str, ...] = ()
    # Whether the name may come again for its round.
    adds_up: bool = False


def name_and_notes(name: str) -> tuple[str, str]:
    """Return the name proper, and the words with it that do not say who someone is.

    Those are what stands in brackets, further words beside a Korean name, signs, and words in
    lower case beside a capitalised one.
    """
    words = _PIECE.findall(_BRACKETED.sub(" ", name := printable(name)))
    lettered = [word for word in words if re.search(r"\w", word)] or [""]
    first = next(filter(_FULL_NAME.fullmatch, lettered), lettered[0])
    proper: list[str] = []
    notes = _PIECE.findall(" ".join(_BRACKETED.findall(name)))
    for word in words:
        is_further = re.search("[가-힣]", name) or (word.islower() and not name.islower())
        is_a_note = word not in lettered or (is_further and word != first)
        (notes if is_a_note else proper).append(word)
    return " ".join(proper), " ".join(word for word in notes if not _IDENTITY.fullmatch(word))


def is_identity(cell: str) -> bool:
    """Return whether the cell only says who someone is."""
    words = _PIECE.findall(re.sub(r"[()\[\]]", " ", cell))
    return bool(words) and all(map(_IDENTITY.fullmatch, words))


def are_two(one: Member, other: Member) -> bool:
    """Return whether the other cells of two rows with one name tell of two people."""
    return any(
        _WHO.fullmatch(plain_name(heading)) or (is_identity(cell) and is_identity(rival))
        for (at, heading), cell in one.others.items()
        if cell and (rival := other.others.get((at, heading))) and rival != cell
    )


def speaks_of(title: str, names: Sequence[str]) -> bool:
    """Return whether a title names a member, and says more than who that is."""
    proper, notes = name_and_notes(title)
    words = f"{proper} {notes}".split()
    return len(words) > 1 and any(word.startswith(n) for word in words for n in names if n[1:])


def judged(
    members: Sequence[Member], rounds: Sequence[int], today: date
) -> tuple[list[str], list[Text]]:
    """Return the harmless columns' names, and the lines that quote each of the other columns.

    A column that may hold the stakes, or further members, is refused: no table could be filled in.
    """
    tables = defaultdict(list)
    checked = {None, *rounds}
    for member in members:
        if checked.intersection(member.stakes):
            tables[member.row.sheet, member.headings].append(member)
    last_day = drawn_at(min(rounds)).date() if rounds else today
    harmless: list[str] = []
    doubts: list[Text] = []
    for table in tables.values():
        columns = [("", [(member, name_and_notes(member.name)[1]) for member in table])]
        for at, heading in sorted({key for member in table for key in member.others}):
            cells = [(member, member.others.get((at, heading), "")) for member in table]
            is_counting = not at and all(cell.isdigit() for _, cell in cells)
            columns.append((heading or ("#" if is_counting else ""), cells))
        for heading, column in columns:
            if not (example := next((cell for _, cell in column if cell), "")):
                continue
            if not (odd := _odd_cells(heading, column, last_day, today)):
                harmless.append(heading or example)
                continue
            doubts += _quoted(heading, odd, example)
            is_dues = heading[:1].isdigit() or any((_number(cell) or 0) >= PRICE for _, cell in odd)
            if is_dues and table[0].basis is Basis.NAMES:
                raise IllegalArgumentError(*doubts, DuesText.HEAD_IT)
            if not heading and any(_SOMEONE.search(cell) for _, cell in odd):
                raise IllegalArgumentError(*doubts, DuesText.ONE_A_LINE)
    return harmless, doubts


_Cells = list[tuple[Member, str]]


def _odd_cells(heading: str, column: _Cells, last_day: date, today: date) -> _Cells:
    """Return nothing for a harmless column. For any other, return the cells that differ."""
    name, stakes = plain_name(heading), min((m.stakes for m, _ in column), key=len)
    counts = Counter(cell for _, cell in column)
    # A dash beside a role or a date only stands for an empty cell.
    unknown = [(m, cell) for m, cell in column if cell.strip("-") and not is_identity(cell)]
    has_numbers = all(_number(cell) is not None for _, cell in unknown)
    is_a_counter = name in ("번호", "number") or column_named(name).heading is Heading.COUNTER
    is_a_total = _TOTAL.fullmatch(name) and any(m.basis is Basis.MONEY for m, _ in column)
    # Of dues and payments side by side, either could be the stakes.
    is_a_rival = AMOUNT.fullmatch(name) and has_numbers and len(stakes) == 1
    if (
        (has_numbers and (is_a_counter or is_a_total))
        or _WHO.fullmatch(name)
        or (any(map(is_identity, counts)) and not unknown)
        or (unknown and all(_is_a_tickets(heading, cell, m.row) for m, cell in unknown))
        or (len(counts) == 1 and not (is_a_rival and unknown))
        or _is_in_proportion(column)
    ):
        return []
    days = {cell: _days(heading, cell, today) for cell in counts}
    times = {cell for cell in counts if days[cell] or _is_round(heading, cell)}
    if times and None not in stakes:
        return [(m, cell) for m, cell in unknown if cell not in times]
    if any(days.values()) and not _LEAVING.search(name):
        return [(m, cell) for m, cell in column if not days[cell] or max(days[cell]) > last_day]
    odd = [(m, cell) for m, cell in column if 2 * counts[cell] <= len(column)]
    return [(m, cell) for m, cell in unknown if 2 * counts[cell] <= len(column)] or odd or column


def _is_a_tickets(heading: str, cell: str, row: Row) -> bool:
    """Return whether the cell is part of a ticket on its row, or tells of that ticket."""
    is_its_own = (
        column_named(heading).heading in (*BALLS, *UNSURE, *WINNING, Heading.BONUS)
        or day_named(heading) >= Day.PURCHASE
        or re.search("당첨|등수|결과|링크|prize|rank|link", heading.lower())
        or re.fullmatch(rf"{MODE}|[A-E]|https?:.*|(?:\d\d?\W*){{6}}", cell)
        or (not heading and cell.isdigit())
    )
    return bool(is_its_own) and holds_a_ticket(row.cells)


def _is_round(heading: str, cell: str) -> bool:
    is_bare = cell.isdigit() and re.search("(?i)회차|round", heading)
    return bool(is_bare or _ONE_ROUND.fullmatch(cell))


def _days(heading: str, cell: str, today: date) -> list[date]:
    """Return the days that a cell of only a date can mean. Like sales, a day ends at 20:00."""
    is_for_dates = bool(re.search("(?i)일|날짜|date", heading))
    # The tickets' grammar knows no day before the lottery began, but people were hired before that.
    cell = re.sub(r"^(?:19\d\d|200[012])(?=[-./년])", "2004", cell)
    days, rest = dates_under_a_heading(cell, today, is_for_dates)
    return [] if rest else [day + timedelta(days=bool(_EVENING.search(cell))) for day in days]


def _number(cell: str) -> Fraction | None:
    if count := _COUNT.fullmatch(cell or "0"):
        return Fraction(count[1])
    with suppress(IllegalArgumentError):
        return Fraction(parse_money(cell))
    return None


def _is_in_proportion(column: _Cells) -> bool:
    """Return whether the numbers follow each row's payments, or the sums of those."""
    rows = [(_number(cell), [*filter(None, member.stakes.values())]) for member, cell in column]
    if any(number is None or (number and not paid) for number, paid in rows):
        return False
    to_sums = {number / sum(paid) for number, paid in rows if paid and number is not None}
    to_each = {number / stake for number, paid in rows if number is not None for stake in paid}
    return 1 in (len(to_sums), len(to_each))


def _quoted(heading: str, odd: _Cells, example: str) -> Iterator[Text]:
    shown = odd[:_MOST_QUOTED]
    cells = ", ".join(dict.fromkeys(excerpt(cell, 30) for _, cell in shown if cell))
    cells = cells or excerpt(example)
    yield DuesText.COULD_CHANGE(text=f"{excerpt(heading)}: {cells}" if heading else cells)
    for member, cell in shown:
        said = excerpt(cell) or DuesText.EMPTY
        yield DuesText.CELL(place=member.row.place, name=excerpt(member.name), text=said)
    if rest := len(odd) - len(shown):
        yield DuesText.MORE(count=rest)
