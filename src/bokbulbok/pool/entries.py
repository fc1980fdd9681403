"""Each row of dues becomes what it is: a member, a title, a total, bookkeeping or a remark."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain, zip_longest

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.pool import DuesText
from bokbulbok.parsing import narrow
from bokbulbok.pool import layouts, syntax
from bokbulbok.pool.dues import Basis, Member, RowStakes, Stake
from bokbulbok.pool.layouts import AMOUNT, DUES, NAME, Header, read_header
from bokbulbok.pool.names import name_and_notes
from bokbulbok.pool.settlement import MAX_MEMBERS
from bokbulbok.quoting import printable
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.grammar.vocabulary import LETTER, plain_name

_TITLE = re.compile(
    r"(?:회비|명단|공동구매|로또계?|모임|동호회|멤버|참[가여석]자|인원|내역|현황|장부|dues|lotto|pool)표?$"
)
_TOTAL = re.compile(
    r"(?:[합소총누]계|총(?:[액합납]|회비|입금|금액)).*|.*(?:[합소총누]계|총[액합])(?:금?액|원|\d.*)?"
    r"|[계합총]|(?:grand|sub)?total.*|sum"
)
_SUBTOTAL = re.compile("(?i)소 ?계|sub")
_BOOKKEEPING = re.compile(
    "(?:이월|잔액|잔고|지출|구입|구매|당첨금|재투자|값|평균|인당|(?:^|총|참[가여석])인원"
    "|carriedover|balance|winnings)(?:금?액|금|비용?)?$"
)
# A word about paying, such as the `미납자` over a list's second half, is nobody's name.
_ABOUT_PAYING = re.compile(f"(?i)(?:미|un)?(?:{DUES}|완?납)[가-힣]*")
_PEOPLE = re.compile(r"(?i)(?:이상|총|모두|total)?[ :]*(\d{1,9}) ?(?:명|people|persons)\.?")
_HEADCOUNT = re.compile(rf"{_PEOPLE.pattern}|(\d{{1,9}})")


@dataclass
class Entries:
    """What the rows of the dues turned out to be."""

    members: list[Member] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    # Rows that may be members or not. Each is among `members` too, with stakes of 0.
    strays: list[Member] = field(default_factory=list)
    remarks: list[Row] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    bookkeeping: list[str] = field(default_factory=list)
    # The figures of each total that should equal the members' sum.
    totals: list[RowStakes] = field(default_factory=list)


def read_entries(sheets: Iterable[tuple[Sheet, Sequence[Row]]], near: range) -> Entries:
    """Return the entries of these sheets, each given with the tidied rows taken from its top.

    `near` has the rounds that a date with no year can mean.
    """
    entries = Entries()
    for sheet, top in sheets:
        reader = _SheetReader(entries, sheet, top, near)
        for row in chain(top, map(syntax.tidied, sheet.rows)):
            try:
                reader.read(row._replace(is_hidden=True) if sheet.hidden else row)
            except IllegalArgumentError as error:
                raise error.at(row.quote) from None
    return entries


class _SheetReader:
    """Adds a sheet's rows to the entries, and remembers the header and the rounds above them."""

    def __init__(self, entries: Entries, sheet: Sheet, top: Sequence[Row], near: range) -> None:
        self._entries, self._top, self._near = entries, top, near
        self._is_table = any(read_header(row, top, near) for row in top)
        self._is_list = sum(not _is_title(row, top) for row in top) > 1
        self._has_amounts = any(syntax.has_amount(row.text) for row in top)
        self._header: Header | None = None
        self._rounds = syntax.rounds_in(narrow(sheet.name or ""))
        # Whether the current table has had a member, and after that its total.
        self._has_begun = self._has_ended = False

    def read(self, row: Row) -> None:
        people = _PEOPLE if self._top[1:] else _HEADCOUNT
        if header := self._new_header(row):
            layouts.refuse_repeated_columns(header)
            self._header, self._has_begun, self._has_ended = header, False, False
        elif row.text.lstrip(row.delimiter).startswith("※"):
            self._entries.remarks.append(row)
        elif count := people.fullmatch(row.text.strip(f"{row.delimiter} ")):
            self._add_people(row, int(count[1] or count[2]))
        elif (self._is_table and not self._header) or _is_title(row, self._top):
            self._add_title(row)
        elif self._header:
            self._add_cells(row, list(row.cells), self._header)
        else:
            for cells, header in layouts.as_table_rows(row.text, self._is_list, self._has_amounts):
                self._add_cells(row, cells, header)

    def _new_header(self, row: Row) -> Header | None:
        current, found = self._header, read_header(row, self._top, self._near)
        if not (current and found):
            return found
        is_a_role = found.name != current.name  # The 회원 in a column of roles.
        # The line of dates that stands right under the rounds.
        is_a_second_line = not (self._has_begun or found.cells[found.name])
        return None if is_a_role or (is_a_second_line and any(current.stakes.values())) else found

    def _add_people(self, row: Row, count: int) -> None:
        """Add `8명`: alone it is the members, and with other rows it is their total."""
        if self._top[1:]:
            self._add_total(_in_each(self._rounds, count))
            return
        for number in range(1, count + 1):
            self._add_member(Member(row, f"#{number}", Basis.HEADCOUNT, {None: 1}))

    def _add_title(self, row: Row) -> None:
        if syntax.ROUNDS.search(row.text):
            self._rounds = syntax.rounds_in(row.text)
            self._has_begun = self._has_ended = False
        if _says_something(row):
            self._entries.titles.append(row)

    def _add_cells(self, row: Row, cells: list[str], header: Header) -> None:
        cells += [""] * (len(header.cells) - len(cells))
        name, own_round = cells[header.name], "" if header.round is None else cells[header.round]
        if label := next(filter(_is_total, (name, cells[0], own_round)), None):
            is_of_a_round = own_round[:1].isdigit() or syntax.ROUNDS.search(row.text)
            if not (is_of_a_round or _SUBTOTAL.search(label)):
                self._add_total(_total_figures(row, cells, header, self._rounds))
        elif _is_bookkeeping(name or cells[0]):
            self._entries.bookkeeping.append(name or cells[0])
        elif _ABOUT_PAYING.fullmatch(name_and_notes(name)[0]):
            self._entries.remarks.append(row)
        elif not name:
            self._add_nameless(row, [cells[at] for at in header.stakes])
        elif header.round is None:
            self._add_member(_member(row, cells, header, self._rounds))
        elif len([*filter(None, cells)]) > 1:
            self._add_member(_member(row, cells, header, syntax.rounds_paid_for(own_round)))

    def _add_nameless(self, row: Row, stakes: Sequence[str]) -> None:
        if any(cell != "0" and not syntax.NOTHING.fullmatch(cell) for cell in stakes):
            raise IllegalArgumentError(DuesText.NO_NAME)
        if re.search(LETTER, syntax.ROUNDS.sub("", row.text)):
            self._entries.remarks.append(row)

    def _add_total(self, stated: RowStakes) -> None:
        # A total below bookkeeping may count that in, or take it off.
        if not (self._has_ended or self._entries.bookkeeping):
            self._entries.totals.append(stated)
        self._has_ended = self._has_begun

    def _add_member(self, member: Member) -> None:
        """Add a member. It is a stray below the total, or if it starts like `이월금 충당`."""
        if self._has_ended or _is_bookkeeping(name_and_notes(member.name)[0]):
            member = member._replace(stakes=dict.fromkeys(member.stakes, 0))
            self._entries.strays.append(member)
        else:
            self._has_begun = True
        self._entries.members.append(member)
        self._entries.names.add(member.name)
        if len(self._entries.names) > MAX_MEMBERS:
            raise IllegalArgumentError(DuesText.TOO_MANY(most=MAX_MEMBERS))


