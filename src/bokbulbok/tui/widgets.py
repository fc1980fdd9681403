"""The widgets that the screens are made of. None reads markup."""

from collections.abc import Callable, Iterable
from functools import partial

from rich.cells import cell_len
from rich.text import Text as RichText
from textual import events
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Input, Static

from bokbulbok.messages import Language
from bokbulbok.messages.screens import ScreenText
from bokbulbok.painting import rich_text
from bokbulbok.quoting import without_controls
from bokbulbok.reports.blocks import Line, parts_of, unstyled
from bokbulbok.tui.keys import Key
from bokbulbok.tui.theme import PALETTE


class View(Static):
    def __init__(self, id: str) -> None:
        super().__init__(id=id, markup=False)


class Field(Input):
    """Accepts any text, since the rules' parsers do the validating."""

    def __init__(self, id: str, value: str = "", clears: bool = False) -> None:
        super().__init__(value, id=id)
        self.cursor_blink = False
        self._clears = clears

    def on_key(self, event: events.Key) -> None:
        # At once, not through a binding, so that what is typed next cannot join this answer.
        if event.key == "enter":
            event.stop()
            self.submit()

    def submit(self) -> None:
        """Submit the text as an answer."""
        self.post_message(self.Submitted(self, self.value))
        if self._clears:
            self.clear()

    def on_paste(self, event: events.Paste) -> None:
        # Input would keep only the first line.
        event.text = without_controls(event.text).strip()


def centred(lines: Iterable[Line], language: Language) -> list[Line]:
    """Return the lines, each indented to be centred on the widest."""
    measured = [(line, cell_len(unstyled(line, language))) for line in lines]
    widest = max((width for _, width in measured), default=0)
    return [[" " * ((widest - width) // 2), *parts_of(line)] for line, width in measured]


def painted(line: Line, language: Language) -> RichText:
    """Return the line in the theme's colours."""
    return rich_text(line, language, PALETTE)


class LineList(ScrollView, can_focus=False):
    """Draws only the lines in view. A DataTable would lay out every row first."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._line: Callable[[int], RichText] = lambda at: RichText()

    def show(self, count: int, line: Callable[[int], RichText]) -> None:
        """Show `count` lines, each made by `line` when it comes into view."""
        self.virtual_size, self._line = Size(0, count), line
        self.refresh()

    def scroll_keys(self, with_ends: bool = True) -> list[Key]:
        """Return the keys that scroll the list."""
        scrolls = {"up": self.scroll_up, "pageup": self.scroll_page_up}
        scrolls |= {"pagedown": self.scroll_page_down}
        if with_ends:
            scrolls |= {"home": self.scroll_home, "end": self.scroll_end}
        keys = [Key(name, partial(scroll, animate=False)) for name, scroll in scrolls.items()]
        down = partial(self.scroll_down, animate=False)
        return [*keys, Key("down", down, ScreenText.SCROLL, "↑↓")]

    def render_line(self, y: int) -> Strip:
        at = self.scroll_offset.y + y
        text = self._line(at) if at < self.virtual_size.height else RichText()
        strip = Strip(text.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(0, self.size.width, self.rich_style)
