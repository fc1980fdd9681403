"""The wallet's screens, and what can be done to a slip there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import chain

from bokbulbok.actions import wallet as actions
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.check import CheckText, VerdictText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.results import price
from bokbulbok.official.rounds import days_left, drawn_at, parse_round
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, Win, tax_on, worth
from bokbulbok.reports import wallet as reports
from bokbulbok.reports.blocks import Line
from bokbulbok.reports.calendar import calendar_file
from bokbulbok.reports.figures import money
from bokbulbok.reports.summary import time_left
from bokbulbok.reports.wallet import amount_of, by_round, result_of
from bokbulbok.wallet import holdings, keeping, recent_changes
from bokbulbok.wallet.backup import dump
from bokbulbok.wallet.holdings import WARNING_DAYS, Holding, News, State, as_stored, still_to_claim
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.calls import Needs, moment, page_call
from bokbulbok.web.views import Said, Tone
from bokbulbok.web.visit import Visit, draw_view, round_and_day
from bokbulbok.web.wallet_views import Bar, Card, Changed, Doubt, NewsLine, Overview, Row, Slips

_BARS = 6
_SUSPECTS_SHOWN = 3
# A result is news by itself for this long. Older ones share a line.
_RECENT = timedelta(days=14)
_TONES: dict[State, Tone] = {State.LOST: "lose", State.PENDING: "wait", State.UNCHECKED: "warn"}
# By a slip's id, what was done to it on the screen that is open.
_Changes = dict[int, Changed]


@page_call(Needs.STORAGE)
def overview(visit: Visit, shown: int, opened_ms: float, just_seen: list[list[int]]) -> Overview:
    """Return what to claim, the news, what is pending and the past, up to `shown` of each.

    The screen was opened at `opened_ms`. What was `just_seen` on it is still news.
    """
    outcome, held = actions.open_wallet(visit.archive, visit.now)
    listed, changes = _as_opened(visit, held, opened_ms)
    due = sorted(still_to_claim(listed), key=lambda each: _claim_order(each, visit.now.date()))
    past = by_round(each for each in held if each.draw)[::-1]
    unchecked = by_round(each for each in held if each.state is State.UNCHECKED)[::-1]
    pending = by_round(each for each in held if each.state is State.PENDING)
    # The next draw has a row of its own, and all later ones share one.
    waiting = [*pending[:1], [*chain(*pending[1:])], *unchecked[:shown]]
    amount, about = visit.say_all(_headline(held, has_cards=bool(due)))
    return Overview(
        is_empty=not listed,
        amount=amount,
        about=about,
        suspects=list(_suspects(visit, listed, held, changes)),
        unofficial=visit.unofficial({each.round: each.result for each in listed if each.result}),
        lack=visit.lack(outcome.found.missing),
        news=_news(visit, listed, *just_seen),
        due=[_card(visit, each, changes) for each in holdings.soonest_and_best(due, shown)],
        waiting=[_row(visit, each) for each in waiting if each],
        chart=_chart(visit, held),
        totals=_totals(visit, held),
        lapsed=" ".join(visit.say_all(reports.lapsed(held))),
        past=[_row(visit, each) for each in past[:shown]],
        has_more=max(len(due), len(past), len(unchecked)) > shown,
        backup_name=f"bokbulbok-wallet-{visit.now.date()}.json",
    )


def _as_opened(visit: Visit, held: list[Holding], ms: float) -> tuple[list[Holding], _Changes]:
    """Return the slips, those cashed or removed since `ms` as they were, so that no card moves."""
    slips = [each.slip for each in held]
    before, changes = {}, {}
    for id, _, action, change in recent_changes.marks_and_removals(visit.file, moment(ms)):
        for slip in recent_changes.reversal(change, slips).after:
            before[slip.id] = slip
            changes[slip.id] = Changed(id=id, is_removal=action is Action.REMOVED)
    unchanged = [each for each in held if each.slip.id not in before]
    listed = unchanged + as_stored(visit.file, list(before.values()), visit.now)
    return sorted(listed, key=lambda each: each.slip.id), changes


def _claim_order(held: Holding, today: date) -> tuple[int, ...]:
    """Return a key that puts first the prizes in their last 30 days, and then the largest."""
    days = min(days_left(held.round, today), WARNING_DAYS + 1)
    # The first three ranks go by rank, since their amounts may not be known yet.
    return days, min(held.wins[0].rank.place, Rank.FOURTH.place), -worth(held.wins), held.round


def _headline(held: Sequence[Holding], has_cards: bool) -> tuple[Line, Line]:
    """Return the amount to claim and the line under it. Above cards it keeps both, even at 0."""
    if due := still_to_claim(held):
        return amount_of(_wins(due)), reports.how_many([each.slip for each in due])
    nothing = reports.to_claim_title(held)
    return (money(0), nothing) if has_cards else (nothing, "")


def _wins(held: Iterable[Holding]) -> list[Win]:
    return [win for each in held for win in each.wins]


def _ids(held: Iterable[Holding]) -> list[int]:
    return [each.slip.id for each in held]


def _suspects(
    visit: Visit, listed: Sequence[Holding], held: Sequence[Holding], changes: _Changes
) -> Iterator[Doubt]:
    found = holdings.suspects(listed)[:_SUSPECTS_SHOWN]
    in_doubt = _ids(each.held for each in (holdings.suspects(held) if changes else found))
    for suspect in found:
        id, lines = suspect.held.slip.id, [reports.suspect_line(suspect, with_ids=False)]
        if (games := len(suspect.held.slip.games)) > 1:
            prize = reports.prize_of(suspect.held.wins)
            lines.append(PhoneText.WHOLE_SLIP(games=games, prize=prize))
        notice = visit.notice(PhoneText.MAY_BE_A_MISTAKE, lines)
        yield Doubt(**notice, id=id, is_settled=id not in in_doubt, changed=changes.get(id))


def result_said(visit: Visit, held: Sequence[Holding]) -> Said:
    """Return what some slips of one round came to, and what became of the prize, in a few words."""
    won = {each.state for each in held if each.wins}
    if not won:
        text = VerdictText.MISSING if held[0].state is State.UNCHECKED else result_of(held)
        return visit.said(text, _TONES[held[0].state])
    if State.TO_CLAIM in won:
        return visit.said(result_of(held), "win")
    if State.EXPIRED in won:
        return visit.said(PhoneText.DOT(first=result_of(held), second=WalletText.EXPIRED), "warn")
    return visit.said(PhoneText.DOT(first=result_of(held), second=PhoneText.CASHED))


def _news(
    visit: Visit, held: Sequence[Holding], seen: list[int], seen_corrected: list[int]
) -> list[NewsLine]:
    """Return a line for each corrected or recent round, and one for all the older ones."""
    fresh = holdings.news(held, visit.now.date())
    new, corrected = {*_ids(fresh.results), *seen}, {*_ids(fresh.corrected), *seen_corrected}
    corrections, recent, old = [], [], []
    for slips in reversed(by_round(each for each in held if each.slip.id in new and each.draw)):
        if corrected.intersection(_ids(slips)):
            corrections.append(_round_news(visit, slips, is_corrected=True))
        elif visit.now - drawn_at(slips[0].round) < _RECENT:
            recent.append(_round_news(visit, slips))
        else:
            old.append(slips)
    if len(old) <= 1:
        return [*corrections, *recent, *(_round_news(visit, slips) for slips in old)]
    won = sum(bool(_wins(slips)) for slips in old)
    message = PhoneText.WON_AND_LOST if won else PhoneText.ALL_LOST
    said = visit.said(message(won=won, lost=len(old) - won), "plain" if won else "lose")
    return [*corrections, *recent, NewsLine(**said, ids=_ids(chain(*old)), is_corrected=False)]


def _round_news(visit: Visit, held: Sequence[Holding], is_corrected: bool = False) -> NewsLine:
    result = result_said(visit, held)
    title = (PhoneText.CORRECTED if is_corrected else PhoneText.ROUND)(round=held[0].round)
    text = visit.say(PhoneText.DOT(first=title, second=result["text"]))
    tone = "warn" if is_corrected else result["tone"]
    return NewsLine(text=text, tone=tone, ids=_ids(held), is_corrected=is_corrected)


def _row(visit: Visit, held: Sequence[Holding]) -> Row:
    """Return the row of one round, or of several pending ones."""
    first, last, weeks = held[0].round, held[-1].round, len({each.round for each in held})
    title = PhoneText.ROUNDS(first=first, last=last) if weeks > 1 else PhoneText.ROUND(round=first)
    when = PhoneText.WEEK_COUNT(weeks=weeks) if weeks > 1 else drawn_at(first).date()
    games = WalletText.GAMES(games=count_games(each.slip for each in held))
    return Row(
        rounds=sorted({first, last}),
        title=visit.say(title),
        about=visit.say(PhoneText.DOT(first=when, second=games)),
        result=result_said(visit, held),
    )


def _card(visit: Visit, held: Holding, changes: _Changes) -> Card:
    lines = reports.claiming(held) if held.wins else []
    if held.slip.claimed and not held.wins:
        lines.append(PhoneText.CASHED)
    if tax := tax_on(held.wins):
        lines.insert(0, PhoneText.AFTER_TAX(won=worth(held.wins) - tax))
    title, today = visit.said(round_and_day(held.round)), visit.now.date()
    if is_due := held.state is State.TO_CLAIM:
        round, left = PhoneText.ROUND(round=held.round), time_left(held.round, today)
        tone: Tone = "warn" if days_left(held.round, today) <= WARNING_DAYS else "plain"
        title = visit.said(PhoneText.DOT(first=round, second=left), tone)
    return Card(
        id=held.slip.id,
        title=title,
        result=result_said(visit, [held]),
        lines=visit.say_all(line for line in lines if line is not CheckText.PAID_ONLINE),
        note=visit.say(CheckText.PAID_ONLINE if CheckText.PAID_ONLINE in lines else ""),
        games=[visit.game(game, held.draw) for game in held.slip.games],
        has_deadline=is_due and held.wins[0].standing is Standing.OPEN,
        is_winner=bool(held.wins),
        is_claimed=held.slip.claimed,
        changed=changes.get(held.slip.id),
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
    rounds = [(_paid_on(visit, slips[0].round), slips) for slips in by_round(held)]
    by_year = bool(rounds) and rounds[-1][0].year - rounds[0][0].year > 1
    periods: dict[date, list[Holding]] = defaultdict(list)
    for day, slips in rounds:
        periods[day.replace(month=1 if by_year else day.month, day=1)] += slips
    label = PhoneText.YEAR if by_year else PhoneText.MONTH
    return [
        Bar(label=visit.say(label(day=start)), spent=_spent(slips), won=worth(_wins(slips)))
        for start, slips in list(periods.items())[-_BARS:]
    ]


@page_call(Needs.STORAGE)
def of_rounds(visit: Visit, first: int, last: int, shown: int, opened_ms: float) -> Slips:
    """Return up to `shown` slips of the rounds from `first` to `last`, the winners first."""
    rounds = range(parse_round(str(first)), parse_round(str(last)) + 1)
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.round in rounds]
    listed, changes = _as_opened(visit, as_stored(visit.file, slips, visit.now), opened_ms)
    held = [each for each in listed if each.round in rounds]
    held.sort(key=lambda each: (not each.wins, each.round))
    draw = held[0].draw if held and first == last else None
    title = round_and_day(first) if first == last else PhoneText.ROUNDS(first=first, last=last)
    return Slips(
        title=visit.say(title),
        draw=draw and draw_view(draw),
        unofficial=visit.unofficial({each.round: each.result for each in held if each.result}),
        cards=[_card(visit, each, changes) for each in held[:shown]],
    )


@page_call(Needs.STORAGE)
def notified(visit: Visit, ids: list[int]) -> None:
    """Store that these slips' results were on screen as news."""
    wanted = set(ids)
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.id in wanted]
    keeping.mark_notified(visit.file, News(as_stored(visit.file, slips, visit.now), [], []))


@page_call(Needs.STORAGE, changes=True)
def set_claimed(visit: Visit, id: int, claimed: bool) -> int | None:
    """Mark a slip as cashed, or as not cashed, and return the id of that change."""
    change = actions.claim(visit.file, [id], claimed, visit.now)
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
