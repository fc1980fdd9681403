"""A long list that draws only the lines in view. A DataTable would lay out every row first."""

from collections.abc import Callable

from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from bokbulbok.messages import Language
from bokbulbok.reports.styled import Line, rich_text


class TicketList(ScrollView, can_focus=False):
    def __init__(self, count: int, line: Callable[[int], Line], language: Language) -> None:
        super().__init__()
        self.virtual_size = Size(0, count)
        self._count, self._line, self._language = count, line, language

    def render_line(self, y: int) -> Strip:
        at = self.scroll_offset.y + y
        text = rich_text(self._line(at) if at < self._count else "", self._language)
        strip = Strip(text.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(0, self.size.width, self.rich_style)
