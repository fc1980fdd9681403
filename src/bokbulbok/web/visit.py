"""What every call is given, and the small views that several screens share."""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from bokbulbok.errors import BokbulbokError
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Advice, Language, Text
from bokbulbok.messages.phone import PhoneText
from bokbulbok.messages.screens import CheckingText
from bokbulbok.messages.wallet import WalletText
from bokbulbok.official.archive import Archive
from bokbulbok.official.rounds import drawn_at, in_runs
from bokbulbok.official.slips import Bet
from bokbulbok.quoting import excerpt
from bokbulbok.reports import balls
from bokbulbok.reports.blocks import Ball, Line, Role, Span, unstyled
from bokbulbok.reports.figures import rank_name
from bokbulbok.store import DataFile
from bokbulbok.web.notes import notes_of
from bokbulbok.web.views import BallView, DrawView, GameView, InBoth, Notice, Said, Tone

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

    def speaking(self, language: Language) -> "Visit":
        """Return this visit in a given language."""
        return self._replace(language=language)

    def in_both(self, worded: Callable[["Visit"], Notice]) -> InBoth:
        """Return a notice in each language."""
        korean, english = (worded(self.speaking(each)) for each in Language)
        return InBoth(ko=korean, en=english)

    def refusal(self, error: BokbulbokError) -> Notice:
        """Return an error's reason with its hints."""
        reason, *hints = error.lines(self.language, _ADVICE)
        return self.notice(
            reason.removeprefix("[ERROR]"), [hint.removeprefix("[ERROR]") for hint in hints]
        )

    def game(self, game: Bet, draw: Draw | None) -> GameView:
        """Return a game with its matches marked and its rank; before the draw, with neither."""
        rank = draw and draw.rank(game.ticket)
        marked = balls.against(game.ticket, draw, rank) if draw else balls.waiting(game.ticket)
        name = self.say(rank_name(rank)) if rank else ""
        return GameView(balls=ball_views(marked), rank=name, label=game.label or "")

    def more_games(self, count: int) -> str:
        """Return how many games are not listed, or nothing if all are."""
        return self.say(PhoneText.MORE_GAMES(count=count)) if count > 0 else ""

    def mirrored(self, rounds: Iterable[int]) -> set[int]:
        """Return those of the rounds whose results are the mirror's, and not yet the site's."""
        return set(rounds).intersection(notes_of(self.file)["mirrored"])

    def unofficial(self, rounds: Iterable[int]) -> Notice | None:
        """Return what to say if any of these rounds' results is not from the operator."""
        if not (mirrored := self.mirrored(rounds)):
            return None
        title = PhoneText.NOT_THE_OPERATORS(rounds=excerpt(in_runs(mirrored)))
        return self.notice(title, [PhoneText.FROM_THE_MIRROR])

    def lack(self, missing: Collection[int]) -> Notice | None:
        """Return what to say about rounds that were drawn and that the site does not have."""
        if not missing:
            return None
        return self.notice(
            PhoneText.NOT_HERE_YET(rounds=excerpt(in_runs(missing))), [PhoneText.NO_LOSS]
        )


def ball_views(marked: Iterable[Ball]) -> list[BallView]:
    """Return marked balls as the page takes them."""
    return [BallView(number=number, mark=mark) for number, mark in marked]


def draw_view(draw: Draw) -> DrawView:
    """Return a draw as the page takes it."""
    return DrawView(numbers=list(draw.numbers), bonus=draw.bonus)


def round_and_day(round: int) -> Text:
    """Return a round with its date beside it."""
    return PhoneText.ROUND_AND_DAY(round=round, day=drawn_at(round).date())
