"""The wallet's screens, and what can be done to a slip there."""

from collections.abc import Iterable, Sequence
from datetime import date

from bokbulbok.actions import wallet as actions
from bokbulbok.actions.wallet import Wallet, claim, latest_news, mark_notified, open_wallet
from bokbulbok.messages import Text
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.phone_wallet import PhoneWalletText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.results import price
from bokbulbok.official.rounds import drawn_at, parse_round
from bokbulbok.official.slips import count_games
from bokbulbok.official.winnings import Standing, tax_on, worth
from bokbulbok.reports.calendar import calendar_file
from bokbulbok.reports.figures import money
from bokbulbok.reports.summary import time_left
from bokbulbok.reports.wallet import (
    amount_of,
    by_round,
    claiming,
    deadline,
    how_many,
    lapsed,
    numbers_in_brief,
    prize_of,
    result_of,
    suspect_line,
    to_claim_title,
)
from bokbulbok.wallet import keeping, recent_changes
from bokbulbok.wallet.backup import dump
from bokbulbok.wallet.holdings import (
    Holding,
    News,
    State,
    Suspect,
    as_stored,
    soonest_and_best,
    still_to_claim,
    suspects,
)
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.views import (
    Bar,
    Card,
    NewsLine,
    RoundRow,
    RoundView,
    Said,
    SuspectView,
    Tone,
    WalletView,
)
from bokbulbok.web.visit import Visit, draw_view, round_and_day

_BARS = 6
_SUSPECTS_SHOWN = 3
_TONES: dict[State, Tone] = {State.LOST: "lose", State.PENDING: "wait", State.UNCHECKED: "warn"}


@page_call(Needs.STORAGE)
def overview(visit: Visit, shown: int, news_shown: int, just_seen: list[list[int]]) -> WalletView:
    """Return what to claim, the news, what is pending and the past, up to `shown` of each.

    What was `just_seen` on this very screen is still news.
    """
    wallet = open_wallet(visit.archive, visit.now)
    due, rounds = still_to_claim(wallet.held), by_round(wallet.held)
    past = [held for held in reversed(rounds) if held[0].draw]
    # The next draw first, and after the pending rounds those that could not be checked.
    waiting = [held for held in rounds if held[0].state is State.PENDING]
    waiting += [held for held in reversed(rounds) if held[0].state is State.UNCHECKED]
    prizes = [win for each in due for win in each.wins]
    lines, more = _news(visit, _still_news(visit, wallet, just_seen), news_shown)
    return WalletView(
        is_empty=not wallet.held,
        amount=visit.said(amount_of(prizes), "win")
        if due
        else visit.said(to_claim_title(wallet.held)),
        about=visit.say(how_many([each.slip for each in due])) if due else "",
        news=lines,
        more_news=visit.say(PhoneText.MORE_NEWS(count=more)) if more else "",
        due=[_card(visit, each) for each in soonest_and_best(due, shown)],
        waiting=[_row(visit, held) for held in waiting[:shown]],
        unofficial=visit.unofficial(wallet.outcome.found.results),
        lack=visit.lack(wallet.outcome.found.missing),
        past=[_row(visit, held) for held in past[:shown]],
        has_more=max(len(due), len(past), len(waiting)) > shown,
        chart=_chart(visit, past),
        totals=_totals(visit, past),
        lapsed=" ".join(visit.say_all(lapsed(wallet.held))),
        suspects=[_suspect(visit, each) for each in suspects(wallet.held)[:_SUSPECTS_SHOWN]],
        has_changes=bool(recent_changes.count(visit.file, visit.now)),
        backup_name=f"bokbulbok-wallet-{visit.now.date()}.json",
    )


def _suspect(visit: Visit, suspect: Suspect) -> SuspectView:
    held, line = suspect.held, suspect_line(suspect, with_ids=False)
    games = numbers_in_brief(held.slip, len(held.slip.games))
    slip = WalletText.IN_BRIEF(round=held.round, games=games)
    at_stake = PhoneWalletText.WHOLE_SLIP(prize=prize_of(held.wins))
    return SuspectView(
        id=held.slip.id,
        notice=visit.notice(PhoneWalletText.MAY_BE_A_MISTAKE, [line]),
        question=visit.notice(PhoneWalletText.REMOVE_IT, [slip, at_stake]),
    )


def result_said(visit: Visit, held: Sequence[Holding]) -> Said:
    """Return what some slips of one round came to, and what became of the prize, in a few words."""
    won = {each.state for each in held if each.wins}
    if not won:
        text = PhoneText.UNCHECKED if held[0].state is State.UNCHECKED else result_of(held)
        return visit.said(text, _TONES[held[0].state])
    if State.TO_CLAIM in won:
        return visit.said(result_of(held), "win")
    is_lost = State.EXPIRED in won
    fate = WalletText.EXPIRED if is_lost else PhoneText.CASHED
    said = PhoneText.DOT(first=result_of(held), second=fate)
    return visit.said(said, "warn" if is_lost else "plain")


def _by_ids(held: Sequence[Holding], ids: Sequence[Sequence[int]]) -> News:
    return News(*([each for each in held if each.slip.id in among] for among in map(set, ids)))


def _ids(news: News) -> list[list[int]]:
    return [[each.slip.id for each in part] for part in news]


def _still_news(visit: Visit, wallet: Wallet, just_seen: Sequence[Sequence[int]]) -> News:
    """Return the news, and what was just seen. A deadline goes once its slip is cashed."""
    fresh = _ids(latest_news(wallet, visit.now.date()))
    news = _by_ids(wallet.held, [[*new, *old] for new, old in zip(fresh, just_seen, strict=True)])
    return news._replace(deadlines=still_to_claim(news.deadlines))


