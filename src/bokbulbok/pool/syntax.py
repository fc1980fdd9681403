"""What one cell of dues can hold: rounds, an amount or a mark."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bokbulbok.amounts import parse_money
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.parsing import narrow
from bokbulbok.pool.dues import MAX_WEEKS
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row, cell_number, cell_round
from bokbulbok.readers.grammar.tokens import Kind

# What a refusal's table has in place of a stake that is in doubt.
IN_DOUBT = "?"
UNPAID = re.compile("미 ?납|미입금|unpaid", re.IGNORECASE)
YES = re.compile(r"(?i)[oㅇ○◯●⭕✓✔✅☑vy]\ufe0f?|yes|true")
NOTHING = re.compile(r"(?i)[-–—x×✗✘❌n]?\ufe0f?|no|false")
ROUNDS = re.compile(f"(?i){Kind.ROUNDS.value}|{Kind.ROUND.value}")
_RANGE = re.compile(r"(\d{3,4})(?:회차?)? ?[-~–] ?(\d{2,4})(?:회차?)?")
DATES = re.compile(rf"(?i){Kind.DATE.value}|\d\d?/\d\d?|\d+[년월]|추첨일")
# An amount or a round that was cut in two at its comma.
_HALVES = re.compile(r"[-₩]?(?:[1-9]\d?,\d{3}|[1-9]\d{0,2}(?:,\d{3})?,0\d\d)(?: ?원|회차?)?")
# Whatever is meant as an amount, readable or not. The 1 of 회원1 is not, and the 2000 of 가2000 is.
LIKE_AN_AMOUNT = re.compile(
    r"((?:[-−]?(?:[₩￦] ?)?(?<![\w.])(?!\d+[인월년등팀회])\d"
    r"|[-−]?(?<!\d)(?=\d{3}(?!\d*[년회])|\d+,\d{3}|\d+[만천])\d"
    r"|(?<!\w)[일이삼사오육칠팔구십]*[백천만]+(?= ?원(?!\w)))"
    r"(?:,\d{3}(?!\d)|(?<=[억만천]) (?=\d)| (?=[만천]? ?(?:원|won)(?!\w))|[^\s,;/|)])*)"
)


def tidied(row: Row) -> Row:
    """Return the row in narrow letters, with an unquoted 2,000 as one cell: nobody pays 2 won."""
    cells: list[str] = []
    for cell in map(narrow, row.cells):
        if cells and row.delimiter == "," and _HALVES.fullmatch(f"{cells[-1]},{cell}"):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return row._replace(cells=cells)


def rounds_in(text: str) -> Sequence[int]:
    """Return the rounds of `1238회`, `Round 1238` or `1237~1239회` in a text that has one such."""
    found = ROUNDS.findall(re.sub(r"(?<=\d)회차?(?= ?[-~–] ?\d{3,4}회)", "", text))
    return bare_rounds(re.sub(r"^\D+|\D+$", "", found[0])) if len(found) == 1 else ()


def bare_rounds(cell: str) -> Sequence[int]:
    """Return the rounds of `1238`, `1244-1247` or `1244~47`, and none for any other cell."""
    first, last = ends.groups() if (ends := _RANGE.fullmatch(cell)) else (cell, cell)
    with suppress(IllegalArgumentError):
        rounds = range(cell_round(first), cell_round(first[: -len(last)] + last) + 1)
        return rounds if len(rounds) <= MAX_WEEKS else ()
    return ()


def rounds_paid_for(cell: str) -> Sequence[int]:
    """Return the rounds in a payment's round cell, such as `1238 (8/22)` or `1244-1247`."""
    text = DATES.sub("", cell).strip(" ()")
    if rounds := rounds_in(text) if ROUNDS.fullmatch(text) else bare_rounds(text):
        return rounds
    raise IllegalArgumentError(DuesText.NO_ROUND)


def undated(text: str) -> str:
    """Return the text without its rounds and dates."""
    return DATES.sub("", ROUNDS.sub("", text))


def has_amount(text: str) -> bool:
    """Return whether the text has something like an amount, besides its rounds and dates."""
    return bool(LIKE_AN_AMOUNT.search(undated(text)))


def won_in(cell: str) -> int | None:
    """Return an amount, 0 for `미납`, or None for an empty cell, a dash or a cross."""
    if NOTHING.fullmatch(cell := cell.strip()):
        return None
    if cell == IN_DOUBT:
        raise IllegalArgumentError(DuesText.STILL_IN_DOUBT)
    if (number := 0 if UNPAID.fullmatch(cell) else cell_number(cell)) is not None:
        return number
    with suppress(IllegalArgumentError):
        return parse_money(cell)
    reason = DuesText.NEGATIVE if re.match(r"₩?[-−]₩?\d", cell) else DuesText.BAD_AMOUNT
    raise IllegalArgumentError(reason(text=excerpt(cell)), DuesText.AMOUNTS_ONLY)


def shares_in(cell: str) -> int | None:
    """Return the number of shares in `2` or `2구좌`, and 0 for `미납`."""
    count = re.sub(r"(?<=\d) ?(?:구좌|shares?)$", "", cell)
    if cell_number(count) is None and cell != IN_DOUBT and not UNPAID.fullmatch(cell):
        raise IllegalArgumentError(DuesText.BAD_SHARES(text=excerpt(cell)))
    return won_in(count)
