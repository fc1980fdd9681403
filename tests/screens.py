"""Playing the full-screen mode under Textual's Pilot."""

import asyncio
import re
from contextlib import asynccontextmanager
from functools import wraps

import pytest
from rich.cells import cell_len
from textual import events

from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive
from bokbulbok.tui.app import Bokbulbok
from bokbulbok.tui.session import Session

from support import HANGUL, data_file, korean

NOW = korean("2026-08-24 09:00")
in_both_languages = pytest.mark.parametrize("language", Language)

# Key caps, names and commands are written the same in Korean.
_NOT_ENGLISH = r"Esc|Ctrl|QR|NH|\[ERROR\]|bokbulbok .*|https?:\S+|\S*\d{12}\S*"


def piloted(test):
    return wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


class Player:
    is_in_one_language = True

    def __init__(self, pilot):
        self.pilot, self.app, self.session = pilot, pilot.app, pilot.app.session

    @property
    def text(self):
        """The screen, which on every look must be all in one language."""
        # The public way, `export_screenshot`, spends most of its time on making an SVG.
        text = "\n".join(row.text for row in self.app.screen._compositor.render_strips())
        if not self.is_in_one_language:
            return text
        if self.session.language is Language.KOREAN:
            assert not re.findall("[A-Za-z]{2,}", re.sub(_NOT_ENGLISH, "", text)), text
        else:
            assert not HANGUL.search(text), text
        return text

    async def sees(self, korean, english=None):
        wanted = english if english and self.session.language is Language.ENGLISH else korean
        for _ in range(400):
            if wanted in self.text:
                return
            await self.pilot.pause(0.025)
        pytest.fail(f"{wanted!r} never showed in:\n{self.text}")

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def type(self, text):
        """All at once, as a fast typist would; Pilot's own presses each wait for the screen."""
        for letter in text:
            self.app.post_message(
                events.Key({"\r": "enter", " ": "space"}.get(letter, letter), letter)
            )
        await self.pilot.pause()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def click(self, text, last=False):
        await self.sees(text)
        rows = [(y, line) for y, line in enumerate(self.text.splitlines()) if text in line]
        y, line = rows[-1 if last else 0]
        await self.pilot.click(offset=(cell_len(line[: line.index(text)]), y))


@asynccontextmanager
async def playing(
    page=None, language=Language.KOREAN, length=None, download=None, seed="2026", size=(80, 24)
):
    session = Session(language, Archive(data_file(), download), lambda: NOW, seed)
    async with Bokbulbok(session, page, length).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)
