"""The wallet's screens, and what can be done to a slip there."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import chain
from typing import NamedTuple

from bokbulbok.actions import wallet as actions
from bokbulbok.actions.wallet import claim, mark_notified, open_wallet
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText, VerdictText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.phone_wallet import PhoneWalletText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.results import Result, price
from bokbulbok.official.rounds import days_left, drawn_at, parse_round
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, Win, tax_on, worth
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.calendar import calendar_file
from bokbulbok.reports.figures import money
from bokbulbok.reports.summary import time_left
from bokbulbok.reports.wallet import (
    amount_of,
    by_round,
    claiming,
    how_many,
    lapsed,
    prize_of,
    result_of,
    suspect_line,
    to_claim_title,
)
from bokbulbok.wallet import keeping, recent_changes
from bokbulbok.wallet.backup import dump
from bokbulbok.wallet.holdings import (
    WARNING_DAYS,
    Holding,
    News,
    State,
    as_stored,
    news,
    soonest_and_best,
    still_to_claim,
    suspects,
)
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.calls import Needs, moment, page_call
from bokbulbok.web.views import Said, Tone
from bokbulbok.web.visit import Visit, draw_view, round_and_day
from bokbulbok.web.wallet_views import (
    Bar,
    Card,
    Changed,
    NewsLine,
    RoundRow,
    RoundView,
    SuspectView,
    WalletView,
)

_BARS = 6
_SUSPECTS_SHOWN = 3
# A result is news by itself for this long. Older ones share a line.
_RECENT = timedelta(days=14)
_TONES: dict[State, Tone] = {State.LOST: "lose", State.PENDING: "wait", State.UNCHECKED: "warn"}


class _Listing(NamedTuple):
    """What a screen lists. A slip that was cashed or removed on it is listed as it was before.

    That keeps each card in its place. `changes` has, by the slip's id, what undoes the change.
    """

    held: list[Holding]
    changes: dict[int, Changed]


def _listing(visit: Visit, held: Sequence[Holding], opened_ms: float) -> _Listing:
    slips = [each.slip for each in held]
    before, changes = {}, {}
    for id, _, action, change in recent_changes.marks_and_removals(visit.file, moment(opened_ms)):
        for slip in recent_changes.reversal(change, slips).after:
            before[slip.id] = slip
            changes[slip.id] = Changed(id=id, is_removal=action is Action.REMOVED)
    unchanged = [each for each in held if each.slip.id not in before]
    listed = unchanged + as_stored(visit.file, list(before.values()), visit.now)
    return _Listing(sorted(listed, key=lambda each: each.slip.id), changes)


@page_call(Needs.STORAGE)
def overview(visit: Visit, shown: int, opened_ms: float, just_seen: list[list[int]]) -> WalletView:
    """Return what to claim, the news, what is pending and the past, up to `shown` of each.

    The screen was opened at `opened_ms`. What was `just_seen` on it is still news.
    """
    outcome, held = open_wallet(visit.archive, visit.now)
    listing = _listing(visit, held, opened_ms)
    due = sorted(still_to_claim(listing.held), key=partial(_claim_order, visit.now.date()))
    past = by_round(each for each in held if each.draw)[::-1]
    unchecked = by_round(each for each in held if each.state is State.UNCHECKED)[::-1]
    amount, about = _headline(held, has_cards=bool(due))
    return WalletView(
        is_empty=not listing.held,
        amount=visit.say(amount),
        about=visit.say(about),
        suspects=_suspects(visit, listing, held),
        unofficial=visit.unofficial(_results(listing.held)),
        lack=visit.lack(outcome.found.missing),
        news=_news(visit, listing.held, just_seen),
        due=[_card(visit, each, listing) for each in soonest_and_best(due, shown)],
        waiting=[_row(visit, each) for each in [*_pending(held), *unchecked[:shown]]],
        chart=_chart(visit, held),
        totals=_totals(visit, held),
        lapsed=" ".join(visit.say_all(lapsed(held))),
        past=[_row(visit, each) for each in past[:shown]],
        has_more=max(len(due), len(past), len(unchecked)) > shown,
        backup_name=f"bokbulbok-wallet-{visit.now.date()}.json",
    )


def _claim_order(today: date, held: Holding) -> tuple[int, ...]:
    """Return a key that puts first the prizes in their last 30 days, and then the largest."""
    days = min(days_left(held.round, today), WARNING_DAYS + 1)
    # The first three ranks go by rank, since their amounts may not be known yet.
    return days, min(held.wins[0].rank.place, Rank.FOURTH.place), -worth(held.wins), held.round


def _headline(held: Sequence[Holding], has_cards: bool) -> tuple[Line, Line]:
    """Return the amount to claim and the line under it. Above cards it keeps both, even at 0."""
    if due := still_to_claim(held):
        return amount_of(_wins(due)), how_many([each.slip for each in due])
    return (money(0), to_claim_title(held)) if has_cards else (to_claim_title(held), "")


def _wins(held: Iterable[Holding]) -> list[Win]:
    return [win for each in held for win in each.wins]


def _results(held: Iterable[Holding]) -> dict[int, Result]:
    return {each.round: each.result for each in held if each.result}


def _suspects(visit: Visit, listing: _Listing, held: Sequence[Holding]) -> list[SuspectView]:
    found = suspects(listing.held)[:_SUSPECTS_SHOWN]
    in_doubt = {each.held.slip.id for each in (suspects(held) if listing.changes else found)}
    views = []
    for suspect in found:
        slip, lines = suspect.held.slip, [suspect_line(suspect, with_ids=False)]
        if len(slip.games) > 1:
            prize = prize_of(suspect.held.wins)
            lines.append(PhoneWalletText.WHOLE_SLIP(games=len(slip.games), prize=prize))
        views.append(
            SuspectView(
                id=slip.id,
                notice=visit.notice(PhoneWalletText.MAY_BE_A_MISTAKE, lines),
                is_settled=slip.id not in in_doubt,
                changed=listing.changes.get(slip.id),
            )
        )
    return views


def result_said(visit: Visit, held: Sequence[Holding]) -> Said:
    """Return what some slips of one round came to, and what became of the prize, in a few words."""
    won = {each.state for each in held if each.wins}
    if not won:
        text = VerdictText.MISSING if held[0].state is State.UNCHECKED else result_of(held)
        return visit.said(text, _TONES[held[0].state])
    if State.TO_CLAIM in won:
        return visit.said(result_of(held), "win")
    is_lost = State.EXPIRED in won
    fate = WalletText.EXPIRED if is_lost else PhoneText.CASHED
    said = PhoneText.DOT(first=result_of(held), second=fate)
    return visit.said(said, "warn" if is_lost else "plain")


def _ids(held: Iterable[Holding]) -> list[int]:
    return [each.slip.id for each in held]


def _news(visit: Visit, held: Sequence[Holding], just_seen: list[list[int]]) -> list[NewsLine]:
    """Return a line for each corrected or recent round, and one for all the older ones."""
    fresh, (seen, seen_corrected) = news(held, visit.now.date()), just_seen
    new, corrected = {*_ids(fresh.results), *seen}, {*_ids(fresh.corrected), *seen_corrected}
    corrections, recent, old = [], [], []
    for slips in reversed(by_round(each for each in held if each.slip.id in new and each.draw)):
        if corrected.intersection(_ids(slips)):
            corrections.append(_round_news(visit, slips, is_corrected=True))
        elif visit.now - drawn_at(slips[0].round) < _RECENT:
            recent.append(_round_news(visit, slips))
        else:
            old.append(slips)
    return [*corrections, *recent, *([_old_news(visit, old)] if old else [])]


def _round_news(visit: Visit, held: Sequence[Holding], is_corrected: bool = False) -> NewsLine:
    said, round = result_said(visit, held), PhoneText.ROUND(round=held[0].round)
    title = PhoneText.DOT(first=round, second=PhoneText.CORRECTED) if is_corrected else round
    text = PhoneText.DOT(first=title, second=said["text"])
    tone = "warn" if is_corrected else said["tone"]
    return NewsLine(said=visit.said(text, tone), ids=_ids(held), is_corrected=is_corrected)


def _old_news(visit: Visit, rounds: Sequence[Sequence[Holding]]) -> NewsLine:
    if len(rounds) == 1:
        return _round_news(visit, rounds[0])
    won = sum(bool(_wins(held)) for held in rounds)
    message = PhoneWalletText.WON_AND_LOST if won else PhoneWalletText.ALL_LOST
    said = visit.said(message(won=won, lost=len(rounds) - won), "plain" if won else "lose")
    return NewsLine(said=said, ids=_ids(chain(*rounds)), is_corrected=False)


def _pending(held: Iterable[Holding]) -> list[list[Holding]]:
    """Return the slips of the next draw, and those of all later draws together."""
    rounds = by_round(each for each in held if each.state is State.PENDING)
    return [list(chain(*part)) for part in (rounds[:1], rounds[1:]) if part]


def _row(visit: Visit, held: Sequence[Holding]) -> RoundRow:
    """Return the row of one round, or of several pending ones."""
    rounds = sorted({each.round for each in held})
    first, last = rounds[0], rounds[-1]
    when = PhoneWalletText.WEEKS(weeks=len(rounds)) if rounds[1:] else str(drawn_at(first).date())
    games = WalletText.GAMES(games=count_games(each.slip for each in held))
    return RoundRow(
        rounds=[first, last] if rounds[1:] else [first],
        title=visit.say(_span(first, last) if rounds[1:] else PhoneText.ROUND(round=first)),
        about=visit.say(PhoneText.DOT(first=when, second=games)),
        result=result_said(visit, held),
    )


def _span(first: int, last: int) -> Text:
    return PhoneWalletText.ROUNDS(first=first, last=last)


def _card(visit: Visit, held: Holding, listing: _Listing) -> Card:
    lines: list[Text] = []
    if tax := tax_on(held.wins):
        lines.append(PhoneText.AFTER_TAX(won=worth(held.wins) - tax))
    is_due = held.state is State.TO_CLAIM
    if held.wins:
        lines += claiming(held)
    elif held.slip.claimed:
        lines.append(PhoneText.CASHED)
    left = time_left(held.round, visit.now.date())
    is_urgent = days_left(held.round, visit.now.date()) <= WARNING_DAYS
    title = (
        PhoneText.DOT(first=PhoneText.ROUND(round=held.round), second=left)
        if is_due
        else round_and_day(held.round)
    )
    return Card(
        id=held.slip.id,
        title=visit.said(title, "warn" if is_due and is_urgent else "plain"),
        result=result_said(visit, [held]),
        lines=visit.say_all(line for line in lines if line is not CheckText.PAID_ONLINE),
        note=visit.say(CheckText.PAID_ONLINE if CheckText.PAID_ONLINE in lines else ""),
        games=[visit.game(game, held.draw) for game in held.slip.games],
        has_deadline=is_due and held.wins[0].standing is Standing.OPEN,
        is_winner=bool(held.wins),
        is_claimed=held.slip.claimed,
        changed=listing.changes.get(held.slip.id),
    )


def _spent(held: Iterable[Holding]) -> int:
    return sum(price(each.round) * len(each.slip.games) for each in held)


def _paid_on(visit: Visit, round: int) -> date:
    """Return the day that a round's slips count under: its draw's, or today if it is to come."""
    return min(drawn_at(round), visit.now).date()


def _totals(visit: Visit, held: Sequence[Holding]) -> list[list[str]]:
    """Return spent against won for this year, and for all time. Pending slips count as spent."""
    this_year = [each for each in held if _paid_on(visit, each.round).year == visit.now.year]
    return [
        visit.say_all([period, money(_spent(slips)), amount_of(_wins(slips))])
        for period, slips in ((PhoneText.THIS_YEAR, this_year), (PhoneText.ALL_TIME, held))
    ]


def _chart(visit: Visit, held: Sequence[Holding]) -> list[Bar]:
    """Return spent and won for each of the last months with a slip; of a long wallet, years."""
    rounds = by_round(held)
    days = [_paid_on(visit, slips[0].round) for slips in rounds]
    by_year = bool(days) and days[-1].year - days[0].year > 1
    periods: dict[date, list[Holding]] = defaultdict(list)
    for day, slips in zip(days, rounds, strict=True):
        periods[day.replace(month=1 if by_year else day.month, day=1)] += slips
    label = PhoneText.YEAR if by_year else PhoneText.MONTH
    return [
        Bar(label=visit.say(label(day=start)), spent=_spent(slips), won=worth(_wins(slips)))
        for start, slips in list(periods.items())[-_BARS:]
    ]


@page_call(Needs.STORAGE)
def of_rounds(visit: Visit, first: int, last: int, shown: int, opened_ms: float) -> RoundView:
    """Return up to `shown` slips of the rounds from `first` to `last`, the winners first."""
    rounds = range(parse_round(str(first)), parse_round(str(last)) + 1)
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.round in rounds]
    listing = _listing(visit, as_stored(visit.file, slips, visit.now), opened_ms)
    held = [each for each in listing.held if each.round in rounds]
    held.sort(key=lambda each: (not each.wins, each.round))
    draw = held[0].draw if held and first == last else None
    return RoundView(
        title=visit.say(round_and_day(first) if first == last else _span(first, last)),
        draw=draw and draw_view(draw),
        unofficial=visit.unofficial(_results(held)),
        cards=[_card(visit, each, listing) for each in held[:shown]],
        has_more=len(held) > shown,
    )


@page_call(Needs.STORAGE)
def notified(visit: Visit, ids: list[int]) -> None:
    """Store that these slips' results were on screen as news."""
    wanted = set(ids)
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.id in wanted]
    mark_notified(visit.file, News(as_stored(visit.file, slips, visit.now), [], []))


@page_call(Needs.STORAGE, changes=True)
def set_claimed(visit: Visit, id: int, claimed: bool) -> int | None:
    """Mark a slip as cashed, or as not cashed, and return the id of that change."""
    change = claim(visit.file, [id], claimed, visit.now)
    action = Action.CASHED if claimed else Action.UNCASHED
    return recent_changes.record(visit.file, action, change, visit.now)


@page_call(Needs.STORAGE, changes=True)
def remove(visit: Visit, id: int) -> int | None:
    """Take a slip out of the wallet, and return the id of that change."""
    change = actions.remove(visit.file, [id])
    return recent_changes.record(visit.file, Action.REMOVED, change, visit.now)


@page_call(Needs.STORAGE)
def backup(visit: Visit) -> str:
    """Return the JSON of `wallet list --json`."""
    return dump(keeping.slips_in(visit.file))


@page_call(Needs.STORAGE)
def calendar(visit: Visit, id: int) -> str:
    """Return a winning slip's deadline as a calendar file."""
    [held] = as_stored(visit.file, keeping.find(keeping.slips_in(visit.file), [id]), visit.now)
    return calendar_file(held, visit.now, visit.language)
