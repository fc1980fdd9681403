"""A command's tickets: from its arguments, from a pipe, or asked for on a terminal."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bokbulbok.console.streams import Console, InputEndedError
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import FileText, TicketText
from bokbulbok.official.slips import Entry
from bokbulbok.parsing import tidy
from bokbulbok.readers.files import read_stream
from bokbulbok.readers.lines import parse_entries
from bokbulbok.readers.tickets import at_most, from_arguments, from_file


def read_tickets(console: Console, arguments: Sequence[str], most: int) -> list[Entry]:
    def standard_input() -> Iterable[Entry]:
        if console.stdin.isatty():
            return _asked_for(console)
        return from_file(read_stream(console.stdin.buffer, FileText.STANDARD_INPUT), console.note)

    return at_most(most, from_arguments(arguments, console.note, standard_input))


def _asked_for(console: Console) -> list[Entry]:
    # The report may be going to a file; the questions must still be seen.
    prompt = console.stdout if console.stdout.isatty() else console.stderr
    console = Console(console.stdin, prompt, console.stderr, console.language)
    entries: list[Entry] = []
    with suppress(InputEndedError):
        while more := console.ask(TicketText.ASK_NEXT if entries else TicketText.ASK_FIRST, _parse):
            entries += more
    if not entries:
        raise IllegalArgumentError(TicketText.NONE_FOUND(file=FileText.STANDARD_INPUT))
    return entries


def _parse(line: str) -> list[Entry]:
    return parse_entries([tidy(line)]) if tidy(line) else []
