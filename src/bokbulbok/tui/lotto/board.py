"""What the draw and its result both show: the tickets, and the table of prizes."""

from collections.abc import Sequence

from bokbulbok.lotto.rules import Draw, Rank, Tally, Ticket
from bokbulbok.messages import Text
from bokbulbok.messages.lotto import LottoText
from bokbulbok.messages.screens import DrawText
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Line, Span, Table
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.tui.theme import QUIET, STRONG


def waiting_line(number: int, ticket: Ticket, drawn: Sequence[int]) -> Line:
    """Return a ticket with the balls drawn so far lit up."""
    return [Span(f"{number:>5} ", QUIET), *balls.spaced(balls.matched(ticket, drawn))]


def ranked_line(number: int, ticket: Ticket, draw: Draw) -> Line:
    """Return a ticket with its matches and its rank."""
    rank = draw.rank(ticket)
    name = Span(rank_name(rank) if rank else "", STRONG)
    return [
        Span(f"{number:>5} ", QUIET),
        *balls.spaced(balls.against(ticket, draw, rank)),
        " ",
        name,
    ]


def best_first(tickets: Sequence[Ticket], draw: Draw) -> list[tuple[int, Ticket]]:
    """Return each ticket with its number from 1, those with the most matches first."""

    def closeness(numbered: tuple[int, Ticket]) -> tuple[int, bool]:
        matches = len(set(draw.numbers).intersection(numbered[1]))
        return matches, matches == Rank.SECOND.matches and draw.bonus in numbered[1]

    return sorted(enumerate(tickets, 1), key=closeness, reverse=True)


def prize_table(tally: Tally | None, heading: Text = DrawText.GAMES) -> Table:
    """Return the five ranks with their prizes, and how many games won each."""
    rows: list[list[Line]] = []
    for rank in Rank:
        count = tally.counts[rank] if tally else 0
        cells: list[Text] = [rank_name(rank), money(rank.prize), f"{count:,}" if tally else "-"]
        rows.append([Span(cell, STRONG if count else "") for cell in cells])
    return Table("<>>", [LottoText.RANK, LottoText.PRIZE, heading], rows)
