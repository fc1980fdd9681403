"""A bridge being played, which outlives its screen so that today's can be resumed."""

import shlex
from dataclasses import dataclass, field
from datetime import date

from bokbulbok import daily
from bokbulbok.bridge import Bridge, Game
from bokbulbok.messages import Text
from bokbulbok.messages.screens import CrossingText
from bokbulbok.quoting import without_controls


@dataclass
class Crossing:
    """`day` is set for a day's bridge, and `aided` once the learned panes have been shown."""

    length: int
    seed: str
    day: date | None = None
    aided: bool = False
    bridge: Bridge = field(init=False)
    game: Game = field(init=False)

    def __post_init__(self) -> None:
        self.bridge = Bridge.random(self.length, self.seed)
        self.game = Game(self.bridge)


def share(crossing: Crossing) -> list[Text]:
    """Return the counts, a row of squares for each attempt, and the command for the same bridge."""
    game, luck = crossing.game, daily.luck(crossing.game)
    summary = CrossingText.SHARE(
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
    # After a space, a seed that starts with a dash would be read as an option.
    option = "--seed=" if crossing.seed.startswith("-") else "--seed "
    seed = shlex.quote(without_controls(crossing.seed))
    return [summary, *grid, f"bokbulbok play bridge {option}{seed} --length {crossing.length}"]
