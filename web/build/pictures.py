"""The site's icons, and the picture that a chat shows beside a link."""

from PIL import Image, ImageDraw

from bokbulbok.painting import colour


def draw_icons(folder):
    """Three balls, within the circle that every launcher leaves unmasked."""
    icon = Image.new("RGB", (1024, 1024), "#18213a")
    for number, centre in (1, (512, 352)), (11, (354, 622)), (21, (670, 622)):
        ImageDraw.Draw(icon).circle(centre, 146, colour(number))
        ImageDraw.Draw(icon).circle(centre, 66, "white")
    for side in 192, 512:
        small = icon.resize((side, side), Image.Resampling.LANCZOS)
        small.quantize(64).save(folder / f"icon-{side}.png")


def draw_preview(folder):
    """The walker on the glass bridge at dusk. It is drawn twice as large, to smooth its edges."""
    size = 2400, 1260
    dusk = Image.linear_gradient("L").resize(size).point(lambda level: level**2 // 255)
    picture = Image.composite(*(Image.new("RGB", size, c) for c in ("#8a5c9c", "#131b42")), dusk)
    pen = ImageDraw.Draw(picture, "RGBA")
    pen.polygon(
        [(x * 200, 1260 - (70, 200, 110)[x % 3]) for x in range(13)] + [size, (0, 1260)], "#2a2557"
    )
    for column in range(7):
        for row in range(2):
            left, top = 10 + 350 * column, 380 + 330 * row
            is_held = column < 4 and row == column % 2
            fill, edge = ("#6fe9cbc8", "#dcfff6") if is_held else ("#9fdcff30", "#c8ecff90")
            pen.rounded_rectangle((left, top, left + 290, top + 270), 24, fill, edge, 8)
    x, y = 1205, 750
    for foot in x - 35, x + 35:
        pen.line((foot, y + 80, foot, y + 150), "#f09a00", 22)
    pen.rounded_rectangle((x - 100, y - 110, x + 100, y + 105), 95, colour(1))
    for eye in x - 15, x + 55:
        pen.ellipse((eye - 10, y - 35, eye + 10, y + 5), "#1b1630")
    pen.arc((x - 5, y + 5, x + 45, y + 45), 20, 160, "#1b1630", 8)
    picture.resize((1200, 630), Image.Resampling.LANCZOS).save(
        folder / "preview.png", optimize=True
    )
