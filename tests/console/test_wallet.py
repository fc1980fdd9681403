import json
import re
import shlex
import subprocess
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from rich.cells import cell_len

from bokbulbok.console.wallet import wallet as wallet_command
from bokbulbok.errors import BokbulbokError
from bokbulbok.messages import Language
from bokbulbok.official.rounds import (
    drawn_at,
    korean_time,
    latest_round,
    round_to_keep_for,
)
from bokbulbok.store import default_path
from bokbulbok.wallet import keeping

from support import (
    LINK,
    PROGRAM,
    ROOT,
    SERIAL,
    data_file,
    item,
    keep,
    korean,
    memory_console,
    read_tickets,
    reply,
    result,
    run,
    run_process,
    service,
)

LATEST = latest_round(korean_time()) - 1
RECENT_LINK = LINK.replace("v=1238", f"v={LATEST}")
FIRST, FIFTH, LOSER = "2 13 18 32 38 42", "1 2 13 18 44 45", "1 3 4 5 6 7"


def wallet(*arguments, **settings):
    done = run("wallet", *arguments, **settings)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) if "--json" in arguments else done.stdout


def hold(text):
    return keeping.add(data_file(), keeping.dated(read_tickets(text).slips))[0].added


def run_wallet(console, now, new=False):
    wallet_command(
        console, Namespace(new=new, notify=False, json=False, offline=True), lambda: korean(now)
    )


def news_on(day):
    console = memory_console(language=Language.ENGLISH)
    run_wallet(console, f"{day} 12:00", new=True)
    return console.stdout.getvalue()


def test_an_empty_wallet_says_how_to_begin_and_stores_nothing():
    assert "wallet add" in wallet()
    assert (wallet("--new"), wallet("list", "--json"), wallet("--json")["wins"]) == ("", [], [])
    assert not default_path().exists()


def test_from_adding_to_claiming():
    assert "미확인" in wallet("add", RECENT_LINK)
    repeated = wallet("add", RECENT_LINK).splitlines()
    assert repeated[0].startswith("(이미 있음)")
    assert "이미 지갑에" in repeated[-2]
    assert "--again" not in repeated[-1]
    with service(reply(item(LATEST))) as server:
        assert "받을 당첨금 54,641,807원" in wallet(**server.environment)
    report, checked = wallet("--json"), json.loads(run("check", RECENT_LINK, "--json").stdout)
    assert set(checked) - set(report) == {"cautions", "games", "skipped"}
    assert report["wins"] == [win | {"slip": 1, "claimed": False} for win in checked["wins"]]
    assert "수령함" in wallet("claim", 1)
    report = wallet("--json")
    assert report["claimable"] == 0
    assert report["won"] == 54_641_807
    assert report["wins"][0]["claimed"] is True
    wallet("claim", "#1", "--undo")
    assert wallet("--json")["claimable"] == 54_641_807


def test_a_ticket_with_no_round_is_for_the_one_on_sale_and_that_is_said():
    assert f" {round_to_keep_for(korean_time())}회(" in wallet("add", FIFTH)
    assert "9000-9002회" in wallet("add", FIFTH, "--round", "9000-9002")
    assert len(wallet("list", "--json")) == 4


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["add"], f"{FIFTH}\n1 2 3 4 5"),
        (["add"], "지난 1237회는 꽝\n5 6 7 8 9 10"),
        (["add", "--round", "1-9999"], f"{FIFTH}\n" * 11),
        (["claim", 1, 7], ""),
        (["remove", 1, 10**30], ""),
    ],
    ids=["a broken ticket", "a doubtful round", "too many", "claim no slip", "remove no slip"],
)
def test_a_command_that_fails_changes_nothing(arguments, typed):
    hold(LINK)
    before = keeping.slips_in(data_file())
    done = run("wallet", *arguments, typed=typed)
    assert done.returncode == 1
    assert "[ERROR]" in done.stderr
    assert keeping.slips_in(data_file()) == before


def test_the_list_is_a_backup_and_a_removed_slip_can_be_added_back(tmp_path):
    hold(f"{LINK}\n1237회 [총무] A 자동: {FIFTH}")
    wallet("claim", 1)
    backup = wallet("list", "--json")
    assert backup[1] == {
        "id": 2,
        "round": 1237,
        "claimed": False,
        "scanned": False,
        "games": [{"numbers": [1, 2, 13, 18, 44, 45], "label": "1237회 [총무] A 자동"}],
    }
    elsewhere = {"BOKBULBOK_HOME": str(tmp_path / "elsewhere")}
    for _ in range(2):
        wallet("add", typed=json.dumps(backup), **elsewhere)
    assert wallet("list", "--json", **elsewhere) == backup
    wallet("add", wallet("remove", 1).strip())
    assert wallet("list", "--json") == [backup[1], backup[0] | {"id": 3}]


