"""Each command as a real process, with all that it prints on standard error.

Some faults show only as a process ends, such as a library that complains of leaked objects.
"""

import json
import shlex

import pytest

from bokbulbok.official.rounds import drawn_rounds, korean_time
from bokbulbok.quoting import without_escapes

from photos import photo
from support import LINK, item, keep, reply, result, run_process, service, terminal

FOUND = "slips.jpg: 복권 1장을 찾았습니다.\n"
REMOVED = (
    "복권 1장을 지웠습니다. 되돌리려면 위 JSON을 이 명령에 붙여 넣으세요: "
    "bokbulbok wallet add --again\n"
)
MISSING = """\
[ERROR] Round 1237 could not be checked: the result is missing.
  {}
  Download a history from https://www.dhlottery.co.kr/lt645/result
  Then run: bokbulbok draws import FILE
  Or type the draw, with its six numbers and its bonus for the Ns: \
bokbulbok draws import "Round 1237 N N N N N N + N"
"""
# A command, what is typed into it, a piece of its output, and all of its standard error.
COMMANDS = [
    ("bridge --randoms 1,0,0", "3\nU\nD\nD\n", "게임 성공 여부: 성공", ""),
    ("lotto", "8000\n1,2,3,4,5,6\n7\n", "총 수익률은", ""),
    ("check 2 13 18 22 32 38 --round 1238", "", "54,636,807원", ""),
    ("check slips.jpg", "", "54,641,807원", FOUND),
    ("wallet add slips.jpg", "", "54,641,807원", FOUND),
    ("draws show 1238", "", "1,197,258,718원", ""),
    ('draws import "1237회 3 11 19 24 30 42 + 6"', "", "1237", ""),
    ("check slips.jpg --split 5 --brief", "", "8,524,387원씩", FOUND),
    ("odds slips.jpg", "", "3게임", FOUND),
    ("spread 3 --json", "", "any_prize", ""),
    ("simulate --lives 100", "", "7,800,000원", ""),
]


@pytest.fixture(autouse=True)
def a_draw_and_a_photo():
    keep(result())
    photo([LINK], size=(800, 700)).save("slips.jpg")


@pytest.mark.parametrize(
    ("command", "typed", "shown", "errors"), COMMANDS, ids=[each[0] for each in COMMANDS]
)
def test_a_command_that_works(command, typed, shown, errors):
    done = run_process(*shlex.split(command), typed=typed)
    assert (done.returncode, done.stderr) == (0, errors)
    assert shown in done.stdout


def test_the_commands_on_a_wallet_that_holds_a_slip():
    run_process("wallet", "add", LINK)
    for command in "wallet", "wallet --new", "wallet list", "wallet claim 1":
        done = run_process(*command.split())
        assert (done.returncode, done.stderr) == (0, ""), command
        assert "1238회" in done.stdout, command


def test_the_news_asks_a_failing_source_once_and_not_in_the_next_terminal():
    run_process("wallet", "add", "1237회 1 2 3 4 5 6")
    with service(lambda request: request.respond(503)) as operator:
        first = run_process("wallet", "--new", "--lang", "en", **operator.environment)
        asked = len(operator.requests)
        second = run_process("wallet", "--new", "--lang", "en", **operator.environment)
    assert 0 < asked == len(operator.requests)
    assert (first.returncode, second.returncode) == (1, 1)
    assert first.stderr == MISSING.format("The operator's service is unavailable (HTTP 503).")
    lately = MISSING.format("A recent attempt did not get it, so none was made this time.")
    assert second.stderr == lately + "  To try now, run: bokbulbok wallet\n"


def test_sending_the_news():
    run_process("wallet", "add", "1237회 1 2 13 18 44 45")
    keep(result(1237))
    with service(b"") as receiver:
        address = f"json://127.0.0.1:{receiver.server_port}/?method=GET"
        done = run_process("wallet", "--notify", BOKBULBOK_NOTIFY=address, BOKBULBOK_OFFLINE="")
    assert (done.returncode, done.stderr, len(receiver.requests)) == (0, "", 1)


def test_removing_a_slip():
    run_process("wallet", "add", LINK)
    listing = run_process("wallet", "list").stdout
    done = run_process("wallet", "remove", 1)
    assert (done.returncode, done.stderr) == (0, listing + REMOVED)
    assert [slip["round"] for slip in json.loads(done.stdout)] == [1238]


def test_removing_a_draw():
    keep(result(1237, source="typed"))
    done = run_process("draws", "remove", 1237)
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        "1237회 추첨 결과를 지웠습니다.\n",
        "",
    )


def test_updating_the_draws():
    # The rules fix other prizes for the early rounds, so those go without.
    rounds = [item(round, prizes=[0, 0, 1_500_000]) for round in drawn_rounds(korean_time())]
    with service(reply(*rounds)) as operator:
        done = run_process("draws", "update", **operator.environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"1-{len(rounds)}" in done.stdout


def test_the_full_screen_after_a_photo():
    with terminal("play", "check") as screen:
        screen.wait_for("당첨 확인")
        screen.type("slips.jpg\r")
        screen.wait_for("54,641,807원")
        screen.type("\x03")
        screen.finish()
    # It draws on standard error, so look at what comes after the terminal has its own screen back.
    _, left, afterwards = screen.raw.decode().rpartition("\x1b[?1049l")
    assert left
    assert without_escapes(afterwards).strip() == ""
