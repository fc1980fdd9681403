"""The catalogue: every sentence a user sees, in Korean and English, one file per subject.

A sentence is a `str.format` template with two additions: a fact can itself be a message, and
`{count:game/games}` picks the English singular or plural.
"""

from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from string import Formatter
from typing import NamedTuple


class Language(StrEnum):
    KOREAN = "ko"
    ENGLISH = "en"


class Message(Enum):
    """The base of each subject's enum, whose members are `NAME = korean, english`."""

    def __init__(self, korean: str, english: str) -> None:
        self.templates = {Language.KOREAN: korean, Language.ENGLISH: english}

    def __call__(self, **facts: object) -> "Phrase":
        return Phrase(self, facts)


class Phrase:
    """A message with its facts, not yet in any language."""

    def __init__(self, message: Message, facts: Mapping[str, object]) -> None:
        self.message = message
        self.facts = facts


Text = Message | Phrase | str


class _PluralFormatter(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        one, slash, many = format_spec.partition("/")
        if slash:
            return one if value == 1 else many
        return format(value, format_spec)


def word(text: Text, language: Language) -> str:
    """Put a message into words. A plain string is data, and is the same in every language."""
    if isinstance(text, str):
        return text
    if isinstance(text, Message):
        return text.templates[language]
    facts = {
        name: word(fact, language) if isinstance(fact, Message | Phrase) else fact
        for name, fact in text.facts.items()
    }
    return _PluralFormatter().format(text.message.templates[language], **facts)


# What a front end says after a message, since only it knows what its user can do about that.
Advice = Mapping[Message, Message]


def advised(texts: Iterable[Text], advice: Advice) -> list[Text]:
    """Return the texts, and then the advice for any of them, which can use that text's facts."""
    texts = list(texts)
    phrases = (text() if isinstance(text, Message) else text for text in texts)
    facts = {each.message: each.facts for each in phrases if isinstance(each, Phrase)}
    return [*texts, *(then(**facts[after]) for after, then in advice.items() if after in facts)]


class Ordinal(NamedTuple):
    """A place in a row, which Korean counts in its own numerals up to the twentieth."""

    number: int

    @property
    def korean(self) -> str:
        """첫 번째, 두 번째, and so on."""
        if self.number > 20:
            return f"{self.number:,}번째"
        units = "", "한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"
        regular = "열" * (self.number // 10) + units[self.number % 10]
        return {1: "첫", 20: "스무"}.get(self.number, regular) + " 번째"
