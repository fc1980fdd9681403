"""The installed program on a real pseudo-terminal."""

import signal
import termios
from threading import Event

import pytest

from bokbulbok import daily
from bokbulbok.bridge import Bridge
from bokbulbok.official.rounds import korean_time

from support import LINK, data_file, item, reply, run, service, terminal


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_the_terminal_is_restored_and_the_result_printed(key, status):
    with terminal("play", "--seed", "2026", "--length", 3) as screen:
        screen.wait_for("0 / 3")
        screen.type("\x1b[AㅕU")
        screen.wait_for("게임 성공 여부: 성공")
        screen.type("\x1b")
        screen.wait_for("끝내기")
        screen.type(key)
        assert screen.finish() == status
        line_mode = termios.ECHO | termios.ICANON
        assert termios.tcgetattr(screen.process.child_fd)[3] & line_mode == line_mode
    last = screen.raw.rfind
    assert last(b"\x1b[?1049l") > last(b"\x1b[?1049h") > -1  # The other screen is left,
    assert last(b"\x1b[?25h") > last(b"\x1b[?25l")  # the cursor is shown,
    assert last(b"\x1b[?1000l") > last(b"\x1b[?1000h")  # and the mouse is let go.
    assert b"\x1b[>" not in screen.raw  # The Kitty keyboard protocol was never asked for.
    assert screen.raw.endswith(b"\r\nbokbulbok play bridge --seed 2026 --length 3\r\n")


def test_the_bare_command_opens_the_menu_and_honours_no_color(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TEXTUAL_THEME", "no-such-theme")
    with terminal() as screen:
        screen.wait_for("> 1  다리 건너기")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}


def test_quitting_does_not_wait_for_a_download(monkeypatch):
    release = Event()

    def stall(handler):
        release.wait(60)
        handler.respond(200, reply(item()))

    with service(stall) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        with terminal("play", "check") as screen:
            screen.wait_for("QR")
            screen.type(f"{LINK}\r")
            for _ in range(300):
                screen.watch(0 if server.requests else 0.1)
            screen.type("\x03")
            assert screen.finish() == 130
        release.set()
    # Had it waited, the request would have timed out and been tried again.
    assert len(server.requests) == 1


def test_without_a_terminal():
    done = run("play")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("[ERROR] 전체 화면 모드는 터미널에서만")


def test_closing_the_window_after_a_fall_gives_up_todays_bridge():
    today = korean_time().date()
    with terminal("play", "--seed", today, "--length", 12) as screen:
        screen.wait_for("0 / 12")
        screen.type("d" if Bridge.random(12, str(today))[0] == "U" else "u")
        screen.wait_for("포기로 기록")
        screen.process.kill(signal.SIGHUP)
        screen.finish()
    assert daily.records(data_file()) == {today: (False, 1, False)}
