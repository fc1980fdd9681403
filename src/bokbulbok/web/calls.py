"""The one way in for the page, and what each of its calls declares about itself."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from enum import StrEnum, auto
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from bokbulbok.errors import BokbulbokError, DamagedError, StoreError
from bokbulbok.messages import Language
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.rounds import KOREA
from bokbulbok.store import DataFile
from bokbulbok.web import notes
from bokbulbok.web.views import Notice
from bokbulbok.web.visit import Visit

Function = TypeVar("Function", bound=Callable[..., Any])


class Needs(StrEnum):
    """How much of the browser's storage a call needs."""

    NOTHING = auto()
    # Any copy of the data file will do, so it does not wait for the storage.
    DRAWS = auto()
    # The data file as it is stored; if the storage fails, the copy in memory.
    DATA = auto()
    # It is worth nothing unless the storage works, and is undone if what it wrote is not stored.
    STORAGE = auto()


class Declared(NamedTuple):
    """`changes` puts every view out of date, and `reads_files` has the readers downloaded first."""

    function: Callable[..., Any]
    needs: Needs
    changes: bool
    reads_files: bool


# By the names that the page uses. The site's build writes this table out for TypeScript.
CALLS: dict[str, Declared] = {}


def page_call(
    needs: Needs = Needs.NOTHING, *, changes: bool = False, reads_files: bool = False
) -> Callable[[Function], Function]:
    """Return a decorator that lets the page call a function, as `module.function`."""

    def declare(function: Function) -> Function:
        name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        CALLS[name] = Declared(function, needs, changes, reads_files)
        return function

    return declare


def moment(milliseconds: float) -> datetime:
    """Return a time from JavaScript's `Date.now()` as Korean time."""
    return datetime.fromtimestamp(milliseconds / 1000, KOREA)


def call(name: str, arguments: str, language: str, milliseconds: float, path: str) -> str:
    """Return the JSON `{"view": …}` or `{"error": …, "kind": …}`. The arguments are JSON too."""
    file = DataFile(Path(path), keeps_copies=False)
    visit = Visit(file, Language(language), moment(milliseconds))
    # Loaded only now, so that the wallet and the games never wait for the reader's grammar.
    import_module(f"bokbulbok.web.{name.partition('.')[0]}")
    if CALLS[name].needs is not Needs.NOTHING:
        with suppress(StoreError):  # The call meets the same fault, or is the way out of it.
            notes.migrate(visit.file)
    try:
        return json.dumps({"view": CALLS[name].function(visit, *json.loads(arguments))})
    except BokbulbokError as caught:
        error = caught
    kind = "damaged" if isinstance(error, DamagedError) else "refused"
    return json.dumps({"error": visit.in_both(lambda each: _worded(each, error)), "kind": kind})


def _worded(visit: Visit, error: BokbulbokError) -> Notice:
    if isinstance(error, DamagedError):
        return visit.notice(PhoneText.DAMAGED, [PhoneText.SAVE_IT_FIRST])
    if isinstance(error, StoreError):
        return visit.notice(PhoneText.NOT_OPENED, [PhoneText.RELOAD])
    return visit.refusal(error)
