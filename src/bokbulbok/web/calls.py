"""The one way in for the page: a call's name and arguments, and its view or its error as JSON."""

import json
from datetime import datetime
from importlib import import_module
from pathlib import Path

from bokbulbok.errors import BokbulbokError, StoreError
from bokbulbok.messages import Language
from bokbulbok.messages.phone import PhoneText
from bokbulbok.official.rounds import KOREA
from bokbulbok.store import DataFile
from bokbulbok.web.visit import Visit


def call(name: str, arguments: str, language: str, milliseconds: float, path: str) -> str:
    """Return `{"view": …}` or `{"error": …}`. The name is a module and one of its `__all__`."""
    now = datetime.fromtimestamp(milliseconds / 1000, KOREA)
    visit = Visit(DataFile(Path(path)), Language(language), now)
    module, _, function = name.partition(".")
    # Loaded only now, so that the wallet and the games never wait for the reader's grammar.
    answer = getattr(import_module(f"bokbulbok.web.{module}"), function)
    try:
        return json.dumps({"view": answer(visit, *json.loads(arguments))})
    except StoreError:
        return json.dumps({"error": visit.notice(PhoneText.DAMAGED, [PhoneText.RELOAD])})
    except BokbulbokError as error:
        return json.dumps({"error": visit.refusal(error)})
