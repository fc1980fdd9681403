"""The table that a refusal prints, for the treasurer to correct and give instead."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText, joined
from bokbulbok.pool.dues import Basis, Doubt, Dues
from bokbulbok.pool.entries import read_entries
from bokbulbok.pool.names import name_and_notes
from bokbulbok.pool.odd_amounts import like_totals
from bokbulbok.pool.syntax import IN_DOUBT, tidied
from bokbulbok.readers.files.sheets import text_sheet

_MARKS = {"0": "X", "1": "O", IN_DOUBT: IN_DOUBT}


def table_to_correct(dues: Dues, doubts: Sequence[Doubt], rounds: Sequence[int]) -> Iterator[Text]:
    """Yield what to do, and then these rounds' dues as CSV, with `?` for each stake in doubt.

    Nothing paid is written as 0, which also says that nothing was paid in advance.
    """
    in_doubt = {stake for doubt in doubts for stake in doubt.stakes}
    shown: Sequence[int | None] = rounds or [None]
    stakes = {r: dict(zip(dues.names, map(round, dues.in_round(r)), strict=True)) for r in shown}
    # At the top, a row is not taken for the sum of those above it.
    names = [*dict.fromkeys([*like_totals(dues._replace(stakes=stakes), shown), *dues.names])]
    rows = [
        [IN_DOUBT if in_doubt & {(name, r), (name, None)} else str(stakes[r][name]) for r in shown]
        for name in names
    ]
    yield DuesText.REPLACE_DOUBTS if in_doubt else DuesText.CORRECT_IT
    is_alike = all(stakes[each] == stakes[shown[0]] for each in shown)
    if is_alike and all(len(set(cells)) == 1 for cells in rows):
        yield DuesText.ADD_ROUNDS
        yield DuesText.AMOUNT_HEADER if dues.basis is Basis.MONEY else DuesText.SHARES_HEADER
        rows = [cells[:1] for cells in rows]
    else:
        yield joined([DuesText.NAME, *(DuesText.ROUND(round=r) for r in rounds)], DuesText.CELLS)
        if dues.basis is not Basis.MONEY and set(chain(*rows)) <= _MARKS.keys():
            rows = [[_MARKS[cell] for cell in cells] for cells in rows]
    for name, cells in zip(_plain_names(names), rows, strict=True):
        yield ",".join([name, *cells])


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
        entries = read_entries([(sheet, [*map(tidied, sheet.rows)])], near=range(1, 2))
        return [member.name for member in entries.members] == [name, "#0"] and not entries.strays
    return False
