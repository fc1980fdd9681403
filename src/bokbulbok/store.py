"""The one SQLite file in the user's data folder. docs/draws.md describes its format."""

import os
import re
import shlex
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date, datetime
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bokbulbok.errors import DamagedError, StoreError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.draws import StoreText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.quoting import without_controls

_APPLICATION_ID = int.from_bytes(b"BOKB")
# Each entry takes the file to its next format. Add to the end; never change a released one.
_MIGRATIONS = [
    [
        """CREATE TABLE draws (
            round INTEGER PRIMARY KEY,
            n1 INTEGER NOT NULL, n2 INTEGER NOT NULL, n3 INTEGER NOT NULL,
            n4 INTEGER NOT NULL, n5 INTEGER NOT NULL, n6 INTEGER NOT NULL, bonus INTEGER NOT NULL,
            prize1 INTEGER, prize2 INTEGER, prize3 INTEGER, prize4 INTEGER, prize5 INTEGER
        )""",
        """CREATE TABLE daily (
            day TEXT PRIMARY KEY,
            crossed INTEGER NOT NULL, attempts INTEGER NOT NULL, aided INTEGER NOT NULL
        )""",
    ],
    [
        """CREATE TABLE slips (
            id INTEGER PRIMARY KEY AUTOINCREMENT, round INTEGER NOT NULL,
            claimed INTEGER NOT NULL,
            told INTEGER NOT NULL DEFAULT 0, warned INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE games (
            slip INTEGER NOT NULL, position INTEGER NOT NULL,
            n1 INTEGER NOT NULL, n2 INTEGER NOT NULL, n3 INTEGER NOT NULL,
            n4 INTEGER NOT NULL, n5 INTEGER NOT NULL, n6 INTEGER NOT NULL, label TEXT,
            PRIMARY KEY (slip, position)
        ) WITHOUT ROWID""",
    ],
    [
        # Version 1.0.0 could store a round before its draw, and prizes that the rules contradict.
        "DELETE FROM draws WHERE round > (julianday() - julianday('2002-12-07 11:35')) / 7 + 1",
        "UPDATE draws SET prize4 = NULL WHERE round >= 401 AND prize4 != 50000",
        "UPDATE draws SET prize5 = NULL WHERE prize5 != 5000 + 5000 * (round <= 87)",
        "ALTER TABLE slips ADD COLUMN told_of TEXT",
        "ALTER TABLE slips ADD COLUMN stand_in INTEGER",
        "ALTER TABLE slips ADD COLUMN old INTEGER NOT NULL DEFAULT 1",
        """UPDATE slips SET told_of = (
            SELECT printf('%d %d %d %d %d %d %d', n1, n2, n3, n4, n5, n6, bonus)
            FROM draws WHERE draws.round = slips.round
        ) WHERE told""",
        "ALTER TABLE draws RENAME TO old_draws",
        """CREATE TABLE draws (
            round INTEGER NOT NULL,
            n1 INTEGER NOT NULL, n2 INTEGER NOT NULL, n3 INTEGER NOT NULL,
            n4 INTEGER NOT NULL, n5 INTEGER NOT NULL, n6 INTEGER NOT NULL, bonus INTEGER NOT NULL,
            prize1 INTEGER, prize2 INTEGER, prize3 INTEGER, prize4 INTEGER, prize5 INTEGER,
            source TEXT NOT NULL, PRIMARY KEY (round, source)
        )""",
        "INSERT INTO draws SELECT *, 'imported' FROM old_draws",
        "DROP TABLE old_draws",
        "CREATE TABLE asked (round INTEGER PRIMARY KEY, time REAL NOT NULL)",
        """CREATE TABLE changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, deed TEXT NOT NULL,
            before TEXT NOT NULL, after TEXT NOT NULL
        )""",
    ],
]
FORMAT_VERSION = len(_MIGRATIONS)
_OWNER_ONLY = 0o600
# The number orders the copies, whatever the clock said.
_COPY_NAME = re.compile(r"wallet-\d{4}-\d\d-\d\d-copy-(\d+)\.json")
_COPIES_KEPT = 10
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
_WAIT_SECONDS = 30
# For a screen, which must not freeze while another process holds the file.
BRIEF_WAIT_SECONDS = 0.5
_TRY_SECONDS = 0.1
_TRIES_IN_SILENCE = 10


class DataFile(NamedTuple):
    """Where the file is, and whom to tell when another process keeps a command waiting for it.

    If it `keeps_copies`, each change to the wallet also writes a backup beside the file.
    """

    path: Path
    tell_waiting: Callable[[Text], None] | None = None
    keeps_copies: bool = True


