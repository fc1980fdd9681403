"""Photos of slips, drawn here: tilted, blurred and unevenly lit. Their serials are made up."""

import random

import zxingcpp
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bokbulbok.lotto import quick_picks

TABLE = 150


def link(number, round=1238):
    tickets = quick_picks(5, f"slip {number}")
    games = "".join("q" + "".join(f"{n:02}" for n in ticket) for ticket in tickets)
    return f"http://m.dhlottery.co.kr/?v={round:04}{games}{7_070_700_000 + number}"


def slip(text, side, is_stained=False):
    drawn = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode).to_image(scale=8)
    code = Image.frombytes("L", drawn.shape[::-1], bytes(memoryview(drawn)))
    if is_stained:
        ImageDraw.Draw(code).rectangle([n * code.width // 100 for n in (33, 33, 72, 72)], "white")
    paper = Image.new("L", (side * 7 // 5, side * 2), 245)
    paper.paste(code.resize((side, side), Image.Resampling.LANCZOS), (side // 5, side // 5))
    return paper


def photo(texts, side=200, blur=0.6, seed=0, stained=(), size=(2000, 1100)):
    """Up to eight slips on a table, in rows of four, lit from one side."""
    chance, table = random.Random(seed), Image.new("L", size, TABLE)
    for at, text in enumerate(texts):
        paper = slip(text, side, at in stained)
        tilted = paper.rotate(
            chance.uniform(0, 360), Image.Resampling.BICUBIC, True, fillcolor=TABLE
        )
        table.paste(tilted, (at % 4 * size[0] // 4, at // 4 * size[1] // 2))
    light = Image.linear_gradient("L").resize(size).point(lambda level: 255 - level // 3)
    return ImageChops.multiply(table, light).filter(ImageFilter.GaussianBlur(blur)).convert("RGB")
