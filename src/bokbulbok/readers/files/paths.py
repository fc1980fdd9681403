"""Patterns, and files dropped on a terminal's window, become paths."""

import glob
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from bokbulbok.parsing import MAX_LINE

_STARTS_LIKE_A_PATH = re.compile(r"""['"]?(?:file://|~?/|[A-Za-z]:\\)""")


def dropped_paths(text: str) -> list[str]:
    """Return the paths that the text is, however they are quoted; nothing if it is other text."""
    text = text.strip()
    if not text or len(text) > 100 * MAX_LINE or "\0" in text:
        return []
    readings = [list(map(_path, words)) for words in _possible_splits(text)]
    for paths in readings:
        if all(map(matching_paths, paths)):
            return paths
    # So that a missing file is called that, and not a line without tickets.
    return readings[-1] if _STARTS_LIKE_A_PATH.match(text) and "\n" not in text else []


def _possible_splits(text: str) -> Iterator[list[str]]:
    yield [line.strip() for line in text.splitlines() if line.strip()]
    with suppress(ValueError):
        yield [word.strip("'\"") for word in shlex.split(text, posix=False)]  # As Windows quotes.
        yield shlex.split(text)


def _path(word: str) -> str:
    if word.startswith("file://"):
        word = re.sub(r"^file://(?:localhost)?(?:/(?=[A-Za-z]:))?", "", unquote(word))
    return os.path.expanduser(word)


def matching_paths(pattern: str) -> list[str]:
    """Return the path itself if it exists, else the matches of `*` and `?` in it, else nothing."""
    if os.path.exists(pattern):
        return [pattern]
    # Windows shells expand nothing. Brackets alone are likelier a ticket than a pattern.
    is_pattern = "*" in pattern or "?" in pattern or os.path.splitext(pattern)[1][1:].isalpha()
    return sorted(glob.glob(pattern)) if is_pattern and "\0" not in pattern else []
