"""The way out of a damaged data file. The page asks before it calls `start_afresh`."""

from base64 import b64encode

from bokbulbok import daily
from bokbulbok.actions.tickets import keep_tickets
from bokbulbok.errors import DamagedError
from bokbulbok.official.archive import stored
from bokbulbok.wallet import keeping
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.notes import changing_notes
from bokbulbok.web.tickets import read_backups
from bokbulbok.web.views import Upload
from bokbulbok.web.visit import Visit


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
            notes["taken"], notes["mirrored"] = 0, []


@page_call(Needs.STORAGE, changes=True, reads_files=True)
def start_from_backup(visit: Visit, uploads: list[Upload]) -> None:
    """Put the slips of some backups in place of a damaged file, which stays if they are refused."""
    reading = read_backups(uploads)
    start_afresh(visit)
    keep_tickets(reading, visit.file, visit.now)
