"""A file's content tells its kind, whatever its name: many an `.xls` is really HTML."""

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.files import KindText
from bokbulbok.readers.files import File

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
