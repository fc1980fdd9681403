"""The full screen's colours."""

from textual.theme import Theme

from bokbulbok.painting import Palette
from bokbulbok.reports.blocks import Role

ACCENT = "#ffc857"
GLASS = "#6cc5e8"
GOOD = "#7ddc8f"
BAD = "#ff7b72"
QUIET = "#8794ab"
STRONG = f"bold {ACCENT}"
PALETTE: Palette = {
    Role.STRONG: "bold",
    Role.HIGHLIGHT: STRONG,
    Role.QUIET: QUIET,
    Role.WIN: f"bold {GOOD}",
    Role.WARNING: f"bold {BAD}",
}

THEME = Theme(
    "bokbulbok",
    primary=ACCENT,
    secondary=QUIET,
    error=BAD,
    success=GOOD,
    foreground="#e6ebf5",
    background="#0f1626",
    surface="#1a2439",
    panel="#222f4a",
)
