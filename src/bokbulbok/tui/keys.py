"""A screen has one list of keys, which both answers presses and fills the bar that names them."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.text import Text as RichText
from textual import events

from bokbulbok.messages import Language, Text, word
from bokbulbok.messages.screens import ScreenText
from bokbulbok.parsing import HANGUL_KEYS
from bokbulbok.tui.theme import QUIET, STRONG

_SCREEN_KEYS = HANGUL_KEYS | dict(zip("ACFKLMNWX", "ㅁㅊㄹㅏㅣㅡㅜㅈㅌ", strict=True))
# By name, which is the same whether a jamo stands alone, opens a syllable or closes one.
_KEY_OF_JAMO = {
    unicodedata.name(jamo).split()[-1]: key.lower()
    for key, jamos in _SCREEN_KEYS.items()
    for jamo in jamos
}
# What the bar calls a key, where that is not its name in capitals.
_CAPS: dict[str, Text] = {
    "enter": ScreenText.ENTER,
    "tab": ScreenText.TAB,
    "space": ScreenText.SPACE,
    "escape": "Esc",
    "any": "",
}


class Key(NamedTuple):
    """`names` are Textual's, split by spaces, or "any". A key with no `label` stays off the bar.

    The bar calls a key by its first name, unless it has a `cap`.
    """

    names: str
    action: Callable[[], object]
    label: Text = ""
    cap: Text = ""


def pressed(event: events.Key) -> list[str]:
    """Return the keys behind a press, in lower case. In Hangul mode D, U arrive as one "여"."""
    if not event.is_printable or not event.character or event.character == " ":
        return [event.key]
    keys = []
    for letter in unicodedata.normalize("NFKD", event.character):
        name = unicodedata.name(letter, "")
        is_jamo = name.startswith("HANGUL")
        keys.append(_KEY_OF_JAMO.get(name.split()[-1], letter) if is_jamo else letter.lower())
    return keys


def key_bar(keys: Iterable[Key], language: Language) -> RichText:
    """Return the keys that have a label. A click on one has its name in `style.meta["key"]`."""
    parts = []
    for key in (key for key in keys if key.label):
        name = key.names.split()[0]
        cap = word(key.cap or _CAPS.get(name, name.upper()), language)
        label = word(key.label, language)
        parts.append(RichText.assemble((cap, STRONG), " ", (label, QUIET), meta={"key": name}))
    return RichText("   ").join(parts)
