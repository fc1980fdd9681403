"""What stands beside a check's games: its answer, how to claim, its notes and its cautions."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from operator import attrgetter

from bokbulbok.actions.verdict import TicketCheck, Verdict
from bokbulbok.errors import BokbulbokError, DownloadError
from bokbulbok.lotto.rules import PRICE, Rank, return_rate
from bokbulbok.messages import Message, Text
from bokbulbok.messages.check import CautionText, CheckText, SummaryText, VerdictText
from bokbulbok.messages.draws import ServiceText
from bokbulbok.messages.lotto import LottoText
from bokbulbok.official.archive import Found
from bokbulbok.official.cautions import Caution, CautionKind
from bokbulbok.official.checking import Outcome
from bokbulbok.official.results import price
from bokbulbok.official.rounds import claim_by, days_left, drawn_at, in_runs, is_expired
from bokbulbok.official.slips import Basis, Bet, Slip, count_games, is_loose
from bokbulbok.official.winnings import Standing, Totals, Win, tax_on, totals, wins, worth
from bokbulbok.quoting import excerpt
from bokbulbok.reports.blocks import Line, Role, Span
from bokbulbok.reports.figures import amount_won, rank_name, ranks_won, spoken

CAUTIONS_SHOWN = 5
NAME_LETTERS = 17
_SOON_DAYS = 30
_PAID_ONLINE_UP_TO = 2_000_000

WHERE_TO_CLAIM = {
    Rank.FIRST: CheckText.AT_HEAD_OFFICE,
    Rank.SECOND: CheckText.AT_BRANCH,
    Rank.THIRD: CheckText.AT_BRANCH,
    Rank.FOURTH: CheckText.AT_SHOP,
    Rank.FIFTH: CheckText.AT_SHOP,
}
_HOW_TO_CLAIM = {
    Standing.OPEN: [CheckText.CLAIM],
    Standing.LATE: [CheckText.LATE, CheckText.ASK_AT_ONCE],
    Standing.EXPIRED: [CheckText.EXPIRED],
}
# A row for each kind of winnings, with the money that can still be had last.
_WINNINGS = {
    SummaryText.EXPIRED: [Standing.EXPIRED],
    SummaryText.CLAIMED: [Standing.CLAIMED],
    SummaryText.NOT_REAL: [Standing.WHAT_IF],
    SummaryText.CLAIMABLE: [Standing.OPEN, Standing.LATE],
}


def answer(check: TicketCheck, today: date, is_brief: bool = False) -> Iterator[Line]:
    """Yield the cost, the games that have no result, and last the verdict. Zeros are left out.

    A brief answer is for a group chat. It has no count of ranks, and always has the deadline.
    """
    outcome, total = check.outcome, totals(check.outcome.checks)
    pending, missing = outcome.found.pending, outcome.found.missing
    if games := count_games(outcome.slips) * (len(outcome.checks) if outcome.is_range else 1):
        yield SummaryText.SPENT(games=games, won=total.spent if outcome.is_range else cost(outcome))
    # If every game is pending, or every game is missing, the verdict says so.
    if pending and (outcome.checks or missing):
        yield SummaryText.PENDING(games=_games_in(outcome, pending))
    if missing and (outcome.checks or pending):
        yield SummaryText.MISSING(games=_games_in(outcome, missing), rounds=in_runs(missing))
    if any(total.ranks.values()):
        yield from _winnings(outcome, total, today, is_brief)
    elif check.verdict is not Verdict.TO_LOOK_AT:  # `headline` words that one.
        yield Span(verdict_words(check, SummaryText.NO_WINS), Role.STRONG)


def cost(outcome: Outcome) -> int:
    """Return what every slip cost, with or without a result."""
    rounds = slips_by_round(outcome).items()
    return sum(count_games(slips) * (price(round) if round else PRICE) for round, slips in rounds)


def _games_in(outcome: Outcome, rounds: Collection[int]) -> int:
    if outcome.is_range:
        return len(rounds) * count_games(outcome.slips)
    slips = slips_by_round(outcome)
    return sum(count_games(slips[round]) for round in rounds)


def _winnings(outcome: Outcome, total: Totals, today: date, is_brief: bool) -> Iterator[Line]:
    ranks = [] if is_brief else [Span(SummaryText.RANKS(ranks=ranks_won(total.ranks)), Role.WIN)]
    if outcome.is_range and total.won:  # With only unknown prizes, it would read 0.0%.
        yield LottoText.RETURN_RATE(rate=return_rate(total.won, total.spent))
    if outcome.is_range or not outcome.checks[0].round:  # There is nothing to claim.
        yield from (*ranks, *_amount(SummaryText.WON, total.won, total.tax, total.unknown > 0))
        return
    won = list(wins(outcome, today))
    yield from (*_deadline(won, today, is_brief), *ranks)
    for row, standings in _WINNINGS.items():
        if some := [win for win in won if win.standing in standings]:
            yield from _amount(row, worth(some), tax_on(some), not all(win.prize for win in some))


def _amount(row: Message, won: int, tax: int, has_unknown: bool) -> Iterator[Line]:
    line = row(amount=amount_won(won, has_unknown))
    if row in (SummaryText.EXPIRED, SummaryText.CLAIMED):
        yield line
        return
    yield Span(line, Role.STRONG)
    if said := spoken(won):
        yield ["  ", said]
    if tax:
        yield ["  ", SummaryText.TAX(won=tax)]
        yield ["  ", SummaryText.AFTER_TAX(won=won - tax)]


def verdict_words(check: TicketCheck, lost: Text = CheckText.LOST) -> Text:
    """Return the verdict of a check in which nothing won, such as 낙첨 or 확인한 5게임은 낙첨."""
    games = sum(len(checked.games) for checked in check.outcome.checks)
    if check.verdict is Verdict.TO_LOOK_AT:
        return VerdictText.TO_LOOK_AT
    if check.verdict is Verdict.LOST:
        return lost
    if games:
        return VerdictText.PARTLY_LOST(games=games)
    return VerdictText.MISSING if check.outcome.found.missing else VerdictText.PENDING


def slips_by_round(outcome: Outcome) -> dict[int, list[Slip]]:
    """Return the slips under the round that they were checked for."""
    slips = defaultdict(list)
    for slip in outcome.slips:
        slips[outcome.round_of(slip) or 0].append(slip)
    return slips


def _deadline(won: Sequence[Win], today: date, is_always_said: bool) -> Iterator[Line]:
    """Yield the first of several rounds' deadlines, or one that is near."""
    if not (rounds := {win.round for win in won if win.round and win.is_claimable}):
        return
    round, days = min(rounds), days_left(min(rounds), today)
    if is_always_said or 0 <= days <= _SOON_DAYS or len(rounds) > 1:
        yield SummaryText.DEADLINE(day=claim_by(round), round=round)
        if days < 0:
            yield ["  ", SummaryText.HOLIDAY]
        yield ["  ", time_left(round, today)]


