"""Arguments, files and pastes become findings: slips, and what is to be said about them."""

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
    """Yield the findings in lines, files and patterns. `piped` stands in for the argument "-"."""
    for is_file, run in groupby(_whole_arguments(arguments), lambda pair: _is_file(pair[1])):
        if not is_file:
            yield from at_least_one(TicketText.ARGUMENTS, read_sheet(None, Sheet(_rows(run))))
            continue
        for _, argument in run:
            if argument == "-":
                yield from piped
            else:
                for path in matching_paths(argument) or [argument]:
                    yield from from_file(read_file(path))


def _whole_arguments(arguments: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield each argument with its number, and a ticket that the shell took apart as one."""
    numbered = enumerate(arguments, 1)
    for are_fragments, run in groupby(numbered, lambda a: bool(_FRAGMENT.fullmatch(tidy(a[1])))):
        if are_fragments:
            numbers, fragments = zip(*run, strict=True)
            yield numbers[0], " ".join(fragments)
        else:
            yield from run


def _is_file(argument: str) -> bool:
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
