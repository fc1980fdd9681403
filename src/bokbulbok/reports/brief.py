"""Only the winners and the summary, narrow enough to paste into a group chat."""

from collections.abc import Iterator
from datetime import date

from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText, SummaryText
from bokbulbok.official.checking import Checked, Outcome
from bokbulbok.official.rounds import drawn_at
from bokbulbok.official.slips import Bet
from bokbulbok.official.winnings import Standing, wins_in
from bokbulbok.quoting import excerpt
from bokbulbok.reports.notes import what_if
from bokbulbok.reports.prizes import money, rank_name
from bokbulbok.reports.styled import Block, Line, Span, paragraphs
from bokbulbok.reports.summary import summary
from bokbulbok.reports.years import best_wins

_LABEL_LETTERS = 17
_MARKS: dict[Standing, Text] = {
    Standing.EXPIRED: SummaryText.EXPIRED_MARK,
    Standing.WHAT_IF: CheckText.WHAT_IF_MARK,
}


def brief(outcome: Outcome, today: date) -> Iterator[Block]:
    """Yield each round that has winners, or the one round that was checked, then the summary."""
    warning = [Span(SummaryText.WHAT_IF, "bold")] if outcome.is_range or what_if(outcome) else []
    if outcome.is_range:
        parts = [
            [_title(c), *_winner(c, rank, game, "")] for c, rank, game in best_wins(outcome.checks)
        ]
    else:
        is_alone = len(outcome.checks) == 1
        shown = [each for each in outcome.checks if is_alone or any(each.winners.values())]
        parts = [list(_round(checked, today)) for checked in shown]
    return paragraphs(warning, *parts, summary(outcome, today))


def _title(checked: Checked) -> Line:
    if not checked.round:
        return Span(SummaryText.TYPED_DRAW, "bold")
    return Span(SummaryText.ROUND(round=checked.round, date=drawn_at(checked.round).date()), "bold")


def _round(checked: Checked, today: date) -> Iterator[Line]:
    yield _title(checked)
    yield SummaryText.DRAWN(
        numbers=" ".join(map(str, checked.draw.numbers)), bonus=checked.draw.bonus
    )
    for win in wins_in(checked, today):
        yield from _winner(checked, win.rank, win.game, _MARKS.get(win.standing, ""))
    if not any(checked.winners.values()):
        yield SummaryText.NO_WINS


def _winner(checked: Checked, rank: Rank, game: Bet, mark: Text) -> Iterator[Line]:
    yield [Span(rank_name(rank), "bold"), " ", money(checked.prizes.get(rank)), " ", mark]
    if game.label:
        yield ["  ", excerpt(game.label, _LABEL_LETTERS)]
    yield ["  ", " ".join(map(str, game.ticket))]
