"""The three standard streams, with the language to write in."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TextIO, TypeVar

from bokbulbok.errors import BokbulbokError, IllegalArgumentError
from bokbulbok.messages import Language, Text, word
from bokbulbok.messages.typed import TypedText
from bokbulbok.parsing import MAX_LINE

Answer = TypeVar("Answer")


class Console(NamedTuple):
    stdin: TextIO
    stdout: TextIO
    stderr: TextIO
    language: Language
    # Standard output was closed before the program started, so nobody sees what is said.
    is_closed: bool = False

    @property
    def is_terminal(self) -> bool:
        """Whether a person both types the input and sees the output."""
        return self.stdin.isatty() and self.stdout.isatty()

    @property
    def has_screen(self) -> bool:
        """Whether the full-screen mode can run. It draws on standard error."""
        return self.is_terminal and self.stderr.isatty() and os.environ.get("TERM") != "dumb"

    def word(self, text: Text) -> str:
        """Return the text in this console's language."""
        return word(text, self.language)

    def say(self, *lines: Text) -> None:
        """Print each line on standard output."""
        self.stdout.writelines(f"{self.word(line)}\n" for line in lines)

    def note(self, *lines: Text) -> None:
        """Say something beside the output, on standard error."""
        self.stderr.writelines(f"{self.word(line)}\n" for line in lines)

    def deliver(self) -> None:
        """Write out all that was said, or fail: what comes next relies on it having been seen."""
        if self.is_closed:
            raise OSError(errno.EBADF, "")
        self.stdout.flush()

    def ask(self, question: Text, parse: Callable[[str], Answer]) -> Answer:
        """Ask until `parse` accepts an answer."""
        while True:
            self.say(question)
            line = self.read_line()
            too_long = len(line) > MAX_LINE
            try:
                # No question accepts U+FFFD, so each refuses a long line in its own words.
                return parse("\ufffd" if too_long else line)
            except IllegalArgumentError as error:
                if too_long:
                    error.hints = (TypedText.LINE_TOO_LONG(most=MAX_LINE),)
                self.say(*error.lines(self.language))

    def read_line(self) -> str:
        """Return the next line without its end, once all that was said is on show."""
        self.stdout.flush()
        try:
            return _edited_line() if self.is_terminal else _piped_line(self.stdin)
        except (EOFError, OSError):
            raise InputEndedError(TypedText.INPUT_ENDED) from None


class InputEndedError(BokbulbokError):
    """There are no more lines to read."""


def _edited_line() -> str:
    # Importing readline is what gives `input` its line editing. Windows has its own.
    with suppress(ImportError):
        import readline  # noqa: F401
    return input()


def _piped_line(stream: TextIO) -> str:
    """Return a line, cut off soon after MAX_LINE characters: a huge one is never held whole."""
    line = rest = stream.readline(MAX_LINE + len("\r\n"))
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = stream.readline(io.DEFAULT_BUFFER_SIZE)
    return line.removesuffix("\n").removesuffix("\r")


def standard_console(language: Language) -> Console:
    """Return the process's own streams, set so that no text or byte can make them raise."""
    stdin = _for_hangul(sys.stdin, "surrogateescape")
    stdout, stderr = _for_hangul(sys.stdout, "replace"), _for_hangul(sys.stderr, "replace")
    return Console(stdin, stdout, stderr, language, is_closed=sys.stdout is None)


def _for_hangul(stream: TextIO | None, errors: str) -> TextIO:
    if stream is None:  # It was closed before the program started.
        return open(os.devnull, "r+", encoding="utf-8")
    if isinstance(stream, io.TextIOWrapper):
        holds_hangul = "한".encode(stream.encoding, "ignore")
        stream.reconfigure(encoding=stream.encoding if holds_hangul else "utf-8", errors=errors)
    return stream
