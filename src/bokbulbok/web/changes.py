"""The list of the wallet's recent changes, which is the one way to undo any of them."""

from bokbulbok.messages import Text
from bokbulbok.messages.phone import PhoneText
from bokbulbok.reports.wallet import how_many, slips_in_brief
from bokbulbok.wallet import history, keeping
from bokbulbok.wallet.history import Deed
from bokbulbok.wallet.keeping import Change
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.views import ChangeRow, ChangesView, Undone
from bokbulbok.web.visit import Visit

_SLIPS_LISTED = 3
_TITLES = {
    Deed.KEPT: PhoneText.DID_KEEP,
    Deed.REPLACED: PhoneText.DID_REPLACE,
    Deed.RESTORED: PhoneText.DID_RESTORE,
    Deed.ADDED_AGAIN: PhoneText.DID_ADD_AGAIN,
    Deed.CASHED: PhoneText.DID_CASH,
    Deed.UNCASHED: PhoneText.DID_UNCASH,
    Deed.REMOVED: PhoneText.DID_REMOVE,
    Deed.UNDONE: PhoneText.DID_UNDO,
}


def listed_slips(change: Change, most: int) -> list[Text]:
    """Return how many slips are added, marked and removed, each with so many of them."""
    lines: list[Text] = []
    for message, slips in (
        (PhoneText.TO_ADD, change.added),
        (PhoneText.TO_MARK, change.marked(claimed=True)),
        (PhoneText.TO_UNMARK, change.marked(claimed=False)),
        (PhoneText.TO_REMOVE, change.removed),
    ):
        if slips:
            lines += [message(what=how_many(slips)), *(slips_in_brief(slips, most) if most else ())]
    return lines


@page_call(Needs.STORAGE)
def listed(visit: Visit, shown: int) -> ChangesView:
    """Return so many changes, the latest first."""
    entries, held = history.recent(visit.file, visit.now, shown + 1), keeping.slips_in(visit.file)
    rows = [
        ChangeRow(
            id=id,
            title=visit.say(_TITLES[deed]),
            time=visit.say(PhoneText.AT_TIME(time=time)),
            lines=visit.say_all(listed_slips(change, _SLIPS_LISTED)),
            can_undo=any(history.reversal(change, held)),
        )
        for id, time, deed, change in entries[:shown]
    ]
    return ChangesView(rows=rows, has_more=len(entries) > shown)


@page_call(Needs.STORAGE, changes=True)
def undo(visit: Visit, id: int, even_with_twins: bool) -> Undone:
    """Undo a change, as far as its slips have not been changed since. That is a change too."""
    from bokbulbok.actions import keeping as actions  # Only this needs the reader's grammar.

    asked = history.find(visit.file, id)
    done = actions.undo(visit.file, asked, even_with_twins)
    if done is None:
        return Undone(text="", has_twins=True)
    history.record(visit.file, Deed.UNDONE, done, visit.now)
    text = PhoneText.UNDID if len(done.before) == len(asked.after) else PhoneText.UNDID_SOME
    return Undone(text=visit.say(text if any(done) else PhoneText.NOTHING_TO_UNDO), has_twins=False)
