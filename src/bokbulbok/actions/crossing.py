"""A crossing from start to end: its attempts, its luck, the day's record and the text to share."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from bokbulbok import daily
from bokbulbok.bridge import Bridge, Game, Side
from bokbulbok.chance import fresh_seed
from bokbulbok.errors import StoreError
from bokbulbok.messages import Text
from bokbulbok.messages.screens import CrossingText, MenuText
from bokbulbok.store import DataFile


class Unscored(StrEnum):
    """Why a crossing that has ended has no attempts for a friend to beat."""

    STOPPED = auto()
    AIDED = auto()


# A crossing's result in a link: its attempts, or why it has none.
Score = int | Unscored


@dataclass
class Crossing:
    """`day` is set for a day's bridge, and `aided` once the learned panes have been shown.

    `first_finish` is set for a replay, and says how the player first ended this bridge.
    """

    length: int
    seed: str
    day: date | None = None
    aided: bool = False
    first_finish: daily.Finish | None = None
    bridge: Bridge = field(init=False)
    game: Game = field(init=False)

    def __post_init__(self) -> None:
        self.bridge = Bridge.random(self.length, self.seed)
        self.game = Game(self.bridge)

    def visible_sides(self, with_learned: bool) -> Sequence[Side]:
        """Return the safe sides that this attempt crossed; `with_learned`, all that are known."""
        return self.bridge[: daily.panes_tried(self.game) if with_learned else self.game.position]

    @property
    def broken(self) -> Side | None:
        """The side that has just broken, if one has."""
        if not self.game.fallen:
            return None
        [side] = set(Side) - {self.bridge[self.game.position]}
        return side

    @property
    def finish(self) -> daily.Finish:
        """How this crossing ended."""
        return daily.Finish(self.game.crossed, self.game.attempts, self.aided)


def begin(length: int, seed: str | None, today: date) -> Crossing:
    """Return a new crossing. With today's length and seed it is today's bridge."""
    is_todays = (length, seed) == (daily.LENGTH, daily.seed(today))
    if seed is None:
        seed = fresh_seed()[:8]  # Short enough to pass on to a friend.
    return Crossing(length, seed, today if is_todays else None)


def counts_for_record(crossing: Crossing, file: DataFile) -> bool:
    """Return whether finishing this crossing would make its day's record."""
    with suppress(StoreError):
        return crossing.day is not None and crossing.day not in daily.records(file)
    return False


def recorded_finish(crossing: Crossing, file: DataFile) -> daily.Finish | None:
    """Return the stored first finish of this bridge, if it is any day's and has one."""
    day = daily.day_of(crossing.length, crossing.seed)
    with suppress(StoreError):
        return daily.records(file).get(day) if day else None
    return None


def record(crossing: Crossing, file: DataFile) -> Text:
    """Store a daily bridge's first finish, and return the streak or why it was not stored."""
    if not crossing.day:
        return ""
    try:
        daily.keep_record(file, crossing.day, crossing.game, crossing.aided)
        records = daily.records(file)
    except StoreError:
        return CrossingText.NOT_RECORDED
    if crossing.first_finish or records[crossing.day] != crossing.finish:
        return CrossingText.ALREADY_RECORDED
    return MenuText.STREAK(days=daily.streak(records, crossing.day))


def numbered(crossing: Crossing) -> str:
    """Return " #5" for the fifth day's bridge, and "" for a bridge that has no number."""
    number = (crossing.day - daily.FIRST_DAY).days + 1 if crossing.day else 0
    return f" #{number}" if number > 0 else ""


def score(crossing: Crossing) -> Score:
    """Return the attempts of the bridge's first finish, or why they do not count."""
    crossed, attempts, aided = crossing.first_finish or crossing.finish
    if not crossed:
        return Unscored.STOPPED
    return Unscored.AIDED if aided else attempts


def share(crossing: Crossing) -> list[Text]:
    """Return the counts, and a row of squares for each attempt that gives no side away."""
    game, luck = crossing.game, daily.luck(crossing.game)
    summary = CrossingText.SHARE(
        number=numbered(crossing),
        length=crossing.length,
        outcome=CrossingText.SUCCESS if game.crossed else CrossingText.FAILURE,
        attempts=game.attempts,
        blind=luck.blind_falls,
        known=luck.known_falls,
        aid=CrossingText.SHARE_AIDED if crossing.aided else "",
    )
    grid = ["🟩" * fall + "🟥" for fall in game.falls]
    if game.position and not game.fallen:
        grid.append("🟩" * game.position)
    if crossing.first_finish:
        summary = CrossingText.SHARE_REPLAY(summary=summary)
    return [summary, *grid]
