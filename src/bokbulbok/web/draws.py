"""The draws that the site carries, those from the mirror, and those that a person imports."""

from zlib import crc32

from bokbulbok.actions.draws import import_draws, known_draws, take_mirrored, take_published
from bokbulbok.lotto.rules import Rank
from bokbulbok.messages.draws import StoreText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.archive import built_in_rounds, known, settled
from bokbulbok.official.rounds import (
    claimable_rounds,
    drawn_at,
    drawn_rounds,
    is_draw_night,
    last_closed_round,
    latest_round,
    round_on_sale,
)
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.notes import changing_notes, notes_of
from bokbulbok.web.views import Latest, RoundChoice, Rounds, Upload, Wanted
from bokbulbok.web.visit import Visit, draw_view, round_and_day

# A little more than can still be claimed. An older site catches up over several visits.
_MOST_ASKED = 60


@page_call(Needs.DATA)
def take(visit: Visit, document: str) -> bool:
    """Store the site's draws, and return whether none had to wait for the phone's clock."""
    content = document.encode()
    # With the built-in rounds, since more of those also replace what the mirror gave.
    checksum = crc32(content, len(built_in_rounds()))
    if notes_of(visit.file)["taken"] == checksum:
        return True
    with changing_notes(visit.file) as notes:
        notes["mirrored"], is_whole = take_published(
            visit.file, content, notes["mirrored"], visit.now
        )
        notes["taken"] = checksum if is_whole else 0
    return is_whole


@page_call(Needs.DATA)
def wanted(visit: Visit, only_tonight: bool) -> Wanted:
    """Return the rounds that lack a result or prizes. They tell nothing of the wallet."""
    latest, claimable = latest_round(visit.now), claimable_rounds(visit.now)
    have = known(visit.file, claimable)
    lacking = sorted(set(claimable) - settled(have, visit.now))
    if claimable.start not in have:  # The site may be older than any prize that can be claimed.
        lacking[:0] = range(
            max(known(visit.file, range(claimable.start)), default=0) + 1, claimable.start
        )
    is_urgent = latest in lacking and is_draw_night(latest, visit.now)
    rounds = [latest] * is_urgent if only_tonight else lacking[::-1][:_MOST_ASKED]
    return Wanted(rounds=rounds, is_urgent=is_urgent)


@page_call(Needs.DATA, changes=True)
def take_from_mirror(visit: Visit, round: int, reply: str) -> None:
    """Store what the mirror's reply adds to a round, and note where it came from."""
    if take_mirrored(visit.file, round, reply.encode(), visit.now):
        with changing_notes(visit.file) as notes:
            notes["mirrored"] = sorted({*notes["mirrored"], round})


@page_call(Needs.DATA, changes=True, reads_files=True)
def import_history(visit: Visit, uploads: list[Upload]) -> str:
    """Store the rounds in some files, and return how many there were, with any warning."""
    from bokbulbok.web.tickets import uploaded

    saved, warnings = import_draws(visit.file, map(uploaded, uploads), False, visit.now)
    counts = StoreText.SAVED(added=saved.added, changed=saved.changed)
    return " ".join(visit.say_all([counts, *warnings]))


@page_call(Needs.DATA)
def latest(visit: Visit) -> Latest:
    """Return the last known draw with its prizes, and whether a later one is lacking."""
    recent = known_draws(visit.file, claimable_rounds(visit.now), visit.now)
    results = recent or known_draws(visit.file, None, visit.now)
    if not results:
        lack = visit.notice(PhoneText.NO_DRAWS)
        return Latest(title="", day="", draw=None, prizes=[], unofficial=None, lack=lack)
    round, draw, prizes = results[max(results)]
    return Latest(
        title=visit.say(PhoneText.ROUND(round=round)),
        day=visit.say(PhoneText.DRAWN_ON(day=drawn_at(round).date())),
        draw=draw_view(draw),
        prizes=[visit.say_all([rank_name(rank), money(prizes.get(rank))]) for rank in Rank],
        unofficial=visit.unofficial([round]),
        lack=visit.lack(drawn_rounds(visit.now)[round:]),
    )


@page_call()
def rounds(visit: Visit) -> Rounds:
    """Return every round with its date, from the one on sale back to the first."""
    every = range(round_on_sale(visit.now), 0, -1)
    choices = [RoundChoice(round=each, label=visit.say(round_and_day(each))) for each in every]
    return Rounds(likeliest=last_closed_round(visit.now), choices=choices)
