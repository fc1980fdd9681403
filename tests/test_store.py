import json
import os
import re
import resource
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest

from bokbulbok import daily
from bokbulbok.actions.wallet import claim, remove
from bokbulbok.errors import StoreError
from bokbulbok.official.rounds import korean_time
from bokbulbok.store import default_path, transaction
from bokbulbok.wallet import keeping

from support import (
    LINK,
    PROGRAM,
    ROOT,
    data_file,
    item,
    keep,
    read_tickets,
    reply,
    result,
    run,
    run_process,
    stored,
    terminal,
)


def sql(script):
    default_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(default_path())) as database:
        database.executescript(script)


def history(name, rounds):
    Path(name).write_bytes(reply(*map(item, rounds)))
    return name


def test_format_1_opens():
    """Written out in full, so that a change to the format cannot change this file too.

    Version 1.0.0 could store an impossible fourth prize, and a round before its draw.
    """
    sql("""
        PRAGMA application_id = 1112492866; PRAGMA user_version = 1;
        CREATE TABLE draws (round INTEGER PRIMARY KEY, n1, n2, n3, n4, n5, n6, bonus,
                            prize1, prize2, prize3, prize4, prize5);
        INSERT INTO draws VALUES (1238, 2, 13, 18, 32, 38, 42, 22, 900, NULL, NULL, 7, 5000);
        INSERT INTO draws VALUES (9000, 1, 2, 3, 4, 5, 6, 7, NULL, NULL, NULL, NULL, NULL);
        CREATE TABLE daily (day TEXT PRIMARY KEY, crossed, attempts, aided);
        INSERT INTO daily VALUES ('2026-08-22', 1, 7, 0);
    """)
    assert daily.records(data_file()) == {date(2026, 8, 22): (True, 7, False)}
    assert stored(data_file()) == {1238: result(prizes=[900, 0, 0, 0, 5000], source="imported")}


def test_reading_creates_and_changes_nothing():
    assert stored(data_file()) == {}
    assert not default_path().parent.exists()
    default_path().parent.mkdir()
    default_path().touch()
    assert (stored(data_file()), default_path().read_bytes()) == ({}, b"")


def cut_short():
    default_path().write_bytes(default_path().read_bytes()[:-5000])


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda: sql("PRAGMA user_version = 4"), "더 새로운 버전"),
        (lambda: default_path().write_text("notes " * 100), "손상"),
        (cut_short, "손상"),
        (lambda: sql("PRAGMA user_version = 0; PRAGMA application_id = 0"), "손상"),
        (lambda: sql("DROP TABLE draws"), "손상"),
        (lambda: sql("UPDATE draws SET bonus = 99"), "손상"),
    ],
    ids=["newer", "text", "cut short", "another program's", "table dropped", "bad ball"],
)
def test_a_newer_or_damaged_file_is_left_untouched(spoil, error):
    keep(*map(result, range(900, 1239)))
    spoil()
    before = default_path().read_bytes()
    for arguments in (["check", LINK], ["draws", "import", history("one.json", [1])]):
        done = run(*arguments)
        assert (done.returncode, done.stdout) == (1, "")
        assert error in done.stderr
        assert str(default_path()) in done.stderr
    assert default_path().read_bytes() == before


def test_a_folder_that_cannot_be_made():
    default_path().parent.touch()
    done = run("draws", "import", history("one.json", [1]))
    assert done.returncode == 1
    assert "사용할 수 없습니다" in done.stderr


def test_a_kill_in_the_middle_loses_nothing():
    keep(*map(result, range(1, 1239)))
    code = (
        "import os; from bokbulbok import store\n"
        "with store.transaction(store.DataFile(store.default_path()), write=True) as database:\n"
        "    database.execute('PRAGMA cache_size = 1')\n"  # So that the changes reach the file.
        "    database.execute('UPDATE draws SET prize1 = 1')\n"
        "    os.kill(os.getpid(), 9)"
    )
    before = default_path().read_bytes()
    assert subprocess.run([sys.executable, "-c", code]).returncode == -9
    assert default_path().read_bytes() != before
    assert list(stored(data_file()).values()) == list(map(result, range(1, 1239)))


