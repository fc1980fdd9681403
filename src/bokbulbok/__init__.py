"""Two Korean games of luck: `bokbulbok.bridge` and `bokbulbok.lotto`."""

from bokbulbok.errors import IllegalArgumentError, IllegalStateError

__all__ = ["IllegalArgumentError", "IllegalStateError"]
__version__ = "3.0.0"
