"""Bridge crossing. The page keeps only the moves, and they are played again for every view."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from bokbulbok import daily
from bokbulbok.actions import crossing as crossings
from bokbulbok.actions.crossing import Crossing, Score, Unscored
from bokbulbok.bridge import LENGTHS, parse_length
from bokbulbok.errors import IllegalArgumentError, IllegalStateError
from bokbulbok.messages import Text
from bokbulbok.messages.phone_games import PlayText
from bokbulbok.messages.screens import MenuText, ScreenText
from bokbulbok.reports.games import progress, skills, story
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.game_views import (
    Begun,
    CrossingResult,
    CrossingView,
    DayBar,
    RecordView,
    SettledView,
    WaitingBridge,
    Walk,
)
from bokbulbok.web.visit import Visit

_DAYS_CHARTED = 14
# Each by the reply's lead.
_VERSUS = {
    1: PlayText.YOU_WON,
    0: PlayText.TIED,
    -1: PlayText.FRIEND_WON,
    None: PlayText.NO_CONTEST,
}
_WINNER = {1: PlayText.REPLY_WINS, -1: PlayText.CHALLENGE_WINS}
_NO_WINNER = {0: PlayText.TIE, None: PlayText.VOID}


@page_call()
def lengths(visit: Visit) -> list[int]:
    """Return the lengths that a bridge can have."""
    return list(LENGTHS)


@page_call()
def fresh(visit: Visit, length: int) -> Walk:
    """Return a new bridge."""
    return _walk(crossings.begin(length, None, visit.now.date()))


@page_call()
def today(visit: Visit, begun: list[Walk]) -> Walk:
    """Return today's bridge, as far as it was played."""
    return linked(visit, str(daily.LENGTH), daily.seed(visit.now.date()), begun)


@page_call()
def overdue(visit: Visit, begun: list[Walk]) -> Walk | None:
    """Return yesterday's bridge, if it was begun and not finished."""
    yesterday = str(visit.now.date() - timedelta(days=1))
    unfinished = (walk for walk in begun if walk["moves"] and not _replay(walk)[1])
    return next((walk for walk in unfinished if walk["day"] == yesterday), None)


@page_call()
def waiting(visit: Visit, begun: list[Begun]) -> list[WaitingBridge]:
    """Return the bridges that are not finished. A day's is among them only as a challenge."""
    bridges = []
    for each in begun:
        walk, rival = each["walk"], crossings.parse_attempts(each["challenge"])
        crossing, has_ended = _replay(walk)
        if has_ended or (crossing.day and not rival):
            continue
        title = PlayText.CHALLENGE_IN_HAND if rival else PlayText.BRIDGE_IN_HAND
        bridges.append(
            WaitingBridge(
                title=visit.say(title(length=crossing.length, attempt=crossing.game.attempts)),
                resume=visit.say(PlayText.RESUME_CHALLENGE if rival else PlayText.RESUME_BRIDGE),
                link=_link(crossing, [rival] if rival else []),
            )
        )
    return bridges


def _link(crossing: Crossing, scores: Iterable[Score]) -> list[str]:
    return [str(crossing.length), crossing.seed, *map(str, scores)]


@page_call()
def linked(visit: Visit, length: str, seed: str, begun: list[Walk]) -> Walk:
    """Return the bridge that a link names. One that was begun as a day's stays that day's."""
    if not seed:
        raise IllegalArgumentError(PlayText.NO_SEED)
    new = _walk(crossings.begin(parse_length(length), seed, visit.now.date()))
    same = (walk for walk in begun if (walk["length"], walk["seed"]) == (new["length"], seed))
    return next(same, new)


def _walk(crossing: Crossing) -> Walk:
    day = crossing.day.isoformat() if crossing.day else None
    return Walk(length=crossing.length, seed=crossing.seed, day=day, moves="", aided=False)


def _replay(walk: Walk) -> tuple[Crossing, bool]:
    """Return the crossing after its moves, and whether it has ended."""
    day = date.fromisoformat(walk["day"]) if walk["day"] else None
    crossing = Crossing(walk["length"], walk["seed"], day, walk["aided"])
    game = crossing.game
    for move in walk["moves"]:
        if move == "Q" and game.fallen:
            return crossing, True
        with suppress(IllegalStateError):  # A tap that came before the fall was on show.
            if move == "R":
                game.retry()
            elif move != "Q":
                game.step(move)
    return crossing, game.crossed


