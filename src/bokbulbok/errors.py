"""A refusal carries its reason and its facts; the catalogue words them."""

import errno
from typing import Self

from bokbulbok.messages import Language, Text, word


class BokbulbokError(Exception):
    """A failure that is explained to the user. `str(error)` is the Korean sentence."""

    def __init__(self, reason: Text, *hints: Text) -> None:
        super().__init__(reason, *hints)
        self.reason = reason
        self.hints = hints

    def __str__(self) -> str:
        return word(self.reason, Language.KOREAN)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def at(self, place: Text) -> Self:
        """The same error, saying first of all where it happened."""
        return type(self)(self.reason, place, *self.hints)

    def lines(self, language: Language) -> list[str]:
        """The `[ERROR]` line, then each hint indented under it."""
        hints = [f"  {word(hint, language)}" for hint in self.hints]
        return [f"[ERROR] {word(self.reason, language)}", *hints]


class IllegalArgumentError(BokbulbokError, ValueError):
    """A value that the rules refuse."""


class IllegalStateError(BokbulbokError, RuntimeError):
    """A move that the rules do not allow at this point of the game."""


class StoreError(BokbulbokError):
    """The data file cannot be used. It has been left as it was."""


class DownloadError(BokbulbokError):
    """The operator's service gave no answer that can be trusted."""


def error_code(error: OSError) -> str:
    """A name such as ENOSPC, which unlike the system's sentence is in no one language."""
    return errno.errorcode.get(error.errno or 0, type(error).__name__)