def test_a_round_that_cannot_be_had_is_named_and_is_no_loss():
    hold(LINK)
    for arguments in [], ["--new"]:
        done = run("wallet", *arguments)
        assert done.returncode == 1
        assert done.stderr[:13] == "[ERROR] 1238회"
        assert "낙첨" not in done.stdout
    assert "낙첨" not in wallet("list")


def test_news_is_printed_once_and_a_deadline_once_more():
    keep(result(1237), result())
    hold(f"1237회 {LOSER}\n1238회 {FIFTH}")
    hold(f"1237회 {FIFTH}")
    wallet("claim", 3)
    assert "Round 1238" not in news_on("2026-08-21")
    wallet("list"), wallet()
    news = news_on("2026-08-24")
    assert "Round 1238" in news
    assert "5,000 won" in news
    assert "1237" not in news
    assert news_on("2026-08-25") == news_on("2027-07-23") == ""
    assert news_on("2027-07-24").startswith("Slip #2 has 30 days or fewer")
    assert news_on("2027-07-25") == ""


@pytest.mark.parametrize(("day", "is_ahead"), [("2027-08-23", True), ("2027-08-24", False)])
def test_a_new_result_near_its_deadline_is_shown_once(day, is_ahead):
    keep(result())
    hold(f"1238회 {FIFTH}")
    news = news_on(day)
    assert news.count("[02]") == 1
    assert ("30 days or fewer" in news) == is_ahead


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("command", ["--new", "remove 1"])
def test_nothing_is_marked_or_removed_until_it_was_written_out(command):
    keep(result())
    hold(LINK)
    with open("/dev/full", "w") as full:
        subprocess.run(
            [PROGRAM, "wallet", *command.split()], stdout=full, stderr=subprocess.DEVNULL
        )
    assert "1238회" in wallet("--new")


@pytest.mark.parametrize("language", Language)
def test_a_full_wallet_fits_one_screen_with_the_most_urgent_first_and_the_best_prize(language):
    keep(*map(result, range(1101, 1239)))
    hold("\n".join(f"{round}회 A {FIFTH}\nB {FIFTH}" for round in range(1260, 1099, -1)))
    hold(f"1230회 A {FIRST}\nB {FIRST}")
    console = memory_console(language=language)
    with pytest.raises(BokbulbokError, match="1100회"):
        run_wallet(console, "2026-08-24 09:00")
    lines = console.stdout.getvalue().splitlines()
    assert len(lines) <= 23
    assert max(map(cell_len, lines)) <= 80
    assert re.findall(r"#\d+ \D*(\d+)", "".join(lines)) == ["1184", "1185", "1186", "1187", "1230"]


def test_the_same_slips_added_at_once_are_kept_once():
    with ThreadPoolExecutor(4) as pool:
        adds = list(pool.map(lambda _: run_process("wallet", "add", LINK), range(4)))
    assert [done.returncode for done in adds] == [0] * 4, adds
    assert len(wallet("list", "--json")) == 1


def test_a_large_add_says_a_line_for_each_round_and_its_winners():
    keep(*map(result, range(LATEST - 12, LATEST + 1)))
    typed = "".join(f"{LATEST - ago}회\n" + f"{LOSER}\n" * 14 for ago in range(13)) + FIFTH
    shown = wallet("add", typed=typed).splitlines()
    assert (len(shown), shown[-1]) == (13 + 2 + 2, "지갑에 넣었습니다: 183게임")
    assert "15게임: 5등 5,000원" in shown[0]


def test_undoing_a_removal_keeps_what_was_notified_and_an_equal_slip():
    keep(result(LATEST))
    hold(f"{LATEST}회 {FIFTH}\n" * 2)
    assert "5등 2게임 총 10,000원" in wallet("--new")
    removed = run("wallet", "remove", 2)
    assert "wallet add --again" in removed.stderr
    wallet("add", "--again", typed=removed.stdout)
    assert (wallet("--new"), len(wallet("list", "--json"))) == ("", 2)


def test_an_empty_backup_restores_and_so_does_one_over_20_megabytes():
    assert "빈 백업" in wallet("add", typed="[]")
    game = {"numbers": [1, 2, 3, 4, 5, 7], "label": "가" * 4000}
    backup = [{"id": at, "round": 9000, "claimed": False, "games": [game]} for at in range(1, 900)]
    assert len(json.dumps(backup)) > 20 * 2**20
    wallet("add", typed=json.dumps(backup))
    assert wallet("list", "--json") == backup


@pytest.mark.parametrize("command", ["--new", "remove 1"])
def test_with_the_output_closed_nothing_is_marked_or_removed(command):
    keep(result())
    hold(LINK)
    assert subprocess.run(f"'{PROGRAM}' wallet {command} >&- 2>&-", shell=True).returncode == 1
    assert "1238회" in wallet("--new")


SECOND = "2 13 18 22 32 38"


def commands_in(text):
    return [shlex.split(command) for command in re.findall(": bokbulbok wallet (.*)", text)]


