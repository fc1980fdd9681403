"""A user's file becomes bytes, and bytes become text."""

import codecs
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


def read_file(path: str) -> File:
    name = printable(path)
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, name)
    except FileNotFoundError:
        raise IllegalArgumentError(FileText.NOT_FOUND(file=name)) from None
    except IsADirectoryError:
        raise IllegalArgumentError(FileText.IS_FOLDER(file=name)) from None
    except OSError as error:
        raise IllegalArgumentError(FileText.UNREADABLE(file=name, code=error_code(error))) from None


def read_stream(stream: IO[bytes], name: Text) -> File:
    content = stream.read(MAX_MEGABYTES * MEGABYTE + 1)
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        raise IllegalArgumentError(FileText.TOO_LARGE(file=name, most=MAX_MEGABYTES))
    return File(name, content)


def check_cells(name: Text, cells: int) -> None:
    if cells > MAX_CELLS:
        raise IllegalArgumentError(FileText.TOO_MANY_CELLS(file=name, most=MAX_CELLS))


def decode(file: File) -> str:
    for encoding in _likely_encodings(file.content):
        try:
            # Files joined end to end have byte-order marks in the middle too.
            return file.content.decode(encoding).replace("\ufeff", "")
        except UnicodeDecodeError:
            continue
    raise IllegalArgumentError(FileText.BAD_ENCODING(file=file.name))


def _likely_encodings(content: bytes) -> list[str]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    # Without its mark, UTF-16 shows in the zero byte beside every digit.
    start = content[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 8:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8", "cp949"]