def test_a_full_disk_loses_nothing(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # The limit would cut cached bytecode short.
    keep(result())
    size = default_path().stat().st_size + 4096
    done = subprocess.run(
        [PROGRAM, "draws", "import", history("all.json", range(1, 1237, 2))],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1
    assert "디스크" in done.stderr
    assert stored(data_file()) == {1238: result()}


def test_imports_at_the_same_time_lose_nothing():
    names = [history(f"{start}.json", range(start, 1201, 8)) for start in (1, 3, 5, 7)]
    with ThreadPoolExecutor(4) as pool:
        imports = list(pool.map(lambda name: run_process("draws", "import", name), names))
    assert [done.stderr for done in imports] == [""] * 4
    assert list(stored(data_file())) == list(range(1, 1201, 2))


@contextmanager
def locked():
    keep(result())
    with closing(sqlite3.connect(default_path(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


@pytest.mark.parametrize("is_interrupted", [False, True], ids=["released", "Ctrl-C"])
def test_waiting_for_another_process_is_said_and_can_be_stopped(is_interrupted):
    with locked() as other, terminal("check", LINK) as screen:
        screen.wait_for("기다립니다")
        screen.type("\x03") if is_interrupted else other.execute("COMMIT")
        assert screen.finish() == (130 if is_interrupted else 0)


@pytest.mark.parametrize("write", [False, True], ids=["reading", "writing"])
def test_a_lock_that_lasts_is_named(write):
    with locked(), pytest.raises(StoreError, match="다른 프로그램이"):
        transaction(data_file(), write=write, wait=0.2).__enter__()


@pytest.fixture
def format_1():
    """A file that version 1.0.0 made, with two draws and three days' records."""
    default_path().parent.mkdir()
    default_path().write_bytes((ROOT / "tests/format-1.sqlite3").read_bytes())
    default_path().chmod(0o644)
    yield default_path().read_bytes()
    assert stored(data_file()) == {
        1237: result(1237, prizes=[], source="imported"),
        1238: result(source="imported"),
    }
    assert query("SELECT * FROM daily") == [
        ("2026-08-21", 1, 2, 0),
        ("2026-08-22", 1, 1, 1),
        ("2026-08-23", 0, 1, 0),
    ]


def query(statement):
    with closing(sqlite3.connect(default_path())) as database:
        return database.execute(statement).fetchall()


def mode():
    return default_path().stat().st_mode & 0o777


def test_reading_an_old_file_leaves_it_untouched(format_1):
    for arguments in ["check", LINK], ["wallet"], ["wallet", "--new"], ["wallet", "list"]:
        assert run(*arguments).returncode == 0
    assert (default_path().read_bytes(), mode()) == (format_1, 0o644)


def test_the_first_writes_migrate_even_at_the_same_time(format_1):
    with ThreadPoolExecutor(3) as pool:
        adds = list(pool.map(lambda n: run_process("wallet", "add", f"1,2,3,4,5,{n}"), [7, 8, 9]))
    assert [done.stderr for done in adds] == [""] * 3
    assert (query("PRAGMA user_version"), mode()) == ([(3,)], 0o600)
    assert query("SELECT n6 FROM games ORDER BY n6") == [(7,), (8,), (9,)]


def test_a_migration_killed_half_way_is_undone_and_can_be_done_again(format_1):
    code = (
        "import os; from bokbulbok import store\n"
        "with store.transaction(store.DataFile(store.default_path()), write=True) as database:\n"
        "    database.execute('PRAGMA cache_size = 1')\n"
        "    database.executemany('INSERT INTO slips (round, claimed) VALUES (1, 0)', [()]*9999)\n"
        "    os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == -9
    assert default_path().read_bytes() != format_1
    assert run("wallet", "list", "--json").stdout == "[]\n"
    assert query("PRAGMA user_version") == [(1,)]
    assert run("wallet", "add", LINK).returncode == 0


# The wallet in both files of format 2. The third slip was removed, and all were notified.
WALLET = """[
    {"id": 1, "round": 1238, "claimed": false,
     "games": [{"numbers": [2, 13, 18, 32, 38, 42], "label": "1238회 가"}]},
    {"id": 2, "round": 1252, "claimed": true,
     "games": [{"numbers": [2, 13, 18, 32, 38, 45], "label": "1252회"}]},
    {"id": 4, "round": 1252, "claimed": false,
     "games": [{"numbers": [2, 13, 18, 22, 32, 38], "label": "A"},
               {"numbers": [1, 2, 13, 18, 44, 45], "label": "B"}]}
]"""


@pytest.fixture(params=["1.2.0", "1.3.0"])
def format_2(request, built_in_draws):
    """A file that a release made. An import gave it a wrong round 1238, and a round 1252."""
    default_path().parent.mkdir()
    default_path().write_bytes((ROOT / f"tests/format-2-by-{request.param}.sqlite3").read_bytes())


def test_format_2_opens_whole_before_and_after_it_is_migrated(format_2):
    for version in 2, 3:
        assert json.loads(run("wallet", "list", "--json").stdout) == json.loads(WALLET)
        assert query("PRAGMA user_version") == [(version,)]
        assert stored(data_file())[1252].source == "imported"
        run("wallet", "claim", 2)
    run("wallet", "add", LINK)
    assert query("SELECT max(id) FROM slips") == [(5,)]


def test_a_wrong_round_that_a_release_stored_stays_and_its_correction_is_news(format_2):
    news = run("wallet", "--new").stdout
    assert "1238회 결과가 정정" in news
    assert "1등" in news
    assert "1252회" not in news
    assert run("wallet", "--new").stdout == ""
    assert query("SELECT n1, source FROM draws WHERE round = 1238") == [(1, "imported")]


def test_a_new_file_is_its_owners_alone():
    keep(result())
    assert mode() == 0o600


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET n1 = 99",
        "DELETE FROM games",
        "UPDATE slips SET round = 0",
        "UPDATE slips SET told = 1, told_of = 'x'",
        "UPDATE slips SET told = 1, told_of = ''",
        "UPDATE slips SET told = 1, told_of = x'31'",
        "UPDATE slips SET told = 1, told_of = '1 1 1 1 1 1 1'",
    ],
)
def test_a_damaged_wallet_is_reported_with_the_way_to_restore_it(damage):
    run("wallet", "add", LINK)
    sql(damage)
    done = run("wallet")
    assert done.returncode == 1
    assert "손상" in done.stderr
    assert re.search(r"bokbulbok wallet add \S+-copy-1\.json\n$", done.stderr)


def copies():
    return {path.name: path for path in default_path().parent.glob("wallet*")}


def test_each_change_writes_a_private_copy_and_the_latest_ten_are_kept():
    keeping.add(data_file(), keeping.dated(read_tickets(LINK).slips))
    for number in range(10):
        claim(data_file(), [1], number % 2 == 0, korean_time())
    remove(data_file(), [1])
    remove(data_file(), [])
    names = [f"wallet-{date.today()}-copy-{number}.json" for number in range(3, 13)]
    assert set(copies()) == set(names)
    assert {path.stat().st_mode & 0o777 for path in copies().values()} == {0o600}
    wallets = [json.loads(copies()[name].read_text()) for name in names[-3:]]
    assert [[slip["claimed"] for slip in each] for each in wallets] == [[True], [False], []]


def test_a_change_whose_copy_cannot_be_written_is_not_made():
    run("wallet", "add", LINK)
    default_path().with_name("wallet.tmp").mkdir()
    done = run("wallet", "remove", 1)
    assert (done.returncode, "[ERROR]" in done.stderr) == (1, True)
    assert len(keeping.slips_in(data_file())) == 1


def shell(script):
    path = os.pathsep.join([str(Path(PROGRAM).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    subprocess.run(["sh", "-ec", script], cwd=default_path().parent, env=environment, check=True)


def emptied():
    default_path().write_bytes(b"")


def overwritten_by_a_tls_alert():
    with default_path().open("r+b") as file:
        file.seek(5)
        file.write(b"\x17\x03\x03\x00\x13" + b"\xa7" * 19)


@pytest.mark.parametrize("spoil", [emptied, overwritten_by_a_tls_alert])
def test_the_command_in_the_error_restores_the_newest_copy(spoil, monkeypatch, tmp_path):
    monkeypatch.setenv("BOKBULBOK_HOME", str(tmp_path / "Kim's files"))
    run("wallet", "add", LINK)
    run("wallet", "claim", 1)
    held = keeping.slips_in(data_file())
    spoil()
    damaged = default_path().read_bytes()
    for command in ["wallet"], ["wallet", "list", "--json"], ["wallet", "add", LINK]:
        done = run(*command)
        assert (done.returncode, done.stdout) == (1, "")
        assert f"wallet-{date.today()}-copy-2.json" in done.stderr
    shell(done.stderr.splitlines()[-1])
    assert keeping.slips_in(data_file()) == held
    assert [path.read_bytes() for path in default_path().parent.glob("*.damaged-*")] == [damaged]


def test_the_changelog_repairs_a_file_whose_header_a_download_overwrote():
    keep(*map(result, range(1000, 1239)))
    keeping.add(data_file(), keeping.dated(read_tickets(LINK).slips))
    before = keeping.slips_in(data_file()), stored(data_file())
    overwritten_by_a_tls_alert()
    with pytest.raises(StoreError):
        keeping.slips_in(data_file())
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    shell(re.search(r"Repairing a data file.*?```sh\n(.*?)```", changelog, re.S)[1])
    assert query("PRAGMA integrity_check") == [("ok",)]
    assert (keeping.slips_in(data_file()), stored(data_file())) == before
    assert claim(data_file(), [1], True, korean_time()).after[0].claimed
