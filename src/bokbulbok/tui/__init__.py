"""The full-screen mode. It holds no rules of its own."""

import os

# Textual reads these as it is imported. Under the Kitty protocol iTerm2 is reported to drop Hangul.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
os.environ.pop("TEXTUAL_THEME", None)
