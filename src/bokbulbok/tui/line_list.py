"""A long list that draws only the lines in view. A DataTable would lay out every row first."""

from collections.abc import Callable
from functools import partial

from rich.text import Text as RichText
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from bokbulbok.messages.screens import ScreenText
from bokbulbok.tui.keys import Key


class LineList(ScrollView, can_focus=False):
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
        down = Key("down", partial(self.scroll_down, animate=False), "↑↓", ScreenText.SCROLL)
        return [*(Key(name, partial(way, animate=False)) for name, way in scrolls.items()), down]

    def render_line(self, y: int) -> Strip:
        at = self.scroll_offset.y + y
        text = self._line(at) if at < self.virtual_size.height else RichText()
        strip = Strip(text.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(0, self.size.width, self.rich_style)
