"""A paste, its saved copy, and files that are read with it."""

import tomllib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from support import LINK, ROOT, SERIAL, ask, file_of, keep, result

LOSER = "1238회 1 3 4 5 6 7".encode()


def checked(content, text):
    keep(result())
    batch = ask("tickets.read_files", file_of(content), [], text)
    return ask("checker.check", batch, 50, "")


@pytest.mark.parametrize("content", [LOSER, b"no tickets"])
def test_a_pasted_winner_counts_whatever_the_file_has(content):
    assert checked(content, LINK)["amount"] == "54,641,807 won"


def test_a_paste_that_cannot_be_read_costs_only_its_own():
    assert checked(LOSER, "no tickets")["verdict"]["text"] == "No prize in the 1 checked"


def test_a_blank_paste_is_not_left_out():
    assert checked(LOSER, " \n")["verdict"]["text"] == "no prize"


def digits(count):
    return st.integers(0, 10**count - 1).map(lambda number: f"{number:0{count}}")


def joined(parts, gaps, least, most):
    return st.builds(
        str.join, st.sampled_from(gaps), st.lists(parts, min_size=least, max_size=most)
    )


BALLS = st.lists(st.integers(1, 45), min_size=6, max_size=6, unique=True)
PACKED = BALLS.map(lambda balls: "".join(f"{ball:02}" for ball in balls))
GAMES = BALLS.map(lambda balls: " ".join(map(str, balls)))
RUNS = st.integers(9, 36).flatmap(digits)
DATE_CELLS = st.builds(
    "{}{}".format, st.integers(45_000, 46_256), st.sampled_from(["", ".87847", ".8784722222"])
)
PARTS = st.one_of(
    GAMES,
    PACKED,
    joined(PACKED, [""], 2, 2),
    BALLS.map(lambda balls: "".join(map(str, sorted(balls)))),
    RUNS,
    joined(digits(5), [" ", "-", ","], 1, 7),
    st.builds(LINK.replace, st.just(SERIAL), digits(10) | digits(18) | RUNS),
    st.integers(50, len(LINK)).map(lambda length: LINK[:length]),
    st.sampled_from(["1237회", "A 자동", "B 수동 (낙첨)", "Kim", "7", "2026-08-14", "01000000000"]),
)
CELLS = st.tuples(digits(5) | RUNS, DATE_CELLS, digits(5), GAMES | PACKED)
TEXTS = st.one_of(
    joined(joined(PARTS, [" ", ",", "\t"], 1, 3), ["\n"], 1, 4),
    joined(CELLS.map(",".join), ["\n"], 1, 3).map("메모,구입일,당첨금,번호\n{}".format),
    st.builds('[{{"prize": {}, "numbers": {}}}]'.format, RUNS.map(int), BALLS),
)


def reading(text):
    """The slips with their rounds, and the reason for each refusal."""
    batch = ask("tickets.read_paste", text)
    if "slips" not in batch:
        return batch["title"]
    slips = [
        (slip["round"], slip["stand_in"], [game["numbers"] for game in slip["games"]])
        for slip in batch["slips"]
    ]
    return slips, [notice["title"] for notice in batch["refused"]], bool(batch["doubt"])


@settings(max_examples=300)
@given(TEXTS)
@example("A 자동 (낙첨) 21318223238")
@example("1238회 ２ １３ １８ ２２ ３２ ３８\n０２１３１８２２３２３８")
def test_hiding_serials_changes_neither_the_games_nor_the_refusals(text):
    saved = ask("tickets.without_serials", text)
    assert reading(saved) == reading(text)
    assert ask("tickets.without_serials", saved) == saved


def test_nor_does_it_change_any_of_the_readers_cases():
    cases = tomllib.loads((ROOT / "tests/readers/cases.toml").read_text("utf-8"))
    texts = [case["text"] for case in cases["case"] if "text" in case]
    saved = {t: ask("tickets.without_serials", t) for t in texts + [r[1] for r in cases["lines"]]}
    changed = [text for text in saved if saved[text] != text]
    assert changed
    assert [text for text in changed if reading(text) != reading(saved[text])] == []


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        LINK[:-1],
        f"SN{SERIAL}",
        f"{SERIAL}12",
        f"자동 {SERIAL}",
        "12345 48765 01234 98765",
        "98765,01234",
        "98765_01234",
        "９８７６５ ０１２３４",
    ],
)
def test_the_saved_copy_has_no_serial(text):
    saved = ask("tickets.without_serials", text)
    assert [part for part in ("765", "0123", "７６５", "０１２３") if part in saved] == []
