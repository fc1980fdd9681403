"""The list of the wallet's recent changes, which is the one way to undo any of them."""

from itertools import islice

from bokbulbok.messages import Message, Text
from bokbulbok.messages.phone import PageText, PhoneText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.rounds import in_runs
from bokbulbok.official.slips import StoredSlip
from bokbulbok.reports.wallet import how_many, numbers_in_brief, slips_in_brief
from bokbulbok.wallet import keeping, recent_changes
from bokbulbok.wallet.keeping import Change
from bokbulbok.wallet.recent_changes import Action
from bokbulbok.web.calls import Needs, moment, page_call
from bokbulbok.web.visit import Visit
from bokbulbok.web.wallet_views import ChangeRow

_SLIPS_LISTED = 3
_TITLES = {
    Action.KEPT: PhoneText.DID_KEEP,
    Action.REPLACED: PhoneText.DID_REPLACE,
    Action.RESTORED: PhoneText.DID_RESTORE,
    Action.ADDED_AGAIN: PhoneText.DID_ADD_AGAIN,
    Action.CASHED: PageText.CLAIM,
    Action.UNCASHED: PageText.UNCLAIM,
    Action.REMOVED: PhoneText.DID_REMOVE,
    Action.UNDONE: PhoneText.DID_UNDO,
}


def moved_games(change: Change, most: int) -> list[Text]:
    """Return how many games are added and removed, each with up to `most` of their slips."""
    return [
        *_listed(PhoneText.TO_ADD, change.added, most),
        *_listed(PhoneText.TO_REMOVE, change.removed, most),
    ]


def _described(action: Action, change: Change) -> list[Text]:
    slips = change.added
    if action is Action.ADDED_AGAIN and len(slips) > 1 and len({s.games for s in slips}) == 1:
        rounds, games = in_runs(slip.round for slip in slips), numbers_in_brief(slips[0], 1)
        return [PhoneText.EACH_WEEK(rounds=rounds, games=games)]
    return [
        *moved_games(change, _SLIPS_LISTED),
        *_listed(WalletText.MARKED, change.marked(claimed=True), _SLIPS_LISTED),
        *_listed(PhoneText.TO_UNMARK, change.marked(claimed=False), _SLIPS_LISTED),
    ]


def _listed(heading: Message, slips: list[StoredSlip], most: int) -> list[Text]:
    lines = slips_in_brief(slips, most) if most else ()
    return [heading(what=how_many(slips)), *lines] if slips else []


@page_call(Needs.STORAGE)
def listed(visit: Visit, shown: int, opened_ms: float) -> list[ChangeRow]:
    """Return up to `shown` changes, the latest first.

    An undo made since the screen was opened is left out, since it would move every row down.
    """
    opened = moment(opened_ms)
    entries = (
        entry
        for entry in recent_changes.recent(visit.file, visit.now)
        if entry.action is not Action.UNDONE or entry.time < opened
    )
    held = keeping.slips_in(visit.file)
    return [
        ChangeRow(
            **visit.notice(_TITLES[action], _described(action, change)),
            id=id,
            time=visit.say(PhoneText.AT_TIME(time=time)),
            can_undo=any(recent_changes.reversal(change, held)),
        )
        for id, time, action, change in islice(entries, shown)
    ]


@page_call(Needs.STORAGE, changes=True)
def undo(visit: Visit, id: int, even_with_duplicates: bool) -> str | None:
    """Undo a change, and say how far that went. None if a slip that came back would count twice."""
    from bokbulbok.actions import keeping as actions  # Only this needs the reader's grammar.

    asked = recent_changes.find(visit.file, id)
    done = actions.undo(visit.file, asked, even_with_duplicates)
    if done is None:
        return None
    recent_changes.record(visit.file, Action.UNDONE, done, visit.now)
    text = PhoneText.UNDID if len(done.before) == len(asked.after) else PhoneText.UNDID_SOME
    return visit.say(text if any(done) else PhoneText.NOTHING_TO_UNDO)
