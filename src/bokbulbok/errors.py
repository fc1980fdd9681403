"""A refusal carries its reason and its facts; the catalogue words them."""

import errno
from collections.abc import Sequence
from typing import Self

from bokbulbok.messages import Advice, Language, Text, advised, word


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
        """Return the same error, with where it happened as its first hint."""
        return type(self)(self.reason, place, *self.hints)

    def lines(self, language: Language, advice: Advice | None = None) -> list[str]:
        """Return the `[ERROR]` line, then each hint and any advice indented under it."""
        reason, *hints = advised([self.reason, *self.hints], advice or {})
        return [f"[ERROR] {word(reason, language)}", *(f"  {word(h, language)}" for h in hints)]


class IllegalArgumentError(BokbulbokError, ValueError):
    """A value that the rules refuse."""


class IllegalStateError(BokbulbokError, RuntimeError):
    """A move that the rules do not allow at this point of the game."""


class StoreError(BokbulbokError):
    """The data file cannot be used. It has been left as it was."""


class DamagedError(StoreError):
    """The data file makes no sense, as against being locked or from a newer version."""


class DownloadError(BokbulbokError):
    """The operator's service gave no answer that can be trusted."""


def error_code(error: OSError) -> str:
    """Return a name such as ENOSPC, which unlike the system's sentence is in no one language."""
    return errno.errorcode.get(error.errno or 0, type(error).__name__)


class CombinedError(BokbulbokError):
    """Failures that did not stop a command, reported together at its end."""

    def __init__(self, *errors: BokbulbokError) -> None:
        super().__init__(errors[0].reason)
        self._errors = errors

    def lines(self, language: Language, advice: Advice | None = None) -> list[str]:
        """Return each error's lines in turn."""
        return [line for error in self._errors for line in error.lines(language, advice)]


def raise_together(errors: Sequence[BokbulbokError]) -> None:
    """Raise these errors as one, if there are any."""
    if errors:
        raise errors[0] if len(errors) == 1 else CombinedError(*errors)
