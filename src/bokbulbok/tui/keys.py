"""A screen has one list of keys, which both answers presses and fills the bar that names them."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text as RichText
from textual import events
from textual.widgets import Static

from bokbulbok.messages import Language, Text, word
from bokbulbok.parsing import HANGUL_KEYS
from bokbulbok.tui.theme import QUIET, STRONG

_SCREEN_KEYS = HANGUL_KEYS | dict(zip("ACFKLMNWX", "ㅁㅊㄹㅏㅣㅡㅜㅈㅌ", strict=True))
# By name, which is the same whether a jamo stands alone, opens a syllable or closes one.
_KEY_OF_JAMO = {
    unicodedata.name(jamo).split()[-1]: key.lower()
    for key, jamos in _SCREEN_KEYS.items()
    for jamo in jamos
}


class Key(NamedTuple):
    """`names` are Textual's, split by spaces. A key without a `label` stays off the bar."""

    names: str
    action: Callable[[], object]
    cap: Text = ""
    label: Text = ""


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


class KeyBar(Static):
    """Clicking a key's name does what the key does."""

    _keys: Sequence[Key] = ()

    def show(self, keys: Sequence[Key], language: Language) -> None:
        """Show the keys that have a label."""
        self._keys = [key for key in keys if key.label]
        parts = []
        for at, key in enumerate(self._keys):
            cap, label = word(key.cap, language), word(key.label, language)
            parts.append(RichText.assemble((cap, STRONG), " ", (label, QUIET)))
            parts[-1].stylize(Style.from_meta({"key": at}))
        self.update(RichText("   ").join(parts))

    def key_at(self, event: events.Click) -> Key | None:
        """Return the key whose name was clicked, if any."""
        return dict(enumerate(self._keys)).get(event.style.meta.get("key", -1))
