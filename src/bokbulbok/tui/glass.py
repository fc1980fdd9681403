"""The bridge as a picture: two rows of glass between two banks."""

from collections.abc import Sequence
from typing import NamedTuple

from bokbulbok.bridge import Side
from bokbulbok.reports.blocks import Line, Span
from bokbulbok.tui.theme import ACCENT, BAD, GLASS, GOOD, QUIET, STRONG

_BANK_WIDTH = 4
_PANE_WIDTHS = 9, 7, 5, 3

_WALKED = f"bold {GOOD} on #16352b"
_PASSED_BY = "#34415c"
_NEXT = "bold #d6f3ff on #1f4a66"
_AHEAD = f"{GLASS} on #152b42"

_STANDING = [" o ", "/|\\", "/ \\"]
_CHEERING = ["\\o/", " | ", "/ \\"]
# A pane cracks under the player, who drops out of sight and leaves a hole.
BREAKING = [
    ["╲ ╱", "\\o/", "╱|╲", "/ \\", "╱ ╲"],
    ["╲ '", "   ", "\\o/", ",|'", "/ \\"],
    ["'  ", "  ,", "   ", ".  ", "\\o/"],
    ["╲ ╱", "   ", " X ", "   ", "╱ ╲"],
]
LAST_FRAME = len(BREAKING) - 1


class Scene(NamedTuple):
    """What to draw. `safe` lists the sides known to hold; the first `position` were walked."""

    length: int
    safe: Sequence[Side] = ()
    position: int = 0
    broken: Side | None = None
    frame: int = LAST_FRAME


def pane_height(is_roomy: bool) -> int:
    """Return the rows of one pane during a game."""
    return 9 if is_roomy else 5


def picture(scene: Scene, height: int = 5, window: int = 80) -> list[Line]:
    """Return the bridge with panes of an odd height, as wide as they can be in the window."""
    room = (window - 2 * _BANK_WIDTH) // scene.length
    width = next((each for each in _PANE_WIDTHS if each <= min(room, max(height, 5))), 3)
    columns = [_bank(_STANDING if scene.position == 0 and not scene.broken else [], height)]
    for at in range(scene.length):
        columns.append([span for side in Side for span in _pane(scene, at, side, width, height)])
    columns.append(_bank(_CHEERING if scene.position == scene.length else [], height))
    return [list(row) for row in zip(*columns, strict=True)]


def _bank(figure: Sequence[str], height: int) -> list[Span]:
    rows = [Span("░" * _BANK_WIDTH, QUIET)] * (2 * height)
    for at, row in enumerate(figure, height - 2):
        rows[at] = Span(row.center(_BANK_WIDTH), STRONG)
    return rows


def _pane(scene: Scene, at: int, side: Side, width: int, height: int) -> list[Span]:
    is_safe = at < len(scene.safe) and scene.safe[at] is side
    if at == scene.position and side is scene.broken:
        return _shards(scene.frame, width, height)
    is_stood_on = at + 1 == scene.position < scene.length and not scene.broken
    if is_safe and is_stood_on and height > 3:
        return _box_with_player(width, height)
    if at < scene.position:
        mark, style = ("O", _WALKED) if is_safe else ("", _PASSED_BY)
        return _box(mark, width, height, style)
    mark, style = ("?", _NEXT) if at == scene.position and not scene.broken else ("", _AHEAD)
    return _box("*" if is_safe else mark, width, height, style)


def _shards(frame: int, width: int, height: int) -> list[Span]:
    rows = BREAKING[frame][:: 2 if height == 3 else 1]
    return [Span(row.center(width), f"bold {BAD}") for row in _padded(rows, height)]


def _box_with_player(width: int, height: int) -> list[Span]:
    top, *_, bottom = _box("", width, height, ACCENT)
    sides = "│" if width > 3 else ""
    figure = [row.center(width - 2 * len(sides)) for row in _padded(_STANDING, height - 2)]
    return [top, *(Span(f"{sides}{row}{sides}", STRONG) for row in figure), bottom]


def _padded(rows: list[str], height: int) -> list[str]:
    spare = [""] * ((height - len(rows)) // 2)
    return [*spare, *rows, *spare]


def _box(mark: str, width: int, height: int, style: str) -> list[Span]:
    inside = [mark if row == height // 2 else "" for row in range(1, height - 1)]
    edge = "─" * (width - 2)
    rows = [f"╭{edge}╮", *(f"│{text.center(width - 2)}│" for text in inside), f"╰{edge}╯"]
    return [Span(row, style) for row in rows]
