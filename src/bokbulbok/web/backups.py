"""Restoring a backup, and the way out of a damaged data file. The page asks before either."""

from base64 import b64encode
from collections.abc import Iterable

from bokbulbok import daily
from bokbulbok.actions.keeping import keep_slips
from bokbulbok.errors import DamagedError, IllegalArgumentError
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.slips import StoredSlip
from bokbulbok.official.stored_draws import known
from bokbulbok.readers.files.content import decode
from bokbulbok.readers.reading import gather
from bokbulbok.wallet import keeping
from bokbulbok.wallet.backup import Backup, is_backup, load
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.keeping import before_restoring
from bokbulbok.web.notes import note_taken
from bokbulbok.web.tickets import uploaded
from bokbulbok.web.views import KeptView, Upload
from bokbulbok.web.visit import Visit


def _slips(uploads: Iterable[Upload]) -> list[StoredSlip]:
    """Return the slips in some of the wallet's backups. Any other file is refused."""
    found: list[Backup] = []
    for file in map(uploaded, uploads):
        if not is_backup(text := decode(file)):
            raise IllegalArgumentError(PhoneText.NO_BACKUP(file=file.name), PhoneText.CHECK_THEM)
        found += load(file.name, text)
    return gather(found, may_be_empty=True).backed_up


@page_call(Needs.STORAGE, reads_files=True)
def offer(visit: Visit, uploads: list[Upload]) -> KeptView:
    """Return the question whether to restore some backups, with what that would change."""
    return before_restoring(visit, _slips(uploads))


@page_call(Needs.STORAGE)
def damaged_file(visit: Visit) -> str:
    """Return the data file as it is, in base64."""
    return b64encode(visit.file.path.read_bytes()).decode()


@page_call(Needs.STORAGE, changes=True)
def start_afresh(visit: Visit) -> None:
    """Empty the data file, unless it can be opened by now. One from a newer version is refused."""
    try:
        for read in keeping.slips_in, known, daily.records:
            read(visit.file)
    except DamagedError:
        visit.file.path.write_bytes(b"")
        note_taken(visit.file, 0)


@page_call(Needs.STORAGE, changes=True, reads_files=True)
def start_from_backup(visit: Visit, uploads: list[Upload]) -> None:
    """Put the slips of some backups in place of a damaged file, which stays if they are refused."""
    slips = _slips(uploads)
    start_afresh(visit)
    keep_slips(visit.file, slips, visit.now)
