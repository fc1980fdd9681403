"""Restoring a backup, and the way out of a damaged data file. The page asks before either."""

from base64 import b64encode
from collections.abc import Iterable

from bokbulbok import daily
from bokbulbok.actions import backups
from bokbulbok.actions.backups import Changes
from bokbulbok.errors import DamagedError, IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.archive import stored
from bokbulbok.official.slips import Slip
from bokbulbok.readers.files.content import decode
from bokbulbok.readers.reading import gather
from bokbulbok.reports.wallet import how_many
from bokbulbok.wallet import keeping
from bokbulbok.wallet.backup import is_backup, load
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.notes import changing_notes
from bokbulbok.web.tickets import uploaded
from bokbulbok.web.views import Changed, RestorePlan, Upload
from bokbulbok.web.visit import Visit


def _slips(visit: Visit, uploads: Iterable[Upload]) -> list[Slip]:
    """Return the slips in some of the wallet's backups. Any other file is refused."""
    slips = []
    for file in map(uploaded, uploads):
        if not is_backup(text := decode(file)):
            raise IllegalArgumentError(PhoneText.NO_BACKUP(file=file.name), PhoneText.CHECK_THEM)
        slips += gather(load(file.name, text), may_be_empty=True).slips
    return slips


def _listed(changes: Changes) -> list[Text]:
    kinds = (PhoneText.TO_ADD, changes.added), (PhoneText.TO_MARK, changes.marked)
    return [message(what=how_many(slips)) for message, slips in kinds if slips]


@page_call(Needs.STORAGE, reads_files=True)
def plan(visit: Visit, uploads: list[Upload]) -> RestorePlan:
    """Return what restoring some backups would add, and mark as cashed."""
    changes = backups.changes(visit.file, _slips(visit, uploads))
    title = PhoneText.RESTORE_IT if any(changes) else PhoneText.NOTHING_NEW
    return RestorePlan(notice=visit.notice(title, _listed(changes)), changes=any(changes))


@page_call(Needs.STORAGE, changes=True, reads_files=True)
def restore(visit: Visit, uploads: list[Upload]) -> Changed:
    """Restore some backups, all or none, and return what `wallet.undo` takes."""
    changes = backups.restore(visit.file, _slips(visit, uploads))
    added, marked = ([slip.id or 0 for slip in slips] for slips in changes)
    said = visit.in_both(lambda each: each.notice(PhoneText.RESTORED, _listed(changes)))
    return Changed(said=said, added=added, marked=marked)


@page_call(Needs.STORAGE)
def damaged_file(visit: Visit) -> str:
    """Return the data file as it is, in base64."""
    return b64encode(visit.file.path.read_bytes()).decode()


@page_call(Needs.STORAGE, changes=True)
def start_afresh(visit: Visit) -> None:
    """Empty the data file, unless it can be opened by now. One from a newer version is refused."""
    try:
        for read in keeping.slips_in, stored, daily.records:
            read(visit.file)
    except DamagedError:
        visit.file.path.write_bytes(b"")
        with changing_notes(visit.file) as notes:
            notes["taken"], notes["mirrored"], notes["removed"] = 0, [], []


@page_call(Needs.STORAGE, changes=True, reads_files=True)
def start_from_backup(visit: Visit, uploads: list[Upload]) -> None:
    """Put the slips of some backups in place of a damaged file, which stays if they are refused."""
    slips = _slips(visit, uploads)
    start_afresh(visit)
    backups.restore(visit.file, slips)
