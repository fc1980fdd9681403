"""Make the manual's pictures: run the real program on a pseudo-terminal and paint its cells.

It needs fontconfig with DejaVu Sans Mono and Noto Sans CJK. An SVG exported by Textual would not
do, since it counts Hangul as one cell wide.
"""

import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bokbulbok.official.rounds import korean_time, latest_round

from support import HANGUL, LINK, keep, result, run, terminal

WIDTH, HEIGHT, MARGIN = 12, 24, 12
BACKGROUND, FOREGROUND = "#0f1626", "#e6ebf5"
NAMED = {"cyan": "#6cc5e8", "green": "#7ddc8f"}
# Terminals draw these as parts of the cell, not from the font.
BLOCKS = {"▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1)} | {
    block: (0, 1 - eighths / 8, 1, 1) for eighths, block in enumerate("▁▂▃▄▅▆▇█", 1)
}


@cache
def font(hangul, bold):
    name = ("Noto Sans CJK KR" if hangul else "DejaVu Sans Mono") + (":bold" if bold else "")
    path = subprocess.check_output(["fc-match", "--format=%{file}", name], text=True)
    return ImageFont.truetype(path, 22 if hangul else 20)


def colour(name, default):
    return default if name == "default" else NAMED.get(name, f"#{name}")


def paint(screen, path):
    rows = len(screen.text.rstrip().splitlines())
    image = Image.new("RGB", (80 * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN), BACKGROUND)
    pen = ImageDraw.Draw(image)
    for y in range(rows):
        # From the right, so that a wide letter is not painted over by its own second cell.
        for x in reversed(range(80)):
            cell = screen.screen.buffer[y][x]
            left, top = MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            right, bottom = left + WIDTH - 1, top + HEIGHT - 1
            ink, paper = colour(cell.fg, FOREGROUND), colour(cell.bg, BACKGROUND)
            if cell.reverse:
                ink, paper = paper, ink
            pen.rectangle([left, top, right, bottom], paper)
            if cell.data in BLOCKS:
                x0, y0, x1, y1 = BLOCKS[cell.data]
                corners = (
                    left + x0 * WIDTH,
                    top + y0 * HEIGHT,
                    left + x1 * WIDTH - 1,
                    top + y1 * HEIGHT - 1,
                )
                pen.rectangle(corners, ink)
            else:
                hangul = bool(HANGUL.match(cell.data))
                pen.text(
                    (left + 2 * hangul, top + 19), cell.data, ink, font(hangul, cell.bold), "ls"
                )
    image.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def picture(name, arguments, *steps):
    """Each step is text to wait for and keys to type then. With none, the command just ends."""
    with terminal(*arguments, rows=24 if steps else 50) as screen:
        for text, keys in steps:
            screen.wait_for(text)
            screen.type(keys)
        screen.watch(1) if steps else screen.finish()
        paint(screen, Path(__file__).with_name(f"{name}.png"))


def fill_wallet():
    """Made-up draws and slips, dated from today so that the picture always has prizes to claim."""
    latest = latest_round(korean_time())
    keep(*map(result, range(latest - 50, latest + 1)))
    lines = [f"{latest - 50}회 1 2 13 18 44 45", f"{latest - 1}회 2 13 18 32 44 45"]
    for round in [*range(latest - 12, latest - 1), latest, latest + 1]:
        lines += [f"{round}회 {slot} 1 3 5 7 9 {40 + at}" for at, slot in enumerate("ABCDE")]
    run("wallet", "add", typed="\n".join(lines))


def main():
    keep(result())
    bridge = ["play", "--seed", "2026", "--length", 12]
    picture("bridge", bridge, ("0 / 12", "uuuduudu"), ("쨍그랑", "ruuuduu"))
    lotto = ["play", "lotto", "--seed", "2026"]
    picture(
        "lotto",
        lotto,
        ("구입금액", "10만원\r"),
        ("100게임", "a"),
        ("%", "\r"),
        ("아무 키", " "),
        ("수익률", ""),
    )
    picture("check-screen", ["play", "check"], ("QR", f"{LINK}\r"), ("3게임 중", ""))
    picture("check", ["check", LINK])
    fill_wallet()
    picture("wallet", ["wallet"])
    picture("simulate", ["simulate", "--seed", "복불복"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(
            BOKBULBOK_HOME=home, BOKBULBOK_OFFLINE="1", BOKBULBOK_LANG="ko", COLORTERM="truecolor"
        )
        main()
