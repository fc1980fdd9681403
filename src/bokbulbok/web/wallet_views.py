"""The shapes of the wallet's screens."""

from typing import TypedDict

from bokbulbok.web.views import DrawNotice, DrawView, GameView, Notice, Said


class Changed(TypedDict):
    """A slip was removed on this screen, or its cashed mark was changed. `id` undoes that."""

    id: int
    is_removal: bool


class Card(TypedDict):
    """One slip. If it was `changed`, the rest describes it as it was before."""

    id: int
    title: Said
    result: Said
    lines: list[str]
    note: str
    games: list[GameView]
    has_deadline: bool
    is_winner: bool
    is_claimed: bool
    changed: Changed | None


class Row(TypedDict):
    """`rounds` holds one round, or the first and the last of several."""

    rounds: list[int]
    title: str
    about: str
    result: Said


class NewsLine(Said):
    """`ids` are its slips', and are handed back once it has been on screen."""

    ids: list[int]
    is_corrected: bool


class Bar(TypedDict):
    label: str
    spent: int
    won: int


class Doubt(Notice):
    """A slip that may be a repeat or a typo. It `is_settled` if a change just ended that."""

    id: int
    is_settled: bool
    changed: Changed | None


class Overview(TypedDict):
    """Each row of `totals` is a period, what was spent in it, and what was won."""

    is_empty: bool
    amount: str
    about: str
    suspects: list[Doubt]
    unofficial: DrawNotice | None
    lack: DrawNotice | None
    news: list[NewsLine]
    due: list[Card]
    waiting: list[Row]
    chart: list[Bar]
    totals: list[list[str]]
    lapsed: str
    past: list[Row]
    has_more: bool
    backup_name: str


class Slips(TypedDict):
    title: str
    draw: DrawView | None
    unofficial: DrawNotice | None
    cards: list[Card]


class Repeat(TypedDict):
    weeks: int
    label: str


class ChangeRow(Notice):
    id: int
    time: str
    can_undo: bool
