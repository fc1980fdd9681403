"""Who gets how much."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from textwrap import wrap

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.pool import ShareText, ranges
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.winnings import Win, totals
from bokbulbok.pool.dues import Basis, Dues
from bokbulbok.pool.settlement import Balance, Settlement, Share, fractions
from bokbulbok.quoting import excerpt
from bokbulbok.reports.blocks import Block, Line, Role, Span, Table
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.reports.summary import NAME_LETTERS

# What 40 columns leave for a name and the digits of its two amounts.
_ROOM = 27
_RUNS_A_LINE = 2
_LETTERS_A_LINE = 18
_MOST_WINS_NAMED = 10


def shares(settlement: Settlement, outcome: Outcome, is_brief: bool) -> Iterator[Block]:
    """Yield what to know about the division, and last what each member paid and gets.

    Before the draw it says only who is behind and how much is short. So it does in a losing week,
    if the report is brief or the dues have no amounts.
    """
    has_won = settlement.members or settlement.expired or settlement.unknown
    if not has_won and (is_brief or not outcome.checks or settlement.dues.basis is not Basis.MONEY):
        if settlement.behind or any(each.surplus < 0 for each in settlement.balances.values()):
            yield Span(ShareText.DUES_TITLE, Role.STRONG)
            yield from _about_dues(settlement)
        return
    yield Span(ShareText.TITLE, Role.STRONG)
    if settlement.dues.basis is not Basis.HEADCOUNT:
        yield _understood(settlement.dues)
    yield from _about_dues(settlement)
    yield from () if is_brief else _shared_by(settlement)
    yield from _notes(settlement, outcome)
    if settlement.members or not settlement.unknown:
        yield from _amounts(settlement, is_brief)


def reservations(settlement: Settlement) -> Iterator[Text]:
    """Yield what of the sheet was not used, and which wins were not divided."""
    yield from _unused(settlement.dues)
    for heading, lines in _left_out(settlement):
        yield from (heading, *lines)


def _understood(dues: Dues) -> Text:
    if dues.basis is Basis.MONEY:
        return ShareText.BY_ROUND if dues.is_by_round else ShareText.SAME_AMOUNTS
    if dues.is_by_round:
        return ShareText.BY_TAKING_PART
    return ShareText.BY_SHARES if dues.basis is Basis.SHARES else ShareText.EQUALLY


def _unused(dues: Dues) -> Iterator[Text]:
    if dues.unused:
        yield ShareText.UNUSED(names=", ".join(dues.unused))
    if dues.has_unread_styles:
        yield from (ShareText.UNREAD_STYLES, ShareText.ALL_COUNTED)


def _about_dues(settlement: Settlement) -> Iterator[Line]:
    """Yield what was not used, by how much dues and cost differ, and who is behind."""
    yield from _unused(settlement.dues)
    alike = defaultdict(list)
    for round, balance in settlement.balances.items():
        alike[balance].append(round)
    for balance, rounds in alike.items():
        yield from _difference(balance, rounds)
    by_rounds = defaultdict(list)
    for name, rounds in settlement.behind.items():
        by_rounds[tuple(sorted(filter(None, rounds)))].append(name)
    if by_rounds:
        yield Span(ShareText.BEHIND, Role.WARNING)
    for owed, names in sorted(by_rounds.items()):
        for runs in _runs(owed):
            yield ["  ", ShareText.ROUND(rounds=runs)]
        yield from _wrapped(names, "    " if owed else "  ")


def _difference(balance: Balance, rounds: Sequence[int | None]) -> Iterator[Line]:
    heading = ShareText.EACH_ROUND if rounds[1:] else ShareText.ROUND
    yield from (heading(rounds=runs) for runs in _runs(rounds))
    indent = "  " if any(rounds) else ""
    difference = ShareText.TOO_MUCH if balance.surplus > 0 else ShareText.TOO_LITTLE
    yield [indent, difference(won=abs(balance.surplus))]
    if balance.paid_less:
        yield [indent, ShareText.PAID_LESS]
        yield from _wrapped(balance.paid_less, f"{indent}  ")


def _runs(rounds: Iterable[int | None]) -> list[Text]:
    """Return the rounds as `1237~1239, 1241`, in pieces that each fit a line."""
    runs = [*filter(None, in_runs(filter(None, rounds)).split(", "))]
    starts = range(0, len(runs), _RUNS_A_LINE)
    return [ranges(", ".join(runs[at : at + _RUNS_A_LINE])) for at in starts]


def _wrapped(names: Iterable[str], indent: str) -> list[str]:
    return [indent + line for line in wrap(", ".join(map(excerpt, names)), _LETTERS_A_LINE)]


def _shared_by(settlement: Settlement) -> Iterator[Text]:
    for round, names in settlement.members.items():
        if settlement.dues.is_by_round and len(names) < len(settlement.dues.names):
            yield ShareText.SHARED_BY(round=round, names=", ".join(names))


def _notes(settlement: Settlement, outcome: Outcome) -> Iterator[Line]:
    for heading, lines in _left_out(settlement):
        yield Span(heading, Role.WARNING)
        for line in lines:
            yield ["  ", line]
    typed = totals([checked for checked in outcome.checks if checked.round is None])
    if any(typed.ranks[rank] for rank in (Rank.FIRST, Rank.SECOND, Rank.THIRD)):
        yield Span(ShareText.TYPED_PRIZES, Role.WARNING)
    if settlement.is_taxed:
        yield from (ShareText.GIFT, ShareText.ASK_FIRST)


def _left_out(settlement: Settlement) -> Iterator[tuple[Text, Iterable[Text]]]:
    """Yield each reason for which wins were not divided, with the lines that go under it.

    Wins of an unknown amount are followed by each member's fraction of them.
    """
    if settlement.expired:
        yield ShareText.EXPIRED, _wins(settlement.expired)
    alike: dict[tuple[tuple[str, Fraction], ...], list[Win]] = defaultdict(list)
    for round, of_round in groupby(settlement.unknown, lambda win: win.round):
        alike[tuple(fractions(settlement.dues, round).items())].extend(of_round)
    for parts, wins in alike.items():
        yield ShareText.UNKNOWN, _wins(wins)
        yield ShareText.FRACTIONS, _fractions(parts, settlement.dues.basis)


def _wins(wins: Sequence[Win]) -> Iterator[Text]:
    counts = list(Counter((win.round, win.rank) for win in wins).items())
    for (round, rank), count in counts[:_MOST_WINS_NAMED]:
        yield ShareText.WIN(round=round, rank=rank_name(rank), count=count)
    if rest := sum(count for _, count in counts[_MOST_WINS_NAMED:]):
        yield ShareText.MORE(count=rest)


def _fractions(parts: Sequence[tuple[str, Fraction]], basis: Basis) -> list[Text]:
    if basis is Basis.HEADCOUNT:
        return [ShareText.FRACTION_EACH(people=len(parts))]
    return [f"{excerpt(name, NAME_LETTERS)}: {p.numerator}/{p.denominator}" for name, p in parts]


def _amounts(settlement: Settlement, is_brief: bool) -> Iterator[Block]:
    has_amounts = settlement.dues.basis is Basis.MONEY
    if settlement.dues.basis is Basis.HEADCOUNT:
        parts = [share.gets for share in settlement.shares]
        spare = len(parts) - parts.count(parts[-1])
        message = ShareText.EACH_AND_SPARE if spare else ShareText.EACH
        yield message(people=len(parts), won=parts[-1], count=spare)
    elif is_brief:
        both = ShareText.ARROW(paid=ShareText.PAID, gets=ShareText.GETS)
        yield both if has_amounts else ShareText.GETS
        for share in settlement.shares:
            yield from _narrow(share)
    else:
        headings = [ShareText.MEMBER, *([ShareText.PAID] if has_amounts else []), ShareText.GETS]
        rows: list[list[Line]] = [
            [excerpt(name), *(f"{won:,}" for won in amounts if won is not None)]
            for name, *amounts in settlement.shares
        ]
        yield Table("<>>"[: len(headings)], headings, rows)


def _narrow(share: Share) -> list[Line]:
    name, gets = excerpt(share.name, NAME_LETTERS), money(share.gets)
    amounts = gets if share.paid is None else ShareText.ARROW(paid=money(share.paid), gets=gets)
    # Hangul is two bytes in cp949, as it is two columns. Rich measures too, but is slow to load.
    width = len(f"{name}{share.paid or 0:,}{share.gets:,}".encode("cp949", "backslashreplace"))
    return [[name, ": ", amounts]] if width <= _ROOM else [name, ["  ", amounts]]
