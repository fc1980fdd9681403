"""Who gets how much."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from textwrap import wrap

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.pool import ShareText, ranges
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.winnings import Standing, Win, totals
from bokbulbok.pool.settlement import Basis, Dues, Settlement, Share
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
    """Yield what to know about the division, and last what each member paid and gets."""
    if not ((settlement.members or settlement.left_out) if is_brief else outcome.checks):
        return
    dues = settlement.dues
    yield Span(ShareText.TITLE, Role.STRONG)
    yield _understood(dues)
    yield from _unused(dues)
    yield from _differences(settlement)
    if not is_brief and dues.is_by_round:
        for round, names in settlement.members.items():
            if len(names) < len(dues.names):
                yield ShareText.SHARED_BY(round=round, names=", ".join(names))
    yield from _notes(settlement, outcome)
    has_amounts = dues.basis is Basis.MONEY
    if dues.basis is Basis.HEADCOUNT:
        yield _alike([share.gets for share in settlement.shares])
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


def reservations(settlement: Settlement) -> Iterator[Text]:
    """Yield what of the sheet was not used, and which wins were not divided."""
    yield from _unused(settlement.dues)
    for heading, wins in _left_out(settlement):
        yield from (heading, *wins)


def _understood(dues: Dues) -> Text:
    if dues.basis is Basis.MONEY:
        return ShareText.BY_ROUND if dues.is_by_round else ShareText.SAME_AMOUNTS
    if dues.is_by_round:
        return ShareText.BY_TAKING_PART
    return ShareText.BY_SHARES if dues.basis is Basis.SHARES else ShareText.EQUALLY


def _unused(dues: Dues) -> list[Text]:
    return [ShareText.UNUSED(names=", ".join(dues.unused))] if dues.unused else []


def _alike(parts: Sequence[int]) -> Text:
    if spare := len(parts) - parts.count(parts[-1]):
        return ShareText.EACH_AND_SPARE(won=parts[-1], count=spare)
    return ShareText.EACH(people=len(parts), won=parts[-1])


def _narrow(share: Share) -> list[Line]:
    name, gets = excerpt(share.name, NAME_LETTERS), money(share.gets)
    amounts = gets if share.paid is None else ShareText.ARROW(paid=money(share.paid), gets=gets)
    # Hangul is two bytes in cp949, as it is two columns. Rich measures too, but is slow to load.
    width = len(name.encode("cp949", "backslashreplace")) + len(
        f"{share.paid or 0:,}{share.gets:,}"
    )
    return [[name, ": ", amounts]] if width <= _ROOM else [name, ["  ", amounts]]


def _differences(settlement: Settlement) -> Iterator[Line]:
    """Yield by how much dues and cost differ, with the rounds that differ alike together."""
    alike = defaultdict(list)
    for round, balance in settlement.balances.items():
        alike[balance].append(round)
    for (surplus, paid_less), rounds in alike.items():
        runs = in_runs(filter(None, rounds)).split(", ") if any(rounds) else []
        heading = ShareText.EACH_ROUND if rounds[1:] else ShareText.ROUND
        for at in range(0, len(runs), _RUNS_A_LINE):
            some = ", ".join(runs[at : at + _RUNS_A_LINE])
            yield heading(rounds=ranges(some))
        indent = "  " if runs else ""
        difference = ShareText.TOO_MUCH if surplus > 0 else ShareText.TOO_LITTLE
        yield [indent, difference(won=abs(surplus))]
        if paid_less:
            yield [indent, ShareText.PAID_LESS]
            for names in wrap(", ".join(map(excerpt, paid_less)), _LETTERS_A_LINE):
                yield [indent, "  ", names]


def _notes(settlement: Settlement, outcome: Outcome) -> Iterator[Line]:
    for heading, wins in _left_out(settlement):
        yield Span(heading, Role.WARNING)
        for win in wins:
            yield ["  ", win]
    typed = totals([checked for checked in outcome.checks if checked.round is None])
    if any(typed.ranks[rank] for rank in (Rank.FIRST, Rank.SECOND, Rank.THIRD)):
        yield Span(ShareText.TYPED_PRIZES, Role.WARNING)
    if settlement.is_taxed:
        yield from (ShareText.GIFT, ShareText.ASK_FIRST)


def _left_out(settlement: Settlement) -> Iterator[tuple[Text, list[Text]]]:
    """Yield each reason for which wins were not divided, with a line for each round and rank."""
    by_reason: dict[Text, list[Win]] = defaultdict(list)
    for win in settlement.left_out:
        reason = ShareText.EXPIRED if win.standing is Standing.EXPIRED else ShareText.UNKNOWN
        by_reason[reason].append(win)
    for heading, wins in by_reason.items():
        counts = list(Counter((win.round, win.rank) for win in wins).items())
        lines: list[Text] = [
            ShareText.WIN(round=round, rank=rank_name(rank), count=count)
            for (round, rank), count in counts[:_MOST_WINS_NAMED]
        ]
        if rest := sum(count for _, count in counts[_MOST_WINS_NAMED:]):
            lines.append(ShareText.MORE(count=rest))
        yield heading, lines
