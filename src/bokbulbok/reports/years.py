"""The same tickets over a range of rounds."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bokbulbok.lotto.rules import Rank, return_rate
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.checking import Checked
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import Bet
from bokbulbok.official.winnings import totals
from bokbulbok.reports import balls
from bokbulbok.reports.prizes import condition, money, rank_name
from bokbulbok.reports.styled import Block, Line, Span, Table
from bokbulbok.reports.summary import winnings

_BEST_WINS = 10


def over_the_years(checks: Sequence[Checked]) -> Iterator[Block]:
    """Yield the cost, the winnings, the counts by rank and the best wins."""
    total = totals(checks)
    rounds = in_runs(checked.round for checked in checks if checked.round)
    games = len(checks[0].games)
    yield Span(CheckText.EVERY_WEEK(games=games, rounds=rounds, count=len(checks)), "bold")
    yield CheckText.SPENT(spent=total.spent)
    yield from winnings(total)
    yield LottoText.RETURN_RATE(rate=return_rate(total.won, total.spent))
    yield ""
    counts = [[rank_name(rank), condition(rank), f"{total.ranks[rank]:,}"] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, CheckText.TIMES], counts)
    if any(total.ranks.values()):
        yield ""
        yield Span(CheckText.BEST_WINS, "bold")
        yield from (_past_win(*win) for win in best_wins(checks))


def best_wins(checks: Sequence[Checked]) -> Iterator[tuple[Checked, Rank, Bet]]:
    """Return the ten best wins: by rank, then by prize, then the latest."""
    ranked = (
        (checked, rank, checked.games[at])
        for rank in Rank
        for checked in sorted(checks, key=lambda c: (c.prizes.get(rank, 0), c.round), reverse=True)
        for at in checked.winners[rank]
    )
    return islice(ranked, _BEST_WINS)


def _past_win(checked: Checked, rank: Rank, game: Bet) -> Line:
    round, prize = checked.round or 0, money(checked.prizes.get(rank))
    day = drawn_at(round).date()
    win = CheckText.PAST_WIN(round=round, date=day, rank=rank_name(rank), prize=prize)
    return [*balls.against(game.ticket, checked.draw, rank), "  ", win, "  ", game.label or ""]
