"""What the screens share."""

import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime

from bokbulbok import daily
from bokbulbok.errors import StoreError
from bokbulbok.messages import Language, word
from bokbulbok.official.archive import Archive
from bokbulbok.tui.bridge.attempt import Crossing, share


@dataclass
class Session:
    """`results` are printed once the terminal is restored. `unfinished` are daily bridges."""

    language: Language
    archive: Archive
    clock: Callable[[], datetime]
    seed: str | None = None
    results: list[str] = field(default_factory=list)
    unfinished: dict[date, Crossing] = field(default_factory=dict)

    def shared(self, crossing: Crossing) -> str:
        """Return the crossing's result to share, in words."""
        return "\n".join(word(line, self.language) for line in share(crossing))

    def finish(self, crossing: Crossing) -> bool:
        """Keep a crossing's result. Return whether it became its day's record."""
        self.results.append(self.shared(crossing))
        if not crossing.day:
            return False
        self.unfinished.pop(crossing.day, None)
        return daily.keep_record(self.archive.file, crossing.day, crossing.game, crossing.aided)

    def give_up(self) -> None:
        """Finish every daily bridge that was left after a fall."""
        for crossing in list(self.unfinished.values()):
            if crossing.game.falls:
                with suppress(StoreError):
                    self.finish(crossing)

    def give_up_if_killed(self) -> None:
        """Make closing the terminal's window count as quitting too."""

        def last_act(number: int, frame: object) -> None:
            self.give_up()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

        for name in {"SIGHUP", "SIGTERM"} & set(vars(signal)):
            signal.signal(getattr(signal, name), last_act)
