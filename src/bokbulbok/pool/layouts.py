"""Which cells hold the names, the rounds and the stakes: by a header, or by their order."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.pool import syntax
from bokbulbok.pool.dues import Basis
from bokbulbok.pool.names import KIN, is_identity
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files.rows import Row
from bokbulbok.readers.grammar.vocabulary import plain_name

DUES = "회비|입금|납[부입]|분담|낸돈|dues|pa(?:id|yments?)|contributions?"
AMOUNT = re.compile(
    rf"(?:주|매주|회차별|weekly)?(?:{DUES}|금액|amount)+(?:금?액|금)?(?:원|won|krw)?"
)
NAME = re.compile(
    "이름|성명|성함|닉네임|멤버|(?:회원|직원|팀원|[구참][매여가석]자|입금자|납부자)(?:명|이름)?"
    "|(?:member)?names?|members?|payer|who"
)
_SHARES = re.compile("구좌수?|shares")
_ROUND_HEADING = re.compile(
    "(?:로또|추첨|구매|대상|해당)?회차(?:번호)?|회|(?:round|draw)(?:no|number|#)?"
)
_OWN_ROUNDS = re.compile(rf"(?i)(?<![^\s,;|]){syntax.ROUNDS.pattern}(?![^\s,;:|])")
# A number or a list's mark before a name.
_BULLET = re.compile(r"^(?:\d{1,3}[.)\t,;]|[-•·*]) ?(?=[^\W\d])")
_ENDS_UNPAID = re.compile(rf"(.*?[^ (:=-])[ (:=-]+({syntax.UNPAID.pattern})\)?", re.IGNORECASE)


class Header(NamedTuple):
    """Columns by their places. `stakes` gives each column of stakes the rounds in its heading."""

    cells: Sequence[str]
    name: int
    round: int | None
    stakes: Mapping[int, Sequence[int]]
    basis: Basis


def read_header(row: Row, top: Sequence[Row], near: range) -> Header | None:
    """Return the row as a header, if it heads the names, or leaves a corner empty before rounds.

    The stakes are the columns headed by rounds, or else the first of amounts that holds any, or
    else the one of shares. With none of those, each name is one share. `top` is the sheet's first
    rows, and `near` the rounds that a date with no year can mean.
    """
    cells, names = row.cells, _headed(NAME, row.cells)
    if not names and cells[0]:
        return None
    by_round = dict(_round_columns(cells, bool(names), near))
    if not names and len(by_round) < 2:
        return None
    not_nicknames = [at for at in names if plain_name(cells[at]) != "닉네임"]
    name = (not_nicknames or names or [min(by_round) - 1])[0]
    round = min(_headed(_ROUND_HEADING, cells), default=None)
    if by_round:
        return Header(cells, name, round, by_round, Basis.MONEY)
    below = [other for other in top if other.line > row.line]
    amounts = [at for at, cell in enumerate(cells) if _heads_amounts(cell, at, below)]
    for columns, basis in (amounts, Basis.MONEY), (_headed(_SHARES, cells), Basis.SHARES):
        if columns:
            return Header(cells, name, round, {columns[0]: ()}, basis)
    return Header(cells, name, round, {}, Basis.NAMES)


def refuse_repeated_columns(header: Header) -> None:
    """Refuse a header that has the names twice, or gives a round in two ways."""
    cells, stakes = header.cells, header.stakes
    times = Counter(round for rounds in stakes.values() for round in rounds)
    for at, cell in enumerate(cells):
        is_twice = any(times[round] > 1 or header.round is not None for round in stakes.get(at, ()))
        if is_twice or (at == header.name and cell and cells.count(cell) > 1):
            raise IllegalArgumentError(DuesText.COLUMN(text=excerpt(cell)), DuesText.LAYOUT)


def _headed(heading: re.Pattern[str], cells: Sequence[str]) -> list[int]:
    return [at for at, cell in enumerate(cells) if heading.fullmatch(plain_name(cell))]


def _round_columns(
    cells: Sequence[str], has_names: bool, near: range
) -> Iterator[tuple[int, Sequence[int]]]:
    """Yield each column that is headed like `1238회 회비`, `1238` or `8/22`, with its rounds."""
    # Without a heading for the names, numbers and dates could as well be a member's cells.
    takes_dates = has_names or _drawn_on(next(filter(None, cells), ""), near)
    for at, cell in enumerate(cells):
        is_plain = not _words(cell) or AMOUNT.fullmatch(_words(cell))
        rounds = syntax.rounds_in(cell) if is_plain else ()
        if has_names and re.fullmatch(r"1?\d{3}(?:[-~]\d+)?", cell):
            rounds = syntax.bare_rounds(cell)
        if rounds := rounds or (_drawn_on(cell, near) if takes_dates else ()):
            yield at, rounds


def _drawn_on(heading: str, near: range) -> Sequence[int]:
    round = syntax.round_drawn_on(re.sub(f"{AMOUNT.pattern}|추첨", "", heading.lower()), near)
    return [round] if round else []


def _words(heading: str) -> str:
    """Return what a heading says besides its rounds, its dates and anything in brackets."""
    return plain_name(re.sub(r"\(.*\)", "", syntax.undated(heading)))


def _heads_amounts(heading: str, column: int, below: Sequence[Row]) -> bool:
    """Return whether the column is of amounts. `회비` over cells such as `완납` is not."""
    if not AMOUNT.fullmatch(_words(heading)) or syntax.DATES.search(heading):
        return False
    cells = [cell for row in below for cell in row.cells[column : column + 1]]
    cells = [cell for cell in cells if cell and not syntax.UNPAID.fullmatch(cell)]
    return not cells or syntax.IN_DOUBT in cells or any(map(syntax.LIKE_AN_AMOUNT.match, cells))


class _Payer(NamedTuple):
    name: str
    amount: str = ""
    other: str = ""


def as_table_rows(
    line: str, is_list: bool, has_amounts: bool
) -> Iterator[tuple[list[str], Header]]:
    """Yield each name on a line such as `가 2,000원, 나 1만원` as cells, with a header for them.

    An amount goes with the name before it, and a round may stand anywhere. `is_list` says that
    the sheet has several such lines, and `has_amounts` that some of them have an amount.
    """
    line = _BULLET.sub("", line)
    if line.startswith(("{", "[")):
        raise IllegalArgumentError(DuesText.NO_ROUND, DuesText.LAYOUT)
    round = " ".join(found[0] for found in _OWN_ROUNDS.finditer(line))
    names_alone = Header((), 0, 1 if round else None, {}, Basis.NAMES)
    with_amount = names_alone._replace(stakes={3: ()}, basis=Basis.MONEY)
    for payer in _payers(_OWN_ROUNDS.sub(" ", line), is_list):
        name, amount, other = _unpaid_as_amount(payer) if has_amounts else payer
        yield [name, round, other, amount], with_amount if amount else names_alone


def _payers(line: str, is_list: bool) -> Iterator[_Payer]:
    """Yield the line's names. In a list, a line with at most one amount is one member."""
    pieces = syntax.LIKE_AN_AMOUNT.split(line)
    groups, amounts = [_labels(words) for words in pieces[::2]], pieces[1::2]
    labels = [label for group in groups for label in group]
    if labels[1:] and any(_ROUND_HEADING.fullmatch(plain_name(label)) for label in labels):
        raise IllegalArgumentError(DuesText.NO_NAMES, DuesText.TURN_IT)
    if is_list and len(amounts) <= 1 and groups[0]:
        yield _one_member(groups[0], labels, "".join(amounts))
        return
    for names, amount in zip(groups, amounts, strict=False):
        if not names:
            raise IllegalArgumentError(DuesText.NO_NAME, DuesText.LAYOUT)
        yield from (*map(_Payer, names[:-1]), _Payer(names[-1], amount))
    yield from map(_Payer, groups[-1])


def _one_member(before_amount: list[str], labels: list[str], amount: str) -> _Payer:
    """Return the first label that is no team or rank as the name, and the rest as another cell."""
    kin = len([*filter(KIN.fullmatch, labels)])
    if labels[1:] and kin > (1 if amount else 0):  # `김민수, 아빠, 2000` is one person.
        raise IllegalArgumentError(DuesText.ONE_A_LINE)
    labels.remove(name := min(before_amount, key=is_identity))
    return _Payer(name, amount, " ".join(labels))


def _unpaid_as_amount(payer: _Payer) -> _Payer:
    """Return the payer with a closing `미납` as the amount, if there is no other."""
    if not payer.amount and syntax.UNPAID.fullmatch(payer.other):
        return _Payer(payer.name, payer.other)
    if not payer.amount and (unpaid := _ENDS_UNPAID.fullmatch(payer.name)):
        return _Payer(unpaid[1], unpaid[2], payer.other)
    return payer


def _labels(text: str) -> list[str]:
    """Return the pieces of text between commas and the like, without what leads to an amount."""
    labels = (each.strip(" :=(-").lstrip(") ") for each in re.split(r"[,;/|\t]", text))
    return [label for label in labels if label.strip(" .")]
