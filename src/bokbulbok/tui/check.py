"""Real tickets against real draws, and from there into the wallet: a field and a report."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import datetime
from functools import partial
from typing import ClassVar

from rich.text import Text as RichText
from textual import events, on, work
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import TextArea

from bokbulbok.actions.keeping import Kept, keep_slips, keep_tickets
from bokbulbok.actions.tickets import check_tickets
from bokbulbok.background import in_a_thread
from bokbulbok.errors import BokbulbokError, raise_together
from bokbulbok.messages import Language, Text
from bokbulbok.messages.screens import CheckingText, ScreenText
from bokbulbok.official.rounds import parse_rounds
from bokbulbok.official.slips import StoredSlip
from bokbulbok.painting import plain_text
from bokbulbok.parsing import tidy
from bokbulbok.quoting import without_controls
from bokbulbok.readers.files.paths import dropped_paths
from bokbulbok.readers.files.scanner import scan_photos
from bokbulbok.readers.reading import Reading, at_least_one, gather
from bokbulbok.readers.sources import from_paths, from_text
from bokbulbok.reports import summary
from bokbulbok.reports.blocks import Block, Listing, Role, Span, Table, paragraphs, row_line
from bokbulbok.reports.check import details
from bokbulbok.reports.wallet import Question, added_counts, added_rounds, assumed_rounds, questions
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import QUIET
from bokbulbok.tui.widgets import Field, LineList, painted

# What is done with the tickets that were read and the rounds that were typed.
Job = Callable[[Reading, range | None], Iterable[Block]]


class TicketField(TextArea):
    """Enter submits it, so a new line is Ctrl-J."""

    class Submitted(Message):
        """Enter was pressed."""

    def __init__(self) -> None:
        super().__init__(id="tickets", soft_wrap=False, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_key(self, event: events.Key) -> None:
        if event.key in ("enter", "ctrl+j", "shift+enter"):
            event.stop().prevent_default()
            if event.key == "enter":
                self.post_message(self.Submitted())
            else:
                self.replace("\n", *self.selection, maintain_selection_offset=False)

    def on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self.take(event.text)

    def take(self, pasted: str) -> None:
        """Put a paste in place of the selection. Tabs stay, since they part a sheet's cells."""
        lines = ["\t".join(map(without_controls, line.split("\t"))) for line in pasted.splitlines()]
        text = "\n".join([*lines, ""] if pasted.endswith(("\n", "\r")) else lines)
        if dropped_paths(text):
            text = f"{text.strip()} "
        self.replace(text, *self.selection, maintain_selection_offset=False)


def _read_field(text: str, now: datetime) -> Reading:
    """Return the tickets in the field's text, or in the files that it names."""
    if paths := dropped_paths(text):
        return gather(from_paths(paths, scan_photos, now, set()))
    return gather(at_least_one(CheckingText.FIELD, from_text(CheckingText.FIELD, text, now)))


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


