"""What makes the game's values cheap to import and impossible to spoil. It holds no rule.

The values are named tuples, since importing dataclasses would add a quarter to a game's start-up.
"""

from typing import TypeVar

Value = TypeVar("Value", bound=type)


def always_checked(value: Value) -> Value:
    """Return the named tuple's class, with `_make` and `_replace` going through its constructor."""
    setattr(value, "_make", classmethod(lambda cls, fields: cls(*fields)))  # noqa: B010
    return value
