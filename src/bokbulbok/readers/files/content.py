"""A file's bytes, and what they are, whatever its name: many an `.xls` is really HTML."""

import os
from typing import IO, NamedTuple

from bokbulbok.errors import IllegalArgumentError, error_code
from bokbulbok.messages import Text
from bokbulbok.messages.files import FileText, KindText
from bokbulbok.quoting import printable
from bokbulbok.wallet.backup import is_backup

MEGABYTE = 2**20
MAX_MEGABYTES = 20
_MAX_BACKUP_MEGABYTES = 200
MAX_CELLS = 5_000_000
_ENCODINGS = "utf-8", "cp949"

ZIP = b"PK\x03\x04"
_COMPOUND = b"\xd0\xcf\x11\xe0"

# How a file starts, what it holds further on, and what it is then. The first that fits wins.
# None is a workbook. A compound file names its streams in UTF-16.
_KINDS = [
    (b"%PDF-", b"", KindText.PDF),
    (b"SQLite format 3\0", b"", KindText.SQLITE),
    (b"{\\rtf", b"", KindText.WORD),
    (b"HWP Document File", b"", KindText.HANGUL),
    (b"\x1f\x8b", b"", KindText.ARCHIVE),
    (ZIP, b"mimetypeapplication/hwp+zip", KindText.HANGUL),
    (ZIP, b"Contents/content.hpf", KindText.HANGUL),
    (ZIP, b"word/document.xml", KindText.WORD),
    (ZIP, b"opendocument.text", KindText.WORD),
    (ZIP, b"ppt/presentation.xml", KindText.SLIDES),
    (ZIP, b"", None),
    (_COMPOUND, b"HWP Document File", KindText.HANGUL),
    (_COMPOUND, "Workbook".encode("utf-16-le"), None),
    (_COMPOUND, "WordDocument".encode("utf-16-le"), KindText.WORD),
    (_COMPOUND, b"", None),
]


class File(NamedTuple):
    name: Text
    content: bytes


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
    content, most = stream.read(MAX_MEGABYTES * MEGABYTE + 1), MAX_MEGABYTES
    start = content[:1000].decode("ascii", "ignore").replace("\0", "")
    if len(content) > most * MEGABYTE and is_backup(start):
        most = _MAX_BACKUP_MEGABYTES
        content += stream.read(most * MEGABYTE + 1 - len(content))
    if len(content) > most * MEGABYTE:
        raise IllegalArgumentError(FileText.TOO_LARGE(file=name, most=most))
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
    decoded = UnicodeDammit(file.content, user_encodings=_ENCODINGS)
    text = decoded.unicode_markup or ""
    # Any other encoding is a guess, under which "1238회" could stop being a round.
    stated = decoded.detector.sniffed_encoding, decoded.detector.declared_encoding
    is_known = decoded.original_encoding in (*_ENCODINGS, *stated)
    if (text and (not is_known or decoded.contains_replacement_characters)) or "\0" in text:
        raise IllegalArgumentError(FileText.BAD_ENCODING(file=file.name), FileText.SAVE_AS_UTF8)
    # Files joined end to end have byte-order marks in the middle too.
    return text.replace("\ufeff", "")


def is_workbook(file: File) -> bool:
    """Return whether the file is a workbook. A known kind that is not read is refused by name."""
    for start, mark, kind in _KINDS:
        if file.content.startswith(start) and mark in file.content:
            if kind:
                raise other_kind(file.name, kind)
            return True
    return False


def other_kind(name: Text, kind: KindText) -> IllegalArgumentError:
    """Return the error that says what the file is, and what to give instead."""
    return IllegalArgumentError(KindText.NOT_READ(file=name, kind=kind), KindText.GIVE_INSTEAD)
