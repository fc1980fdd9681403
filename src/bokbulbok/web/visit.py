"""What every call is given, and the small views that several screens share."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import BokbulbokError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Advice, Language, Text
from bokbulbok.messages.check import SummaryText
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.screens import CheckingText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.archive import Archive
from bokbulbok.official.results import Result, Source
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import Bet
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Line, Mark, Role, Span, unstyled
from bokbulbok.reports.draws import source_notes
from bokbulbok.reports.figures import rank_name
from bokbulbok.store import DataFile
from bokbulbok.web.views import BallView, DrawNotice, DrawView, GameView, InBoth, Notice, Said, Tone

_ADVICE: Advice = {WalletText.FULL: CheckingText.MAKE_ROOM}
_TONES: dict[str, Tone] = {Role.WIN: "win", Role.WARNING: "warn"}


class Visit(NamedTuple):
    file: DataFile
    language: Language
    now: datetime

    @property
    def archive(self) -> Archive:
        """The known draws. The page cannot ask the operator for more."""
        return Archive(self.file, None)

    def say(self, line: Line) -> str:
        """Return a line in the page's language."""
        return unstyled(line, self.language).strip()

    def say_all(self, lines: Iterable[Line]) -> list[str]:
        """Return some lines in the page's language."""
        return list(map(self.say, lines))

    def said(self, line: Line, tone: Tone | None = None) -> Said:
        """Return a line with a tone: the one given, or else that of its role."""
        role = line.role if isinstance(line, Span) else ""
        return Said(text=self.say(line), tone=tone or _TONES.get(role, "plain"))

    def notice(self, title: Line, lines: Iterable[Line] = ()) -> Notice:
        """Return a heading with some lines under it."""
        return Notice(title=self.say(title), lines=self.say_all(lines))

    def in_both(self, worded: Callable[["Visit"], Notice]) -> InBoth:
        """Return a notice in each language."""
        korean, english = (worded(self._replace(language=each)) for each in Language)
        return InBoth(ko=korean, en=english)

    def refusal(self, error: BokbulbokError) -> Notice:
        """Return an error's reason with its hints."""
        lines = [line.removeprefix("[ERROR]") for line in error.lines(self.language, _ADVICE)]
        return self.notice(lines[0], lines[1:])

    def game(self, game: Bet, draw: Draw | None) -> GameView:
        """Return a game with its matches marked and its rank; before the draw, with neither."""
        rank = draw and draw.rank(game.ticket)
        waiting = (Ball(number, Mark.WAITING) for number in game.ticket)
        marked = balls.against(game.ticket, draw, rank) if draw else waiting
        name = self.say(rank_name(rank)) if rank else ""
        return GameView(balls=ball_views(marked), rank=name, label=game.label or "")

    def more_games(self, count: int) -> str:
        """Return how many games are not listed, or nothing if all are."""
        return self.say(SummaryText.MORE_GAMES(count=count)) if count > 0 else ""

    def unofficial(self, results: Mapping[int, Result]) -> DrawNotice | None:
        """Return what to say if any of these results came from the mirror or was typed."""
        if not (title := " ".join(self.say_all(source_notes(results)))):
            return None
        typed = [round for round, each in results.items() if each.source is Source.TYPED]
        return DrawNotice(**self.notice(title, [PhoneText.LOOK_FIRST]), rounds=typed)

    def lack(self, missing: Collection[int]) -> DrawNotice | None:
        """Return what to say about rounds that were drawn and that the site does not have."""
        if not missing:
            return None
        title = PhoneText.NOT_HERE_YET(rounds=excerpt(in_runs(missing)))
        return DrawNotice(**self.notice(title, [PhoneText.NO_LOSS]), rounds=list(missing))


def ball_views(marked: Iterable[Ball]) -> list[BallView]:
    """Return marked balls as the page takes them."""
    return [BallView(number=number, mark=mark) for number, mark in marked]


def draw_view(draw: Draw) -> DrawView:
    """Return a draw as the page takes it."""
    return DrawView(numbers=list(draw.numbers), bonus=draw.bonus)


def round_and_day(round: int) -> Text:
    """Return a round with its date beside it."""
    return PhoneText.ROUND_AND_DAY(round=round, day=drawn_at(round).date())
