"""Real tickets against real draws, and from there into the wallet."""

from asyncio import wrap_future
from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal

from bokbulbok.background import in_a_thread
from bokbulbok.errors import BokbulbokError, raise_together
from bokbulbok.messages import Text
from bokbulbok.messages.screens import CheckingText, ScreenText
from bokbulbok.official.checking import check
from bokbulbok.official.rounds import parse_rounds
from bokbulbok.parsing import tidy
from bokbulbok.readers.reading import Reading
from bokbulbok.reports.blocks import Block, Line, Span, paragraphs
from bokbulbok.reports.check import details
from bokbulbok.reports.summary import failures, notes, summary, what_if
from bokbulbok.reports.wallet import added_counts, added_slips, round_taken
from bokbulbok.tui.keys import Key
from bokbulbok.tui.page import Page
from bokbulbok.tui.session import Session
from bokbulbok.tui.theme import QUIET
from bokbulbok.tui.tickets.field import TicketField, read_field
from bokbulbok.tui.tickets.report import Report, compact
from bokbulbok.tui.widgets import Field
from bokbulbok.wallet import keeping
from bokbulbok.wallet.holdings import as_stored

# What is done with the tickets that were read and the rounds that were typed.
Job = Callable[[Reading, range | None], Iterable[Block]]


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

    def body(self) -> ComposeResult:
        yield Center(Horizontal(TicketField(), Field("round")))
        yield Center(Report("report"), id="reports")

    def on_mount(self) -> None:
        how = CheckingText.HOW_TO_ADD if self._is_adding else CheckingText.HOW_TO_CHECK
        self._report([Span(CheckingText.HOW, QUIET), Span(how, QUIET)])

    def keys(self) -> list[Key]:
        back = self.menu_key._replace(label=ScreenText.WALLET) if self._is_adding else self.menu_key
        if not isinstance(self.focused, Report):
            label = CheckingText.KEEP if self._is_adding else CheckingText.CHECK
            return [
                Key("enter", self._submit, ScreenText.ENTER, label),
                Key("tab", self.focus_next, ScreenText.TAB, CheckingText.NEXT_FIELD),
                back,
            ]
        more = [
            Key("k", partial(self._run, self._kept), "K", CheckingText.KEEP),
            Key("a", partial(self._run, self._checked, "all"), "A", CheckingText.EVERY_ROUND),
        ]
        another = Key("n", self.query_one(TicketField).focus, "N", CheckingText.ANOTHER)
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

    def on_input_submitted(self) -> None:
        self._submit()

    def on_ticket_field_submitted(self) -> None:
        self._submit()

    def _submit(self) -> None:
        self._last = None
        self._run(self._kept if self._is_adding else self._checked)

    @work(exclusive=True)
    async def _run(self, job: Job, rounds: str | None = None) -> None:
        field = self.query_one(TicketField)
        field.select_all()  # So that what is typed or pasted next replaces it.
        typed_rounds = self.query_one(Field).value if rounds is None else rounds
        self._report([Span(CheckingText.WAIT, QUIET)])
        try:
            doing = partial(self._do, job, field.text, typed_rounds)
            self._report(await wrap_future(in_a_thread(doing)))
            self.query_one(Report).focus()
        except BokbulbokError as error:
            self._report(self.error_lines(error))
        self.refresh()  # The screen is on standard error, which is muted while a workbook loads.

    def _do(self, job: Job, text: str, typed_rounds: str) -> list[Block]:
        if not self._last or self._last[0] != text:
            self._last = text, read_field(text)
        reading = self._last[1]
        rounds = parse_rounds(typed_rounds, self.session.clock()) if tidy(typed_rounds) else None
        if not rounds:
            reading.refuse_doubtful_rounds()
        return list(job(reading, rounds))

    def _checked(self, reading: Reading, rounds: range | None) -> Iterable[Block]:
        now = self.session.clock()
        outcome = check(reading.slips, rounds, self.session.archive, now)
        errors = [*reading.problems, *failures(outcome)]
        if errors and not (outcome.checks or outcome.found.pending):
            raise_together(errors)
        has_summary = not outcome.is_range
        warning = [Span(line, "bold") for line in what_if(outcome)[:1]]
        return paragraphs(
            self._errors(errors),
            [*warning, *compact(summary(outcome, now.date()))] if has_summary else [],
            [*reading.remarks(), *(notes(outcome, now) if has_summary else ())],
            details(outcome, now.date(), has_summary),
            () if has_summary else notes(outcome, now),
        )

    def _kept(self, reading: Reading, rounds: range | None) -> Iterable[Block]:
        now, path = self.session.clock(), self.session.archive.file
        added = keeping.add(path, keeping.dated(reading.slips, rounds, now))
        kept, repeats = (as_stored(path, slips, now) for slips in added)
        taken: list[Text] = [round_taken(rounds, now)] if reading.roundless else []
        return paragraphs(
            self._errors(reading.problems),
            [*added_counts(kept, repeats), *taken, *reading.remarks()],
            added_slips(kept, repeats, now.date(), self.session.language),
        )

    def _errors(self, errors: Iterable[BokbulbokError]) -> list[Line]:
        return [line for error in errors for line in self.error_lines(error)]

    def _report(self, blocks: Iterable[Block]) -> None:
        self.query_one(Report).set_blocks(blocks, self.session.language)

    def draw(self) -> None:
        self.query_one(TicketField).border_title = self.word(CheckingText.TICKETS)
        self.query_one(Field).border_title = self.word(CheckingText.ROUND)
        self.query_one(Field).placeholder = self.word(CheckingText.DEFAULT_ROUND)