def _says_something(row: Row) -> bool:
    """Return whether the row has more than rounds, dates and headings."""
    words = re.findall(r"\w+", syntax.undated(row.text).lower())
    return not all(NAME.fullmatch(word) or AMOUNT.fullmatch(word) for word in words)


def _is_title(row: Row, top: Sequence[Row]) -> bool:
    """Return whether the row says nothing, or starts a list with a phrase such as `8월 회비`."""
    is_a_start = row.line == top[0].line or syntax.ROUNDS.search(row.text)
    is_a_phrase = len([*filter(None, row.cells)]) == 1 and not syntax.has_amount(row.text)
    has_the_word = is_a_phrase and _TITLE.search(plain_name(syntax.undated(row.text)))
    return bool(is_a_start and has_the_word) or row.text[:2] == "# " or not _says_something(row)


def _is_bookkeeping(name: str) -> bool:
    return bool(_BOOKKEEPING.search(plain_name(re.sub(r"[(\[].*", "", name) or name)))


def _is_total(label: str) -> bool:
    return bool(_TOTAL.fullmatch(plain_name(syntax.ROUNDS.sub("", label))))


def _total_figures(row: Row, cells: list[str], header: Header, rounds: Sequence[int]) -> RowStakes:
    """Return a total's figures, or none if they cannot be read."""
    with suppress(IllegalArgumentError):
        return _stakes(row, cells, header, rounds)[1] if header.stakes else {}
    return {}


