"""The shapes that screens share, and the wallet's. The build writes all views for TypeScript."""

from typing import Literal, TypedDict

Tone = Literal["win", "lose", "wait", "warn", "plain"]


class Notice(TypedDict):
    title: str
    lines: list[str]


class InBoth(TypedDict):
    """What cannot be asked for again when the language changes."""

    ko: Notice
    en: Notice


class Said(TypedDict):
    text: str
    tone: Tone


class BallView(TypedDict):
    number: int
    mark: str


class GameView(TypedDict):
    balls: list[BallView]
    rank: str
    label: str


class DrawView(TypedDict):
    numbers: list[int]
    bonus: int


class Upload(TypedDict):
    name: str
    base64: str


class Wanted(TypedDict):
    """The rounds to ask the mirror for. `is_urgent` if tonight's is among them."""

    rounds: list[int]
    is_urgent: bool


class Latest(TypedDict):
    title: str
    day: str
    draw: DrawView | None
    prizes: list[list[str]]
    unofficial: Notice | None
    lack: Notice | None


class RoundChoice(TypedDict):
    round: int
    label: str


class Rounds(TypedDict):
    """`likeliest` is the round that a slip in the hand is probably for."""

    likeliest: int
    choices: list[RoundChoice]


class KeptView(TypedDict):
    said: InBoth
    has_repeats: bool


class RestorePlan(TypedDict):
    """What a backup would change. If it `changes` nothing, the notice says so."""

    notice: Notice
    changes: bool


class Changed(TypedDict):
    """The ids of the slips that were added, and of those that were marked as cashed."""

    said: InBoth
    added: list[int]
    marked: list[int]


class Card(TypedDict):
    id: int
    title: str
    result: Said
    lines: list[str]
    note: str
    games: list[GameView]
    has_deadline: bool
    is_winner: bool
    is_claimed: bool


class RoundRow(TypedDict):
    round: int
    title: str
    about: str
    result: Said


class NewsLine(TypedDict):
    """`ids` are to be handed back once it has been on screen: of results, then of deadlines."""

    said: Said
    ids: list[list[int]]


class RemovedSlip(TypedDict):
    """It `has_twin` if the wallet holds the same slip by now."""

    id: int
    title: str
    games: list[GameView]
    has_twin: bool


class Bar(TypedDict):
    label: str
    spent: int
    won: int


class WalletView(TypedDict):
    """Each row of `totals` is a period, what was spent in it, and what was won."""

    is_empty: bool
    amount: Said
    about: str
    news: list[NewsLine]
    more_news: str
    due: list[Card]
    waiting: list[RoundRow]
    unofficial: Notice | None
    lack: Notice | None
    past: list[RoundRow]
    has_more: bool
    chart: list[Bar]
    totals: list[list[str]]
    lapsed: str
    removed: str


class RoundView(TypedDict):
    title: str
    draw: DrawView | None
    unofficial: Notice | None
    cards: list[Card]
    has_more: bool


class RankRow(TypedDict):
    rank: str
    condition: str
    prize: str
    count: int


class PastWin(TypedDict):
    title: str
    prize: str
    game: GameView


class WhatIfView(TypedDict):
    """One game in every draw."""

    game: GameView
    about: str
    verdict: str
    lines: list[str]
    table: list[RankRow]
    best: list[PastWin]
    unofficial: Notice | None
    lack: Notice | None


class Repeat(TypedDict):
    weeks: int
    label: str
