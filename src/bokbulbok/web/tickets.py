"""Pastes, files, photos, the camera's codes and marked numbers become a batch."""

import io
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.files import PhotoText, TicketText
from bokbulbok.messages.phone_check import EntryText
from bokbulbok.official.rounds import parse_round
from bokbulbok.official.slips import SLOTS, Bet, Slip
from bokbulbok.quoting import printable, without_serial
from bokbulbok.readers.files import photos as scans
from bokbulbok.readers.files.content import File, read_stream
from bokbulbok.readers.files.photos import Code, Photo, each_once, photo_name
from bokbulbok.readers.grammar.fast_paths import fewest_games
from bokbulbok.readers.reading import MAX_TICKETS, Finding, at_least_one
from bokbulbok.readers.sources import from_file, from_photos, from_text
from bokbulbok.web.batches import batch_of, code_to_save
from bokbulbok.web.calls import page_call
from bokbulbok.web.checker_views import Batch, CodeSeen, PhotoSeen, Sighting
from bokbulbok.web.views import Upload
from bokbulbok.web.visit import Visit

_NOT_IN_EVERY_BROWSER = {"HEIF": "HEIC", "TIFF": "TIFF"}


@page_call()
def without_serials(visit: Visit, text: str) -> str:
    """Return a text as it can be saved, which reads as the same tickets."""
    return without_serial(text)


@page_call()
def read_paste(visit: Visit, text: str) -> Batch:
    """Return the tickets in a paste."""
    return batch_of(visit, _in_paste(visit, text))


def _in_paste(visit: Visit, text: str) -> Iterator[Finding]:
    # Counted first, since a phone would take half a minute to parse its way to the limit.
    if fewest_games(text) > MAX_TICKETS:
        raise IllegalArgumentError(TicketText.TOO_MANY(most=MAX_TICKETS))
    yield from at_least_one(EntryText.PASTED, from_text(EntryText.PASTED, text, visit.now))


@page_call(reads_files=True)
def read_files(
    visit: Visit, uploads: list[Upload], photos: list[PhotoSeen], text: str = ""
) -> Batch:
    """Return the tickets in a paste, files and photos. One that is refused costs only its own."""
    pastes = [_in_paste(visit, text)] if text.strip() else []
    files = [_in_file(visit, upload) for upload in uploads]
    return batch_of(visit, chain(*map(_or_problem, [*pastes, *files]), _in_photos(photos)))


def _in_file(visit: Visit, upload: Upload) -> Iterator[Finding]:
    # The page itself scans every photo that the browser can open, so any that is here is not.
    yield from from_file(uploaded(upload), lambda photos: map(_not_opened, photos), visit.now)


def _or_problem(findings: Iterable[Finding]) -> list[Finding]:
    try:
        return list(findings)
    except IllegalArgumentError as error:
        return [error]


def _not_opened(photo: Photo, pixels: int = 0) -> IllegalArgumentError:
    name = photo_name(photo)
    if pixels > scans.MAX_MEGAPIXELS * 10**6:
        reason = PhotoText.TOO_LARGE(file=name, most=scans.MAX_MEGAPIXELS)
        return IllegalArgumentError(reason, EntryText.TAKE_IT_SMALLER)
    format = scans.format_of(photo.content) if isinstance(photo, File) else None
    if format in _NOT_IN_EVERY_BROWSER:
        reason = EntryText.FORMAT_NOT_OPENED(file=name, format=_NOT_IN_EVERY_BROWSER[format])
        return IllegalArgumentError(reason, EntryText.GIVE_A_JPEG)
    return IllegalArgumentError(PhotoText.DAMAGED(file=name))


def uploaded(upload: Upload) -> File:
    """Return a file from the page, within the limits of any other."""
    return read_stream(io.BytesIO(b64decode(upload["base64"])), printable(upload["name"]))


def _codes(seen: Iterable[CodeSeen]) -> list[Code]:
    return [Code(each["text"], [(x, y) for x, y in each["corners"]]) for each in seen]


@page_call()
def new_sightings(
    visit: Visit, known: list[Sighting], frames: list[list[CodeSeen]]
) -> list[Sighting]:
    """Return the camera's codes that are not known yet. All unreadable ones count as one.

    Nothing tells whether an unreadable code is a slip that another frame did read, so it stays
    on the list, and the person is asked to count their slips.
    """
    seen = {each["code"]["text"] for each in known}
    new = []
    for code in (code for frame in frames for code in each_once(_codes(frame))):
        text = None if code.text is None else code_to_save(code.text)
        if text not in seen:
            seen.add(text)
            new.append(Sighting(code=CodeSeen(text=text, corners=list(map(list, code.corners)))))
    return new


@page_call()
def needs_enlarging(visit: Visit, codes: list[CodeSeen]) -> bool:
    """Return whether a photo with these codes is to be scanned again, enlarged."""
    return scans.needs_a_closer_scan(_codes(codes))


@page_call()
def read_photos(visit: Visit, photos: list[PhotoSeen], sightings: list[Sighting]) -> Batch:
    """Return the slips that the page's scanner found in photos, and through the camera."""
    codes, camera = _codes(each["code"] for each in sightings), File(EntryText.CAMERA, b"")
    in_view = from_photos([camera], lambda _: iter([codes]), set()) if codes else ()
    return {**batch_of(visit, chain(in_view, _in_photos(photos))), "is_scanned": True}


def _in_photos(photos: Sequence[PhotoSeen]) -> Iterator[Finding]:
    files = [File(printable(each["name"]), b64decode(each["start"])) for each in photos]
    return from_photos(files, lambda _: map(_scan_of, files, photos), set())


def _scan_of(file: File, photo: PhotoSeen) -> list[Code] | IllegalArgumentError:
    codes = photo["codes"]
    return _not_opened(file, photo["pixels"]) if codes is None else each_once(_codes(codes))


@page_call()
def read_numbers(visit: Visit, games: list[list[int]], rounds: list[int]) -> Batch:
    """Return games that were marked by hand, each for its own round, five to a slip."""
    tickets = defaultdict(list)
    for numbers, round in zip(games, rounds, strict=True):
        tickets[parse_round(str(round))].append(Ticket(numbers))
    slips = (
        Slip(tuple(map(Bet, same_round[start : start + len(SLOTS)], SLOTS)), round)
        for round, same_round in tickets.items()
        for start in range(0, len(same_round), len(SLOTS))
    )
    return batch_of(visit, slips)
