"""What a check found, as lines and tables for the console and the full screen alike."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from itertools import islice

from bokbulbok.errors import BokbulbokError, DownloadError
from bokbulbok.lotto.rules import Rank, return_rate
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.archive import Found
from bokbulbok.official.checking import Checked, Outcome, Totals, Wins, totals, wins
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.reports import balls
from bokbulbok.reports.prizes import condition, money, rank_name
from bokbulbok.reports.styled import Block, Line, Span, Table

BY_HAND = ServiceText.GET_BY_HAND, ServiceText.IMPORT_BY_HAND

_BEST_WINS = 10
_WHERE_TO_CLAIM = {
    Rank.FIRST: CheckText.AT_HEAD_OFFICE,
    Rank.SECOND: CheckText.AT_BRANCH,
    Rank.THIRD: CheckText.AT_BRANCH,
    Rank.FOURTH: CheckText.AT_SHOP,
    Rank.FIFTH: CheckText.AT_SHOP,
}


def blocks(outcome: Outcome, now: datetime) -> Iterator[Block]:
    """All but the failure, if there is one: that is `missing`."""
    checks, found, assumed = outcome.checks, outcome.found, outcome.assumed
    notes = list(_pending(found, now))
    if assumed:
        notes.append(CheckText.ASSUMED(round=assumed, date=drawn_at(assumed).date()))
        notes.append(CheckText.NEXT_DRAW(round=assumed + 1, time=drawn_at(assumed + 1)))
    if found.missing and not outcome.failed:
        gap = missing(found)
        notes += [gap.reason, *gap.hints]
    elif found.trouble and not found.missing:
        if isinstance(found.trouble, DownloadError):
            notes.append(CheckText.NUMBERS_ONLY)
        notes.append(found.trouble.reason)
    if checks:
        yield from (
            _over_the_years(checks) if outcome.is_range else _game_by_game(checks, now.date())
        )
        if notes:
            yield ""
    yield from notes


def round_title(round: int) -> Span:
    return Span(CheckText.ROUND(round=round, date=drawn_at(round).date()), "bold")


def _game_by_game(checks: Sequence[Checked], today: date) -> Iterator[Block]:
    """Each draw, every game against it, and what the winners get."""
    for at, checked in enumerate(checks):
        if at:
            yield ""
        yield round_title(checked.round) if checked.round else Span(CheckText.TYPED_DRAW, "bold")
        yield balls.drawn(checked.draw)
        yield from _sources(checked)
        yield ""
        for ticket, label in checked.games:
            rank = checked.draw.rank(ticket)
            outcome = Span(rank_name(rank), "bold") if rank else Span(CheckText.LOST, "dim")
            gap = CheckText.PAD_TO_LOST if rank else ""
            marked = balls.against(ticket, checked.draw, rank)
            yield [*marked, "  ", outcome, gap, "  ", label or ""]
        for each in wins([checked]):
            yield ""
            yield from _payout(each, today)
    total = totals(checks)
    games = sum(len(checked.games) for checked in checks)
    yield ""
    if any(total.ranks.values()):
        yield CheckText.GAMES_WON(games=games, wins=sum(total.ranks.values()))
        yield from _winnings(total)
    else:
        yield CheckText.NONE_WON(games=games)


def _sources(checked: Checked) -> Iterator[Line]:
    """Say where the round was read, for games that did not have it on their own line."""
    places = {slip.source: None for slip in checked.slips if slip.round == checked.round}
    if sources := list(filter(None, places)):
        first, *others = sources
        place = CheckText.MORE_SOURCES(place=first, count=len(others)) if others else first
        yield Span(CheckText.SOURCE(place=place), "dim")


def _payout(won: Wins, today: date) -> Iterator[Line]:
    checked, rank, positions = won
    prize, tax = checked.prizes.get(rank), checked.tax(rank)
    facts = {"rank": rank_name(rank), "count": len(positions)}
    if prize is None:
        yield Span(CheckText.WIN_UNKNOWN(**facts), "bold")
    else:
        yield Span(CheckText.WIN(prize=prize, **facts), "bold")
        yield ["  ", CheckText.TAX(tax=tax, left=prize - tax) if tax else CheckText.NO_TAX]
    if last_day := checked.claim_by:
        where = _WHERE_TO_CLAIM[rank]
        expired = today > last_day
        yield ["  ", (CheckText.EXPIRED if expired else CheckText.CLAIM)(where=where, day=last_day)]


def _winnings(total: Totals) -> Iterator[Line]:
    if total.won or not total.unknown:
        yield CheckText.WON(won=total.won, tax=total.tax, left=total.won - total.tax)
    if total.unknown:
        yield CheckText.UNKNOWN_LEFT_OUT(count=total.unknown)


def _over_the_years(checks: Sequence[Checked]) -> Iterator[Block]:
    """The same tickets in many rounds: the cost, the winnings and the best wins."""
    total = totals(checks)
    rounds = in_runs(checked.round for checked in checks if checked.round)
    games = len(checks[0].games)
    yield Span(CheckText.EVERY_WEEK(games=games, rounds=rounds, count=len(checks)), "bold")
    yield CheckText.SPENT(spent=total.spent)
    yield from _winnings(total)
    yield LottoText.RETURN_RATE(rate=return_rate(total.won, total.spent))
    yield ""
    counts = [[rank_name(rank), condition(rank), f"{total.ranks[rank]:,}"] for rank in Rank]
    yield Table("<<>", [LottoText.RANK, LottoText.CONDITION, CheckText.TIMES], counts)
    if any(total.ranks.values()):
        yield ""
        yield Span(CheckText.BEST_WINS, "bold")
        yield from islice(_best_wins(checks), _BEST_WINS)


def _best_wins(checks: Sequence[Checked]) -> Iterator[Line]:
    def worth(won: Wins) -> tuple[int, int, int]:
        return -won.rank.place, won.checked.prizes.get(won.rank, 0), won.checked.round or 0

    for checked, rank, positions in sorted(wins(checks), key=worth, reverse=True):
        round, prize = checked.round or 0, checked.prizes.get(rank)
        for at in positions:
            ticket, label = checked.games[at]
            win = CheckText.PAST_WIN(
                round=round, date=drawn_at(round).date(), rank=rank_name(rank), prize=money(prize)
            )
            yield [*balls.against(ticket, checked.draw, rank), "  ", win, "  ", label or ""]


def _pending(found: Found, now: datetime) -> Iterator[Text]:
    future = [round for round in found.pending if drawn_at(round) > now]
    if len(future) < len(found.pending):
        yield CheckText.UNPUBLISHED(round=found.pending[0])
    if future:
        yield CheckText.NOT_DRAWN(rounds=in_runs(future), time=drawn_at(future[0]))


def missing(found: Found) -> BokbulbokError:
    """Which rounds were not checked, why, and how to get them by hand."""
    silent = ServiceText.OFFLINE if found.offline else ServiceText.LACKS_ROUND
    cause = found.trouble.reason if found.trouble else silent
    reason = CheckText.MISSING(rounds=in_runs(found.missing))
    return BokbulbokError(reason, cause, *BY_HAND)
