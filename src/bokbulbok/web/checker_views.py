"""The checker's shapes. The page saves a `Batch`."""

from typing import NotRequired, TypedDict

from bokbulbok.web.views import DrawNotice, DrawView, GameView, Notice, Said


class GameData(TypedDict):
    """`marked_row` is the place of its struck or hidden row, in Korean and English, or empty.

    One that release 2.0.0 saved has no `marked_row`.
    """

    numbers: list[int]
    label: str | None
    marked_row: NotRequired[list[str]]


class GuessData(TypedDict):
    """A slip's other possible rounds. One that release 2.0.0 saved has no `basis`."""

    possible: list[int]
    basis: NotRequired[str]


class SlipData(TypedDict):
    """`group` names its card in the preview, where it stays whatever round it is given.

    Release 2.0.0 numbered the groups.
    """

    round: int | None
    games: list[GameData]
    guess: GuessData | None
    source: str | None
    sender: str | None
    claimed: bool
    stand_in: int | None
    is_old: bool
    backup: int
    english_source: str | None
    group: str | int


class Remarks(TypedDict):
    notes: list[str]
    skipped: list[str]
    refused: list[Notice]
    doubt: Notice | None


class ShownDraw(DrawView):
    round: int


class Batch(Remarks):
    """Tickets that were read, which the page holds and hands back. It has no serial.

    Its own remarks are in Korean. It `is_scanned` if it all came from photos or the camera.
    `left_out` counts what could not be read, and `in_other_columns` are games that do not count.
    `latest` is the latest round when it was read, which is the one assumed however long it waits.
    `shown_draws` are the replaceable draws that its result has been shown with, the latest last.
    """

    slips: list[SlipData]
    latest: int
    left_out: int
    in_other_columns: list[SlipData]
    english: Remarks
    is_scanned: bool
    shown_draws: NotRequired[list[ShownDraw]]


class CodeSeen(TypedDict):
    """`text` is None for a code that could not be read."""

    text: str | None
    corners: list[list[float]]


class PhotoSeen(TypedDict):
    """`codes` is None for a photo that was not opened. `start` is its first bytes, in base64."""

    name: str
    start: str
    pixels: int
    codes: list[CodeSeen] | None


class Sighting(TypedDict):
    """A code on the camera's saved list, without its serial. Version 2.0.0 saved more fields."""

    code: CodeSeen


class Scanned(TypedDict):
    """`text` is the code's text as it is saved."""

    text: str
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
    outcome: Said
    draw: DrawView | None
    source: str
    slips: list[list[GameView]]
    more: str
    payouts: list[Notice]
    is_open: bool


class ResultView(TypedDict):
    """`summary` is the result in one line. The page saves `shown_draws` in the batch."""

    summary: Said
    corrections: list[Notice]
    shown_draws: list[ShownDraw]
    about: str
    found: str
    verdict: Said
    amount: str
    lines: list[str]
    can_split: bool
    split: list[str]
    cautions: list[Notice]
    unofficial: DrawNotice | None
    lack: DrawNotice | None
    rounds: list[RoundResult]
    notes: list[str]
    brief: str


class RoundAnswer(TypedDict):
    """The slips at these positions of a batch are for each of `rounds`."""

    label: str
    positions: list[int]
    rounds: list[int]


class RoundQuestion(TypedDict):
    notice: Notice
    answers: list[RoundAnswer]
