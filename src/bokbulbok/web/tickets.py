"""Pastes, files, photos and marked numbers become a batch, which is shown before it is checked."""

import io
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.lotto.rules import Ticket
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.files import TicketText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.photos import PhotoText
from bokbulbok.official.rounds import drawn_at, latest_round, parse_round
from bokbulbok.official.slips import SLOTS, Bet, Clue, Slip
from bokbulbok.quoting import printable, without_serial
from bokbulbok.readers.files.content import File, is_backup, read_stream
from bokbulbok.readers.files.photos import (
    MAX_MEGAPIXELS,
    Code,
    Photo,
    each_once,
    format_of,
    needs_a_closer_scan,
    photo_name,
)
from bokbulbok.readers.grammar.fast_paths import fewest_games
from bokbulbok.readers.reading import (
    MAX_TICKETS,
    Finding,
    Problem,
    Reading,
    at_least_one,
    gather,
    skipped_lines,
)
from bokbulbok.readers.sources import from_file, from_photos, from_text
from bokbulbok.reports.summary import round_source
from bokbulbok.reports.wallet import how_many
from bokbulbok.web.calls import page_call
from bokbulbok.web.views import Batch, CodeSeen, GameData, Group, PhotoSeen, SlipData, Upload
from bokbulbok.web.visit import Visit

_GAMES_SHOWN = 5
_LINES_SHOWN = 50
_NOT_IN_EVERY_BROWSER = {"HEIF": "HEIC", "TIFF": "TIFF"}


@page_call()
def without_serials(visit: Visit, text: str) -> str:
    """Return a paste as it can be shown."""
    return without_serial(text)


@page_call()
def read_paste(visit: Visit, text: str) -> Batch:
    """Return the tickets in a paste."""
    # Counted first, since a phone would take half a minute to parse its way to the limit.
    if fewest_games(text) > MAX_TICKETS:
        raise IllegalArgumentError(TicketText.TOO_MANY(most=MAX_TICKETS))
    return _batch(visit, at_least_one(PhoneText.PASTED, from_text(PhoneText.PASTED, text)))


@page_call(reads_files=True)
def read_files(visit: Visit, uploads: list[Upload]) -> Batch:
    """Return the tickets in some files. One that cannot be read costs only its own."""

    def findings(upload: Upload) -> Iterable[Finding]:
        try:
            return list(from_file(uploaded(upload), no_scanner))
        except IllegalArgumentError as error:
            return [Problem(error)]

    return _batch(visit, chain.from_iterable(map(findings, uploads)))


def read_backups(uploads: Iterable[Upload]) -> Reading:
    """Return the slips in some of the wallet's backups. Any other file is refused."""
    findings: list[Finding] = []
    for file in map(uploaded, uploads):
        if not is_backup(file):
            raise IllegalArgumentError(PhoneText.NO_BACKUP(file=file.name), PhoneText.CHECK_THEM)
        findings += from_file(file, no_scanner)
    return gather(findings, may_be_empty=True)


def no_scanner(photos: Sequence[Photo]) -> Iterator[IllegalArgumentError]:
    """Return an error for each photo. The page itself scans all that the browser can open."""
    return map(_not_opened, photos)


def _not_opened(photo: Photo, pixels: int = 0) -> IllegalArgumentError:
    name = photo_name(photo)
    if pixels > MAX_MEGAPIXELS * 10**6:
        reason = PhotoText.TOO_LARGE(file=name, most=MAX_MEGAPIXELS)
        return IllegalArgumentError(reason, PhoneText.TAKE_IT_SMALLER)
    format = format_of(photo.content) if isinstance(photo, File) else None
    if format in _NOT_IN_EVERY_BROWSER:
        reason = PhoneText.FORMAT_NOT_OPENED(file=name, format=_NOT_IN_EVERY_BROWSER[format])
        return IllegalArgumentError(reason, PhoneText.GIVE_A_JPEG)
    return IllegalArgumentError(PhotoText.DAMAGED(file=name))


def uploaded(upload: Upload) -> File:
    """Return a file from the page, within the limits of any other."""
    return read_stream(io.BytesIO(b64decode(upload["base64"])), printable(upload["name"]))


@page_call()
def needs_enlarging(visit: Visit, codes: list[CodeSeen]) -> bool:
    """Return whether a photo with these codes is to be scanned again, enlarged."""
    return needs_a_closer_scan(_codes(codes))


@page_call()
def read_photos(visit: Visit, photos: list[PhotoSeen]) -> Batch:
    """Return the slips among the codes that the page's scanner found."""

    return _batch(visit, _in_photos(photos))


def _in_photos(photos: Sequence[PhotoSeen]) -> Iterator[Finding]:
    def scanned(files: Sequence[Photo]) -> Iterator[list[Code] | IllegalArgumentError]:
        for file, photo in zip(files, photos, strict=True):
            codes = photo["codes"]
            yield _not_opened(file, photo["pixels"]) if codes is None else each_once(_codes(codes))

    files = [File(printable(each["name"]), b64decode(each["start"])) for each in photos]
    return from_photos(files, scanned, set())


