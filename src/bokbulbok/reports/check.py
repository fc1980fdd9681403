"""What a check found, game by game, for the console and the full screen alike."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, datetime

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.check import CheckText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.winnings import Standing, totals, wins_in
from bokbulbok.reports import balls
from bokbulbok.reports.claims import advice
from bokbulbok.reports.draws import round_title
from bokbulbok.reports.notes import notes, what_if
from bokbulbok.reports.prizes import rank_name
from bokbulbok.reports.styled import Block, Line, Listing, Span, paragraphs
from bokbulbok.reports.summary import summary, winnings
from bokbulbok.reports.years import over_the_years


def blocks(outcome: Outcome, now: datetime) -> Iterator[Block]:
    """Yield the whole report: the games, the notes, and for several slips a summary."""
    has_summary = len(outcome.slips) > 1 and not outcome.is_range
    has_summary = has_summary and bool(outcome.checks or outcome.found.pending)
    yield from paragraphs(
        [Span(line, "bold") for line in what_if(outcome)],
        details(outcome, now.date(), has_summary),
        notes(outcome, now),
        summary(outcome, now.date()) if has_summary else (),
    )


def details(outcome: Outcome, today: date, has_summary: bool) -> Iterator[Block]:
    """Yield each draw with every game against it, or for a range of rounds what they came to."""
    if not outcome.checks:
        return
    if outcome.is_range:
        yield from over_the_years(outcome.checks)
        return
    for checked in outcome.checks:
        yield round_title(checked.round) if checked.round else Span(CheckText.TYPED_DRAW, "bold")
        yield balls.drawn(checked.draw)
        yield from _sources(checked)
        yield ""
        yield _games(checked)
        yield from _payouts(checked, today)
        yield ""
    total = totals(outcome.checks)
    games = sum(len(checked.games) for checked in outcome.checks)
    if any(total.ranks.values()):
        yield CheckText.GAMES_WON(games=games, wins=sum(total.ranks.values()))
        yield from winnings(total, is_spoken=not has_summary)
    else:
        yield CheckText.NONE_WON(games=games)


def _sources(checked: Checked) -> Iterator[Line]:
    """Say where the round was read, for games that did not have it on their own line."""
    places = {slip.source: None for slip in checked.slips if slip.round == checked.round}
    if sources := list(filter(None, places)):
        first, *others = sources
        place = CheckText.MORE_SOURCES(place=first, count=len(others)) if others else first
        yield Span(CheckText.SOURCE(place=place), "dim")


def _games(checked: Checked) -> Listing:
    """A piece is a number, a rank, None for no prize, or a word for a rarer one."""
    draw = checked.draw
    ranks = {at: rank for rank, positions in checked.winners.items() for at in positions}

    def piece(key: int | Rank | str | None) -> Line:
        if isinstance(key, int):
            return [*balls.marked([key], draw.numbers), " "]
        if key == "bonus":
            return [balls.ball(draw.bonus, "()"), " "]
        if key == "what if":
            return [Span(CheckText.WHAT_IF_MARK, "bold"), " "]
        if isinstance(key, Rank):
            return [" ", Span(rank_name(key), "bold"), CheckText.PAD_TO_LOST, "  "]
        return [" ", Span(CheckText.LOST, "dim"), "  "]

    def rows() -> Iterator[tuple[Sequence[Hashable], str]]:
        real = (None, checked.round)
        for at, (ticket, label) in enumerate(checked.games):
            keys: list[Hashable] = [*ticket, ranks.get(at)]
            if at in ranks and ranks[at] is Rank.SECOND:
                keys[ticket.index(draw.bonus)] = "bonus"
            if checked.slips[at].round not in real and checked.round:
                keys.append("what if")
            yield keys, label or ""

    return Listing(piece, rows())


def _payouts(checked: Checked, today: date) -> Iterator[Line]:
    """For each rank that was won: the prize, the tax, and where and by when to claim it."""
    taxes: dict[tuple[Rank, Standing], Counter[int]] = {}
    for win in wins_in(checked, today):
        taxes.setdefault((win.rank, win.standing), Counter())[win.tax or 0] += 1
    for (rank, standing), counts in taxes.items():
        prize = checked.prizes.get(rank)
        facts = {"rank": rank_name(rank), "count": counts.total()}
        headline = CheckText.WIN(prize=prize, **facts) if prize else CheckText.WIN_UNKNOWN(**facts)
        is_what_if = checked.round and standing is Standing.WHAT_IF
        yield ""
        yield [Span(headline, "bold"), " ", CheckText.WHAT_IF_MARK if is_what_if else ""]
        for tax, count in counts.items() if prize else ():
            left = (prize or 0) - tax
            line = CheckText.TAX(tax=tax, left=left) if tax else CheckText.NO_TAX
            yield ["  ", CheckText.FOR_GAMES(count=count, text=line) if len(counts) > 1 else line]
        if checked.round:
            for text in advice(checked.round, rank, standing):
                yield ["  ", text]
