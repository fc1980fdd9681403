"""The games' shapes. The page saves a `SavedBridge` and an `Order`."""

from typing import TypedDict

from bokbulbok.web.views import DrawView, GameView, RankRow, Said


class Walk(TypedDict):
    """A crossing as the page keeps it. `moves` are U, D, R and Q; `day` is for a day's bridge."""

    length: int
    seed: str
    day: str | None
    moves: str
    aided: bool


class SavedBridge(TypedDict):
    """A walk, with the scores of friends' links that were `opened` and of those that were `sent`.

    Scores are the end of a link, such as "4" or "3/4". `sent` is None for a bridge that was saved
    before version 3.0.0, which did not record what it sent.
    """

    walk: Walk
    opened: list[str]
    sent: list[str] | None


class WaitingBridge(TypedDict):
    """`resume` is for a button that goes on with it, and `link` has its route's parts."""

    title: str
    resume: str
    link: list[str]


class SettledView(TypedDict):
    """A challenge and its reply. `bridge` is for the button that opens their bridge.

    `to_remember` has the link's scores if they answer a challenge that this phone sent.
    """

    verdict: Said
    lines: list[str]
    bridge: str
    to_remember: str


class Versus(TypedDict):
    """Who won against one friend. `reply` has the scores to send back, if the friend lacks them."""

    text: str
    reply: str


class CrossingResult(TypedDict):
    """`text` is for sharing, and `scores` end the link that goes with it."""

    verdict: Said
    versus: list[Versus]
    lines: list[str]
    grid: list[str]
    text: str
    scores: str
    is_reply: bool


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
    `to_remember` has the link's scores if they are a friend's.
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
    to_remember: str
    is_overdue: bool
    has_ended: bool


class Amount(TypedDict):
    won: str
    games: str


class Order(TypedDict):
    """The number of games to play with, of which the first were picked on the slip.

    `fills` counts the games that were ever picked, also those that were taken off again.
    """

    games: int
    seed: str
    picked: list[list[int]]
    fills: int


class DrawingView(TypedDict):
    """`steps` has the games shown before the first ball, and after each."""

    bought: str
    balls: list[int]
    steps: list[list[GameView]]
    more: str


class WeekView(TypedDict):
    """`place` is the week's best rank, or 0. `amount` is its prize, and `total` the week's.

    The table and the figures count every week so far. `shared` is a winning week's text to share.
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
    shared: str
