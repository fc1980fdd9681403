"""The list of codes that the camera has seen, in a form that the page can save."""

from collections.abc import Iterable

from bokbulbok.official.slips import has_link
from bokbulbok.quoting import without_serial
from bokbulbok.readers.files.photos import Code, each_once
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.checker import scan
from bokbulbok.web.scanner_views import CodeSeen, Identified, Sighting
from bokbulbok.web.visit import Visit

_NO_LINK = "?"


def codes_of(seen: Iterable[CodeSeen]) -> list[Code]:
    """Return the page's codes as the readers take them."""
    return [Code(each["text"], [(x, y) for x, y in each["corners"]]) for each in seen]


def _fit_to_save(text: str) -> str:
    """Return a link without its serial, or "?" for any other code, which may hold a secret."""
    return without_serial(text) if has_link(text) else _NO_LINK


@page_call(Needs.DRAWS)
def identify(visit: Visit, texts: list[str]) -> list[Identified]:
    """Return for each code that was read its text as it can be saved, and what it is."""
    found = zip(texts, scan(visit, texts), strict=True)
    return [Identified(text=_fit_to_save(text), scanned=scanned) for text, scanned in found]


@page_call()
def new_sightings(
    visit: Visit, known: list[Sighting], frames: list[list[CodeSeen]]
) -> list[Sighting]:
    """Return the frames' codes that are not known yet. All unreadable ones count as one.

    Nothing tells whether an unreadable code is a slip that another frame did read, so it stays
    on the list, and the person is asked to count their slips.
    """
    seen = {each["code"]["text"] for each in known}
    new = []
    for code in (code for frame in frames for code in each_once(codes_of(frame))):
        text = None if code.text is None else _fit_to_save(code.text)
        if text not in seen:
            seen.add(text)
            new.append(Sighting(code=CodeSeen(text=text, corners=list(map(list, code.corners)))))
    return new
