"""Arguments, files and pastes become findings: slips, and what is to be said about them.

`now` gives a year to the dates that have none, and says which rounds have been drawn.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Ordinal, Text
from bokbulbok.messages.files import PhotoText, TicketText
from bokbulbok.official.slips import Slip, has_link, is_pension_link, parse_link
from bokbulbok.parsing import tidy
from bokbulbok.readers.files import photos, sheets
from bokbulbok.readers.files.content import File, decode, is_workbook, read_file
from bokbulbok.readers.files.json_rows import json_rows
from bokbulbok.readers.files.paths import matching_paths
from bokbulbok.readers.files.photos import Code, Photo, Scanner
from bokbulbok.readers.files.rows import Row, Sheet
from bokbulbok.readers.grammar.fast_paths import fast_list
from bokbulbok.readers.grammar.lines import TICKET_LIKE
from bokbulbok.readers.grammar.mentions import NOTHING
from bokbulbok.readers.grammar.tokens import Kind, numbers_in, of_kind, tokenize
from bokbulbok.readers.grammar.vocabulary import LETTER, MODE
from bokbulbok.readers.reading import Finding, Note, Roundless, at_least_one
from bokbulbok.readers.tickets import in_file_name, read_json, read_sheet, read_sheets
from bokbulbok.wallet import backup

# What the shell makes of an unquoted ticket: "[1," "2," … or "A" "자" "동" "01" …
_FRAGMENT = re.compile(rf"[\[(]?[0-9]+번?[\]),;]*|[,;A-E반자수동]|{MODE}")


def from_arguments(
    arguments: Sequence[str], scan: Scanner, now: datetime, piped: Iterable[Finding] = ()
) -> Iterator[Finding]:
    """Yield the findings in lines, files, photos and folders. "-" yields `piped`."""
    seen: set[str] = set()
    runs = groupby(_whole_arguments(arguments), lambda pair: (pair[1] == "-", is_path(pair[1])))
    for (is_piped, are_paths), run in runs:
        texts = dict(run)
        names = {number: TicketText.ARGUMENT(place=Ordinal(number)) for number in texts}
        if are_paths:
            yield from piped if is_piped else from_paths([*texts.values()], scan, now, seen)
        elif all(_is_json(names[number], text) for number, text in texts.items()):
            for number, text in texts.items():
                yield from from_text(names[number], text, now)
        else:
            sheet = Sheet(_argument_rows(texts))
            yield from at_least_one(TicketText.ARGUMENTS, read_sheet(None, sheet, now))


def _is_json(name: Text, text: str) -> bool:
    return backup.is_backup(text) or json_rows(name, text) is not None


def from_paths(
    patterns: Sequence[str], scan: Scanner, now: datetime, seen: set[str]
) -> Iterator[Finding]:
    """Yield the findings in files, photos and folders. Neighbouring photos are read together."""
    paths = [path for pattern in patterns for path in _paths(pattern)]
    for are_photos, files in groupby(paths, lambda pair: pair[1]):
        if are_photos:
            yield from from_photos([path for path, _ in files], scan, seen)
        else:
            for path, _ in files:
                yield from from_file(read_file(path), scan, now)


def _paths(argument: str) -> Iterator[tuple[str, bool]]:
    """Yield each file that the argument means, and whether it is a photo."""
    for path in matching_paths(argument) or [argument]:
        if os.path.isdir(path):
            yield from ((photo, True) for photo in photos.photos_in(path))
        else:
            yield path, photos.is_photo_file(path)


def _whole_arguments(arguments: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield each argument with its number, and a ticket that the shell took apart as one."""
    numbered = enumerate(arguments, 1)
    for are_fragments, run in groupby(numbered, lambda a: bool(_FRAGMENT.fullmatch(tidy(a[1])))):
        if are_fragments:
            numbers, fragments = zip(*run, strict=True)
            yield numbers[0], " ".join(fragments)
        else:
            yield from run


