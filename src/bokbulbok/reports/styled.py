"""A report is lines and tables. A pipe gets them as plain text, and a screen in style."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from bokbulbok.messages import Language, Text, word

if TYPE_CHECKING:
    import rich.table
    import rich.text


class Span(NamedTuple):
    text: Text
    style: str


Line = Text | Span | list[Text | Span]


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


def parts_of(line: Line) -> Sequence[Text | Span]:
    """Return the line's parts, of which it may have only one."""
    return line if isinstance(line, list) else [line]


def _spans(line: Line, language: Language) -> Iterator[tuple[str, str]]:
    for part in parts_of(line):
        text, style = part if isinstance(part, Span) else (part, "")
        yield word(text, language), style


def unstyled(line: Line, language: Language) -> str:
    """Return the line's words, with any spaces at its end."""
    return "".join(text for text, _ in _spans(line, language))


def plain_text(block: Block, language: Language) -> str:
    """Return the block as text for a pipe."""
    if isinstance(block, Listing):
        return "\n".join(listing_lines(block, lambda piece: unstyled(piece, language)))
    if not isinstance(block, Table):
        return unstyled(block, language).rstrip()
    import rich.console

    # Wide enough that nothing wraps.
    page = rich.console.Console(width=1000, color_system=None)
    lines = page.render_lines(_table(block, language, has_rule=False), pad=False)
    return "\n".join("".join(part.text for part in line).rstrip() for line in lines)


def rich_text(line: Line, language: Language) -> "rich.text.Text":
    """Return the line for Rich, built from parts so that no label is ever read as markup."""
    import rich.text

    return rich.text.Text.assemble(*_spans(line, language))


def renderable(block: Line | Table, language: Language) -> "rich.text.Text | rich.table.Table":
    """Return the block as Rich draws it."""
    return (
        _table(block, language, has_rule=True)
        if isinstance(block, Table)
        else rich_text(block, language)
    )


def _table(block: Table, language: Language, has_rule: bool) -> "rich.table.Table":
    import rich.box
    import rich.table

    box = rich.box.SIMPLE_HEAD if has_rule else None
    table = rich.table.Table(box=box, show_edge=False, pad_edge=False, collapse_padding=has_rule)
    for heading, side in zip(block.headings, block.alignment, strict=True):
        title = rich_text(heading, language)
        table.add_column(title, justify="left" if side == "<" else "right", overflow="fold")
    for row in block.rows:
        table.add_row(*(rich_text(cell, language) for cell in row))
    return table


def paragraphs(*parts: Iterable[Block]) -> Iterator[Block]:
    """Yield the parts' blocks, with an empty line between those that have any."""
    has_begun = False
    for part in parts:
        for at, block in enumerate(part):
            if has_begun and not at:
                yield ""
            has_begun = True
            yield block
