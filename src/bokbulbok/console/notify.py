"""Messages to other services, through Apprise. Their URLs hold secrets, and are never shown."""

import os
from typing import TYPE_CHECKING

from bokbulbok.errors import BokbulbokError
from bokbulbok.messages.wallet import NotifyText

if TYPE_CHECKING:
    from apprise import NotifyBase


def services() -> tuple[list[tuple[int, "NotifyBase"]], list[BokbulbokError]]:
    """Return the services in BOKBULBOK_NOTIFY with their URLs' numbers, and any bad URL's error."""
    try:
        from apprise import Apprise
    except ImportError:
        raise BokbulbokError(NotifyText.NO_APPRISE, NotifyText.INSTALL_IT) from None
    urls = os.environ.get("BOKBULBOK_NOTIFY", "").split()
    if not urls:
        raise BokbulbokError(NotifyText.NO_URLS, NotifyText.SET_THEM)
    found, errors = [], []
    for number, url in enumerate(urls, 1):
        named = Apprise()
        if not named.add(url.rstrip(",")):
            errors.append(BokbulbokError(NotifyText.BAD_URL(number=number), NotifyText.SET_THEM))
        found += [(number, service) for service in named]
    return found, errors


def send(service: "NotifyBase", title: str, body: str) -> bool:
    """Send plain text, in parts if it is too long, and return whether the service accepted it."""
    from apprise import Apprise, NotifyFormat, OverflowMode

    service.overflow_mode = OverflowMode.SPLIT
    return bool(Apprise(service).notify(body, title, body_format=NotifyFormat.TEXT))
