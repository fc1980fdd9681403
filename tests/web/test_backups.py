import json
import sqlite3
from contextlib import closing

import pytest

from bokbulbok.store import default_path

from support import LINK, ask, file_of


def plant(content):
    default_path().parent.mkdir()
    default_path().write_bytes(content)


def test_starting_afresh_gives_an_empty_wallet():
    plant(b"notes " * 100)
    ask("backups.start_afresh")
    assert ask("wallet.overview", 9, 0, [[], []])["is_empty"]


@pytest.mark.parametrize("text", [LINK, '[{"games": ['], ids=["no backup", "cut short"])
def test_a_refused_backup_leaves_the_damaged_file(text):
    plant(b"notes " * 100)
    assert ask("backups.start_from_backup", file_of(text.encode()))["title"]
    assert default_path().read_bytes() == b"notes " * 100


def test_a_sound_file_is_never_erased():
    ask("keeping.keep", ask("tickets.read_paste", LINK))
    ask("backups.start_afresh")
    assert len(json.loads(ask("wallet.backup"))) == 1


def test_nor_is_one_from_a_newer_version():
    plant(b"")
    with closing(sqlite3.connect(default_path())) as database:
        database.execute("PRAGMA user_version = 99")
    before = default_path().read_bytes()
    ask("backups.start_afresh")
    assert default_path().read_bytes() == before
