"""Slips that were removed stay in the page's notes for a month, and can be brought back."""

import json
from datetime import timedelta

from bokbulbok.actions import wallet
from bokbulbok.official.slips import Slip
from bokbulbok.wallet import backup
from bokbulbok.wallet.backup import load
from bokbulbok.wallet.keeping import slips_in
from bokbulbok.wallet.twins import numbers_on
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.notes import Removed, changing_notes, notes_of
from bokbulbok.web.views import RemovedSlip
from bokbulbok.web.visit import Visit, round_and_day

_KEPT_FOR = timedelta(days=30)


def recently(visit: Visit) -> list[Removed]:
    """Return what was removed in the last 30 days, the latest first."""
    since = str(visit.now.date() - _KEPT_FOR)
    return [each for each in notes_of(visit.file)["removed"] if each["day"] >= since]


def _slip(removed: Removed) -> Slip:
    [(_, [slip])] = load("", json.dumps([removed["slip"]]))
    return slip


@page_call(Needs.STORAGE, changes=True)
def add(visit: Visit, id: int) -> None:
    """Move a slip from the wallet to the removed ones."""
    [document] = json.loads(backup.dump(wallet.remove(visit.file, [id]), with_told=True))
    with changing_notes(visit.file) as notes:
        notes["removed"] = [Removed(day=str(visit.now.date()), slip=document), *recently(visit)]


@page_call(Needs.STORAGE)
def listed(visit: Visit) -> list[RemovedSlip]:
    """Return the slips that can be brought back."""
    held = set(map(numbers_on, slips_in(visit.file)))
    return [
        RemovedSlip(
            id=slip.id or 0,
            title=visit.say(round_and_day(slip.round or 0)),
            games=[visit.game(game, None) for game in slip.games],
            has_twin=numbers_on(slip) in held,
        )
        for slip in map(_slip, recently(visit))
    ]


@page_call(Needs.STORAGE, changes=True)
def bring_back(visit: Visit, id: int) -> None:
    """Move a slip back to the wallet. To ask for that twice brings it back once."""
    with changing_notes(visit.file) as notes:
        for removed in [each for each in notes["removed"] if each["slip"]["id"] == id]:
            wallet.bring_back(visit.file, [_slip(removed)])
            notes["removed"].remove(removed)
