"""The one SQLite file in the user's data folder. docs/draws.md describes its format."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from pathlib import Path

from bokbulbok.errors import StoreError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.draws import StoreText
from bokbulbok.quoting import without_controls

# A released format must keep opening: change it only with a new version and a migration.
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"BOKB")
_TABLES = [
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
]
_DAMAGE = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
_TRY_SECONDS = 0.1
_TRIES_IN_SILENCE = 10

# A front end sets this to be told that another process is keeping it waiting.
tell_waiting: ContextVar[Callable[[Text], None]] = ContextVar("tell", default=lambda text: None)


def default_path() -> Path:
    folder = os.environ.get("BOKBULBOK_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("bokbulbok", appauthor=False)
    return Path(os.path.expanduser(folder), "bokbulbok.sqlite3")


def _shown(path: Path) -> str:
    return without_controls(str(path))


def damaged(path: Path) -> StoreError:
    return StoreError(StoreText.DAMAGED(path=_shown(path)), StoreText.MOVE_IT)


@contextmanager
def transaction(path: Path, *, write: bool, wait: float = 30) -> Iterator[sqlite3.Connection]:
    """All of the block's changes or none. Reading never creates or changes the file."""
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        location = path if write or path.exists() else ":memory:"
        with closing(sqlite3.connect(location, timeout=_TRY_SECONDS)) as database:
            database.isolation_level = None
            _begin(database, write, wait)
            if _is_blank(path, database):
                _create_tables(database, write)
            yield database
            database.execute("COMMIT")
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise _explained(path, error) from None


def _begin(database: sqlite3.Connection, write: bool, wait: float) -> None:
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
        if tried == _TRIES_IN_SILENCE:
            tell_waiting.get()(StoreText.WAITING)


def _is_blank(path: Path, database: sqlite3.Connection) -> bool:
    """Whether nothing was ever stored. A file that is not ours to change is refused."""
    [application] = database.execute("PRAGMA application_id").fetchone()
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise StoreError(StoreText.NEWER(path=_shown(path)), StoreText.UPGRADE)
    if (application, version) == (_APPLICATION_ID, FORMAT_VERSION):
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise damaged(path)
        return False
    if application or version or database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise damaged(path)
    return True


def _create_tables(database: sqlite3.Connection, to_keep: bool) -> None:
    for table in _TABLES:
        database.execute(table if to_keep else table.replace("TABLE", "TEMP TABLE"))
    if to_keep:
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _explained(path: Path, error: Exception) -> StoreError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return StoreError(StoreText.LOCKED(path=_shown(path)), StoreText.CLOSE_IT)
    if code in _DAMAGE and not isinstance(error, OSError):
        return damaged(path)
    name = (
        error_code(error) if isinstance(error, OSError) else getattr(error, "sqlite_errorname", "")
    )
    return StoreError(StoreText.UNUSABLE(path=_shown(path), code=name), StoreText.CHECK_DISK)
