"""Each suite yields (work, figure, relation, target)."""

import sys
from pathlib import Path

from measure import costs

HERE = Path(__file__).parent
PROGRAM = Path(sys.executable).with_name("bokbulbok")


def python(code):
    return [sys.executable, "-c", code], ""


def bokbulbok(*arguments, typed=""):
    return [PROGRAM, *map(str, arguments)], typed


def lotto_answers(tickets):
    return f"{tickets * 1000}\n1,2,3,4,5,6\n7\n"


def games(folder):
    bare, lotto, bridge = costs(
        folder,
        21,
        python("pass"),
        bokbulbok("lotto", typed=lotto_answers(8)),
        bokbulbok("bridge", "--randoms", "1,0,0", typed="3\nU\nD\nD\n"),
    )
    yield "8-ticket game / bare Python", lotto.seconds / bare.seconds, "<=", 5
    yield "3-pane bridge / bare Python", bridge.seconds / bare.seconds, "<=", 5

    plain, million, ten_million = costs(
        folder,
        3,
        ([sys.executable, HERE / "plain_lotto.py"], lotto_answers(10**6)),
        bokbulbok("lotto", typed=lotto_answers(10**6)),
        bokbulbok("lotto", typed=lotto_answers(10**7)),
    )
    yield "plain way / 1,000,000-ticket game", plain.seconds / million.seconds, ">=", 12
    yield "10,000,000 / 1,000,000 tickets", ten_million.seconds / million.seconds, "<=", 11
    yield "  peak memory, as a ratio", ten_million.megabytes / million.megabytes, "<=", 1.2
    yield "  peak memory, MB", ten_million.megabytes, "<=", 150
