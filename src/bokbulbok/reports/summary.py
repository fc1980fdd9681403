"""What stands beside a check: its money in short lines, how to claim, and its odd rounds."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING

from bokbulbok.actions.verdict import Verdict
from bokbulbok.errors import BokbulbokError, DownloadError
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CautionText, CheckText, SummaryText, VerdictText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.official.archive import Found
from bokbulbok.official.cautions import Caution, CautionKind
from bokbulbok.official.checking import Outcome
from bokbulbok.official.rounds import claim_by, days_left, drawn_at, in_runs, is_expired
from bokbulbok.official.slips import Basis, Bet, Slip, count_games
from bokbulbok.official.winnings import Standing, Totals, could_share_a_slip, totals, wins, worth
from bokbulbok.quoting import excerpt
from bokbulbok.reports.blocks import Line, Role, Span
from bokbulbok.reports.figures import rank_name, spoken

if TYPE_CHECKING:
    from bokbulbok.actions.tickets import TicketCheck

CAUTIONS_SHOWN = 5
NAME_LETTERS = 17
_SOON_DAYS = 30
_PAID_ONLINE_UP_TO = 2_000_000

_WHERE = {
    Rank.FIRST: CheckText.AT_HEAD_OFFICE,
    Rank.SECOND: CheckText.AT_BRANCH,
    Rank.THIRD: CheckText.AT_BRANCH,
    Rank.FOURTH: CheckText.AT_SHOP,
    Rank.FIFTH: CheckText.AT_SHOP,
}


def winnings(total: Totals, is_spoken: bool = True) -> Iterator[Line]:
    """Yield the total won with its tax, and how many wins have no known prize."""
    if total.won or not total.unknown:
        yield CheckText.WON(won=total.won, tax=total.tax, left=total.won - total.tax)
    if is_spoken and (said := spoken(total.won)):
        yield CheckText.SPOKEN(amount=said)
    if total.unknown:
        yield CheckText.UNKNOWN_LEFT_OUT(count=total.unknown)


def summary(outcome: Outcome, today: date, with_zeros: bool = True) -> Iterator[Line]:
    """Yield spent, won, claimable, expired, pending and the next deadline, in narrow lines."""

    def unless_zero(figure: int, line: Line) -> list[Line]:
        return [line] if figure or with_zeros else []

    total = totals(outcome.checks)
    yield Span(SummaryText.TITLE(games=count_games(outcome.slips)), Role.STRONG)
    yield from unless_zero(total.spent, SummaryText.SPENT(won=total.spent))
    yield from unless_zero(total.won, SummaryText.WON(won=total.won))
    if said := spoken(total.won):
        yield ["  ", said]
    if total.tax:
        yield ["  ", SummaryText.AFTER_TAX(won=total.won - total.tax)]
    if total.unknown:
        yield ["  ", SummaryText.UNKNOWN(count=total.unknown)]
    every_win = [] if outcome.is_range else list(wins(outcome, today))
    claimable = [win for win in every_win if win.is_claimable]
    due = worth(claimable)
    yield from unless_zero(due, Span(SummaryText.CLAIMABLE(won=due), Role.STRONG))
    if (due or with_zeros) and any(win.standing is Standing.WHAT_IF for win in every_win):
        yield ["  ", SummaryText.NOT_COUNTED]
    if (due or with_zeros) and (unknown := sum(win.prize is None for win in claimable)):
        yield ["  ", SummaryText.UNKNOWN(count=unknown)]
    expired = worth(win for win in every_win if win.standing is Standing.EXPIRED)
    yield from unless_zero(expired, SummaryText.EXPIRED(won=expired))
    pending = _games_in(outcome, outcome.found.pending)
    yield from unless_zero(pending, SummaryText.PENDING(games=pending))
    if missing := outcome.found.missing:
        yield SummaryText.MISSING(games=_games_in(outcome, missing), rounds=in_runs(missing))
    if rounds := [win.round for win in claimable if win.round]:
        yield from _deadline(min(rounds), today)


def verdict_words(check: "TicketCheck") -> Text:
    """Return the verdict of a check in which nothing won, such as 낙첨 or 확인한 5게임은 낙첨."""
    games = sum(len(checked.games) for checked in check.outcome.checks)
    if check.verdict is Verdict.TO_LOOK_AT:
        return VerdictText.TO_LOOK_AT
    if check.verdict is Verdict.LOST:
        return CheckText.LOST
    if games:
        return VerdictText.PARTLY_LOST(games=games)
    return VerdictText.MISSING if check.outcome.found.missing else VerdictText.PENDING


def slips_by_round(outcome: Outcome) -> dict[int, list[Slip]]:
    """Return the slips under the round that they were checked for, the earliest first."""
    slips = defaultdict(list)
    for slip in outcome.slips:
        slips[outcome.round_of(slip) or 0].append(slip)
    return dict(sorted(slips.items()))


def without_result(outcome: Outcome) -> dict[int, list[Slip]]:
    """Return the slips of each round that is pending or missing; none over a range of rounds."""
    lacking = () if outcome.is_range else {*outcome.found.pending, *outcome.found.missing}
    return (
        {r: slips for r, slips in slips_by_round(outcome).items() if r in lacking}
        if lacking
        else {}
    )


def _deadline(round: int, today: date) -> Iterator[Line]:
    yield SummaryText.DEADLINE(day=claim_by(round), round=round)
    if days_left(round, today) < 0:
        yield ["  ", SummaryText.HOLIDAY]
    yield ["  ", time_left(round, today)]


def how_to_claim(
    round: int, rank: Rank, standing: Standing, maybe_online: int | None = None
) -> list[Text]:
    """Return what to do about a win of this standing; nothing for one that is not real.

    `maybe_online` is the prize, if the game could have been bought online.
    """
    facts = {"where": _WHERE[rank], "day": claim_by(round)}
    by_standing: dict[Standing, list[Text]] = {
        Standing.OPEN: [CheckText.CLAIM(**facts)],
        Standing.LATE: [CheckText.LATE(**facts), CheckText.ASK_AT_ONCE(**facts)],
        Standing.EXPIRED: [CheckText.EXPIRED(**facts)],
    }
    is_paid_by_itself = standing in by_standing and 0 < (maybe_online or 0) <= _PAID_ONLINE_UP_TO
    return by_standing.get(standing, []) + ([CheckText.PAID_ONLINE] if is_paid_by_itself else [])


def time_left(round: int, today: date) -> Text:
    """Return how long a prize that is still claimable has left, in a few words."""
    return _in_days(days_left(round, today))


def _in_days(days: int) -> Text:
    if days > 0:
        return SummaryText.DAYS_LEFT(days=days)
    return SummaryText.ASK_NOW if days else SummaryText.LAST_DAY


def _games_in(outcome: Outcome, rounds: Collection[int]) -> int:
    if outcome.is_range:
        return len(rounds) * count_games(outcome.slips)
    among = set(rounds)
    return count_games(slip for slip in outcome.slips if among and outcome.round_of(slip) in among)


def notes(outcome: Outcome, now: datetime) -> Iterator[Text]:
    """Yield what to say about tax, and about rounds that were assumed or have no result.

    A round whose lack fails the command is not among them, since `failures` has its error.
    """
    found = outcome.found
    yield from tax_notes(outcome)
    yield from pending_notes(found, now)
    yield from assumed_notes(outcome)
    if found.missing and not outcome.failed:
        gap = missing(found)
        yield from (gap.reason, *gap.hints)
    elif found.trouble and not found.missing:
        if isinstance(found.trouble, DownloadError):
            yield CheckText.NUMBERS_ONLY
        yield found.trouble.reason


def tax_notes(outcome: Outcome) -> Iterator[Text]:
    """Yield a warning if taxed games that came one by one could be on one slip."""
    if not outcome.is_range and any(map(could_share_a_slip, outcome.checks)):
        yield CheckText.TAX_IF_ONE_SLIP


def assumed_notes(outcome: Outcome) -> Iterator[Text]:
    """Yield which round was taken for the tickets with none, and which is the next."""
    if assumed := outcome.assumed:
        yield CheckText.ASSUMED(round=assumed, date=drawn_at(assumed).date())
        yield CheckText.NEXT_DRAW(round=assumed + 1, time=drawn_at(assumed + 1))


def what_if(outcome: Outcome) -> list[Text]:
    """Return a warning if --round put tickets of another round against this one."""
    asked = outcome.rounds[0] if outcome.rounds and not outcome.is_range else None
    others = {slip.round for slip in outcome.slips if slip.round and slip.round != asked}
    if not asked or not others:
        return []
    return [CheckText.WHAT_IF(own=in_runs(others), round=asked)]


def pending_notes(found: Found, now: datetime) -> Iterator[Text]:
    """Yield when to look again for the rounds whose results are still to come."""
    future = [round for round in found.pending if drawn_at(round) > now]
    if len(future) < len(found.pending):
        yield CheckText.UNPUBLISHED(round=found.pending[0])
    if future:
        yield CheckText.NOT_DRAWN(rounds=in_runs(future), time=drawn_at(future[0]))


def failures(outcome: Outcome) -> list[BokbulbokError]:
    """Return the error for rounds that could not be had, if that fails the command."""
    return [missing(outcome.found)] if outcome.failed else []


def missing(found: Found) -> BokbulbokError:
    """Return the error that says which rounds were not checked, why, and how to get them."""
    silent = ServiceText.OFFLINE if found.offline else ServiceText.LACKS_ROUND
    cause = found.trouble.reason if found.trouble else silent
    reason = CheckText.MISSING(rounds=in_runs(found.missing), last=found.missing[-1])
    return BokbulbokError(reason, cause, ServiceText.GET_BY_HAND)


def caution_words(caution: Caution) -> tuple[Text, list[Text]]:
    """Return what was noticed, and what to do about it."""
    rank = rank_name(caution.rank)
    if caution.kind is CautionKind.REPEATED:
        return CautionText.REPEATED(rank=rank, times=caution.times), [CautionText.BOUGHT_SO_OFTEN]
    if caution.kind is CautionKind.IS_THE_DRAW:
        return CautionText.IS_THE_DRAW, [CautionText.MAKE_SURE, CautionText.OR_THE_RESULT]
    if caution.kind is CautionKind.STRUCK_OR_HIDDEN:
        place = dict(caution.slip.origin.marked_rows)[caution.game.ticket]
        return CautionText.STRUCK_OR_HIDDEN, [place, CautionText.MAKE_SURE]
    to_do: list[Text]
    if caution.kind is CautionKind.LEFT_OUT:
        noticed = CautionText.LEFT_OUT(rank=rank)
        to_do = [
            caution.slip.origin.source or "",
            CautionText.IN_ANOTHER_COLUMN,
            CautionText.GIVE_IT_A_ROW,
        ]
    else:
        noticed = CautionText.OTHER_ROUND(round=caution.round, rank=rank)
        to_do = [CautionText.LOOK_AT_THE_SLIP]
    if caution.rank is Rank.FIRST:
        to_do.append(CautionText.OR_THE_RESULT)
    if caution.round and caution.days_left is not None and caution.days_left <= _SOON_DAYS:
        day = claim_by(caution.round)
        is_over = is_expired(caution.round, day - timedelta(days=caution.days_left))
        soon = CautionText.CLAIM_SOON(day=day, left=_in_days(caution.days_left))
        to_do.append(SummaryText.EXPIRED_MARK if is_over else soon)
    return noticed, to_do


def headline(cautions: Iterable[Caution]) -> list[Line]:
    """Return the line that says how many games may have won beyond the figures, if any may."""
    games = {(id(each.slip), each.game) for each in cautions if each.is_uncounted}
    return [Span(CautionText.HEADLINE(count=len(games)), Role.WARNING)] if games else []


def round_doubts(outcome: Outcome) -> list[list[Text]]:
    """Return where a round came from, and which other it may be, for each win that has a doubt.

    The games that lost under a round among other words get one such pair between them.
    """
    if outcome.rounds:
        return []
    open_ = [slip for slip in outcome.slips if slip.origin.possible and outcome.round_of(slip)]
    checks = outcome.checks if open_ else []
    won = {id(c.slips[at]) for c in checks for places in c.winners.values() for at in places}
    wins = {(s.origin.source, s.round, s.origin.possible): [s] for s in open_ if id(s) in won}
    rest = [
        s
        for s in open_
        if s.origin.basis is Basis.MENTION
        and (s.origin.source, s.round, s.origin.possible) not in wins
    ]
    groups = [*list(wins.values())[:CAUTIONS_SHOWN], rest]
    return [_round_doubt(outcome, slips) for slips in groups if slips]


def _round_doubt(outcome: Outcome, slips: Sequence[Slip]) -> list[Text]:
    rounds = excerpt(in_runs(slips[0].origin.possible), 30)
    doubt = CautionText.MAY_ALSO_BE(round=outcome.round_of(slips[0]), rounds=rounds)
    return [*filter(None, [round_source(slips)]), doubt]


def unchecked_notes(rounds: Collection[int]) -> list[Text]:
    """Return the note that names the possible rounds which could not be checked, if any."""
    return [CautionText.UNCHECKED(rounds=in_runs(rounds)), CautionText.NO_RESULT] if rounds else []


def caution_lines(cautions: Sequence[Caution]) -> Iterator[Line]:
    """Yield the first few cautions, each with its game, and count the rest."""
    for caution in cautions[:CAUTIONS_SHOWN]:
        noticed, to_do = caution_words(caution)
        yield Span(noticed, Role.WARNING)
        yield from named_game(caution.slip, caution.game)
        for text in to_do:
            yield ["  ", text]
    if cautions[CAUTIONS_SHOWN:]:
        yield Span(CautionText.MORE(count=len(cautions) - CAUTIONS_SHOWN), Role.WARNING)


def named_game(slip: Slip, game: Bet) -> Iterator[Line]:
    """Yield whose game it is, if that is known, and its numbers, in narrow lines."""
    if name := owner(slip, game):
        yield ["  ", excerpt(name, NAME_LETTERS)]
    yield ["  ", " ".join(map(str, game.ticket))]


def owner(slip: Slip, game: Bet) -> str:
    """Return the name in the game's label, or else who sent it, or else nothing."""
    from bokbulbok.readers.grammar.names import names_on  # The wallet's own report never needs it.

    return names_on(slip)[slip.games.index(game)] or slip.origin.sender or ""


def round_source(slips: Iterable[Slip]) -> Text | None:
    """Return where the slips' round was read, if any of them did not have it as its own."""
    first, *others = [
        *dict.fromkeys(slip.origin.source for slip in slips if slip.origin.source),
        None,
    ]
    place = CheckText.MORE_SOURCES(place=first, count=len(others) - 1) if others[1:] else first
    return place and CheckText.SOURCE(place=place)
