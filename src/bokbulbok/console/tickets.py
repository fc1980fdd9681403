"""A command's tickets: from its arguments, from a pipe, or asked for on a terminal."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TextIO

from bokbulbok.console.progress import status_line
from bokbulbok.console.streams import Console, InputEndedError
from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, TicketText
from bokbulbok.official.rounds import korean_time
from bokbulbok.readers.files.content import read_stream
from bokbulbok.readers.files.scanner import scan_photos
from bokbulbok.readers.reading import MAX_TICKETS, Finding, Note, Reading, at_least_one, gather
from bokbulbok.readers.sources import from_arguments, from_file, from_paths, from_text

_NAME = FileText.STANDARD_INPUT
# A long paste arrives in parts. The wait is longer after an empty line, which ends the input.
_PAUSE_SECONDS = 0.02
_LAST_PAUSE_SECONDS = 0.15


def read_tickets(
    console: Console, arguments: Sequence[str], most: int = MAX_TICKETS, may_be_empty: bool = False
) -> Reading:
    """Return what the arguments hold, after saying on standard error what was skipped."""
    is_asked = "-" in arguments and console.stdin.isatty()
    piped = _standard_input(console, _asked_for(console) if is_asked else None)
    findings = from_arguments(arguments, scan_photos, korean_time(), piped)
    return _gathered(console, findings, most, may_be_empty)


def read_ticket_files(console: Console, pattern: str) -> Reading:
    """Return what a file, a pattern or a folder holds, as `read_tickets` does."""
    return _gathered(console, from_paths([pattern], scan_photos, korean_time(), set()), MAX_TICKETS)


def _gathered(
    console: Console, findings: Iterable[Finding], most: int, may_be_empty: bool = False
) -> Reading:
    with status_line(console, TicketText.READING) as note:
        reading = gather(_without_notes(findings, note), most, may_be_empty=may_be_empty)
    console.note(*reading.remarks())
    return reading


def _without_notes(findings: Iterable[Finding], note: Callable[[Text], None]) -> Iterator[Finding]:
    """Say each note as it comes, which over many photos shows the progress."""
    for finding in findings:
        if isinstance(finding, Note):
            note(finding.text)
        else:
            yield finding


def _standard_input(console: Console, typed: str | None) -> Iterator[Finding]:
    if typed is not None:
        yield from at_least_one(_NAME, from_text(_NAME, typed, korean_time()))
    else:
        yield from from_file(read_stream(console.stdin.buffer, _NAME), scan_photos, korean_time())


def _asked_for(console: Console) -> str:
    """Return the lines typed or pasted before an empty one. A bad typed line is asked for again."""
    # The report may be going to a file; the questions must still be seen.
    console = console if console.stdout.isatty() else console._replace(stdout=console.stderr)
    lines: list[str] = []
    has_tickets = False
    with suppress(InputEndedError):
        while True:
            console.say(TicketText.ASK_NEXT if has_tickets else TicketText.ASK_FIRST)
            burst = _read_burst(console)
            try:
                found = from_text(_NAME, "\n".join([*lines, *burst]), korean_time())
                has_tickets = bool(gather(found).slips)
            except IllegalArgumentError as error:
                if len(burst) > 1:  # To go on would lose the good lines of the paste.
                    raise
                console.say(*error.lines(console.language))
                continue
            lines += burst
            if not burst[-1].strip():
                break
    return "\n".join(lines)


def _read_burst(console: Console) -> list[str]:
    """Return one typed line, or all the lines of a paste, whose next line is already waiting."""
    lines = console.read_line().splitlines() or [""]
    while _is_waiting(console.stdin, _PAUSE_SECONDS if lines[-1].strip() else _LAST_PAUSE_SECONDS):
        try:
            lines += console.read_line().splitlines() or [""]
        except InputEndedError:
            return [*lines, ""]
    return lines


def _is_waiting(terminal: TextIO, seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(seconds)
        return msvcrt.kbhit()
    import select
    import termios

    if select.select([terminal], [], [], seconds)[0]:
        return True
    # In line mode, a paste's last line does not show until it is ended.
    by_line, by_key = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    by_key[3] &= ~termios.ICANON
    termios.tcsetattr(terminal, termios.TCSANOW, by_key)
    try:
        return bool(select.select([terminal], [], [], 0)[0])
    finally:
        termios.tcsetattr(terminal, termios.TCSANOW, by_line)
