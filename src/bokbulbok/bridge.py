"""The rules of bridge crossing: at each step one of two panes holds, and the other breaks."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from typing import Self

from bokbulbok.chance import Seed, choices
from bokbulbok.errors import IllegalArgumentError, IllegalStateError
from bokbulbok.messages.bridge import BridgeText
from bokbulbok.parsing import parse_key, whole_number

__all__ = ["Bridge", "Game", "Side"]

LENGTHS = range(3, 21)


class Side(StrEnum):
    """The upper or the lower pane. Each equals its key.

    >>> Side("U"), Side.DOWN == "D"
    (Side.UP, True)
    """

    UP = "U"
    DOWN = "D"

    def __repr__(self) -> str:
        return f"Side.{self.name}"


SIDE_OF_RANDOM = {1: Side.UP, 0: Side.DOWN}


class Bridge(tuple[Side, ...]):
    """The side that holds at each step, from left to right.

    >>> Bridge("UDD")[0]
    Side.UP
    """

    __slots__ = ()

    def __new__(cls, sides: Iterable[str]) -> Self:
        bridge = super().__new__(cls, map(parse_side, sides))
        _length(len(bridge))
        return bridge

    @classmethod
    def random(cls, length: int, seed: Seed = None) -> Self:
        """Return a bridge made by chance. The same seed always makes the same bridge.

        >>> Bridge.random(5, seed=2026)
        Bridge('UUUDU')
        """
        randoms = islice(choices(2, "bridge", seed), _length(length))
        return cls(SIDE_OF_RANDOM[random] for random in randoms)

    def __repr__(self) -> str:
        return f"Bridge({''.join(self)!r})"


class Game:
    """One player's attempts at one bridge.

    >>> game = Game(Bridge("UDD"))
    >>> game.step("U"), game.step("U")
    (True, False)
    >>> print(game.map)
    [ O | X ]
    [   |   ]
    >>> game.retry()
    >>> game.attempts, game.position
    (2, 0)
    """

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = Bridge(bridge)
        self._position = 0
        self._falls: list[int] = []
        self._attempts = 1

    @property
    def position(self) -> int:
        """How many panes this attempt has safely crossed."""
        return self._position

    @property
    def attempts(self) -> int:
        """The number of this attempt, from 1."""
        return self._attempts

    @property
    def falls(self) -> tuple[int, ...]:
        """The position at which each failed attempt fell."""
        return tuple(self._falls)

    @property
    def fallen(self) -> bool:
        """Whether this attempt has ended in a fall."""
        return len(self._falls) == self._attempts

    @property
    def crossed(self) -> bool:
        """Whether this attempt has reached the other side."""
        return self._position == len(self._bridge)

    def step(self, side: Side | str) -> bool:
        """Step on the upper or lower pane, and return whether it held."""
        if self.crossed:
            raise IllegalStateError(BridgeText.MOVE_AFTER_END)
        if self.fallen:
            raise IllegalStateError(BridgeText.MOVE_AFTER_FALL)
        if parse_side(side) is self._bridge[self._position]:
            self._position += 1
        else:
            self._falls.append(self._position)
        return not self.fallen

    def retry(self) -> None:
        """Go back to the start of the same bridge."""
        if not self.fallen:
            raise IllegalStateError(BridgeText.RETRY_WITHOUT_FALL)
        self._position = 0
        self._attempts += 1

    @property
    def map(self) -> str:
        """This attempt in two rows, with O where a pane held and X where it broke."""
        return f"{self._row(Side.UP)}\n{self._row(Side.DOWN)}"

    def _row(self, side: Side) -> str:
        marks = ["O" if safe is side else " " for safe in self._bridge[: self._position]]
        if self.fallen:
            marks.append(" " if self._bridge[self._position] is side else "X")
        return f"[ {' | '.join(marks)} ]"


def _length(length: int | None) -> int:
    if length is None or length not in LENGTHS:
        raise IllegalArgumentError(BridgeText.BAD_LENGTH)
    return int(length)


def parse_length(text: str) -> int:
    """Return a typed length from 3 to 20, or refuse it.

    >>> parse_length("12")
    12
    """
    return _length(whole_number(text))


def parse_side(text: str) -> Side:
    """Return the side for U or D, or refuse the text.

    >>> parse_side("D")
    Side.DOWN
    """
    return Side(parse_key(str(text), ("U", "D"), BridgeText.BAD_MOVE))


def parse_retry(text: str) -> bool:
    """Return True for R and False for Q, or refuse the text.

    >>> parse_retry("R"), parse_retry("Q")
    (True, False)
    """
    return parse_key(text, ("R", "Q"), BridgeText.BAD_RETRY) == "R"
