"""Follows codes from frame to frame, so that one which is never read is not passed over."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

from bokbulbok.messages.phone_entry import EntryText
from bokbulbok.official.slips import has_link
from bokbulbok.quoting import without_serial
from bokbulbok.readers.files.photos import Code, each_once
from bokbulbok.web.calls import Needs, page_call
from bokbulbok.web.checker import scan
from bokbulbok.web.scanner_views import CameraView, CodeSeen, Frame, Identified, Sighting
from bokbulbok.web.visit import Visit

# After this long out of sight, a code in the same place may be another slip's.
_SAME_CODE_SECONDS = 2
# The scanner can take a pattern for a code in one frame.
_FRAMES_TO_BELIEVE = 2
_MOST_UNREAD = 50
# A new slip that looks so much larger than an unread code, and comes so soon, is its close-up.
_CLOSER = 1.4
_CLOSE_UP_SECONDS = 30
_NO_LINK = "?"


def codes_of(seen: Iterable[CodeSeen]) -> list[Code]:
    """Return the page's codes as the readers take them."""
    return [Code(each["text"], [(x, y) for x, y in each["corners"]]) for each in seen]


def _fit_to_save(text: str) -> str:
    """Return a link without its serial. Any other code may hold a secret, so nothing of it."""
    return without_serial(text) if has_link(text) else _NO_LINK


@page_call(Needs.DRAWS)
def identify(visit: Visit, texts: list[str]) -> list[Identified]:
    """Return for each code that was read its text as it can be saved, and what it is."""
    found = zip(texts, scan(visit, texts), strict=True)
    return [Identified(text=_fit_to_save(text), scanned=scanned) for text, scanned in found]


@page_call()
def follow(visit: Visit, sightings: list[Sighting], frames: list[Frame]) -> CameraView:
    """Return the sightings after some more frames."""
    before = _texts(sightings), len(unread(sightings))
    for frame in frames:
        sightings = _after(sightings, frame)
    count = len(unread(sightings))
    return CameraView(
        sightings=sightings,
        unread=visit.say(EntryText.UNREAD_CODES(count=count)) if count else "",
        has_changed=before != (_texts(sightings), count),
    )


def _texts(sightings: Iterable[Sighting]) -> set[str | None]:
    return {each["code"]["text"] for each in sightings} - {None}


def _after(sightings: Sequence[Sighting], frame: Frame) -> list[Sighting]:
    now = frame["seconds"]
    codes = each_once(
        [
            code if code.text is None else code._replace(text=_fit_to_save(code.text))
            for code in codes_of(frame["codes"])
        ]
    )
    in_view = {code.text: code for code in codes if code.text is not None}
    read = {each["code"]["text"]: each for each in sightings if each["code"]["text"] is not None}
    before = [each for each in sightings if each["code"]["text"] is None]

    def is_at(code: Code, sighting: Sighting) -> bool:
        is_recent = now - sighting["seconds"] <= _SAME_CODE_SECONDS
        return is_recent and code.touches(*codes_of([sighting["code"]]))

    def sighted(code: Code, unread: int = 0, same: Sequence[Sighting] = ()) -> Sighting:
        return Sighting(
            code=CodeSeen(text=code.text, corners=[list(corner) for corner in code.corners]),
            seconds=now,
            frames=1 + sum(each["frames"] for each in same),
            beside=[*in_view] if unread else [],
            unread=max([unread, *(each["unread"] for each in same)]),
            size=min([_size(code), *(each["size"] for each in same)]),
            is_passed=False,
        )

    # A code that cannot be read just where a slip has gone from view is that slip, blurred.
    out_of_view = {text: each for text, each in read.items() if text not in in_view}
    strange = []
    for code in codes[len(in_view) :]:
        text = next((text for text, each in out_of_view.items() if is_at(code, each)), None)
        if text is None:
            strange.append(code)
        else:
            del out_of_view[text]
            read[text] = sighted(code._replace(text=text))

    still_unread, out_of_sight = [], []
    for code in strange:
        same = [each for each in before if is_at(code, each)][:1]
        before = [each for each in before if each not in same]
        still_unread.append(sighted(code, len(strange), same))
    for each in before:
        # It has been read if a text stands in its place, or if all around it is in view and read.
        is_whole = each["beside"] and {*each["beside"]} <= {*in_view} and not strange
        has_grown = len(in_view) >= len(each["beside"]) + each["unread"]
        others = (code for text, code in in_view.items() if text not in each["beside"])
        if not (is_whole and has_grown) and not any(is_at(code, each) for code in others):
            out_of_sight.append(each)
    new = [code for text, code in in_view.items() if text not in read and text != _NO_LINK]
    still_unread += _after_close_ups(out_of_sight, new, now)
    read |= {text: sighted(code) for text, code in in_view.items()}
    return [*read.values(), *sorted(still_unread, key=lambda each: -each["frames"])[:_MOST_UNREAD]]


def _after_close_ups(
    sightings: Sequence[Sighting], new: Sequence[Code], now: float
) -> Iterator[Sighting]:
    """Yield the unread sightings that are left once new slips are taken for their close-ups.

    Nothing shows which code a close-up is of, so it stands for one of those that were in view.
    """
    recent = [
        each
        for each in sightings
        if not each["is_passed"] and now - each["seconds"] <= _CLOSE_UP_SECONDS
    ]
    least = _CLOSER * min((each["size"] for each in recent), default=0)
    for each in sightings:
        if each not in recent or any(_size(code) < least for code in new):
            yield {**each, "is_passed": True}
        elif each["unread"] > len(new):
            beside = [*each["beside"], *(code.text for code in new if code.text)]
            yield {**each, "beside": beside, "unread": each["unread"] - len(new)}


def _size(code: Code) -> float:
    return max(dist(corner, code.centre) for corner in code.corners)


def unread(sightings: Iterable[Sighting]) -> list[Sighting]:
    """Return the codes that were never read, but no more than were ever in view together."""
    left = [
        each
        for each in sightings
        if each["code"]["text"] is None and each["frames"] >= _FRAMES_TO_BELIEVE
    ]
    return left[: max((each["unread"] for each in left), default=0)]
