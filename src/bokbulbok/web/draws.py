"""The draws that the site carries, those from the mirror, and those that a person gives."""

from zlib import crc32

from bokbulbok.actions import draws as actions
from bokbulbok.lotto.rules import Draw, Rank
from bokbulbok.messages.draws import StoreText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official import rounds as calendar
from bokbulbok.official.results import Source
from bokbulbok.official.stored_draws import known, settled
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.web import notes, views
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.visit import Visit, draw_view, round_and_day

# A little more than can still be claimed. An older site catches up over several visits.
_MOST_ASKED = 60
_MOST_MARKABLE = 3


@page_call(Needs.DATA)
def take(visit: Visit, document: str) -> bool:
    """Store the site's draws, and return whether none had to wait for the phone's clock."""
    content = document.encode()
    if notes.taken(visit.file) == (checksum := crc32(content)):
        return True
    is_whole = actions.take_published(visit.file, content, visit.now)
    notes.note_taken(visit.file, checksum if is_whole else 0)
    return is_whole


@page_call(Needs.DATA)
def wanted(visit: Visit, only_tonight: bool) -> views.Wanted:
    """Return the rounds that lack a result or prizes. They tell nothing of the wallet."""
    latest, claimable = calendar.latest_round(visit.now), calendar.claimable_rounds(visit.now)
    have = known(visit.file, claimable)
    lacking = sorted(set(claimable) - settled(have, visit.now))
    if claimable.start not in have:  # The site may be older than any prize that can be claimed.
        last_known = max(known(visit.file, range(claimable.start)), default=0)
        lacking[:0] = range(last_known + 1, claimable.start)
    is_urgent = latest in lacking and calendar.is_draw_night(latest, visit.now)
    if only_tonight:
        lacking = [latest] if is_urgent else []
    return views.Wanted(rounds=lacking[::-1][:_MOST_ASKED], is_urgent=is_urgent)


@page_call(Needs.DATA, changes=True)
def take_from_mirror(visit: Visit, round: int, reply: str) -> None:
    """Store what the mirror's reply changes about a round."""
    actions.take_mirrored(visit.file, round, reply.encode(), visit.now)


@page_call(Needs.DATA, changes=True, reads_files=True)
def import_history(visit: Visit, uploads: list[views.Upload], replace: bool) -> views.Imported:
    """Store the rounds in some files, and return how many there were, with any warning."""
    from bokbulbok.web.tickets import uploaded

    try:
        saved, warnings = actions.import_draws(
            visit.file, map(uploaded, uploads), replace, visit.now
        )
    except actions.EarlierImportError as error:
        return views.Imported(text=visit.say(error.reason), asks=True)
    counts = StoreText.SAVED(added=saved.added, changed=saved.changed)
    return views.Imported(text=" ".join(visit.say_all([counts, *warnings])), asks=False)


@page_call(Needs.DATA)
def markable(visit: Visit, rounds: list[int]) -> list[views.Markable]:
    """Return the rounds that can be marked by hand, of these and tonight's, the latest first.

    They are all that have a typed draw, and the last few that have none.
    """
    latest = calendar.latest_round(visit.now)
    asked = {*rounds, latest} if calendar.is_draw_night(latest, visit.now) else {*rounds}
    if not asked:
        return []
    have = known(visit.file, asked)
    typed = {n: result.draw for n, result in have.items() if result.source is Source.TYPED}
    missing = sorted(asked - have.keys())[-_MOST_MARKABLE:]
    return [_markable(visit, n, typed.get(n)) for n in sorted([*typed, *missing], reverse=True)]


def _markable(visit: Visit, round: int, typed: Draw | None) -> views.Markable:
    label = (PhoneText.CORRECT_ROUND if typed else PhoneText.MARK_ROUND)(round=round)
    balls = [*typed.numbers, typed.bonus] if typed else []
    return views.Markable(round=round, label=visit.say(label), balls=balls)


@page_call(Needs.DATA, changes=True)
def mark(visit: Visit, round: int, balls: list[int]) -> None:
    """Store a draw that was marked by hand, the bonus last."""
    actions.import_draws(visit.file, [], False, visit.now, [(round, Draw(balls[:-1], balls[-1]))])


@page_call(Needs.DATA, changes=True)
def remove_typed(visit: Visit, round: int) -> None:
    """Delete a draw that was marked by hand."""
    actions.remove_draws(visit.file, range(round, round + 1), [Source.TYPED])


@page_call(Needs.DATA)
def latest(visit: Visit) -> views.Latest:
    """Return the last known draw with its prizes, and whether a later one is lacking."""
    recent = actions.known_draws(visit.file, calendar.claimable_rounds(visit.now), visit.now)
    results = recent or actions.known_draws(visit.file, None, visit.now)
    if not results:
        lack = views.DrawNotice(
            **visit.notice(PhoneText.NO_DRAWS), rounds=[calendar.latest_round(visit.now)]
        )
        return views.Latest(title="", day="", draw=None, prizes=[], unofficial=None, lack=lack)
    round, draw, prizes, _ = last = results[max(results)]
    # A draw that was marked by hand can have lacking ones below it.
    whole_to = max((n for n in results if results[n].source is not Source.TYPED), default=round)
    return views.Latest(
        title=visit.say(PhoneText.ROUND(round=round)),
        day=visit.say(PhoneText.DRAWN_ON(day=calendar.drawn_at(round).date())),
        draw=draw_view(draw),
        prizes=[visit.say_all([rank_name(rank), money(prizes.get(rank))]) for rank in Rank],
        unofficial=visit.unofficial({round: last}),
        lack=visit.lack(
            [n for n in calendar.drawn_rounds(visit.now)[whole_to:] if n not in results]
        ),
    )


@page_call()
def rounds(visit: Visit) -> views.Rounds:
    """Return every round with its date, from the one on sale back to the first."""
    every = range(calendar.round_on_sale(visit.now), 0, -1)
    choices = [
        views.RoundChoice(round=each, label=visit.say(round_and_day(each))) for each in every
    ]
    return views.Rounds(likeliest=calendar.last_closed_round(visit.now), choices=choices)