def numbers():
    slips = wallet("list", "--json")
    return [[" ".join(map(str, game["numbers"])) for game in slip["games"]] for slip in slips]


def test_the_suggested_command_adds_only_what_was_left_out_and_the_screen_says_so():
    keep(result())
    hold(LINK)
    said = wallet("add", typed=f"1238회\nA 가 {LOSER}\nB 가 {SECOND}")
    assert f"넣지 않았습니다: 복권 1장(1게임)\n  1238회 · {SECOND}\n" in said
    assert numbers()[1:] == [[LOSER]]
    [command] = commands_in(said)
    wallet(*command)
    assert numbers()[1:] == [[LOSER], [SECOND]]
    assert f"#3 1238회 2등 {SECOND}: 다른 복권 #1에도" in wallet()


def test_a_link_is_added_again_only_if_it_has_no_serial():
    hold(LINK)
    assert "이미 지갑에" in wallet("add", LINK, "--again")
    [command] = commands_in(wallet("add", LINK.removesuffix(SERIAL)))[:1]
    wallet(*command)
    assert [slip["scanned"] for slip in wallet("list", "--json")] == [True, True]


def test_weeks_that_were_left_out_are_offered_again_as_a_range():
    hold(f"9000회 {LOSER}\n9001회 {LOSER}")
    said = wallet("add", LOSER, "--round", "9000-9002")
    assert commands_in(said) == [["add", LOSER, "--round", "9000-9001", "--again"]]


def test_a_second_real_slip_with_the_same_numbers_is_kept_with_no_warning():
    keep(result())
    for link in LINK, LINK.replace(SERIAL, "1234567890"):
        wallet("add", link)
    assert wallet("--json")["won"] == 2 * 54_641_807
    assert "중복" not in wallet()
    assert SERIAL.encode() not in default_path().read_bytes()


def test_a_newer_backup_brings_its_cashed_mark():
    keep(result())
    hold(LINK)
    [slip] = wallet("list", "--json")
    assert "수령 완료로 표시: #1 1238회  2등 1게임, 5등 1게임 총 54,641,807원" in wallet(
        "add", typed=json.dumps([slip | {"claimed": True}])
    )
    assert wallet("--json")["claimable"] == 0


def test_a_slip_cannot_be_cashed_before_its_draw_not_even_by_a_backup():
    hold(f"9000회 {LOSER}")
    assert run("wallet", "claim", 1).returncode == 1
    [slip] = wallet("list", "--json")
    wallet("add", typed=json.dumps([slip | {"claimed": True}]))
    assert wallet("list", "--json") == [slip]


def test_a_slip_with_only_its_fifth_prize_cashed_is_named_and_not_marked():
    keep(result())
    hold(f"1238회 {FIFTH}")
    wallet("claim", 1)
    assert "표시하지 않음: #2 1238회  2등 1게임, 5등 1게임 총 54,641,807원" in wallet("add", LINK)
    assert wallet("--json")["claimable"] == 54_641_807


@pytest.mark.parametrize("choice", [0, 1])
def test_a_doubtful_round_is_asked_about_with_commands_that_work(choice):
    text = f"모임,이름,번호\n{drawn_at(LATEST).date()},가 팀,{FIFTH}"
    keep(result(LATEST))
    done = run("wallet", "add", typed=text)
    assert done.returncode == 1
    wallet(*commands_in(done.stderr)[choice])
    [slip] = wallet("list", "--json")
    assert slip["round"] == [round_to_keep_for(korean_time()), LATEST][choice]
    assert slip["games"][0]["label"] == "가 팀"


def test_a_corrected_prize_on_a_cashed_slip_asks_about_the_mark():
    run("draws", "import", "1238회 2 13 18 32 38 42 + 23")
    hold(f"1238회 {SECOND}")
    wallet("claim", 1)
    wallet("--new")
    keep(result())
    assert "수령 표시를 취소" in wallet("--new")


def test_check_counts_a_scanned_slip_once_in_two_copies_and_a_link():
    keep(result())
    wallet("add", LINK)
    wallet("add", f"1238회 {FIRST}")
    copies = sorted(default_path().parent.glob("wallet-*.json"))
    checked = json.loads(run("check", *copies, LINK, "--json").stdout)
    assert len(copies) == 2
    assert len(checked["games"]) == len(read_tickets(LINK).tickets) + 1


def test_the_manuals_start_up_line_keeps_the_news_while_its_output_is_hidden():
    keep(result())
    hold(LINK)
    line = re.search(
        r"(?m)^.*&& bokbulbok wallet --new$", (ROOT / "docs/wallet.md").read_text("utf-8")
    )[0]
    hidden = subprocess.run(
        ["sh", "-c", line.replace("bokbulbok", shlex.quote(str(PROGRAM)))], capture_output=True
    )
    assert (hidden.stdout, hidden.stderr) == (b"", b"")
    assert "2등" in wallet("--new")
