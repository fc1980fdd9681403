"""A report is lines and tables. Their parts have roles, and each front end colours those."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from bokbulbok.messages import Language, Text, word


class Role(StrEnum):
    STRONG = auto()
    HIGHLIGHT = auto()
    QUIET = auto()
    WIN = auto()
    WARNING = auto()
    BAR = auto()
    BAR_AHEAD = auto()


class Mark(StrEnum):
    """How a ball stands to the draw."""

    DRAWN = auto()
    MATCH = auto()
    BONUS = auto()
    MISS = auto()
    # There is no draw yet.
    WAITING = auto()


class Ball(NamedTuple):
    number: int
    mark: Mark = Mark.DRAWN

    @property
    def text(self) -> str:
        """A match is [07] and a bonus (07), so that neither needs colour."""
        form = {Mark.MATCH: "[{:02}]", Mark.BONUS: "({:02})"}.get(self.mark, " {:02} ")
        return form.format(self.number)


class Span(NamedTuple):
    """In a line that a front end makes for itself, `role` can be a style of its own."""

    text: Text
    role: Role | str


Part = Text | Span | Ball
Line = Part | list[Part]


class Table(NamedTuple):
    """`alignment` has a "<" or a ">" for each column."""

    alignment: str
    headings: Sequence[Text]
    rows: Sequence[Sequence[Line]]


class Listing(NamedTuple):
    """Many lines made of few pieces, each of which is rendered only once.

    A row is the keys of its pieces, and then any text of its own.
    """

    piece: Callable[[Any], Line]
    rows: Iterable[tuple[Sequence[Hashable], str]]


Block = Line | Table | Listing


def listing_lines(listing: Listing, render: Callable[[Line], str]) -> Iterator[str]:
    """Yield the listing's lines, with `render` called once for each piece."""
    rendered = cache(lambda key: render(listing.piece(key)))
    for keys, own in listing.rows:
        yield ("".join(map(rendered, keys)) + own).rstrip()


def row_line(listing: Listing, row: tuple[Sequence[Hashable], str]) -> Line:
    """Return one of a listing's rows as an ordinary line."""
    keys, own = row
    return [*(part for key in keys for part in parts_of(listing.piece(key))), own]


def unrolled(blocks: Iterable[Block]) -> Iterator[Line | Table]:
    """Yield the blocks with each listing as ordinary lines."""
    for block in blocks:
        if isinstance(block, Listing):
            yield from (row_line(block, row) for row in block.rows)
        else:
            yield block


def parts_of(line: Line) -> Sequence[Part]:
    """Return the line's parts, of which it may have only one."""
    return line if isinstance(line, list) else [line]


def unstyled(line: Line, language: Language) -> str:
    """Return the line's words, with any spaces at its end."""
    texts = (part.text if isinstance(part, Span | Ball) else part for part in parts_of(line))
    return "".join(word(text, language) for text in texts)


def paragraphs(*parts: Iterable[Block]) -> Iterator[Block]:
    """Yield the parts' blocks, with an empty line between those that have any."""
    has_begun = False
    for part in parts:
        for at, block in enumerate(part):
            if has_begun and not at:
                yield ""
            has_begun = True
            yield block
