"""The field of several lines that takes tickets, and what it holds."""

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from bokbulbok.messages.screens import CheckingText
from bokbulbok.official.slips import has_link, without_serial
from bokbulbok.quoting import without_controls
from bokbulbok.readers.files.paths import dropped_paths
from bokbulbok.readers.files.photos import scan_photos
from bokbulbok.readers.reading import Reading, at_least_one, gather
from bokbulbok.readers.sources import from_paths, from_text


class TicketField(TextArea):
    """Enter submits it, so a new line is Ctrl-J. A serial never stays on show."""

    class Submitted(Message):
        """Enter was pressed."""

    def __init__(self) -> None:
        super().__init__(id="tickets", soft_wrap=False, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "ctrl+j", "shift+enter"):
            event.stop()
            event.prevent_default()
            if event.key == "enter":
                self.post_message(self.Submitted())
            else:
                self.replace("\n", *self.selection, maintain_selection_offset=False)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        self.take(event.text)

    def take(self, pasted: str) -> None:
        """Put a paste in place of the selection. Tabs stay, since they part a sheet's cells."""
        lines = ["\t".join(map(without_controls, line.split("\t"))) for line in pasted.splitlines()]
        text = "\n".join(lines) + "\n" * pasted.endswith(("\n", "\r"))
        text = f"{text.strip()} " if dropped_paths(text) else without_serial(text)
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def on_text_area_changed(self) -> None:
        """Zero a serial that is typed, or that a terminal pastes key by key."""
        row, column = self.cursor_location
        line = self.document.get_line(row)
        if has_link(line) and (hidden := without_serial(line)) != line:
            self.replace(hidden, (row, 0), (row, len(line)))
            self.move_cursor((row, column))


def read_field(text: str) -> Reading:
    """Return the tickets in the field's text, or in the files that it names."""
    if paths := dropped_paths(text):
        return gather(from_paths(paths, scan_photos, set()))
    return gather(at_least_one(CheckingText.FIELD, from_text(CheckingText.FIELD, text)))
