"""Whole games through the real process."""

import os
import subprocess
from pathlib import Path

import pytest

from support import PROGRAM, ROOT, run_process, terminal

TRANSCRIPTS = ROOT / "tests/transcripts"
BRIDGE = ("bridge", "--randoms", "1,0,0")
CROSSED = "게임 성공 여부: 성공\n총 시도한 횟수: 1\n"


def transcript(name):
    """Return the arguments and the lines. A line that starts with ">" is typed."""
    command, *lines = (TRANSCRIPTS / f"{name}.txt").read_text("utf-8").splitlines()
    return command.split()[1:], lines


@pytest.mark.parametrize("name", sorted(path.stem for path in TRANSCRIPTS.glob("*.txt")))
def test_whole_games(name, monkeypatch):
    monkeypatch.chdir(TRANSCRIPTS)
    arguments, lines = transcript(name)
    done = run_process(
        *arguments, typed="".join(f"{line[2:]}\n" for line in lines if line[:1] == ">")
    )
    assert done.stdout.splitlines() == [line for line in lines if line[:1] != ">"]
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name", ["bridge", "bridge-in-english", "lotto"])
def test_on_a_terminal(name):
    arguments, lines = transcript(name)
    shown = [line.removeprefix("> ") for line in lines]
    with terminal(*arguments) as screen:
        for at, line in enumerate(lines):
            if line.startswith(">"):
                screen.wait_for("\n".join(shown[max(at - 10, 0) : at]))
                screen.process.waitnoecho()
                screen.type(f"{shown[at]}\r")
        assert screen.finish() == 0
        assert screen.text.rstrip().splitlines() == shown[-23:]


def test_backspace_erases_a_syllable_and_arrows_move():
    with terminal("lotto") as screen:
        screen.wait_for("구입금액")
        screen.process.waitnoecho()
        screen.type("000원\x7f\x1b[D\x1b[D\x1b[D2\r")
        screen.wait_for("2000\n\n2개를 구매했습니다.")


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 1)])
def test_ctrl_c_and_ctrl_d(key, status):
    with terminal("bridge") as screen:
        screen.wait_for("길이")
        screen.process.waitnoecho()
        screen.type(key)
        assert screen.finish() == status


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_each_question_is_flushed_so_that_a_program_can_play():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["timeout", "20", PROGRAM, *BRIDGE], encoding="utf-8", **pipes) as game:
        for answer in "3UDD":
            next(line for line in game.stdout if "주세요" in line)
            print(answer, file=game.stdin, flush=True)
        assert game.stdout.read().endswith(CROSSED)


def test_input_that_ends_early():
    done = run_process(*BRIDGE, typed="3\nU\n")
    assert (done.returncode, done.stderr) == (1, "[ERROR] 게임이 끝나기 전에 입력이 끝났습니다.\n")


def test_windows_text_and_a_last_line_without_an_end():
    assert run_process(*BRIDGE, typed="\ufeff3\r\nU\r\nD\r\nD").stdout.endswith(CROSSED)


def test_bad_bytes_and_long_lines_are_wrong_answers():
    too_long = [b"0" * 4096 + b"3", b" " * 3_000_000 + b"3"]
    lines = [b"\xff\xfe3", b"3\x00", *too_long, b"0" * 4095 + b"3\r", b"U", b"D", b"D"]
    done = run_process(*BRIDGE, typed=b"\n".join(lines))
    assert done.stdout.count("[ERROR] 다리 길이는") == 4
    assert done.stdout.count("  한 줄은 4,096자를") == 2
    assert done.stdout.endswith(CROSSED)


@pytest.mark.parametrize(
    ("asked", "used"), [("cp949", "cp949"), ("ascii", "utf-8"), ("cp1252", "utf-8")]
)
def test_output_encoding(asked, used):
    environment = os.environ | {"PYTHONIOENCODING": asked, "LC_ALL": "C"}
    typed = "3\nㅕ\nU\nD\nD\n".encode(used)
    printed = subprocess.check_output([PROGRAM, *BRIDGE], input=typed, env=environment).decode(used)
    assert "한/영" in printed
    assert printed.endswith(CROSSED)


def shell(line):
    return subprocess.run(["sh", "-c", line, PROGRAM], capture_output=True, encoding="utf-8")


def test_a_closed_pipe_ends_the_game_quietly():
    done = shell('echo 100000000000 | "$0" lotto | head -n 3')
    assert (done.stdout.splitlines()[-1], done.stderr) == ("100000000개를 구매했습니다.", "")


def test_closed_input():
    done = shell('"$0" bridge <&-')
    assert (done.returncode, done.stderr.count("\n"), done.stderr[:7]) == (1, 1, "[ERROR]")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_full_disk():
    done = shell('echo 1000 | "$0" lotto >/dev/full')
    assert (done.returncode, done.stderr) == (1, "[ERROR] 결과를 출력하지 못했습니다. (ENOSPC)\n")


def test_tickets_picked_by_hand_come_first_and_counts_have_no_commas():
    Path("mine.csv").write_text("6,5,4,3,2,1\n" * 1000)
    typed = "999000\n1001000\n1,2,3,4,5,6\n7\n"
    lines = run_process(
        "lotto", "--tickets", "mine.csv", "--seed", "2026", typed=typed
    ).stdout.splitlines()
    assert lines[1].startswith("[ERROR] 직접 고른 1,000게임")
    assert lines[4:1006] == [
        "1001개를 구매했습니다.",
        *["[1, 2, 3, 4, 5, 6]"] * 1000,
        "[4, 6, 11, 12, 13, 26]",
    ]
    assert "6개 일치 (2,000,000,000원) - 1000개" in lines


@pytest.mark.parametrize(
    ("line", "error", "hint"),
    [
        (
            "1,2,3,4,5",
            "로또 번호는 6개의 숫자로 이루어져야합니다.",
            "숫자 5개를 찾았습니다. 한 줄에 번호 6개를 적어 주세요.",
        ),
        (
            "1,2,3,4,5,46",
            "로또 번호는 1부터 45 사이의 숫자여야 합니다.",
            "이 숫자를 고쳐 주세요: 46",
        ),
        ("1,2,3,4,5,5", "로또 번호는 서로 중복돼서는 안됩니다.", "5번이 두 번 이상 나옵니다."),
    ],
)
def test_a_bad_ticket_ends_the_program_before_the_first_question(line, error, hint):
    Path("mine.csv").write_text(f"1,2,3,4,5,6\n\n{line}\n")
    done = run_process("lotto", "--tickets", "mine.csv")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"[ERROR] {error}\n  mine.csv 3번째 줄: {line}\n  {hint}\n"


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("ko", ["1000개를 구매했습니다.", "6개 일치 (2,000,000,000원) - 1000개"]),
        ("en", ["You bought 1,000 tickets.", "6 matches (2,000,000,000 won) - 1,000 tickets"]),
    ],
)
def test_counts_have_commas_only_in_english(language, lines, tmp_path):
    (tmp_path / "mine.txt").write_text("1,2,3,4,5,6\n" * 1000)
    typed = "1000000\n1,2,3,4,5,6\n7\n"
    done = run_process("lotto", "--tickets", "mine.txt", "--lang", language, typed=typed)
    assert set(lines) <= set(done.stdout.splitlines())


def test_a_seed_gives_the_manuals_bridge():
    done = run_process("bridge", "--seed", "2026", typed="5\nU\nU\nU\nD\nU\n")
    assert done.stdout.endswith("게임 성공 여부: 성공\n총 시도한 횟수: 1\n")