def is_path(argument: str) -> bool:
    """Return whether it is meant as a path: it exists, or does not look like a line of tickets."""
    if argument == "-" or matching_paths(argument):
        return True
    if has_link(argument) or "\n" in argument:
        return False
    if re.search(rf"{LETTER}[/\\]\S|^[.~]*[/\\]|\.[A-Za-z]+$", argument) and " " not in argument:
        return True
    if re.search(r"\d", argument) and not re.search(LETTER, argument):
        return False
    tokens = tokenize(tidy(argument))
    is_a_line = len(numbers_in(tokens)) >= TICKET_LIKE or of_kind(tokens, Kind.ROUND, Kind.SERIAL)
    return bool(re.search(r"\.[A-Za-z]+$", argument)) or not is_a_line


def _argument_rows(arguments: Mapping[int, str]) -> Iterator[Row]:
    for number, argument in arguments.items():
        for row in sheets.text_rows(TicketText.ARGUMENTS, argument):
            yield row._replace(file=None, line=number)


def from_file(file: File, scan: Scanner, now: datetime) -> Iterator[Finding]:
    """Yield the findings in a file of any kind that is read. One with no ticket is refused."""
    if photos.format_of(file.content):
        return from_photos([file], scan, set())
    if is_workbook(file):
        return at_least_one(file.name, read_sheets(file.name, sheets.workbook_sheets(file), now))
    return at_least_one(file.name, from_text(file.name, decode(file), now))


def from_text(name: Text, text: str, now: datetime) -> Iterator[Finding]:
    """Yield the findings in lines, a table, a web page, JSON or a backup."""
    if backup.is_backup(text):
        return backup.load(name, text)
    if in_file_name(name) == NOTHING and (slips := fast_list(text)):
        first = Row(name, None, 1, [text[:100].splitlines()[0]])
        return iter([Roundless(first.quote, None), slips])
    if (records := json_rows(name, text)) is not None:
        return read_json(name, records, now)
    return read_sheets(name, [sheets.text_sheet(name, text)], now)


def from_photos(files: Sequence[Photo], scan: Scanner, seen: set[str]) -> Iterator[Finding]:
    """Yield each photo's count, its problems, and its slips whose links are not in `seen`."""
    for number, (photo, codes) in enumerate(zip(files, scan(files), strict=True), 1):
        if isinstance(codes, IllegalArgumentError):
            yield codes
            continue
        name, progress = photos.photo_name(photo), f"[{number}/{len(files)}] " if files[1:] else ""
        slips, remarks = _in_codes(name, codes)
        repeats, found = len(seen & set(slips)), PhotoText.FOUND if slips else PhotoText.NONE_FOUND
        said = PhotoText.FOUND_AGAIN if repeats else found
        yield Note(said(progress=progress, file=name, count=len(slips), repeats=repeats))
        yield from remarks
        new = [slip for link, slip in slips.items() if link not in seen]
        yield from sorted(new, key=lambda slip: slip.round or 0)
        seen.update(slips)


def _in_codes(name: Text, codes: list[Code]) -> tuple[dict[str, Slip], list[Finding]]:
    """Return the slips in a photo's codes, by their links, and the notes and problems."""
    slips, notes, errors = {}, [], []
    for code in sorted(codes, key=lambda code: code.centre[::-1]):
        across, down = (min(100, max(0, round(100 * part))) for part in code.centre)
        place = PhotoText.PLACE(file=name, across=across, down=down)
        if code.text is None:
            errors.append(IllegalArgumentError(PhotoText.UNREADABLE, place, PhotoText.TAKE_AGAIN))
        elif is_pension_link(code.text):
            notes.append(Note(PhotoText.PENSION(place=place)))
        elif has_link(code.text):
            try:
                slips[code.text] = parse_link(code.text.strip())
            except IllegalArgumentError as error:
                errors.append(error.at(place))
    if not slips and not errors:
        hints = [PhotoText.TAKE_AGAIN] if codes else [PhotoText.TAKE_AGAIN, PhotoText.BOUGHT_ONLINE]
        errors.append(IllegalArgumentError(PhotoText.NO_SLIP(file=name), *hints))
    return slips, [*notes, *errors]