def how_to_claim(round: int, rank: Rank, standing: Standing, unscanned_prize: int) -> list[Text]:
    """Return what to do about a win; nothing if it is a what-if or was claimed.

    A manual slip may have been bought online, where a small prize is paid automatically.
    """
    facts = {"where": WHERE_TO_CLAIM[rank], "day": claim_by(round)}
    lines: list[Text] = [message(**facts) for message in _HOW_TO_CLAIM.get(standing, ())]
    is_paid_online = lines and 0 < unscanned_prize <= _PAID_ONLINE_UP_TO
    return [*lines, CheckText.PAID_ONLINE] if is_paid_online else lines


def time_left(round: int, today: date) -> Text:
    """Return how long a prize that is still claimable has left, in a few words."""
    if (days := days_left(round, today)) > 0:
        return SummaryText.DAYS_LEFT(days=days)
    return SummaryText.ASK_NOW if days else SummaryText.LAST_DAY


def notes(outcome: Outcome, now: datetime) -> Iterator[Text]:
    """Yield what to say about tax, and about rounds that were assumed or have no result.

    A missing round that fails the command is left to `failures`.
    """
    found = outcome.found
    yield from tax_notes(outcome)
    yield from pending_notes(found, now)
    yield from assumed_notes(outcome)
    if found.missing and not outcome.failed:
        yield from _why_missing(found)
    elif found.trouble and not found.missing:
        if isinstance(found.trouble, DownloadError):
            yield CheckText.NUMBERS_ONLY
        yield found.trouble.reason


def tax_notes(outcome: Outcome) -> Iterator[Text]:
    """Yield a warning if a round's taxed wins came on several slips, and one is a loose game."""
    rounds = [] if outcome.is_range else outcome.checks
    taxed = ({id(each.slips[at]): each.slips[at] for at in each.taxes} for each in rounds)
    if any(len(slips) > 1 and any(map(is_loose, slips.values())) for slips in taxed):
        yield CheckText.TAX_IF_ONE_SLIP


def assumed_notes(outcome: Outcome) -> Iterator[Text]:
    """Yield which round was taken for the tickets with none, and which is the next."""
    if assumed := outcome.assumed:
        yield CheckText.ASSUMED(round=assumed, date=drawn_at(assumed).date())
        yield CheckText.NEXT_DRAW(round=assumed + 1, time=drawn_at(assumed + 1))