def default_path() -> Path:
    """Return where the user's data file is, or will be."""
    folder = os.environ.get("BOKBULBOK_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("bokbulbok", appauthor=False)
    return Path(os.path.expanduser(folder), "bokbulbok.sqlite3")


def _shown(file: DataFile) -> str:
    return without_controls(str(file.path))


def damaged(file: DataFile) -> StoreError:
    """Return the error for a data file that makes no sense, with a way to restore any copy."""
    reason = StoreText.DAMAGED(path=_shown(file))
    if not (copies := _copies(file)):
        return DamagedError(reason, StoreText.MOVE_IT)
    path, newest = file.path.absolute(), copies[max(copies)].absolute()
    move = shlex.join(["mv", str(path), f"{path}.damaged-{datetime.now():%Y%m%d-%H%M%S}"])
    command = f"{move}; bokbulbok wallet add {shlex.quote(str(newest))}"
    restore = WalletText.RESTORE_COPY(name=newest.name)
    return DamagedError(reason, restore, without_controls(command))


def _copies(file: DataFile) -> dict[int, Path]:
    """Return the wallet's backups in the data folder, by their numbers."""
    paths = file.path.parent.glob("wallet-*.json")
    return {int(name[1]): path for path in paths if (name := _COPY_NAME.fullmatch(path.name))}


def save_copy(file: DataFile, backup: str) -> None:
    """Write the wallet's backup beside the data file, and delete all but the latest ten.

    Call it within the transaction, so that copies are in order and a failure changes nothing.
    """
    copies, unfinished = _copies(file), file.path.with_name("wallet.tmp")
    with open(unfinished, "w", opener=partial(os.open, mode=_OWNER_ONLY)) as stream:
        stream.write(backup)
        stream.flush()
        os.fsync(stream.fileno())
    number = max(copies, default=0) + 1
    unfinished.replace(file.path.with_name(f"wallet-{date.today()}-copy-{number}.json"))
    for old in sorted(copies, reverse=True)[_COPIES_KEPT - 1 :]:
        copies[old].unlink()


@contextmanager
def transaction(
    file: DataFile, *, write: bool, wait: float = _WAIT_SECONDS
) -> Iterator[sqlite3.Connection]:
    """Yield the database, for all of a block's changes or none. Reading changes nothing."""
    path = file.path
    try:
        if write and not path.exists():
            _create(path)
        with ExitStack() as stack:
            database = stack.enter_context(_opened(path if path.exists() else ":memory:"))
            _begin(file, database, write, wait)
            pending = _MIGRATIONS[_format_of(file, database) :]
            if pending and not write:  # A reader migrates a copy, and leaves the file as it is.
                copy = stack.enter_context(_opened(":memory:"))
                database.backup(copy)
                database = copy
            elif pending:
                with suppress(PermissionError):  # Some file systems have no modes.
                    path.chmod(_OWNER_ONLY)
            if pending:
                _migrate(database, pending)
            yield database
            database.commit()
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise _explained(file, error) from None


def _create(path: Path) -> None:
    """Make a blank database. It has a header from the start, since an empty file can be damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(_OWNER_ONLY)
    # Another process may be ahead of this one, and hold the lock.
    with _opened(path) as database, suppress(sqlite3.OperationalError):
        database.execute("VACUUM")


def _opened(location: Path | str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(location, timeout=_TRY_SECONDS, isolation_level=None))


def _begin(file: DataFile, database: sqlite3.Connection, write: bool, wait: float) -> None:
    """Take all the locks that will be needed. SQLite's own waiting would be deaf to Ctrl-C."""
    tries = max(1, round(wait / _TRY_SECONDS))
    for tried in range(1, tries + 1):
        try:
            database.execute("BEGIN EXCLUSIVE" if write else "BEGIN")
            database.execute("PRAGMA user_version")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or tried == tries:
                raise
            database.rollback()
        if tried == _TRIES_IN_SILENCE and file.tell_waiting:
            file.tell_waiting(StoreText.WAITING)


def _format_of(file: DataFile, database: sqlite3.Connection) -> int:
    """Return the file's format, or 0 if it is blank. One that is not ours to change is refused."""
    [application] = database.execute("PRAGMA application_id").fetchone()
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise StoreError(StoreText.NEWER(path=_shown(file)), StoreText.UPGRADE)
    if application == _APPLICATION_ID and version > 0:
        is_sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    else:
        has_tables = database.execute("SELECT 1 FROM sqlite_master").fetchone()
        was_emptied = file.path.exists() and not file.path.stat().st_size and _copies(file)
        is_sound = not (application or version or has_tables or was_emptied)
    if not is_sound:
        raise damaged(file)
    return int(version)


def _migrate(database: sqlite3.Connection, pending: list[list[str]]) -> None:
    database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    for statement in chain(*pending):
        database.execute(statement)


def _explained(file: DataFile, error: Exception) -> StoreError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return StoreError(StoreText.LOCKED(path=_shown(file)), StoreText.CLOSE_IT)
    if code in _DAMAGE and not isinstance(error, OSError):
        return damaged(file)
    name = (
        error_code(error) if isinstance(error, OSError) else getattr(error, "sqlite_errorname", "")
    )
    return StoreError(StoreText.UNUSABLE(path=_shown(file), code=name), StoreText.CHECK_DISK)
