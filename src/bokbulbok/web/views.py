"""The shapes that screens share. The build writes all views for TypeScript."""

from typing import Literal, TypedDict

Tone = Literal["win", "lose", "wait", "warn", "plain"]


class Notice(TypedDict):
    title: str
    lines: list[str]


class DrawNotice(Notice):
    """A notice about some rounds' results."""

    rounds: list[int]


class InBoth(TypedDict):
    """What cannot be asked for again when the language changes."""

    ko: Notice
    en: Notice


class Said(TypedDict):
    text: str
    tone: Tone


class BallView(TypedDict):
    number: int
    mark: str


class GameView(TypedDict):
    balls: list[BallView]
    rank: str
    label: str


class DrawView(TypedDict):
    numbers: list[int]
    bonus: int


class Upload(TypedDict):
    name: str
    base64: str


class Wanted(TypedDict):
    """The rounds to ask the mirror for. `is_urgent` if tonight's is among them."""

    rounds: list[int]
    is_urgent: bool


class Latest(TypedDict):
    title: str
    day: str
    draw: DrawView | None
    prizes: list[list[str]]
    unofficial: DrawNotice | None
    lack: DrawNotice | None


class RoundChoice(TypedDict):
    round: int
    label: str


class Rounds(TypedDict):
    """`likeliest` is the round that a slip in the hand is probably for."""

    likeliest: int
    choices: list[RoundChoice]


class Answer(TypedDict):
    """A button, and what to hand back if it is chosen. `slips` is a backup's text."""

    label: str
    slips: str
    kind: Literal["again", "restore"]


class Question(TypedDict):
    notice: Notice
    answers: list[Answer]


class KeptView(TypedDict):
    """`change` is the id that undoes it. `again` adds the games that were left out."""

    said: InBoth | None
    change: int | None
    questions: list[Question]
    again: Answer | None


class Markable(RoundChoice):
    """A round whose draw can be marked by hand. `balls` are those marked before, the bonus last."""

    balls: list[int]


class Imported(TypedDict):
    """If it `asks`, nothing was imported, and `text` says which earlier import is in the way."""

    text: str
    asks: bool


class RankRow(TypedDict):
    rank: str
    condition: str
    prize: str
    count: int


class PastWin(TypedDict):
    title: str
    prize: str
    game: GameView


class WhatIfView(TypedDict):
    """One game in every draw."""

    game: GameView
    about: str
    verdict: str
    lines: list[str]
    table: list[RankRow]
    best: list[PastWin]
    unofficial: DrawNotice | None
    lack: DrawNotice | None
