"""The shapes that cross to the page. The site's build writes them out for TypeScript.

The page saves a `Batch`, a `Walk` and an `Order`. A field that is added to one of those, or to
their parts, is `NotRequired`, so that what an earlier version saved is still read.
"""

from typing import Literal, NotRequired, TypedDict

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


class CodeSeen(TypedDict):
    text: str | None
    corners: list[list[float]]


class PhotoSeen(TypedDict):
    """`codes` is None for a photo that was not opened. `start` is its first bytes, in base64."""

    name: str
    start: str
    pixels: int
    codes: list[CodeSeen] | None


class Frame(TypedDict):
    seconds: float
    codes: list[CodeSeen]


class Sighting(TypedDict):
    """A code that the camera has seen, where and when it last was, and in how many frames.

    One that could not be read has the texts that were read `beside` it, and how many were unread.
    """

    code: CodeSeen
    seconds: float
    frames: int
    beside: list[str]
    unread: int


class CameraView(TypedDict):
    """`unread` has a line if some code has not been read. The sightings hold serials."""

    sightings: list[Sighting]
    unread: str


class GameData(TypedDict):
    numbers: list[int]
    label: str | None


class SlipData(TypedDict):
    """`group` is its card in the preview, where it stays whatever round it is given."""

    round: int | None
    games: list[GameData]
    clue: str | None
    source: str | None
    sender: str | None
    claimed: bool
    english_source: NotRequired[str | None]
    group: NotRequired[int]


class Remarks(TypedDict):
    notes: list[str]
    skipped: list[str]
    refused: list[Notice]
    doubt: Notice | None


class Batch(Remarks):
    """Tickets that were read, which the page holds and hands back. It has no serial.

    Its own remarks are in Korean. It `is_scanned` if it all came from photos or the camera.
    """

    slips: list[SlipData]
    left_out: int
    english: NotRequired[Remarks]
    is_scanned: NotRequired[bool]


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


class Scanned(TypedDict):
    is_slip: bool
    title: str
    result: Said


class Group(TypedDict):
    """Games of one round. With `round` None, one must be chosen."""

    title: str
    source: str
    round: int | None
    is_fixed: bool
    games: list[GameView]
    more: str


class PreviewView(Remarks):
    groups: list[Group]


class RoundResult(TypedDict):
    title: str
    draw: DrawView | None
    source: str
    slips: list[list[GameView]]
    more: str
    payouts: list[Notice]
    is_open: bool


class ResultView(TypedDict):
    """`keep` has a button for each round that games with none may be kept for; else one, with 0."""

    about: str
    found: str
    verdict: Said
    amount: str
    lines: list[str]
    can_split: bool
    split: list[str]
    cautions: list[Notice]
    unofficial: Notice | None
    lack: Notice | None
    rounds: list[RoundResult]
    notes: list[str]
    brief: str
    keep: list[RoundChoice]


class KeptView(TypedDict):
    said: InBoth
    repeats: Batch | None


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


class Walk(TypedDict):
    """A crossing as the page keeps it. `moves` are U, D, R and Q; `day` is for a day's bridge."""

    length: int
    seed: str
    day: str | None
    moves: str
    aided: bool


class CrossingResult(TypedDict):
    """`link` has the parts of the route to share, after the tab's name."""

    verdict: Said
    versus: str
    lines: list[str]
    summary: str
    grid: list[str]
    link: list[str]


class DayBar(TypedDict):
    """`attempts` is 0 for a day that was not played."""

    label: str
    attempts: int
    crossed: bool
    is_this: bool


class RecordView(TypedDict):
    """Each of the `figures` is a name and a value."""

    figures: list[list[str]]
    chart: list[DayBar]
    next: str


class CrossingView(TypedDict):
    """`sides` are those that hold, from the first pane on, and only as far as may be shown.

    `falls` has a count for each pane, and `reached` is the furthest pane that was stepped on.
    """

    title: str
    status: str
    story: str
    attempt: int
    position: int
    sides: list[str]
    broken: str | None
    reached: int
    falls: list[int]
    challenge: str
    is_overdue: bool
    result: CrossingResult | None


class Amount(TypedDict):
    won: str
    games: str


class Order(TypedDict):
    """So many games to play with, of which the first were picked on the slip.

    `fills` counts the games that were ever picked, also those that were taken off again.
    """

    games: int
    seed: str
    picked: list[list[int]]
    fills: NotRequired[int]


class DrawingView(TypedDict):
    """`steps` has the games on show before the first ball, and after each."""

    bought: str
    balls: list[int]
    steps: list[list[GameView]]
    more: str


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


class WeekView(TypedDict):
    """`place` is the week's best rank, or 0. `amount` is its prize, and `total` the week's.

    The table and the figures count every week so far.
    """

    number: int
    title: str
    verdict: Said
    amount: str
    total: str
    place: int
    draw: DrawView
    table: list[RankRow]
    rate: str
    figures: list[str]
    balance: int
    games: list[GameView]
    is_racing: bool
