"""What a finished crossing says, on the screen and to share."""

import shlex
from collections.abc import Iterator

from bokbulbok import daily
from bokbulbok.bridge import Game
from bokbulbok.messages import Text
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.messages.screens import CrossingText
from bokbulbok.quoting import without_controls
from bokbulbok.reports.chances import percent
from bokbulbok.reports.styled import Line, Span
from bokbulbok.tui.theme import BAD, GOOD


def verdict(game: Game, aided: bool) -> Iterator[Line]:
    """The console's two closing lines, then luck apart from memory."""
    luck = daily.luck(game)
    if game.crossed:
        yield Span(BridgeText.CROSSED, f"bold {GOOD}")
    else:
        yield Span(BridgeText.FELL, f"bold {BAD}")
    yield Span(BridgeText.ATTEMPTS(count=game.attempts), "bold")
    yield ""
    expected = float(luck.expected_falls)
    yield CrossingText.LUCK(tried=luck.tried, falls=luck.blind_falls, expected=expected)
    yield CrossingText.LUCKIER_THAN(share=percent(luck.share_worse))
    yield [CrossingText.MEMORY(falls=luck.known_falls), CrossingText.AIDED if aided else ""]


def share(game: Game, length: int, seed: str, aided: bool) -> list[Text]:
    """Counts only. Where the falls were would give the bridge away."""
    luck = daily.luck(game)
    summary = CrossingText.SHARE(
        length=length,
        outcome=CrossingText.SUCCESS if game.crossed else CrossingText.FAILURE,
        attempts=game.attempts,
        blind=luck.blind_falls,
        known=luck.known_falls,
        aid=CrossingText.SHARE_AIDED if aided else "",
    )
    # After a space, a seed that starts with a dash would be read as an option.
    option = "--seed=" if seed.startswith("-") else "--seed "
    quoted = shlex.quote(without_controls(seed))
    return [summary, f"bokbulbok play bridge {option}{quoted} --length {length}"]
