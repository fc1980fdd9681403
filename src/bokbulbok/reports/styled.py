"""A report is lines and tables. A pipe gets them as plain text; any screen gets them from Rich."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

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


Block = Line | Table


def _spans(line: Line, language: Language) -> Iterator[tuple[str, str]]:
    for part in line if isinstance(line, list) else [line]:
        text, style = part if isinstance(part, Span) else (part, "")
        yield word(text, language), style


def plain_text(block: Block, language: Language) -> str:
    if not isinstance(block, Table):
        return "".join(text for text, _ in _spans(block, language)).rstrip()
    from rich.cells import cell_len

    rows = [[plain_text(cell, language) for cell in row] for row in (block.headings, *block.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(
            f"{cell:{side}{width - cell_len(cell) + len(cell) or ''}}"
            for cell, side, width in zip(row, block.alignment, widths, strict=True)
        )
        for row in rows
    ]
    return "\n".join(line.rstrip() for line in lines)


def rich_text(line: Line, language: Language) -> "rich.text.Text":
    """Assembled from parts, so that no one's label is ever read as markup."""
    import rich.text

    return rich.text.Text.assemble(*_spans(line, language))


def renderable(block: Block, language: Language) -> "rich.text.Text | rich.table.Table":
    if not isinstance(block, Table):
        return rich_text(block, language)
    import rich.box
    import rich.table

    table = rich.table.Table(
        box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True
    )
    for heading, side in zip(block.headings, block.alignment, strict=True):
        title = rich_text(heading, language)
        table.add_column(title, justify="left" if side == "<" else "right", overflow="fold")
    for row in block.rows:
        table.add_row(*(rich_text(cell, language) for cell in row))
    return table
