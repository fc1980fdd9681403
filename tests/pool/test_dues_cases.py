"""The cases of dues.toml, whose head explains them."""

import tomllib
from collections import Counter
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from bokbulbok.actions.splitting import split
from bokbulbok.messages import Language
from bokbulbok.official.archive import Archive
from bokbulbok.official.checking import check

from support import TODAY, data_file, keep, korean, read_tickets, refusal, result

CASES = tomllib.loads(Path(__file__).with_name("dues.toml").read_text("utf-8"))["case"]
TICKETS = "1237회 1 2 13 18 44 45\n1238회 2 13 18 32 38 45\n1239회 2 13 18 32 44 45"
WON = {1237: 5_000, 1238: 1_418_700, 1239: 50_000}


def each_with(key):
    cases = [case for case in CASES if key in case]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


@cache
def checked_tickets():
    keep(*map(result, WON))
    reading = read_tickets(TICKETS)
    return reading, check(reading.slips, None, Archive(data_file(), None), korean(f"{TODAY} 12:00"))


def settled(case):
    return split(*checked_tickets(), case.get("typed") or case["sheet"], TODAY)


def due(stakes):
    """What each member gets, worked out as the manual says."""
    totals = list(map(sum, zip(*stakes.values(), strict=True)))
    exact = {
        name: sum(Fraction(w * a, b) for w, a, b in zip(WON.values(), own, totals, strict=True))
        for name, own in stakes.items()
    }
    gets = Counter({name: int(share) for name, share in exact.items()})
    spare = sum(WON.values()) - gets.total()
    gets.update(sorted(exact, key=lambda name: -(exact[name] % 1))[:spare])
    return gets


@each_with("error")
def test_refused(case):
    assert case["error"] in " ".join(refusal(settled, case, language=Language.ENGLISH))


@each_with("stakes")
def test_divided(case):
    shares, expected = settled(case).shares, due(case["stakes"])
    assert [share.gets for share in shares] == list(expected.values())
    assert case.get("any_names") or [share.name for share in shares] == list(expected)


@each_with("says")
def test_what_is_not_used_is_named(case):
    assert case["says"] in " ".join(settled(case).dues.unused)


@pytest.mark.parametrize("language", Language)
@each_with("error")
def test_a_printed_table_reads_back_only_once_it_is_filled_in(case, language):
    reason, *lines = refusal(settled, case, language=language)
    start = next(
        (at for at, line in enumerate(lines) if line.startswith(("  이름,", "  name,"))), None
    )
    if case.get("no_table"):
        assert start is None
    elif start is None:
        assert not any(words in reason for words in ("could change", "advance", "달라질", "미리"))
    else:
        table = "\n".join(lines[start:])
        if not any(words in reason for words in ("advance", "미리")):
            assert "?" in refusal(settled, {"sheet": table})[0]
        names = [share.name for share in settled({"sheet": table.replace("?", "500")}).shares]
        assert names == [line.strip().split(",")[0] for line in lines[start + 1 :]]
