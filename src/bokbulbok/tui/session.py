"""What the screens share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive


@dataclass
class Session:
    """`results` are the finished bridges, to print once the terminal is restored."""

    language: Language
    archive: Archive
    clock: Callable[[], datetime]
    seed: str | None = None
    results: list[str] = field(default_factory=list)