class CheckPage(Page):
    """With `is_adding` it belongs to the wallet, and Enter keeps the slips."""

    AUTO_FOCUS = "#tickets"
    # At once, so that what is typed straight after it goes to the next field.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "app.focus_next", priority=True)]

    def __init__(self, session: Session, is_adding: bool = False) -> None:
        super().__init__(session)
        self._is_adding = is_adding
        self.heading = CheckingText.ADDING if is_adding else ScreenText.CHECK
        self._last: tuple[str, Reading] | None = None
        self._questions: list[Question] = []

    def body(self) -> list[Widget]:
        return [Horizontal(TicketField(), Field("round"), id="fields"), Report("report")]

    def on_mount(self) -> None:
        how = CheckingText.HOW_TO_ADD if self._is_adding else CheckingText.HOW_TO_CHECK
        self._report([Span(CheckingText.HOW, QUIET), Span(how, QUIET)])

    def keys(self) -> list[Key]:
        back = self.menu_key._replace(label=ScreenText.WALLET) if self._is_adding else self.menu_key
        if not isinstance(self.focused, Report):
            label = CheckingText.KEEP if self._is_adding else CheckingText.CHECK
            return [
                Key("enter", self._submit, label),
                Key("tab", self.focus_next, CheckingText.NEXT_FIELD),
                back,
            ]
        if self._questions:
            answers = zip("123456789", self._questions[0].answers.items(), strict=False)
            keys = [Key(n, partial(self._answer, slips), label) for n, (label, slips) in answers]
            return [*keys, back]
        more = [
            Key("k", partial(self._run, self._kept), CheckingText.KEEP),
            Key("a", partial(self._run, self._checked, "all"), CheckingText.EVERY_ROUND),
        ]
        another = Key("n", self.query_one(TicketField).focus, CheckingText.ANOTHER)
        return [*([] if self._is_adding else more), another, *self.focused.scroll_keys(), back]

    def on_descendant_focus(self) -> None:
        self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        """Take a paste over a report as the next ticket."""
        if not isinstance(self.focused, Field):
            field = self.query_one(TicketField)
            field.select_all()
            field.take(event.text)
            field.focus()

    @on(Field.Submitted)
    @on(TicketField.Submitted)
    def _submit(self) -> None:
        self._last, self._questions = None, []
        self._run(self._kept if self._is_adding else self._checked)

    @work(exclusive=True)
    async def _run(self, job: Job, rounds: str | None = None) -> None:
        field = self.query_one(TicketField)
        field.select_all()  # So that what is typed or pasted next replaces it.
        typed_rounds = self.query_one(Field).value if rounds is None else rounds
        self._report([Span(CheckingText.WAIT, QUIET)])
        try:
            self._report(await in_a_thread(partial(self._do, job, field.text, typed_rounds)))
            self.query_one(Report).focus()
            self.redraw()
        except BokbulbokError as error:
            self._report(self.error_lines(error))
        self.refresh()  # The screen is on standard error, which is muted while a workbook loads.

    def _do(self, job: Job, text: str, typed_rounds: str) -> list[Block]:
        if not self._last or self._last[0] != text:
            self._last = text, _read_field(text, self.session.clock())
        rounds = parse_rounds(typed_rounds, self.session.clock()) if tidy(typed_rounds) else None
        return list(job(self._last[1], rounds))

    def _checked(self, reading: Reading, rounds: range | None) -> Iterable[Block]:
        now = self.session.clock()
        check = check_tickets(reading, self.session.archive, now, rounds)
        outcome = check.outcome
        errors = [*reading.problems, *summary.failures(outcome)]
        if errors and not (outcome.checks or outcome.found.pending):
            raise_together(errors)
        premise = [Span(line, Role.STRONG) for line in summary.what_if(outcome)]
        # The report opens at its top, so here the answer comes before the games.
        return paragraphs(
            self.error_lines(*errors),
            [*premise, *summary.answer(check, now.date()), *summary.headline(check.cautions)],
            [*summary.caution_lines(check.cautions), *summary.unchecked_notes(check.unchecked)],
            [*reading.remarks(), *summary.notes(outcome, now)],
            details(outcome, now.date()),
        )

    def _kept(self, reading: Reading, rounds: range | None) -> Iterable[Block]:
        kept = keep_tickets(reading, self.session.archive, self.session.clock(), rounds)
        errors = self.error_lines(*reading.problems)
        return paragraphs(errors, self._what_was_kept(kept, reading.remarks()))

    def _answer(self, slips: list[StoredSlip]) -> None:
        def job(reading: Reading, rounds: range | None) -> Iterable[Block]:
            del self._questions[:1]
            file, now = self.session.archive.file, self.session.clock()
            return self._what_was_kept(keep_slips(file, slips, now), [])

        self._run(job)

    def _what_was_kept(self, kept: Kept, remarks: list[Text]) -> Iterable[Block]:
        """Return the next question, if there is one, and then what was kept."""
        now = self.session.clock()
        self._questions += questions(kept)
        return paragraphs(
            [Span(line, Role.WARNING) for first in self._questions[:1] for line in first.lines],
            [*added_counts(kept), *assumed_rounds(kept, now), *remarks],
            summary.caution_lines(kept.cautions),
            added_rounds(kept, now.date()),
        )

    def _report(self, blocks: Iterable[Block]) -> None:
        self.query_one(Report).set_blocks(blocks, self.session.language)

    def draw(self) -> None:
        self.query_one(TicketField).border_title = self.word(CheckingText.TICKETS)
        self.query_one(Field).border_title = self.word(CheckingText.ROUND)
        self.query_one(Field).placeholder = self.word(CheckingText.DEFAULT_ROUND)
