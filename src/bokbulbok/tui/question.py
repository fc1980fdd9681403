"""A screen that asks for typed text, and asks again when the rules refuse it."""

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.tui.page import Page
from bokbulbok.tui.widgets import Field


class QuestionPage(Page):
    """Its body has a `Field` and a view named "error"."""

    def answered(self, text: str) -> None:
        """Act on what was typed, or raise to have it asked for again."""
        raise NotImplementedError

    def on_input_changed(self, event: Field.Changed) -> None:
        self.redraw()

    def on_input_submitted(self, event: Field.Submitted) -> None:
        try:
            self.answered(event.value)
            self.show("error", [])
        except IllegalArgumentError as error:
            self.show("error", self.error_lines(error))
            event.input.select_all()
        self.redraw()
