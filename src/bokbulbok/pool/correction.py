"""The table that a refusal prints, for the treasurer to correct and give instead."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText, joined
from bokbulbok.pool.cells import IN_DOUBT
from bokbulbok.pool.dues import Basis, Dues
from bokbulbok.pool.entries import read_entries
from bokbulbok.pool.names import name_and_notes
from bokbulbok.pool.odd_amounts import like_totals
from bokbulbok.readers.files.sheets import text_sheet


def table_to_correct(
    dues: Dues, in_doubt: Collection[tuple[str, int | None]], rounds: Sequence[int]
) -> Iterator[Text]:
    """Yield what to do, and then these rounds' dues as CSV, with `?` for each stake in doubt.

    Nothing paid is written as 0, which also says that nothing was paid in advance.
    """
    shown: Sequence[int | None] = rounds or [None]
    stakes = {each: _whole_stakes(dues, each) for each in shown}
    # At the top, a row is not taken for the sum of those above it.
    names = [*dict.fromkeys([*like_totals(dues._replace(stakes=stakes), rounds), *dues.names])]
    columns = [[stakes[each][name] for name in names] for each in shown]
    doubts = [[(n, each) in in_doubt or (n, None) in in_doubt for n in names] for each in shown]
    yield DuesText.REPLACE_DOUBTS if in_doubt else DuesText.CORRECT_IT
    as_marks = False
    if columns.count(columns[0]) == doubts.count(doubts[0]) == len(shown):
        yield DuesText.ADD_ROUNDS
        yield DuesText.AMOUNT_HEADER if dues.basis is Basis.MONEY else DuesText.SHARES_HEADER
        columns, doubts = columns[:1], doubts[:1]
    else:
        headings = [DuesText.ROUND_HEADING(round=each) for each in rounds]
        yield DuesText.ROUNDS_HEADER(rounds=joined(headings, DuesText.CELLS))
        as_marks = dues.basis is not Basis.MONEY and max(map(max, columns)) == 1
    for at, name in enumerate(_plain_names(names)):
        cells = [_cell(each[at], d[at], as_marks) for each, d in zip(columns, doubts, strict=True)]
        yield ",".join([name, *cells])


def _whole_stakes(dues: Dues, of_round: int | None) -> dict[str, int]:
    return dict(zip(dues.names, map(round, dues.in_round(of_round)), strict=True))


def _cell(stake: int, is_in_doubt: bool, as_mark: bool) -> str:
    if is_in_doubt:
        return IN_DOUBT
    return "XO"[stake] if as_mark else str(stake)


def _plain_names(names: Sequence[str]) -> list[str]:
    """Return the names without their notes, each unlike the others. The last resort is a number."""
    plain: list[str] = []
    for number, name in enumerate(names, 1):
        forms = name, name_and_notes(name)[0], re.sub(r"\W", "", name)
        usable = (form for form in forms if form not in plain and _reads_back(form))
        plain.append(next(usable, f"#{number}"))
    return plain


def _reads_back(name: str) -> bool:
    """Return whether a name is read as itself, and starts no formula in a spreadsheet."""
    if not name[:1].isalnum() or name_and_notes(name)[1]:
        return False
    with suppress(IllegalArgumentError):
        sheet = text_sheet("", f"name,amount\n{name},1000\n#0,1000\n")
        entries = read_entries([(sheet, [*sheet.rows])], near=range(1, 2))
        return [member.name for member in entries.members] == [name, "#0"] and not entries.strays
    return False
