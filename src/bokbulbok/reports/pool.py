"""Who gets how much."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from bokbulbok.messages import Text
from bokbulbok.messages.pool import ShareText
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.winnings import Standing, wins
from bokbulbok.pool import Dues, Settlement, Share
from bokbulbok.quoting import excerpt
from bokbulbok.reports.blocks import Block, Line, Role, Span, Table
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.reports.summary import NAME_LETTERS

# What 40 columns leave for a name and the digits of its two amounts.
_ROOM = 27
_RUNS_A_LINE = 2


def shares(
    settlement: Settlement, outcome: Outcome, today: date, is_brief: bool
) -> Iterator[Block]:
    """Yield what to know about the division, and last what each member paid and gets."""
    won = [each.round for each in outcome.checks if any(each.winners.values())]
    if not (won if is_brief else outcome.checks):
        return
    yield Span(ShareText.TITLE, Role.STRONG)
    yield _understood(settlement.dues)
    yield from reservations(settlement)
    yield from _differences(settlement)
    if not is_brief and len(set(map(tuple, settlement.members.values()))) > 1:
        for round in won:
            yield ShareText.SHARED_BY(round=round, names=", ".join(settlement.members[round]))
    yield from _notes(outcome, today)
    has_amounts = settlement.shares[0].paid is not None
    if is_brief:
        yield (
            ShareText.ARROW(paid=ShareText.PAID, gets=ShareText.GETS)
            if has_amounts
            else ShareText.GETS
        )
        for share in settlement.shares:
            yield from _narrow(share)
        return
    rows: list[list[Line]] = [
        [excerpt(name), *[f"{paid or 0:,}"] * has_amounts, f"{gets:,}"]
        for name, paid, gets in settlement.shares
    ]
    headings = [ShareText.MEMBER, *[ShareText.PAID] * has_amounts, ShareText.GETS]
    yield Table("<>>"[: len(headings)], headings, rows)


def _understood(dues: Dues) -> Text:
    if dues.paid:
        return ShareText.SAME_AMOUNTS if None in dues.paid else ShareText.BY_ROUND
    return ShareText.BY_SHARES if dues.shares else ShareText.EQUALLY


def reservations(settlement: Settlement) -> Iterator[Text]:
    """Yield what of the sheet was not used, and who may have paid in advance."""
    dues = settlement.dues
    if dues.unused:
        yield ShareText.UNUSED(names=", ".join(dues.unused))
    for name, round in dues.ahead:
        yield ShareText.AHEAD(name=excerpt(name, NAME_LETTERS), round=round)
    if dues.ahead:
        yield from (ShareText.WAS_IT_AHEAD, ShareText.SPREAD_IT)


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
    rounds_by_surplus = defaultdict(list)
    for round, surplus in settlement.surplus.items():
        rounds_by_surplus[surplus].append(round)
    for surplus, rounds in rounds_by_surplus.items():
        runs = in_runs(filter(None, rounds)).split(", ") if any(rounds) else []
        heading = ShareText.EACH_ROUND if rounds[1:] else ShareText.ROUND
        for at in range(0, len(runs), _RUNS_A_LINE):
            yield heading(rounds=", ".join(runs[at : at + _RUNS_A_LINE]))
        difference = ShareText.TOO_MUCH if surplus > 0 else ShareText.TOO_LITTLE
        yield ["  " if runs else "", difference(won=abs(surplus))]


def _notes(outcome: Outcome, today: date) -> Iterator[Line]:
    unknown = [
        ShareText.WIN(round=checked.round, rank=rank_name(rank), count=len(games))
        for checked in outcome.checks
        for rank, games in checked.winners.items()
        if games and rank not in checked.prizes
    ]
    if unknown:
        yield Span(ShareText.UNKNOWN, Role.WARNING)
        for win in unknown:
            yield ["  ", win]
    if not outcome.is_range and any(w.standing is Standing.EXPIRED for w in wins(outcome, today)):
        yield ShareText.EXPIRED
    if any(checked.taxes for checked in outcome.checks):
        yield from (ShareText.GIFT, ShareText.ASK_FIRST)
