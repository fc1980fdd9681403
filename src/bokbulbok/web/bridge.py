"""Bridge crossing. The page keeps only the moves, and they are played again for every view."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta

from bokbulbok import daily
from bokbulbok.actions import crossing as crossings
from bokbulbok.actions.crossing import Crossing, Score
from bokbulbok.bridge import LENGTHS, parse_length
from bokbulbok.errors import IllegalArgumentError, IllegalStateError
from bokbulbok.messages import Text
from bokbulbok.messages.phone_games import PlayText
from bokbulbok.messages.screens import MenuText, ScreenText
from bokbulbok.reports.games import progress, skills, story
from bokbulbok.web import challenges
from bokbulbok.web import game_views as views
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.challenges import Scores, crossed_in
from bokbulbok.web.game_views import SavedBridge, Walk
from bokbulbok.web.visit import Visit

_DAYS_CHARTED = 14
# The keys are results of `challenges.lead` for the reply.
_WINNER = {1: PlayText.REPLY_WINS, -1: PlayText.CHALLENGE_WINS}
_NO_WINNER = {0: PlayText.TIE, None: PlayText.VOID}


@page_call()
def lengths(visit: Visit) -> list[int]:
    """Return the lengths that a bridge can have."""
    return list(LENGTHS)


@page_call()
def fresh(visit: Visit, length: int) -> Walk:
    """Return a new bridge."""
    return _walk(visit, length, None)


@page_call()
def today(visit: Visit, begun: list[Walk]) -> Walk:
    """Return today's bridge, as far as it was played."""
    return _walk(visit, daily.LENGTH, daily.seed(visit.now.date()), begun)


@page_call()
def overdue(visit: Visit, begun: list[Walk]) -> Walk | None:
    """Return yesterday's bridge, if it was begun and not finished."""
    yesterday = str(visit.now.date() - timedelta(days=1))
    started = (walk for walk in begun if walk["day"] == yesterday and walk["moves"])
    return next((walk for walk in started if not _played(walk)[1]), None)


@page_call()
def waiting(visit: Visit, saved: list[SavedBridge]) -> list[views.WaitingBridge]:
    """Return the bridges that are not finished. A daily one is listed only if challenged."""
    bridges = []
    for each in saved:
        crossing, score = _played(each["walk"])
        latest = challenges.opened(each)[-1:]
        if score or (crossing.day and not latest):
            continue
        message = PlayText.SAVED_CHALLENGE if latest else PlayText.SAVED_BRIDGE
        title = visit.say(message(length=crossing.length, attempt=crossing.game.attempts))
        resume = visit.say(PlayText.RESUME_CHALLENGE if latest else PlayText.RESUME_BRIDGE)
        link = [str(crossing.length), crossing.seed, *map(str, latest)]
        bridges.append(views.WaitingBridge(title=title, resume=resume, link=link))
    return bridges


@page_call()
def linked(visit: Visit, length: str, seed: str, begun: list[Walk]) -> Walk | None:
    """Return the bridge that a link names, or None if it is a future day's, which must wait."""
    if not seed:
        raise IllegalArgumentError(PlayText.NO_SEED)
    walk = _walk(visit, parse_length(length), seed, begun)
    day = daily.day_of(walk["length"], seed)
    return None if day and day > visit.now.date() and walk not in begun else walk


def _walk(visit: Visit, length: int, seed: str | None, begun: Sequence[Walk] = ()) -> Walk:
    """Return a bridge as far as it was played. One that was begun as a day's stays that day's."""
    crossing = crossings.begin(length, seed, visit.now.date())
    day = crossing.day.isoformat() if crossing.day else None
    new = Walk(length=length, seed=crossing.seed, day=day, moves="", aided=False)
    walk = next((each for each in begun if (each["length"], each["seed"]) == (length, seed)), new)
    if day and not walk["day"]:
        # Before version 3.0.0 it could be played ahead of its day. Giving up then does not count.
        return {**walk, "day": day, "moves": walk["moves"].partition("Q")[0]}
    return walk


def _played(walk: Walk) -> tuple[Crossing, Score | None]:
    """Return the crossing after its moves, and its score if it has ended."""
    day = date.fromisoformat(walk["day"]) if walk["day"] else None
    crossing = Crossing(walk["length"], walk["seed"], day, walk["aided"])
    game = crossing.game
    for move in walk["moves"]:
        if move == "Q" and game.fallen:
            return crossing, crossings.score(crossing)
        with suppress(IllegalStateError):  # A tap that came before the fall was shown.
            if move == "R":
                game.retry()
            elif move != "Q":
                game.step(move)
    return crossing, crossings.score(crossing) if game.crossed else None


@page_call()
def show(visit: Visit, saved: SavedBridge, with_learned: bool, scores: str) -> views.CrossingView:
    """Return the scene after a walk's moves. `scores` are those of the link that is open."""
    crossing, score = _played(saved["walk"])
    game, link = crossing.game, challenges.parse(scores)
    friends = challenges.from_friends(saved, link, score)
    is_overdue = crossing.day not in (None, visit.now.date())
    title: Text = ScreenText.DAILY if crossing.day else ScreenText.BRIDGE
    title = PlayText.DAYS_BRIDGE(day=crossing.day) if is_overdue else title
    return views.CrossingView(
        title=visit.say([title, crossings.numbered(crossing)]),
        status=visit.say(progress(crossing)),
        story=visit.say(story(game)),
        attempt=game.attempts,
        position=game.position,
        sides=list(crossing.visible_sides(with_learned and crossing.aided)),
        broken=crossing.broken,
        reached=daily.panes_tried(game),
        falls=[game.falls.count(pane) for pane in range(crossing.length)],
        challenge=visit.say(challenges.to_beat([it.challenge for it in friends if not it.reply])),
        to_remember=str(link) if link in friends else "",
        is_overdue=is_overdue,
        has_ended=bool(score),
    )


