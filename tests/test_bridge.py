import hashlib
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok import IllegalStateError
from bokbulbok.bridge import Bridge, Game, Side, parse_length, parse_retry, parse_side

from support import played, refusal

BAD_LENGTH = ["[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."]


@pytest.mark.parametrize(("text", "length"), [("3", 3), ("20", 20), (" 012\t", 12), ("２０", 20)])
def test_length_is_from_3_to_20(text, length):
    assert len(Bridge.random(parse_length(text))) == length


@pytest.mark.parametrize("text", ["", "2", "21", "a", "+3", "-3", "3.0", "1_0", "³", "٣", "1 0"])
def test_other_lengths_are_refused(text):
    assert refusal(parse_length, text) == BAD_LENGTH


def test_a_bridge_that_exists_is_valid():
    assert refusal(Bridge, "UD") == refusal(Bridge, "U" * 21) == BAD_LENGTH
    assert refusal(Bridge.random, -1) == refusal(Bridge.random, 10**12) == BAD_LENGTH
    assert "U(위) 또는 D(아래)" in refusal(Bridge, "UDX")[0]
    assert "U(위) 또는 D(아래)" in refusal(Bridge, [1, 0, 1])[0]
    assert refusal(Game, "UD") == BAD_LENGTH


def test_a_random_1_is_up_and_0_is_down():
    words = struct.unpack("<20I", hashlib.shake_128(b"bridge:0:2026").digest(80))
    randoms = [word % 2 for word in words]
    assert randoms[:4] == [1, 1, 1, 0]
    assert Bridge.random(20, "2026") == tuple("U" if each == 1 else "D" for each in randoms)


def test_values_print_as_the_code_that_makes_them():
    assert repr(Bridge([Side.UP, Side.DOWN, "D"])) == "Bridge('UDD')"
    assert repr(Side.UP) == "Side.UP"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("U", "[ O ]\n[   ]"),
        ("D", "[   ]\n[ X ]"),
        ("UD", "[ O |   ]\n[   | O ]"),
        ("UU", "[ O | X ]\n[   |   ]"),
        ("UDU", "[ O |   | X ]\n[   | O |   ]"),
        ("UDD", "[ O |   |   ]\n[   | O | O ]"),
    ],
)
def test_map(moves, expected):
    assert played("UDD", moves).map == expected


def test_a_step_says_whether_the_pane_held():
    game = Game(Bridge("UDD"))
    assert game.step(Side.UP) is True
    assert game.step(Side.UP) is False


def test_a_retry_clears_the_map_and_keeps_the_bridge():
    game = played("UDD", "UU")
    game.retry()
    assert game.position == 0
    assert game.attempts == 2
    assert game.fallen is False
    assert game.falls == (1,)
    assert played("UDD", "UURU").map == "[ O ]\n[   ]"
    assert played("UDD", "UURDRUDD").crossed


def test_attempts_count_from_1():
    assert played("UDD", "UDD").attempts == 1
    assert played("UDD", "UURDRUDD").attempts == 3


def test_a_retry_needs_a_fall():
    with pytest.raises(IllegalStateError, match="떨어졌을 때만"):
        Game(Bridge("UDD")).retry()


def test_the_bridge_is_crossed_after_its_last_pane():
    assert [played("UDD", moves).crossed for moves in ("U", "UD", "UDD")] == [False, False, True]


def test_a_fall_on_the_last_pane_is_a_fall():
    game = played("UDD", "UDU")
    assert game.fallen is True
    assert game.crossed is False
    assert game.attempts == 1


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("DU", "떨어진 뒤"), ("UDDU", "다 건넜"), ("UDDR", "떨어졌을 때만")],
)
def test_moves_out_of_turn(moves, reason):
    with pytest.raises(IllegalStateError, match=reason):
        played("UDD", moves)


def test_keys():
    assert (parse_side(" U\r\n"), parse_side("Ｄ")) == (Side.UP, Side.DOWN)
    assert parse_retry("R") is True
    assert parse_retry("\ufeffQ") is False
    for text in ("", "UD", "R", "A"):
        assert refusal(parse_side, text) == [
            "[ERROR] 이동할 칸은 U(위) 또는 D(아래)로 입력해야 합니다."
        ]
    for text in ("", "ㄱㄲ", "U"):
        [error] = refusal(parse_retry, text)
        assert "R(재시도) 또는 Q(종료)" in error


@pytest.mark.parametrize(
    ("parse", "text", "hint"),
    [
        (parse_side, "u", "  대문자로 입력해 주세요. (예: U)"),
        (parse_retry, "q", "  대문자로 입력해 주세요. (예: Q)"),
        (parse_side, "ㅕ", "한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: U)"),
        (parse_side, "ㅇ", "한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: D)"),
        (parse_retry, "ㄱ", "한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: R)"),
        (parse_retry, "ㄲ", "한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: R)"),
        (parse_retry, "ㅂ", "한/영 키를 누른 뒤 대문자로 입력해 주세요. (예: Q)"),
    ],
)
def test_near_misses_are_refused_with_a_hint(parse, text, hint):
    assert hint in refusal(parse, text)[1]


@given(st.text("UD", min_size=3, max_size=20))
def test_always_trying_up_first_falls_once_for_each_lower_pane(sides):
    game, guesses = Game(Bridge(sides)), ["U"] * len(sides)
    while not game.crossed:
        if not game.step(guesses[game.position]):
            guesses[game.position] = "D"
            game.retry()
    assert game.attempts == 1 + sides.count("D")
    assert game.falls == tuple(at for at, side in enumerate(sides) if side == "D")
