import pytest

from bokbulbok.lotto import Draw
from bokbulbok.lotto.answers import parse_amount, parse_bonus, parse_winning_numbers

from support import refusal

NOT_DIGITS = "[ERROR] 구입 금액에는 숫자만 입력해야합니다."
COUNT = "[ERROR] 당첨 로또 번호는 6개의 숫자로 구분지어 입력해야 합니다."
RANGE = "[ERROR] 당첨 로또 번호는 1부터 45 사이의 숫자여야 합니다."
SIX = (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize("text", ["8000", "008000", "\ufeff 8000\t\r\n", "８０００", "\u30008000"])
def test_amounts(text):
    assert parse_amount(text) == 8000


def test_amounts_that_are_not_digits():
    assert refusal(parse_amount, " ") == ["[ERROR] 구임 금액을 입력하지 않았습니다."]
    for text in ("-1000", "+1000", "1_000", "1e3", "1000.0", "10³", "1 000", "9" * 5000):
        assert refusal(parse_amount, text) == [NOT_DIGITS]
    for text in ("8,000", "8000원"):
        error, hint = refusal(parse_amount, text)
        assert (error, hint[:8]) == (NOT_DIGITS, "  쉼표나 단위")


@pytest.mark.parametrize("text", ["1,2,3,4,5,6", " 6 , 5,4,3,2,01", "１，２，３，４，５，６"])
def test_winning_numbers(text):
    assert parse_winning_numbers(text) == SIX


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", COUNT),
        ("7", COUNT),
        ("1,2,3,4,46", COUNT),
        ("1,2,3,4,5,6,", COUNT),
        ("1,2, ,4,5,6", COUNT),
        ("1,2,3,4,5,6,7", COUNT),
        ("1,1,3,4,5,46", RANGE),
        ("0,2,3,4,5,6", RANGE),
        ("x,x,3,4,5,6", RANGE),
        ("1,2,3,4,5,6 7", RANGE),
        ("1,2,3,4,5,05", "[ERROR] 당첨 로또 번호는 중복되면 안됩니다."),
    ],
)
def test_winning_numbers_are_checked_in_order(text, error):
    assert refusal(parse_winning_numbers, text) == [error]


@pytest.mark.parametrize("text", ["1 2 3 4 5 6", "1 2"])
def test_spaces_instead_of_commas_get_a_hint(text):
    error, hint = refusal(parse_winning_numbers, text)
    assert error == COUNT
    assert "쉼표" in hint


def test_bonus():
    assert parse_bonus(SIX, "45") == Draw(SIX, 45)
    for text in ("", "0", "46", "x", "7,8"):
        assert refusal(parse_bonus, SIX, text) == [
            "[ERROR] 보너스 번호는 1부터 45사이의 숫자여야 합니다."
        ]
    assert refusal(parse_bonus, SIX, "6") == ["[ERROR] 보너스 번호는 당첨 번호와 달라야 합니다."]
