"""The draws that a fresh install has."""

import csv
import subprocess
import sys

import pytest

from bokbulbok.lotto import Draw, Rank
from bokbulbok.official import built_in
from bokbulbok.official.archive import Archive, look_up
from bokbulbok.official.rounds import drawn_at
from bokbulbok.official.stored_draws import known
from bokbulbok.store import default_path

from support import LINK, ROOT, SHARED, data_file, keep, needs_shared, result, run, stored

pytestmark = pytest.mark.usefixtures("built_in_draws")

SECOND = "check", "2 13 18 22 32 38", "--round", 1238
OTHER_DRAW = Draw(range(1, 7), 7)
LAST = built_in.rounds()[-1]


def test_a_fresh_install_checks_offline_and_stores_nothing():
    assert "받을 당첨금: 54,636,807원" in run(*SECOND).stdout
    assert not default_path().exists()


@pytest.fixture
def damaged_file():
    keep(result(LAST + 1))
    content = default_path().read_bytes()
    default_path().write_bytes(damaged := content[:5] + b"\x17\x03\x03" + content[8:])
    yield
    assert default_path().read_bytes() == damaged


@pytest.mark.parametrize("ticket", [SECOND[1:], [LINK]], ids=["given round", "own round"])
def test_a_damaged_data_file_is_named_but_does_not_stop_their_check(damaged_file, ticket):
    done = run("check", *ticket)
    assert done.returncode == 0
    assert "54,636,807원" in done.stdout
    assert "손상" in done.stdout


def test_it_does_stop_the_check_of_a_round_that_only_it_has(damaged_file):
    done = run(*SECOND[:-1], LAST + 1)
    assert (done.returncode, done.stdout) == (1, "")
    assert "손상" in done.stderr


def test_a_named_source_turns_them_off():
    assert run(*SECOND, BOKBULBOK_SOURCE="mine").returncode == 1


def test_every_line_is_its_own_round_with_lawful_prizes():
    lines = (ROOT / "src/bokbulbok/official/draws.txt").read_text().splitlines()[1:]
    assert [int(line.split()[0]) for line in lines] == list(range(1, LAST + 1))
    results = known(data_file()).values()
    assert [each.round for each in results if each.impossible_ranks or not each.has_prizes] == []


def test_the_manual_says_how_far_they_go():
    assert f"Rounds 1 to {LAST} " in (ROOT / "docs/draws.md").read_text("utf-8")


@needs_shared
def test_they_are_the_real_results():
    results = known(data_file())
    for row in csv.DictReader((SHARED / "lottery/draws.csv").read_text().splitlines()):
        _, draw, prizes, _ = results[int(row["round"])]
        assert [*draw.numbers, draw.bonus] == [int(row[k]) for k in row if k[0] in "nb"]
        assert [prizes.get(rank, 0) for rank in Rank] == [int(row[k]) for k in row if k[0] == "p"]


@pytest.mark.parametrize(
    ("own", "seen"),
    [
        (
            result(draw=OTHER_DRAW, prizes=[]),
            result(draw=OTHER_DRAW, prizes=[0, 0, 0, 50_000, 5000]),
        ),
        (result(prizes=[1_197_258_718]), result()),
    ],
    ids=["other numbers", "the same numbers"],
)
def test_the_operators_round_wins_and_is_filled_only_if_it_agrees(own, seen):
    keep(own)
    assert known(data_file())[1238] == seen
    assert stored(data_file()) == {1238: own}


def test_only_later_rounds_cause_a_download():
    asked, now = [], drawn_at(LAST + 1)
    archive = Archive(data_file(), lambda round: asked.append(round) or [result(LAST + 1)])
    look_up(archive, range(1, LAST + 1), now)
    assert asked == []
    look_up(archive, range(1, LAST + 2), now, also=range(LAST - 50, LAST + 2))
    assert asked == [LAST + 1]
    assert list(stored(data_file())) == [LAST + 1]


def test_an_import_that_contradicts_them_is_refused_whole(tmp_path):
    rows = "round,numbers,bonus", "7,1 2 3 4 5 6,7", "8,1 2 3 4 5 6,7", "1238,2 13 18 32 38 42,22"
    (tmp_path / "a.csv").write_text("\n".join(rows))
    done = run("draws", "import", "a.csv", "--replace", "--lang", "en")
    assert done.returncode == 1
    assert "Round 7-8 differs (source: the built-in draws)." in done.stderr
    assert stored(data_file()) == {}


def test_draws_show_has_them():
    assert f"1-{LAST}" in run("draws", "show").stdout


def rewrite(path):
    script = ROOT / "scripts/build_in_draws.py"
    return subprocess.run([sys.executable, script, path], capture_output=True, text=True)


def test_the_file_is_rewritten_with_the_stored_draws(tmp_path):
    keep(result(LAST + 1), result(LAST + 2, prizes=[]))
    rewrite(tmp_path / "new.txt")
    added = f"{LAST + 1} 2 13 18 32 38 42 22 1197258718 54636807 1418700 50000 5000\n"
    old = (ROOT / "src/bokbulbok/official/draws.txt").read_text()
    assert (tmp_path / "new.txt").read_text() == old + added


def test_it_is_not_rewritten_with_a_gap(tmp_path):
    keep(result(LAST + 2))
    assert f"round {LAST + 1} " in rewrite(tmp_path / "new.txt").stderr
    assert not (tmp_path / "new.txt").exists()


def test_it_takes_nothing_from_the_mirror_or_typed_by_hand(tmp_path):
    keep(result(LAST + 1, prizes=[]), result(LAST + 1, source="mirror"))
    keep(result(LAST + 2, source="typed"))
    rewrite(tmp_path / "new.txt")
    old = (ROOT / "src/bokbulbok/official/draws.txt").read_text()
    assert (tmp_path / "new.txt").read_text() == old
