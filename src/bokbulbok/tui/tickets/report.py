"""A report of any length in a list that scrolls."""

from collections.abc import Hashable, Iterable, Sequence

from rich.text import Text as RichText

from bokbulbok.messages import Language
from bokbulbok.painting import plain_text
from bokbulbok.reports.blocks import Block, Line, Listing, Part, Table, row_line
from bokbulbok.tui.line_list import LineList
from bokbulbok.tui.widgets import painted


class Report(LineList, can_focus=True):
    def set_blocks(self, blocks: Iterable[Block], language: Language) -> None:
        """Show the blocks from the top. Sentences are wrapped, and a listing's rows cut off."""
        width = max(20, (self.size.width or self.app.size.width - 2) - 1)
        lines: list[RichText | tuple[Listing, tuple[Sequence[Hashable], str]]] = []
        for block in blocks:
            if isinstance(block, Listing):
                lines += [(block, row) for row in block.rows]
            elif isinstance(block, Table):
                lines += map(RichText, plain_text(block, language).splitlines())
            else:
                text = painted(block, language)
                fits = text.cell_len <= width and "\n" not in text.plain
                lines += [text] if fits else text.wrap(self.app.console, width)

        def line(at: int) -> RichText:
            held = lines[at]
            return held if isinstance(held, RichText) else painted(row_line(*held), language)

        self.show(len(lines), line)
        self.scroll_home(animate=False)


def compact(lines: Iterable[Line]) -> list[Line]:
    """Return the summary with each indented line moved up beside the one that it belongs to."""
    rows: list[list[Part]] = []
    for line in lines:
        if isinstance(line, list):
            rows[-1] += [" ", *line]
        else:
            rows.append([line])
    return list(rows)
