"""Paths and patterns become bytes, and bytes become text."""

import glob
import os
from typing import IO, NamedTuple

from bokbulbok.errors import IllegalArgumentError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText
from bokbulbok.quoting import printable

MEGABYTE = 2**20
MAX_MEGABYTES = 20
MAX_CELLS = 5_000_000


class File(NamedTuple):
    name: Text
    content: bytes


def matching_paths(pattern: str) -> list[str]:
    """Return the path itself if it exists, else the matches of `*` and `?` in it, else nothing."""
    if os.path.exists(pattern):
        return [pattern]
    # Windows shells expand nothing. Brackets alone are likelier a ticket than a pattern.
    is_pattern = "*" in pattern or "?" in pattern or os.path.splitext(pattern)[1][1:].isalpha()
    return sorted(glob.glob(pattern)) if is_pattern and "\0" not in pattern else []


def read_file(path: str) -> File:
    """Return the file's name, made safe to print, and its bytes."""
    name = printable(path)
    # Asked first, since Windows answers both of these with other errors than Linux does.
    if os.path.isdir(path):
        raise IllegalArgumentError(FileText.IS_FOLDER(file=name))
    if not os.path.exists(path):
        raise IllegalArgumentError(FileText.NOT_FOUND(file=name))
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, name)
    except OSError as error:
        raise IllegalArgumentError(FileText.UNREADABLE(file=name, code=error_code(error))) from None


def read_stream(stream: IO[bytes], name: Text) -> File:
    """Return the stream's bytes under a name, reading no further than the size limit."""
    content = stream.read(MAX_MEGABYTES * MEGABYTE + 1)
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        raise IllegalArgumentError(FileText.TOO_LARGE(file=name, most=MAX_MEGABYTES))
    return File(name, content)


def check_cells(name: Text, cells: int) -> None:
    """Refuse a file that spans too many cells."""
    if cells > MAX_CELLS:
        raise IllegalArgumentError(FileText.TOO_MANY_CELLS(file=name, most=MAX_CELLS))


def decode(file: File) -> str:
    """Return the file's text: UTF-8, cp949, or whatever its byte-order mark says."""
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True
    decoded = UnicodeDammit(
        file.content, user_encodings=["utf-8", "cp949"], exclude_encodings=["windows-1252"]
    )
    text = decoded.unicode_markup
    if text is None or (text and decoded.contains_replacement_characters) or "\0" in text:
        raise IllegalArgumentError(FileText.BAD_ENCODING(file=file.name), FileText.SAVE_AS_UTF8)
    # Files joined end to end have byte-order marks in the middle too.
    return text.replace("\ufeff", "")
