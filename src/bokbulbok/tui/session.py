"""What the screens share."""

import shlex
import signal
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime

from bokbulbok.actions.crossing import Crossing, begin, record, recorded_finish, share
from bokbulbok.daily import Finish
from bokbulbok.messages import Language, Text, word
from bokbulbok.official.archive import Archive
from bokbulbok.quoting import without_controls


@dataclass
class Session:
    """`seed` applies to the games named in `seeded`. `results` are printed after the screen closes.

    `unfinished` has the daily bridges that were left, and `finished` how each bridge first ended,
    by its length and seed.
    """

    language: Language
    archive: Archive
    clock: Callable[[], datetime]
    seed: str | None = None
    seeded: set[str] = field(default_factory=lambda: {"bridge", "lotto"})
    results: list[str] = field(default_factory=list)
    unfinished: dict[date, Crossing] = field(default_factory=dict)
    finished: dict[tuple[int, str], Finish] = field(default_factory=dict)

    def seed_for(self, game: str) -> str | None:
        """Return the seed of "bridge" or "lotto", or None if that game is left to chance."""
        return self.seed if game in self.seeded else None

    def crossing(self, length: int, seed: str | None) -> Crossing:
        """Return a new crossing, or today's if it was left unfinished."""
        new = begin(length, seed, self.clock().date())
        return self.unfinished.setdefault(new.day, new) if new.day else new

    def shared(self, crossing: Crossing) -> list[str]:
        """Return the lines of a crossing's result to share. The last plays the same bridge."""
        # After a space, a seed that starts with a dash would be read as an option.
        option = "--seed=" if crossing.seed.startswith("-") else "--seed "
        seed = shlex.quote(without_controls(crossing.seed))
        command = f"bokbulbok play bridge {option}{seed} --length {crossing.length}"
        return [*(word(line, self.language) for line in share(crossing)), command]

    def finish(self, crossing: Crossing) -> Text:
        """Store a crossing's result, and return a line about the day's record."""
        bridge, file = (crossing.length, crossing.seed), self.archive.file
        crossing.first_finish = recorded_finish(crossing, file) or self.finished.get(bridge)
        self.finished.setdefault(bridge, crossing.finish)
        self.results.append("\n".join(self.shared(crossing)))
        if crossing.day:
            self.unfinished.pop(crossing.day, None)
        return record(crossing, file)

    def give_up(self) -> None:
        """Finish every daily bridge that was left after a fall."""
        for crossing in list(self.unfinished.values()):
            if crossing.game.falls:
                self.finish(crossing)

    def give_up_if_killed(self) -> None:
        """Make closing the terminal's window count as quitting too."""

        def on_signal(number: int, frame: object) -> None:
            self.give_up()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

        for name in {"SIGHUP", "SIGTERM"} & set(vars(signal)):
            signal.signal(getattr(signal, name), on_signal)
