"""Make the manual's pictures: run the real program on a pseudo-terminal and paint its cells.

It needs fontconfig with DejaVu Sans Mono and Noto Sans CJK. An SVG exported by Textual would not
do, since it counts Hangul as one cell wide.
"""

import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from PIL import Image, ImageDraw, ImageFont

from bokbulbok.official.rounds import korean_time, latest_round

from support import HANGUL, LINK, keep, result, run, terminal

BRIDGE, LOTTO = ["play", "--seed", "2026", "--length", 12], ["play", "lotto", "--seed", "2026"]
HERE = Path(__file__).parent
WIDTH, HEIGHT, MARGIN = 12, 24, 12
BACKGROUND, FOREGROUND = "#0f1626", "#e6ebf5"
NAMED = {"cyan": "#6cc5e8", "green": "#7ddc8f"}
# Terminals draw these as parts of the cell, not from the font.
SQUARES = {"🟩": "#5cb85c", "🟥": "#e0504a"}
QUARTERS = [(x, y, x + 0.5, y + 0.5) for y in (0, 0.5) for x in (0, 0.5)]
BLOCKS = {
    block: [quarter for at, quarter in enumerate(QUARTERS) if bits >> at & 1]
    for bits, block in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", 1)
} | {block: [(0, 1 - eighths / 8, 1, 1)] for eighths, block in enumerate("▁▂▃▄▅▆▇", 1)}


@cache
def font(hangul, bold):
    name = ("Noto Sans CJK KR" if hangul else "DejaVu Sans Mono") + (":bold" if bold else "")
    path = subprocess.check_output(["fc-match", "--format=%{file}", name], text=True)
    return ImageFont.truetype(path, 22 if hangul else 20)


def colour(name, default):
    return default if name == "default" else NAMED.get(name, f"#{name}")


def paint(screen):
    rows, columns = len(screen.text.rstrip().splitlines()), screen.screen.columns
    size = columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, BACKGROUND)
    pen = ImageDraw.Draw(image)
    for y in range(rows):
        # From the right, so that a wide letter is not painted over by its own second cell.
        for x in reversed(range(columns)):
            cell = screen.screen.buffer[y][x]
            left, top = MARGIN + x * WIDTH, MARGIN + y * HEIGHT
            right, bottom = left + WIDTH - 1, top + HEIGHT - 1
            ink, paper = colour(cell.fg, FOREGROUND), colour(cell.bg, BACKGROUND)
            if cell.reverse:
                ink, paper = paper, ink
            pen.rectangle([left, top, right, bottom], paper)
            if cell.data in SQUARES:
                pen.rounded_rectangle(
                    [left + 1, top + 2, right + WIDTH - 2, bottom - 1], 3, SQUARES[cell.data]
                )
            elif cell.data in BLOCKS:
                for x0, y0, x1, y1 in BLOCKS[cell.data]:
                    start = left + x0 * WIDTH, top + y0 * HEIGHT
                    pen.rectangle([start, (left + x1 * WIDTH - 1, top + y1 * HEIGHT - 1)], ink)
            else:
                hangul = bool(HANGUL.match(cell.data))
                pen.text(
                    (left + 2 * hangul, top + 19), cell.data, ink, font(hangul, cell.bold), "ls"
                )
    return image.quantize(128, Image.Quantize.FASTOCTREE)


def picture(name, arguments, *steps):
    """Each step is text to wait for and keys to type then. With none, the command just ends."""
    with terminal(*arguments, rows=24 if steps else 50) as screen:
        for text, keys in steps:
            screen.wait_for(text)
            screen.type(keys)
        screen.watch(1) if steps else screen.finish()
        paint(screen).save(HERE / f"{name}.png", optimize=True)


def fill_wallet():
    """Made-up draws and slips, dated from today so that the picture always has prizes to claim."""
    latest = latest_round(korean_time())
    keep(*map(result, range(latest - 50, latest + 1)))
    lines = [f"{latest - 50}회 1 2 13 18 44 45", f"{latest - 1}회 2 13 18 32 44 45"]
    for round in [*range(latest - 12, latest - 1), latest, latest + 1]:
        lines += [f"{round}회 {slot} 1 3 5 7 9 {40 + at}" for at, slot in enumerate("ABCDE")]
    run("wallet", "add", typed="\n".join(lines))


def animation():
    """A crossing, then a draw that wins. Each step is keys, frames, and seconds a frame."""
    crossing = [("", 1, 0.6), *((key, 1, 0.25) for key in "uuu"), ("u", 5, 0.13), ("\r", 1, 0.4)]
    crossing += [*((key, 1, 0.2) for key in "uuuduuddddd"), ("d", 1, 0.2), ("", 1, 1.6)]
    draw = [("5000\r", 1, 0.5), ("37 4 14 6 1 2", 1, 0.8), ("a", 1, 0.8), ("\r", 7, 0.8)]
    draw += [("", 10, 0.12), (" ", 1, 1.6)]
    frames, times = [], []
    for arguments, first, steps in [(BRIDGE, "0 / 12", crossing), (LOTTO, "구입금액", draw)]:
        with terminal(*arguments) as screen:
            screen.wait_for(first)
            shown = []
            for keys, count, seconds in steps:
                screen.type(keys)
                for _ in range(count):
                    screen.watch(seconds)
                    shown.append(SimpleNamespace(text=screen.text, screen=frozen(screen.screen)))
                    times.append(1000 * min(seconds, 0.45 if count > 1 else seconds))
        frames += map(paint, shown)
    frames[0].save(
        HERE / "play.gif", save_all=True, append_images=frames[1:], duration=times, loop=0
    )


def frozen(screen):
    buffer = [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]
    return SimpleNamespace(buffer=buffer, columns=screen.columns)


def main():
    keep(result())
    picture("bridge", BRIDGE, ("0 / 12", "uuuu"), ("쨍그랑", "ruuuduuu"), ("일곱", "ruuuduudddddd"))
    picture(
        "lotto",
        LOTTO,
        ("구입금액", "5000\r"),
        ("5게임", "a"),
        ("%", "\r"),
        ("아무 키", " "),
        ("수익률", "f"),
        ("건너뜁니다", " "),
    )
    animation()
    picture("check-screen", ["play", "check"], ("QR", f"{LINK}\r"), ("받을 당첨금", ""))
    picture("check", ["check", LINK])
    fill_wallet()
    picture("wallet", ["wallet"])
    picture("simulate", ["simulate", "--seed", "복불복"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(
            BOKBULBOK_HOME=home,
            BOKBULBOK_OFFLINE="1",
            BOKBULBOK_SOURCE="none",
            BOKBULBOK_LANG="ko",
            COLORTERM="truecolor",
        )
        main()