def _codes(seen: Iterable[CodeSeen]) -> list[Code]:
    return [Code(each["text"], [(x, y) for x, y in each["corners"]]) for each in seen]


@page_call()
def read_numbers(visit: Visit, games: list[list[int]], round: int) -> Batch:
    """Return games that were marked by hand, five to a slip."""
    bets = [Bet(Ticket(numbers), SLOTS[at % len(SLOTS)]) for at, numbers in enumerate(games)]
    starts = range(0, len(bets), len(SLOTS))
    return batch_of(
        visit, [Slip(tuple(bets[at : at + len(SLOTS)]), parse_round(str(round))) for at in starts]
    )


def _batch(visit: Visit, findings: Iterable[Finding]) -> Batch:
    reading = gather(findings, is_lenient=True)
    batch = batch_of(visit, reading.slips)
    errors = [*reading.problems, *(each.error for each in reading.refused)]
    batch["notes"] = visit.say_all(note.text for note in reading.notes)
    skipped = [
        each._replace(note=PhoneText.QUOTE) if each.note is TicketText.SKIPPED else each
        for each in reading.skipped
    ]
    batch["skipped"] = visit.say_all(skipped_lines(skipped, _LINES_SHOWN))
    batch["refused"] = list(map(visit.refusal, errors[:_LINES_SHOWN]))
    batch["left_out"] = len(errors)
    try:
        reading.refuse_doubtful_rounds()
    except IllegalArgumentError as error:
        batch["doubt"] = visit.refusal(error)
    return batch


def batch_of(visit: Visit, slips: Iterable[Slip]) -> Batch:
    """Return slips as a batch about which there is nothing to say."""
    data = [
        SlipData(
            round=slip.round,
            games=[GameData(numbers=list(ticket), label=label) for ticket, label in slip.games],
            clue=slip.clue and slip.clue.name,
            source=visit.say(slip.source or "") or None,
            sender=slip.sender,
            claimed=slip.claimed,
        )
        for slip in slips
    ]
    return Batch(slips=data, notes=[], skipped=[], refused=[], left_out=0, doubt=None)


def reading_of(batch: Batch) -> Reading:
    """Return a batch as the actions take it. One whose round is still in doubt is refused."""
    if batch["doubt"]:
        raise IllegalArgumentError(TicketText.UNSURE_ROUND)
    return Reading(list(map(_slip, batch["slips"])), [], [], [], [], [])


def _slip(data: SlipData) -> Slip:
    games = tuple(Bet(Ticket(game["numbers"]), game["label"]) for game in data["games"])
    clue = Clue[data["clue"]] if data["clue"] else None
    return Slip(
        games, data["round"], data["source"], data["claimed"], clue=clue, sender=data["sender"]
    )


def _groups(batch: Batch) -> list[list[SlipData]]:
    """Return the slips of each round in the order given. Links stand apart: theirs is certain."""
    groups = defaultdict(list)
    for slip in batch["slips"]:
        groups[slip["round"], slip["clue"] == Clue.LINK.name].append(slip)
    return list(groups.values())


@page_call()
def preview(visit: Visit, batch: Batch) -> list[Group]:
    """Return the games by round, with where each round came from."""
    return [_group(visit, list(map(_slip, slips)), batch) for slips in _groups(batch)]


def _group(visit: Visit, slips: Sequence[Slip], batch: Batch) -> Group:
    own, is_fixed = slips[0].round, slips[0].clue is Clue.LINK
    source, round = PhoneText.FROM_LINK if is_fixed else round_source(slips), own
    if not own and not batch["doubt"]:
        round = latest_round(visit.now)
        source = CheckText.ASSUMED(round=round, date=drawn_at(round).date())
    games = [game for slip in slips for game in slip.games]
    title = PhoneText.ROUND(round=own) if own else PhoneText.NO_ROUND
    return Group(
        title=visit.say(PhoneText.DOT(first=title, second=how_many(slips))),
        source=visit.say(source or ""),
        round=round,
        is_fixed=is_fixed,
        games=[visit.game(game, None) for game in games[:_GAMES_SHOWN]],
        more=visit.more_games(len(games) - _GAMES_SHOWN),
    )


@page_call()
def set_round(visit: Visit, batch: Batch, group: int, round: int) -> Batch:
    """Return the batch with one of `preview`'s groups moved to the round that a person chose."""
    for slip in _groups(batch)[group]:
        slip.update(
            {"round": parse_round(str(round)), "clue": None, "source": visit.say(PhoneText.CHOSEN)}
        )
    if all(slip["round"] for slip in batch["slips"]):
        batch["doubt"] = None
    return batch
