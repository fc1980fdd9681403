"""What a finished crossing says on the screen."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from bokbulbok import daily
from bokbulbok.messages import Text
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.screens import CrossingText
from bokbulbok.reports.blocks import Line, Span
from bokbulbok.tui.bridge.attempt import Crossing
from bokbulbok.tui.theme import BAD, GOOD


def verdict(crossing: Crossing) -> Iterator[Line]:
    """Yield the console's two closing lines, then luck apart from memory."""
    game, luck = crossing.game, daily.luck(crossing.game)
    if game.crossed:
        yield Span(BridgeText.CROSSED, f"bold {GOOD}")
    else:
        yield Span(BridgeText.FELL, f"bold {BAD}")
    yield Span(BridgeText.ATTEMPTS(count=game.attempts), "bold")
    is_lucky, share = luck.standing
    standing = (CrossingText.LUCKY if is_lucky else CrossingText.UNLUCKY)(share=_percent(share))
    held = luck.tried - luck.blind_falls
    yield [standing, " ", CrossingText.GUESSES(tried=luck.tried, held=held)]
    memory = (
        CrossingText.MEMORY(falls=luck.known_falls) if luck.known_falls else CrossingText.NO_SLIPS
    )
    yield [memory, CrossingText.AIDED if crossing.aided else ""]


def _percent(share: Fraction) -> str:
    """A whole percentage, or below 1% its first digit."""
    percent = 100 * float(share)
    return f"{percent:.0f}%" if percent >= 1 else f"{Decimal(f'{percent:.1g}'):f}%"


def fitted(grid: Sequence[Text], rows: int) -> Sequence[Text]:
    """Return the grid within so many rows, leaving out its middle if need be."""
    if len(grid) <= rows:
        return grid
    start, end = grid[: rows // 2], grid[len(grid) - (rows - 1) // 2 :]
    return [*start, CrossingText.MORE_ATTEMPTS(count=len(grid) - len(start) - len(end)), *end]
