"""The two widgets that every screen is made of. Neither reads markup."""

from collections.abc import Iterable

from rich.console import Group
from textual import events
from textual.widgets import Input, Static

from bokbulbok.messages import Language
from bokbulbok.parsing import MAX_LINE
from bokbulbok.quoting import without_controls
from bokbulbok.reports.styled import Block, renderable, unrolled

# What stands between the lines of a paste.
LINE_BREAK = " | "


class View(Static):
    def __init__(self, id: str, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes, markup=False)

    def show(self, blocks: Iterable[Block], language: Language) -> None:
        self.update(Group(*(renderable(block, language) for block in unrolled(blocks))))


class Field(Input):
    """Takes any text: it is for the rules' own parsers to refuse it."""

    def __init__(self, id: str, value: str = "", clears: bool = False) -> None:
        super().__init__(value, id=id, max_length=MAX_LINE)
        self.cursor_blink = False
        self._clears = clears

    def on_key(self, event: events.Key) -> None:
        # At once, not through a binding, so that what is typed next cannot join this answer.
        if event.key == "enter":
            event.stop()
            self.submit()

    def submit(self) -> None:
        self.post_message(self.Submitted(self, self.value))
        if self._clears:
            self.clear()

    def on_paste(self, event: events.Paste) -> None:
        event.text = on_one_line(event.text)


def on_one_line(pasted: str) -> str:
    """Input would keep the first line of a paste only, and so drop tickets."""
    return LINE_BREAK.join(without_controls(line) for line in pasted.splitlines() if line.strip())
