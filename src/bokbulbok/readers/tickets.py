"""Tickets as people keep them, in files and on the command line. None is ever dropped."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, TicketText
from bokbulbok.official.slips import Entry, has_link
from bokbulbok.parsing import tidy
from bokbulbok.quoting import excerpt
from bokbulbok.readers.files import File, read_file
from bokbulbok.readers.headings import Header, is_subhead, parse_header, parse_row
from bokbulbok.readers.lines import MODE, count_numbers, is_ticket_like, parse_entries
from bokbulbok.readers.tables import Row, sheets

MAX_TICKETS = 100_000
_MAX_TITLES = 10_000
_TITLES_NOTED = 5

Note = Callable[[Text], None]

# What the shell makes of an unquoted ticket: "[1," "2," … or "A" "자" "동" "01" …
_FRAGMENT = re.compile(rf"[\[(]?[0-9]+[\]),;]*|[,;A-E반자수동]|{MODE}")


def at_most(most: int, entries: Iterable[Entry]) -> list[Entry]:
    """The entries, read no further than the first one too many."""
    taken = list(islice(entries, most + 1))
    if len(taken) > most:
        raise IllegalArgumentError(TicketText.TOO_MANY(most=most))
    return taken


def from_arguments(
    arguments: Sequence[str], note: Note, standard_input: Callable[[], Iterable[Entry]]
) -> Iterator[Entry]:
    """Each argument is a ticket or part of one, a QR link, a file, or "-" for standard input."""
    numbered = enumerate(arguments, 1)
    for are_fragments, run in groupby(numbered, lambda pair: _is_fragment(pair[1])):
        if are_fragments:
            numbers, fragments = zip(*run, strict=True)
            yield from _from_argument(numbers[0], " ".join(fragments))
            continue
        for number, argument in run:
            if argument == "-":
                yield from standard_input()
            elif _is_file(argument):
                yield from from_file(read_file(argument), note)
            else:
                yield from _from_argument(number, argument)


def _is_fragment(argument: str) -> bool:
    return bool(_FRAGMENT.fullmatch(tidy(argument)))


def _is_file(argument: str) -> bool:
    if os.path.exists(argument):
        return True
    if has_link(argument):
        return False
    named_like_a_file = re.search(r"[/\\]|\.[A-Za-z]+$", argument)
    only_numbers = count_numbers(argument) and not re.search(r"[^\W\d]", argument)
    return bool(named_like_a_file) or not (only_numbers or is_ticket_like(argument))


def _from_argument(number: int, text: str) -> list[Entry]:
    try:
        return parse_entries([text])
    except IllegalArgumentError as error:
        place = FileText.QUOTE(place=TicketText.ARGUMENT(number=number), text=excerpt(text))
        raise IllegalArgumentError(error.reason, place) from None


def from_file(file: File, note: Note) -> Iterator[Entry]:
    titles: list[Row] = []
    found = False
    for rows in sheets(file):
        for entry in _from_sheet(rows, titles):
            found = True
            yield entry
    if not found:
        # With no ticket below it, "1,2" was not a title but a ticket cut short.
        for row in titles:
            if all(cell.isdigit() for cell in " ".join(row.cells).split()):
                _from_row([], row)
        raise IllegalArgumentError(TicketText.NONE_FOUND(file=file.name))
    for row in titles[:_TITLES_NOTED]:
        note(TicketText.SKIPPED(quote=row.quote))
    if len(titles) > _TITLES_NOTED:
        note(TicketText.SKIPPED_MORE(count=len(titles) - _TITLES_NOTED))


def _from_sheet(rows: Iterator[Row], titles: list[Row]) -> Iterator[Entry]:
    header: Header = []
    spaced = False
    for at, row in enumerate(rows):
        if at > _MAX_TITLES:
            raise IllegalArgumentError(TicketText.TOO_MANY_TITLES(most=_MAX_TITLES), row.quote)
        text = " ".join(row.cells)
        if columns := parse_header(row.cells):
            header, spaced = columns, False
        elif len(row.cells) == 1 and (columns := parse_header(text.split())):
            header, spaced = columns, True
        elif not is_ticket_like(text) or is_subhead(header, row.cells):
            titles.append(row)
        else:
            for each in chain([row], rows):
                cells = " ".join(each.cells).split() if spaced else each.cells
                yield from _from_row(header, each._replace(cells=cells))


def _from_row(header: Header, row: Row) -> list[Entry]:
    try:
        return parse_row(header, row.cells) if header else parse_entries(row.cells)
    except IllegalArgumentError as error:
        raise error.at(row.quote) from None
