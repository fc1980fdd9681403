"""Large letters, made of half blocks: a cell is two square dots, one above the other."""

from collections.abc import Sequence

# Five rows of three dots each.
_SMALL = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "W": "#...# #...# #.#.# #.#.# .#.#.",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    " ": ".. .. .. .. ..",
}
# Which of those rows each of the ten repeats. The last is left for a comma's tail.
_STRETCHED = 0, 1, 1, 1, 2, 3, 3, 3, 4
_TALL = {
    ",": ". . . . . . . . # #",
    "낙": "#.....#.. #.....#.. #.....### #.....#.. #####.#.. ......... .######.. ......#.. "
    "......#.. ......#..",
    "첨": "..#.....# #####...# ..#...### .#.#....# #...#...# ......... ..####### ..#.....# "
    "..#.....# ..#######",
    "등": ".#######. .#....... .#######. ......... ######### ......... ..#####.. .#.....#. "
    ".#.....#. ..#####..",
    "원": ".###...# #...#..# .###...# .......# ######.# ..#..### ..#....# .#...... .#...... "
    ".#######",
    "년": "#......# #...#### #......# #...#### ####...# .......# .#.....# .#...... .#...... "
    ".#######",
    "복": ".#.......#. .#########. .#.......#. .#########. .....#..... ########### ........... "
    ".#########. .........#. .........#. .........#. .........#.",
    "불": ".#.......#. .#########. .#.......#. .#########. ........... ########### .....#..... "
    ".#########. .........#. .#########. .#......... .#########.",
}


def large_text(text: str, width: int, may_double: bool = False) -> list[str]:
    """Return the text in large letters, doubled if it may be and still fits; plain if too wide."""
    glyphs = [_glyph(letter) for letter in text.upper()]
    height = max(map(len, glyphs))
    padded = [glyph + ["." * len(glyph[0])] * (height - len(glyph)) for glyph in glyphs]
    dots = [".".join(rows) for rows in zip(*padded, strict=True)]
    if may_double and 2 * len(dots[0]) <= width:
        dots = ["".join(dot * 2 for dot in row) for row in dots for _ in range(2)]
    return _half_blocks(dots) if len(dots[0]) <= width else [text]


def _glyph(letter: str) -> list[str]:
    if letter in _TALL:
        return _TALL[letter].split()
    rows = _SMALL[letter].split()
    return [*(rows[at] for at in _STRETCHED), "." * len(rows[0])]


def _half_blocks(dots: Sequence[str]) -> list[str]:
    """Return an even number of rows of "#" and "." as half as many lines."""
    blocks = {("#", "#"): "█", ("#", "."): "▀", (".", "#"): "▄", (".", "."): " "}
    pairs = zip(dots[::2], dots[1::2], strict=True)
    return ["".join(map(blocks.__getitem__, zip(*pair, strict=True))) for pair in pairs]
