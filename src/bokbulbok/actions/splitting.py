"""A pool's checked tickets and its dues become each member's share."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.pool import DuesText, SplitText, joined, ranges
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.pool.dues import read_dues
from bokbulbok.pool.other_cells import name_and_notes
from bokbulbok.pool.settlement import (
    Basis,
    Dues,
    Settlement,
    Stake,
    advances,
    like_counts,
    like_totals,
    settle,
    spread,
    wrong_total,
)
from bokbulbok.quoting import excerpt
from bokbulbok.readers.reading import Reading


def split(reading: Reading, outcome: Outcome, argument: str, today: date) -> Settlement:
    """Return the winnings divided by the dues that the argument gives or names.

    A ticket that came with a round is never divided in another. A draw that was typed in stands
    for the one round that the tickets name.
    """
    checks = outcome.checks
    is_typed = any(checked.round is None for checked in checks)
    named = {slip.round for slip in (outcome.slips if is_typed else reading.slips) if slip.round}
    for quote, doubt in reading.roundless:
        if doubt:
            raise IllegalArgumentError(SplitText.UNREAD_ROUND, quote, SplitText.WRITE_THE_ROUND)
    if named and outcome.rounds and len({*named, *outcome.rounds}) > 1:
        raise _naming_rounds(SplitText.OTHER_ROUNDS, named)
    if is_typed and len(named) > 1:
        raise _naming_rounds(SplitText.SEVERAL_ROUNDS, named)
    if is_typed and named:
        checks = [checked._replace(round=min(named)) for checked in checks]
    dues = sure_dues(argument, [checked.round for checked in checks if checked.round], today)
    if is_typed and not named and dues.is_by_round:
        raise IllegalArgumentError(SplitText.NO_ROUND, SplitText.WRITE_THE_ROUND)
    return settle(checks, dues, today)


def _naming_rounds(reason: SplitText, named: set[int]) -> IllegalArgumentError:
    held = SplitText.ROUNDS_HELD(rounds=ranges(in_runs(named)))
    return IllegalArgumentError(reason, held)


def sure_dues(argument: str, rounds: Sequence[int], today: date) -> Dues:
    """Return the dues for some rounds. Any doubt is refused, with a table to give instead."""
    dues, doubts = read_dues(argument, rounds, today)
    checked = set(rounds)
    if figures := wrong_total(dues, checked):
        doubts.append(DuesText.WRONG_TOTAL(stated=round(figures[0]), added=round(figures[1])))
    paid_ahead = list(advances(dues, checked))
    for name, won, covered in paid_ahead:
        weekly = round(won / len(covered))
        doubts += [
            DuesText.AHEAD(name=excerpt(name), round=covered[0], won=round(won)),
            DuesText.SPREAD(won=weekly, first=covered[0], last=covered[-1], next=covered[1]),
        ]
    counts, ahead = like_counts(dues, checked), {each.name for each in paid_ahead}
    sums = [name for name in like_totals(dues, checked) if name not in ahead]
    doubts += [DuesText.LIKE_A_COUNT(text=excerpt(name)) for name in counts]
    doubts += [DuesText.LIKE_A_TOTAL(text=excerpt(name)) for name in sums]
    if doubts:
        table = _table(spread(dues, paid_ahead), [*sums, *counts], rounds, today)
        raise IllegalArgumentError(*doubts, *table)
    return dues


def _table(dues: Dues, out: Sequence[str], rounds: Sequence[int], today: date) -> Iterator[Text]:
    """Yield what to do, and then the dues of these rounds as a table that `read_dues` takes.

    Those who are `out` have 0. They stand first, as does anyone who would look like a total.
    """
    by_round = [dues.in_round(round) for round in rounds] or [dues.in_round(None)]
    rows: dict[str, list[Stake]] = {name: [0] * len(by_round) for name in out}
    for name, *stakes in zip(dues.names, *by_round, strict=True):
        rows.setdefault(name, stakes)
    printed: dict[int | None, dict[str, int]] = {
        at: {name: round(rows[name][at]) for name in rows} for at in range(len(by_round))
    }
    for name in like_totals(dues._replace(stakes=printed, totals=()), range(len(printed))):
        rows = {name: rows[name], **rows}
    columns = list(zip(*rows.values(), strict=True))
    is_money = dues.basis is Basis.MONEY
    if all(column == columns[0] for column in columns):
        yield from (DuesText.CORRECT_IT, DuesText.ADD_ROUNDS)
        yield DuesText.AMOUNT_HEADER if is_money else DuesText.SHARES_HEADER
        columns, as_marks = columns[:1], False
    else:
        yield DuesText.CORRECT_IT
        headings = [DuesText.ROUND_HEADING(round=round) for round in rounds]
        yield DuesText.ROUNDS_HEADER(rounds=joined(headings, DuesText.CELLS))
        as_marks = not is_money and max(map(max, columns)) == 1
    for name, *stakes in zip(_plain_names(list(rows), today), *columns, strict=True):
        yield ",".join([name, *(_cell(stake, as_marks) for stake in stakes)])


def _cell(stake: Stake, as_mark: bool) -> str:
    """Nothing paid is written as 0, which also says that nothing was paid in advance."""
    if as_mark:
        return "O" if stake else "X"
    return str(round(stake))


def _plain_names(names: Sequence[str], today: date) -> list[str]:
    """Return the names without their notes, each unlike the others. The last resort is a number."""
    plain: list[str] = []
    for number, name in enumerate(names, 1):
        forms = name, name_and_notes(name)[0], re.sub(r"\W", "", name)
        usable = (form for form in forms if form not in plain and _reads_back(form, today))
        plain.append(next(usable, f"#{number}"))
    return plain


def _reads_back(name: str, today: date) -> bool:
    """Return whether a name is read as itself, and starts no formula in a spreadsheet."""
    with suppress(IllegalArgumentError):
        dues, doubts = read_dues(f"name,amount\n{name},1000\n#0,1000\n", (), today)
        return name[:1].isalnum() and dues.names == [name, "#0"] and not doubts
    return False