def _news(visit: Visit, fresh: News, shown: int) -> tuple[list[NewsLine], int]:
    """Return up to `shown` deadlines and as many results, and how many lines are left over."""
    lines = []
    for each in fresh.deadlines[:shown]:
        hurry = PhoneText.HURRY(round=each.round, deadline=deadline(each, visit.now.date()))
        lines.append(NewsLine(said=visit.said(hurry, "warn"), ids=_ids(News([], [each], []))))
    corrected = {held[0].round: held for held in by_round(fresh.corrected)}
    rounds = sorted(
        by_round(fresh.results),
        key=lambda held: (held[0].round not in corrected, not still_to_claim(held), -held[0].round),
    )
    for held in rounds[:shown]:
        said, number = result_said(visit, held), held[0].round
        round: Text = PhoneText.ROUND(round=number)
        if number in corrected:
            round = PhoneText.DOT(first=round, second=PhoneText.CORRECTED)
        said["text"] = visit.say(PhoneText.DOT(first=round, second=said["text"]))
        lines.append(NewsLine(said=said, ids=_ids(News(held, [], corrected.get(number, [])))))
    return lines, len(fresh.deadlines) + len(rounds) - len(lines)


def _row(visit: Visit, held: Sequence[Holding]) -> RoundRow:
    round, games = held[0].round, WalletText.GAMES(games=count_games(each.slip for each in held))
    return RoundRow(
        round=round,
        title=visit.say(PhoneText.ROUND(round=round)),
        about=visit.say(PhoneText.DOT(first=str(drawn_at(round).date()), second=games)),
        result=result_said(visit, held),
    )


def _card(visit: Visit, held: Holding) -> Card:
    lines: list[Text] = []
    if tax := tax_on(held.wins):
        lines.append(PhoneText.AFTER_TAX(won=worth(held.wins) - tax))
    is_due = held.state is State.TO_CLAIM
    if held.wins:
        lines += claiming(held)
    elif held.slip.claimed:
        lines.append(PhoneText.CASHED)
    left = time_left(held.round, visit.now.date())
    title = (
        PhoneText.DOT(first=PhoneText.ROUND(round=held.round), second=left)
        if is_due
        else round_and_day(held.round)
    )
    return Card(
        id=held.slip.id,
        title=visit.say(title),
        result=result_said(visit, [held]),
        lines=visit.say_all(line for line in lines if line is not CheckText.PAID_ONLINE),
        note=visit.say(CheckText.PAID_ONLINE if CheckText.PAID_ONLINE in lines else ""),
        games=[visit.game(game, held.draw) for game in held.slip.games],
        has_deadline=is_due and held.wins[0].standing is Standing.OPEN,
        is_winner=bool(held.wins),
        is_claimed=held.slip.claimed,
    )


def _spent(held: Iterable[Holding]) -> int:
    return sum(price(each.round) * len(each.slip.games) for each in held)


def _totals(visit: Visit, past: Sequence[Sequence[Holding]]) -> list[list[str]]:
    """Return spent against won for the rounds drawn this year, and for all."""
    every = [each for held in past for each in held]
    this_year = [
        each for held in past if drawn_at(held[0].round).year == visit.now.year for each in held
    ]
    return [
        visit.say_all([period, money(_spent(held)), amount_of([w for h in held for w in h.wins])])
        for period, held in ((PhoneText.THIS_YEAR, this_year), (PhoneText.ALL_TIME, every))
    ]


def _chart(visit: Visit, past: Sequence[Sequence[Holding]]) -> list[Bar]:
    """Return spent and won for each of the last months with a slip; of a long wallet, years."""
    days = [drawn_at(held[0].round).date() for held in past]
    by_year = bool(days) and days[0].year - days[-1].year > 1
    bars: dict[date, Bar] = {}
    for day, held in zip(days, past, strict=True):
        start = day.replace(month=1 if by_year else day.month, day=1)
        if start not in bars:
            if len(bars) == _BARS:
                break
            label = (PhoneText.YEAR if by_year else PhoneText.MONTH)(day=start)
            bars[start] = Bar(label=visit.say(label), spent=0, won=0)
        bars[start]["spent"] += _spent(held)
        bars[start]["won"] += worth(win for each in held for win in each.wins)
    return list(bars.values())[::-1]


@page_call(Needs.STORAGE)
def of_round(visit: Visit, round: int, shown: int) -> RoundView:
    """Return up to `shown` of one round's slips, the winners first."""
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.round == round]
    held = sorted(as_stored(visit.file, slips, visit.now), key=lambda each: not each.wins)
    draw = held[0].draw if held else None
    return RoundView(
        title=visit.say(round_and_day(parse_round(str(round)))),
        draw=draw and draw_view(draw),
        unofficial=visit.unofficial({each.round: each.result for each in held[:1] if each.result}),
        cards=[_card(visit, each) for each in held[:shown]],
        has_more=len(held) > shown,
    )


@page_call(Needs.STORAGE)
def notified(visit: Visit, ids: list[list[int]]) -> None:
    """Store that some of an overview's news was on screen."""
    wanted = {id for part in ids for id in part}
    slips = [slip for slip in keeping.slips_in(visit.file) if slip.id in wanted]
    mark_notified(visit.file, _by_ids(as_stored(visit.file, slips, visit.now), ids))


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