def what_if(outcome: Outcome, is_brief: bool = False) -> list[Text]:
    """Return what is supposed: a purchase in every round of a range, or in another round."""
    if outcome.is_range:
        rounds, games = in_runs(outcome.found.results), count_games(outcome.slips)
        premise = CheckText.EVERY_WEEK(games=games, rounds=rounds, count=len(outcome.checks))
        short = SummaryText.EVERY_WEEK(rounds=excerpt(rounds, 16))
        return [short if is_brief else premise] if rounds else []
    asked = outcome.rounds[0] if outcome.rounds else None
    own = in_runs({slip.round for slip in outcome.slips if slip.round and slip.round != asked})
    warning = SummaryText.WHAT_IF if is_brief else CheckText.WHAT_IF(own=own, round=asked)
    return [warning] if asked and own else []


def pending_notes(found: Found, now: datetime) -> Iterator[Text]:
    """Yield when to look again for the rounds whose results are still to come."""
    future = [round for round in found.pending if drawn_at(round) > now]
    if len(future) < len(found.pending):
        yield CheckText.UNPUBLISHED(round=found.pending[0])
    if future:
        yield CheckText.NOT_DRAWN(rounds=in_runs(future), time=drawn_at(future[0]))


def failures(outcome: Outcome) -> list[BokbulbokError]:
    """Return the error for rounds that could not be had, if that fails the command."""
    return [BokbulbokError(*_why_missing(outcome.found))] if outcome.failed else []


def _why_missing(found: Found) -> list[Text]:
    silent = ServiceText.OFFLINE if found.offline else ServiceText.LACKS_ROUND
    reason = CheckText.MISSING(rounds=in_runs(found.missing), last=found.missing[-1])
    return [reason, found.trouble.reason if found.trouble else silent, ServiceText.GET_BY_HAND]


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
        noticed, place = CautionText.LEFT_OUT(rank=rank), caution.slip.origin.source or ""
        to_do = [place, CautionText.IN_ANOTHER_COLUMN, CautionText.GIVE_IT_A_ROW]
    else:
        noticed = CautionText.OTHER_ROUND(round=caution.round, rank=rank)
        to_do = [CautionText.LOOK_AT_THE_SLIP]
    if caution.rank is Rank.FIRST:
        to_do.append(CautionText.OR_THE_RESULT)
    if caution.round and caution.days_left is not None and caution.days_left <= _SOON_DAYS:
        day = claim_by(caution.round)
        today = day - timedelta(days=caution.days_left)
        soon = CautionText.CLAIM_SOON(day=day, left=time_left(caution.round, today))
        to_do.append(SummaryText.EXPIRED_MARK if is_expired(caution.round, today) else soon)
    return noticed, to_do


def headline(cautions: Iterable[Caution]) -> list[Line]:
    """Return the line that says how many games may have won without being counted, if any."""
    games = {(id(each.slip), each.game) for each in cautions if each.is_uncounted}
    return [Span(CautionText.HEADLINE(count=len(games)), Role.WARNING)] if games else []


def round_doubts(outcome: Outcome) -> list[list[Text]]:
    """Return, for each winner whose round is in doubt, where it was read and which it may be.

    The losers whose round was only mentioned, as in a chat, share one such entry.
    """
    unsure = [slip for slip in outcome.slips if slip.origin.possible and outcome.round_of(slip)]
    if outcome.rounds or not unsure:
        return []
    won = {id(c.slips[at]) for c in outcome.checks for rank in Rank for at in c.winners[rank]}
    doubt = attrgetter("round", "origin.source", "origin.possible")
    winners = {doubt(slip): [slip] for slip in unsure if id(slip) in won}
    losers = [s for s in unsure if s.origin.basis is Basis.MENTION and doubt(s) not in winners]
    groups = [*list(winners.values())[:CAUTIONS_SHOWN], losers]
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
    """Yield the name in a game's label or its sender, if any, and then its numbers."""
    from bokbulbok.readers.grammar.names import names_on  # The wallet's own report never needs it.

    if name := names_on(slip)[slip.games.index(game)] or slip.origin.sender:
        yield ["  ", excerpt(name, NAME_LETTERS)]
    yield ["  ", " ".join(map(str, game.ticket))]


def round_source(slips: Iterable[Slip]) -> Text | None:
    """Return where the slips' round was read, unless it was on the games' own lines."""
    places = list(dict.fromkeys(slip.origin.source for slip in slips if slip.origin.source))
    if len(places) > 1:
        places = [CheckText.MORE_SOURCES(place=places[0], count=len(places) - 1)]
    return CheckText.SOURCE(place=places[0]) if places else None
