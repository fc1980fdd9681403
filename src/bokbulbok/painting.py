"""Reports as a terminal shows them, for the console and the full screen. Rich does the drawing."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from bokbulbok.messages import Language
from bokbulbok.reports import blocks
from bokbulbok.reports.blocks import Ball, Block, Line, Listing, Mark, Part, Span, Table

if TYPE_CHECKING:
    import rich.text
    from rich.console import RenderableType

# Rich's style for each role.
Palette = Mapping[str, str]

# Yellow for 1-10, blue for 11-20, then red, grey and green.
_COLOURS = "#fbc400", "#69c8f2", "#ff7272", "#aaaaaa", "#b0d840"


def colour(number: int) -> str:
    """Return the official colour of a number's ball."""
    return _COLOURS[(number - 1) // 10]


def style_of(part: Part, palette: Palette) -> str:
    """Return Rich's style for one part of a line."""
    if isinstance(part, Ball):
        return "" if part.mark is Mark.MISS else f"bold #101010 on {colour(part.number)}"
    return palette.get(part.role, part.role) if isinstance(part, Span) else ""


def plain_text(block: Block, language: Language) -> str:
    """Return the block as text for a pipe."""
    if isinstance(block, Listing):
        return "\n".join(blocks.listing_lines(block, partial(blocks.unstyled, language=language)))
    if not isinstance(block, Table):
        return blocks.unstyled(block, language).rstrip()
    import rich.console

    # Wide enough that nothing wraps.
    page = rich.console.Console(width=1000, color_system=None)
    lines = page.render_lines(_table(block, language, None), pad=False)
    return "\n".join("".join(part.text for part in line).rstrip() for line in lines)


def rich_text(line: Line, language: Language, palette: Palette) -> "rich.text.Text":
    """Return the line for Rich, built from parts so that no label is ever read as markup."""
    import rich.text

    parts = blocks.parts_of(line)
    styled = [(blocks.unstyled(part, language), style_of(part, palette)) for part in parts]
    return rich.text.Text.assemble(*styled)


def renderable(block: Line | Table, language: Language, palette: Palette) -> "RenderableType":
    """Return the block as Rich draws it."""
    if isinstance(block, Table):
        return _table(block, language, palette)
    return rich_text(block, language, palette)


def _table(block: Table, language: Language, palette: Palette | None) -> "RenderableType":
    """With no palette it is for a pipe, and has no rule under its headings either."""
    import rich.box
    import rich.table

    has_rule = palette is not None
    box = rich.box.SIMPLE_HEAD if has_rule else None
    table = rich.table.Table(box=box, show_edge=False, pad_edge=False, collapse_padding=has_rule)
    for heading, side in zip(block.headings, block.alignment, strict=True):
        title = rich_text(heading, language, palette or {})
        table.add_column(title, justify="left" if side == "<" else "right", overflow="fold")
    for row in block.rows:
        table.add_row(*(rich_text(cell, language, palette or {}) for cell in row))
    return table