def _member(row: Row, cells: list[str], header: Header, rounds: Sequence[int]) -> Member:
    name = " ".join(printable(cells[header.name]).split())
    basis, stakes = _stakes(row, cells, header, rounds)
    used = header.name, header.round, *header.stakes
    columns = enumerate(zip_longest(header.cells, cells, fillvalue=""))
    others = {(at, heading): cell for at, (heading, cell) in columns if at not in used}
    others[-1, ""] = name_and_notes(name)[1]  # The notes in the names are a column too.
    is_a_payment = header.round is not None and bool(header.stakes)
    marked = [headed for at, headed in header.stakes.items() if syntax.UNPAID.fullmatch(cells[at])]
    unpaid = [round for headed in marked for round in _in_each(headed or rounds, 0)]
    return Member(row, name, basis, stakes, others, is_a_payment, unpaid)


def _stakes(
    row: Row, cells: list[str], header: Header, rounds: Sequence[int]
) -> tuple[Basis, RowStakes]:
    """Return a row's stakes: shares, marks or amounts. `O` is one share, and `X` is none."""
    if header.basis is not Basis.MONEY:
        count = syntax.shares_in(cells[min(header.stakes)]) if header.stakes else 1
        return header.basis, _in_each(rounds, count)
    marks = {at for at in header.stakes if syntax.YES.fullmatch(cells[at])}
    stakes: dict[int | None, Stake | None] = {}
    for at, headed, weeks in _spans(row, cells, header, rounds):
        stake = 1 if at in marks else syntax.won_in(cells[at])
        if stake and marks and at not in marks:
            raise IllegalArgumentError(DuesText.MARKS_AND_AMOUNTS)
        is_spread = weeks > 1 and not marks
        stakes |= _in_each(headed, Fraction(stake, weeks) if stake and is_spread else stake)
    return Basis.SHARES if marks else Basis.MONEY, stakes


def _spans(
    row: Row, cells: list[str], header: Header, rounds: Sequence[int]
) -> Iterator[tuple[int, Sequence[int], int]]:
    """Yield each stake's column, its rounds, and the number of weeks that it is spread over.

    A cell that is merged across has the rounds of all its columns. A payment that is merged down
    is spread over its rows, unless their round is merged too.
    """
    columns = dict(header.stakes)
    for merge in row.merges:
        covered = [at for at in columns if 0 <= at - merge.column < merge.width]
        if merge.column in covered and cells[merge.column]:
            columns[merge.column] = tuple(round for at in covered for round in columns.pop(at))
    heights = {merge.column: merge.bottom - merge.top + 1 for merge in row.merges}
    for at, headed in columns.items():
        rows = 1 if header.round in heights else heights.get(at, 1)
        yield at, headed or rounds, len(headed) if header.round is None else len(rounds) * rows


def _in_each(rounds: Sequence[int], stake: Stake | None) -> dict[int | None, Stake | None]:
    return dict.fromkeys(rounds or (None,), stake)
