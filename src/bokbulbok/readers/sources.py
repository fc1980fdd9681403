"""Arguments, files and pastes become findings: slips, and what is to be said about them."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from bokbulbok.messages import Text
from bokbulbok.messages.files import TicketText
from bokbulbok.official.slips import Slip, has_link
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt
from bokbulbok.readers.delimited import text_rows
from bokbulbok.readers.files import File, decode, matching_paths, read_file
from bokbulbok.readers.kinds import is_workbook
from bokbulbok.readers.lines import TICKET_LIKE
from bokbulbok.readers.photos import from_photos, is_photo, is_photo_file, photos_in
from bokbulbok.readers.plain_rows import plain_list
from bokbulbok.readers.reading import Finding, Note, at_least_one
from bokbulbok.readers.rows import Row, Sheet
from bokbulbok.readers.tables import text_sheet, workbook_sheets
from bokbulbok.readers.ticket_json import json_document, json_slips
from bokbulbok.readers.tickets import Roundless, read_sheet
from bokbulbok.readers.tokens import LETTER, MODE, Kind, numbers_in, of_kind, tokenize

# What the shell makes of an unquoted ticket: "[1," "2," … or "A" "자" "동" "01" …
_FRAGMENT = re.compile(rf"[\[(]?[0-9]+번?[\]),;]*|[,;A-E반자수동]|{MODE}")


def from_arguments(arguments: Sequence[str], piped: Iterable[Finding] = ()) -> Iterator[Finding]:
    """Yield the findings in lines, files, photos and folders. `piped` stands in for "-"."""
    seen_links: set[str] = set()
    for is_path, run in groupby(_whole_arguments(arguments), lambda pair: _is_path(pair[1])):
        numbered = list(run)
        if is_path:
            yield from from_paths([argument for _, argument in numbered], seen_links, piped)
        elif all(json_document(argument) for _, argument in numbered):
            for number, argument in numbered:
                yield from from_text(TicketText.ARGUMENT(number=number), argument)
        else:
            yield from at_least_one(TicketText.ARGUMENTS, read_sheet(None, Sheet(_rows(numbered))))


def from_paths(
    patterns: Sequence[str], seen_links: set[str], piped: Iterable[Finding] | None = None
) -> Iterator[Finding]:
    """Yield the findings in files, photos and folders. Neighbouring photos are read together."""
    paths = [path for pattern in patterns for path in _paths(pattern)]
    for are_photos, files in groupby(paths, lambda pair: pair[1]):
        if are_photos:
            yield from from_photos([path for path, _ in files], seen_links)
            continue
        for path, _ in files:
            yield from piped if path == "-" and piped is not None else from_file(read_file(path))


def _paths(argument: str) -> Iterator[tuple[str, bool]]:
    """Yield each file that the argument means, and whether it is a photo."""
    for path in matching_paths(argument) or [argument]:
        if os.path.isdir(path):
            yield from ((photo, True) for photo in photos_in(path))
        else:
            yield path, is_photo_file(path)


def _whole_arguments(arguments: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield each argument with its number, and a ticket that the shell took apart as one."""
    numbered = enumerate(arguments, 1)
    for are_fragments, run in groupby(numbered, lambda a: bool(_FRAGMENT.fullmatch(tidy(a[1])))):
        if are_fragments:
            numbers, fragments = zip(*run, strict=True)
            yield numbers[0], " ".join(fragments)
        else:
            yield from run


def _is_path(argument: str) -> bool:
    """What is neither an existing file nor like a line of tickets is a file that is missing."""
    if argument == "-" or matching_paths(argument):
        return True
    if has_link(argument) or "\n" in argument:
        return False
    if re.search(rf"{LETTER}[/\\]\S|^[.~]*[/\\]|\.[A-Za-z]+$", argument) and " " not in argument:
        return True
    tokens = tokenize(tidy(argument))
    is_a_line = len(numbers_in(tokens)) >= TICKET_LIKE or of_kind(tokens, Kind.ROUND, Kind.SERIAL)
    has_only_numbers = tokens and not re.search(LETTER, argument)
    return bool(re.search(r"\.[A-Za-z]+$", argument)) or not (is_a_line or has_only_numbers)


def _rows(arguments: Iterable[tuple[int, str]]) -> Iterator[Row]:
    for number, argument in arguments:
        for row in text_rows(TicketText.ARGUMENTS, argument):
            yield row._replace(file=None, line=number)


def from_file(file: File) -> Iterator[Finding]:
    """Yield the findings in a file of any kind that is read. One with no ticket is refused."""
    if is_photo(file.content):
        return from_photos([file], set())
    if is_workbook(file):
        return at_least_one(file.name, _from_workbook(file))
    return at_least_one(file.name, from_text(file.name, decode(file)))


def from_text(name: Text, text: str) -> Iterator[Finding]:
    """Yield the findings in lines, a table, a web page or JSON."""
    if games := plain_list(text):
        first = Row(name, None, 1, [text[:100].splitlines()[0]])
        return chain([Roundless(first.quote, None)], map(Slip, zip(games)))
    document = json_document(text)
    if document is not None:
        return json_slips(name, document)
    return read_sheet(name, text_sheet(name, text))


def _from_workbook(file: File) -> Iterator[Finding]:
    for sheet in workbook_sheets(file):
        if sheet.hidden:
            yield Note(TicketText.HIDDEN_SHEET(file=file.name, sheet=excerpt(sheet.name or "")))
        yield from read_sheet(file.name, sheet)