@page_call(Needs.DATA)
def result(visit: Visit, saved: SavedBridge, scores: str) -> views.CrossingResult:
    """Return a finished walk's result, with who won against each friend by the first finish."""
    crossing, _ = _played(saved["walk"])
    recorded = crossings.recorded_finish(crossing, visit.file)
    # A day's record can outlast its moves. One that differs from this finish came before it.
    crossing.first_finish = None if recorded == crossing.finish else recorded
    game, own, link = crossing.game, crossings.score(crossing), challenges.parse(scores)
    friends = challenges.from_friends(saved, link, own)
    answer = Scores(link.challenge, own) if link and link in friends and not link.reply else None
    versus = _against(visit, own, friends, answer)
    if link and link not in friends and not link.reply:
        versus.insert(0, views.Versus(text=visit.say(PlayText.OWN_LINK), reply=""))
    replay = [PlayText.REPLAY(how=challenges.ending(own))] if crossing.first_finish else []
    summary, *grid = visit.say_all(crossings.share(crossing))
    return views.CrossingResult(
        verdict=visit.said(PlayText.CROSSED(how=crossed_in(game.attempts)), "win")
        if game.crossed
        else visit.said(PlayText.STOPPED(count=game.attempts), "lose"),
        versus=versus,
        lines=visit.say_all([*replay, *skills(crossing)]),
        grid=grid,
        text="\n".join([summary, *grid]),
        scores=str(answer or (own if isinstance(own, int) else "")),
        is_reply=bool(answer),
    )


def _against(
    visit: Visit, own: Score, friends: list[Scores], answer: Scores | None
) -> list[views.Versus]:
    """Return a line for each friend's score. `answer` has the main button, so it gets no other."""
    lines = []
    for score in dict.fromkeys(each.reply or each.challenge for each in reversed(friends)):
        reply = Scores(score, own) if isinstance(score, int) and Scores(score) in friends else None
        text = visit.say(challenges.versus(own, score))
        lines.append(views.Versus(text=text, reply=str(reply) if reply and reply != answer else ""))
    return lines


@page_call()
def settled(visit: Visit, saved: SavedBridge, scores: str) -> views.SettledView | None:
    """Return who won by the two scores in a reply's link, or None if they make no sense.

    Anyone in a chat can open it, so it says "you" only if this phone sent one of the scores.
    """
    link = challenges.parse(scores)
    if not link or not link.reply:
        return None
    _, score = _played(saved["walk"])
    sent = challenges.sent(saved, score)
    is_replier, is_challenger = link in sent, challenges.is_from_a_friend(link, sent)
    names = PlayText.CHALLENGER, PlayText.REPLIER
    if is_replier or is_challenger:
        names = (PlayText.FRIEND, PlayText.YOU) if is_replier else (PlayText.YOU, PlayText.FRIEND)
    lead = challenges.lead(link.reply, link.challenge)
    if not lead:
        verdict = visit.said(_NO_WINNER[lead], "lose")
    elif not (is_replier or is_challenger):
        verdict = visit.said(_WINNER[lead], "win")
    elif is_replier == (lead > 0):
        verdict = visit.said(PlayText.YOU_WIN, "win")
    else:
        verdict = visit.said(PlayText.FRIEND_WINS, "lose")
    ends = zip(names, map(challenges.ending, (link.challenge, link.reply)), strict=True)
    return views.SettledView(
        verdict=verdict,
        lines=visit.say_all(PlayText.SCORE(who=who, how=how) for who, how in ends),
        bridge=visit.say(PlayText.OWN_CROSSING if score else PlayText.TRY_IT),
        to_remember=str(link) if is_challenger else "",
    )


@page_call(Needs.STORAGE)
def streak(visit: Visit, walk: Walk) -> str:
    """Return the streak up to a day's bridge. If that has ended, it is recorded first."""
    crossing, score = _played(walk)
    if score:
        return visit.say(crossings.record(crossing, visit.file))
    days = daily.streak(daily.records(visit.file), crossing.day or visit.now.date())
    return visit.say(MenuText.STREAK(days=days))


@page_call(Needs.STORAGE)
def record(visit: Visit, walk: Walk) -> views.RecordView:
    """Return the player's record with this day's bridge in it, and the time until the next."""
    streak(visit, walk)
    records, today = daily.records(visit.file), visit.now.date()
    figures = {
        PlayText.DAYS_PLAYED: len(records),
        PlayText.CURRENT_STREAK: daily.streak(records, today),
        PlayText.BEST_STREAK: daily.best_streak(records),
    }
    chart = []
    for day in (today - timedelta(days=ago) for ago in reversed(range(_DAYS_CHARTED))):
        crossed, attempts, _ = records.get(day, (False, 0, False))
        label, is_this = str(day.day), str(day) == walk["day"]
        chart.append(views.DayBar(label=label, attempts=attempts, crossed=crossed, is_this=is_this))
    hours, minutes = divmod(24 * 60 - 60 * visit.now.hour - visit.now.minute, 60)
    wait = PlayText.NEXT_BRIDGE(hours=hours, minutes=minutes) if str(today) == walk["day"] else ""
    return views.RecordView(
        figures=[[visit.say(name), f"{value:,}"] for name, value in figures.items()],
        chart=chart,
        next=visit.say(wait),
    )
