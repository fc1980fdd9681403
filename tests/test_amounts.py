import pytest

from bokbulbok.amounts import parse_money, parse_quantity

from support import refusal


@pytest.mark.parametrize(
    ("text", "won"),
    [
        ("5000", 5000),
        (" 5,000원 ", 5000),
        ("₩5,000", 5000),
        ("5000 won", 5000),
        ("５，０００", 5000),
        ("천원", 1000),
        ("만 원", 10_000),
        ("1만원", 10_000),
        ("1만 5천원", 15_000),
        ("1만5000", 15_000),
        ("1,000만원", 10_000_000),
        ("1천5백만", 15_000_000),
        ("1억", 100_000_000),
    ],
)
def test_money(text, won):
    assert parse_money(text) == won


@pytest.mark.parametrize(
    "text",
    [
        "",
        "원",
        "1.5",
        "1.5만",
        "-1000",
        "5,00",
        "50,00,0",
        "1 000",
        "만만",
        "1만 20000",
        "³",
        "9" * 5000,
    ],
)
def test_not_money(text):
    assert "금액은" in refusal(parse_money, text)[0]


def test_a_quantity_has_no_currency():
    assert parse_quantity("10만") == parse_quantity("100,000") == 100_000
    assert "정수" in refusal(parse_quantity, "30원")[0]
