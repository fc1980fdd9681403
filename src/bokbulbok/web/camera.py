"""Follows codes from frame to frame, so that one which is never read is not passed over."""

from collections.abc import Iterable, Sequence

from bokbulbok.messages.phone_entry import EntryText
from bokbulbok.readers.files.photos import Code, each_once
from bokbulbok.web.calls import page_call
from bokbulbok.web.scanner_views import CameraView, CodeSeen, Frame, Sighting
from bokbulbok.web.visit import Visit

# After this long out of sight, a code in the same place may be another slip's.
_SAME_CODE_SECONDS = 2
# The scanner can take a pattern for a code in one frame.
_FRAMES_TO_BELIEVE = 2
_MOST_UNREAD = 50


def codes_of(seen: Iterable[CodeSeen]) -> list[Code]:
    """Return the page's codes as the readers take them."""
    return [Code(each["text"], [(x, y) for x, y in each["corners"]]) for each in seen]


@page_call()
def follow(visit: Visit, sightings: list[Sighting], frames: list[Frame]) -> CameraView:
    """Return the sightings after some more frames."""
    for frame in frames:
        sightings = _after(sightings, frame)
    count = len(unread(sightings))
    line = visit.say(EntryText.UNREAD_CODES(count=count)) if count else ""
    return CameraView(sightings=sightings, unread=line)


def _after(sightings: Sequence[Sighting], frame: Frame) -> list[Sighting]:
    now, codes = frame["seconds"], each_once(codes_of(frame["codes"]))
    in_view = {code.text: code for code in codes if code.text is not None}
    read = {each["code"]["text"]: each for each in sightings if each["code"]["text"] is not None}
    before = [each for each in sightings if each["code"]["text"] is None]

    def is_at(code: Code, sighting: Sighting) -> bool:
        is_recent = now - sighting["seconds"] <= _SAME_CODE_SECONDS
        return is_recent and code.touches(*codes_of([sighting["code"]]))

    def sighted(code: Code, frames: int = 1, unread: int = 0) -> Sighting:
        seen = CodeSeen(text=code.text, corners=[list(corner) for corner in code.corners])
        beside = [*in_view] if unread else []
        return Sighting(code=seen, seconds=now, frames=frames, beside=beside, unread=unread)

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

    still_unread = []
    for code in strange:
        same = [each for each in before if is_at(code, each)][:1]
        before = [each for each in before if each not in same]
        most = max([len(strange), *(each["unread"] for each in same)])
        still_unread.append(sighted(code, 1 + sum(each["frames"] for each in same), most))
    for each in before:
        # It has been read if a text stands in its place, or if all around it is in view and read.
        is_whole = each["beside"] and {*each["beside"]} <= {*in_view} and not strange
        has_grown = len(in_view) >= len(each["beside"]) + each["unread"]
        others = (code for text, code in in_view.items() if text not in each["beside"])
        if not (is_whole and has_grown) and not any(is_at(code, each) for code in others):
            still_unread.append(each)
    read |= {text: sighted(code) for text, code in in_view.items()}
    return [*read.values(), *sorted(still_unread, key=lambda each: -each["frames"])[:_MOST_UNREAD]]


def unread(sightings: Iterable[Sighting]) -> list[Sighting]:
    """Return the codes that were never read, but no more than were ever in view together."""
    left = [
        each
        for each in sightings
        if each["code"]["text"] is None and each["frames"] >= _FRAMES_TO_BELIEVE
    ]
    return left[: max((each["unread"] for each in left), default=0)]