@page_call()
def show(visit: Visit, walk: Walk, with_learned: bool, challenge: str) -> CrossingView:
    """Return the scene after a walk's moves, with the result once it has ended.

    `challenge` is the part of a friend's link that has their attempts.
    """
    crossing, has_ended = _replay(walk)
    game, rival = crossing.game, crossings.parse_attempts(challenge)
    is_overdue = crossing.day not in (None, visit.now.date())
    title: Text = ScreenText.DAILY if crossing.day else ScreenText.BRIDGE
    title = PlayText.DAYS_BRIDGE(day=crossing.day) if is_overdue else title
    return CrossingView(
        title=visit.say([title, crossings.numbered(crossing)]),
        status=visit.say(progress(crossing)),
        story=visit.say(story(game)),
        attempt=game.attempts,
        position=game.position,
        sides=list(crossing.sides_on_show(with_learned and crossing.aided)),
        broken=crossing.broken,
        reached=daily.panes_tried(game),
        falls=[game.falls.count(pane) for pane in range(crossing.length)],
        challenge=visit.say(PlayText.CHALLENGE(crossed=_crossed_in(rival)) if rival else ""),
        is_overdue=is_overdue,
        result=_result(visit, crossing, rival) if has_ended else None,
    )


def _crossed_in(attempts: int) -> Text:
    return PlayText.IN_ATTEMPTS(count=attempts) if attempts > 1 else PlayText.AT_ONCE


def _result(visit: Visit, crossing: Crossing, rival: int | None) -> CrossingResult:
    game, score = crossing.game, crossings.score(crossing)
    summary, *grid = visit.say_all(crossings.share(crossing))
    versus: Text = ""
    scores: list[Score] = [] if isinstance(score, Unscored) else [score]
    if rival:
        versus = _VERSUS[crossings.lead(score, rival)](how=_crossed_in(rival))
        scores = [score, rival]
    return CrossingResult(
        verdict=visit.said(PlayText.CROSSED(how=_crossed_in(game.attempts)), "win")
        if game.crossed
        else visit.said(PlayText.STOPPED(count=game.attempts), "lose"),
        versus=visit.say(versus),
        lines=visit.say_all(skills(crossing)),
        summary=summary,
        grid=grid,
        link=_link(crossing, scores),
    )


@page_call()
def settled(visit: Visit, walk: Walk, reply: str, challenge: str) -> SettledView | None:
    """Return who won by the two scores in a reply's link, or None if they make no sense.

    Anyone in a chat can open it, so it says "you" only if one of the scores is this phone's.
    """
    second, first = crossings.parse_score(reply), crossings.parse_attempts(challenge)
    if second is None or first is None:
        return None
    crossing, has_ended = _replay(walk)
    own, lead = crossings.score(crossing) if has_ended else None, crossings.lead(second, first)
    names = PlayText.CHALLENGER, PlayText.REPLIER
    if own in (first, second):
        names = (PlayText.YOU, PlayText.FRIEND) if own == first else (PlayText.FRIEND, PlayText.YOU)
    if not lead:
        verdict = visit.said(_NO_WINNER[lead], "lose")
    elif own not in (first, second):
        verdict = visit.said(_WINNER[lead], "win")
    elif (own == second) == (lead > 0):
        verdict = visit.said(PlayText.YOU_WIN, "win")
    else:
        verdict = visit.said(PlayText.FRIEND_WINS, "lose")
    ends = zip(names, (first, second), strict=True)
    return SettledView(
        verdict=verdict,
        lines=visit.say_all(PlayText.SCORE(who=who, how=_ending(score)) for who, score in ends),
        bridge=visit.say(PlayText.OWN_CROSSING if has_ended else PlayText.TRY_IT),
    )


def _ending(score: Score) -> Text:
    if isinstance(score, Unscored):
        return PlayText.WITH_AID if score is Unscored.AIDED else PlayText.GAVE_UP
    return PlayText.GOT_ACROSS(how=_crossed_in(score))


@page_call(Needs.STORAGE)
def streak(visit: Visit, walk: Walk) -> str:
    """Return the streak up to a day's bridge. If that has ended, it is recorded first."""
    crossing, has_ended = _replay(walk)
    if has_ended:
        return visit.say(crossings.record(crossing, visit.file))
    days = daily.streak(daily.records(visit.file), crossing.day or visit.now.date())
    return visit.say(MenuText.STREAK(days=days))


@page_call(Needs.STORAGE)
def record(visit: Visit, walk: Walk) -> RecordView:
    """Return the player's record with this day's bridge in it, and the time until the next."""
    streak(visit, walk)
    kept, today = daily.records(visit.file), visit.now.date()
    figures = {
        PlayText.DAYS_PLAYED: len(kept),
        PlayText.CURRENT_STREAK: daily.streak(kept, today),
        PlayText.BEST_STREAK: daily.best_streak(kept),
    }
    chart = []
    for day in (today - timedelta(days=ago) for ago in reversed(range(_DAYS_CHARTED))):
        crossed, attempts = kept.get(day, (False, 0))
        is_this = str(day) == walk["day"]
        chart.append(
            DayBar(label=str(day.day), attempts=attempts, crossed=crossed, is_this=is_this)
        )
    hours, minutes = divmod(24 * 60 - 60 * visit.now.hour - visit.now.minute, 60)
    wait = PlayText.NEXT_BRIDGE(hours=hours, minutes=minutes) if str(today) == walk["day"] else ""
    return RecordView(
        figures=[[visit.say(name), f"{value:,}"] for name, value in figures.items()],
        chart=chart,
        next=visit.say(wait),
    )
