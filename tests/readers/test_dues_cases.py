"""The cases of dues.toml, whose head explains them."""

import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Language, word
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check
from bokbulbok.pool import settle
from bokbulbok.readers.dues import read_dues
from bokbulbok.reports.pool import reservations

from support import TODAY, data_file, keep, korean, read_tickets, result

CASES = tomllib.loads(Path(__file__).with_name("dues.toml").read_text("utf-8"))["case"]
TICKETS = "1237회 1 2 13 18 44 45\n1238회 2 13 18 32 38 45\n1239회 2 13 18 32 44 45"
WON = {1237: 5_000, 1238: 1_418_700, 1239: 50_000}


def settled(case):
    keep(*map(result, WON))
    outcome = check(
        read_tickets(TICKETS).slips,
        None,
        Archive(data_file(), None),
        korean(TODAY.isoformat() + " 12:00"),
    )
    return settle(outcome, read_dues(case.get("typed") or case["sheet"], list(WON), TODAY))


@pytest.mark.parametrize("case", [c for c in CASES if "error" in c], ids=lambda case: case["name"])
def test_refused(case):
    with pytest.raises(IllegalArgumentError) as raised:
        settled(case)
    assert case["error"] in raised.value.lines(Language.ENGLISH)[0]


@pytest.mark.parametrize("case", [c for c in CASES if "stakes" in c], ids=lambda case: case["name"])
def test_divided(case):
    settlement, stakes = settled(case), case["stakes"]
    assert case.get("any_names") or [share.name for share in settlement.shares] == list(stakes)
    totals = list(map(sum, zip(*stakes.values(), strict=True)))
    for share, own in zip(settlement.shares, stakes.values(), strict=True):
        exact = sum(Fraction(w * a, b) for w, a, b in zip(WON.values(), own, totals, strict=True))
        assert abs(share.gets - exact) < len(WON)
    assert sum(share.gets for share in settlement.shares) == sum(WON.values())
    said = " ".join(word(text, Language.ENGLISH) for text in reservations(settlement))
    assert case.get("says", "") in said
