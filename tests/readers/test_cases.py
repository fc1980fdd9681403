"""The cases of cases.toml, and what is said about the lines in them."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from bokbulbok.actions.tickets import check_tickets
from bokbulbok.lotto import Draw
from bokbulbok.messages import Language, word
from bokbulbok.official.archive import Archive
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.quoting import without_serial
from bokbulbok.readers.grammar.names import names_on

from support import LINK, data_file, flat, games, keep, korean, read_tickets, refusal, result

HERE = Path(__file__).parent
CASES = tomllib.loads((HERE / "cases.toml").read_text("utf-8"))
SIX = (2, 13, 18, 32, 38, 42)
W, CSV, OTHER = "2 13 18 32 38 42", "2,13,18,32,38,42", "3,9,12,20,33,45"
TABLE = "이름,번호1,번호2,번호3,번호4,번호5,번호6"


READ = [case for case in CASES["case"] if "games" in case]
REFUSED = [case for case in CASES["case"] if "games" not in case]


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


def expected_games(case):
    """Each game as (numbers, part of its label, round)."""
    parts = [[*map(str.strip, game.split("|")), "", ""] for game in case.get("games", [])]
    return [
        (tuple(sorted(map(int, numbers.split()))), label, int(round) if round else None)
        for numbers, label, round, *_ in parts
    ]


def read(case):
    return read_tickets(case.get("text") or (HERE / "files" / case["file"]).read_bytes())


def checked(case):
    keep(
        result(1228, Draw(range(4, 10), 11)),
        result(1237, Draw([10, 20, 23, 34, 37, 40], 36)),
        result(),
    )
    archive, now = Archive(data_file(), None), korean("2026-12-25 12:00")
    return check_tickets(read(case), archive, now)


def remarks_on(case):
    return "\n".join(word(note, Language.ENGLISH) for note in read(case).remarks())


@each_of(READ)
def test_a_case_gives_its_games_and_rounds(case):
    found = [(ticket, round) for ticket, _, round in flat(read(case))]
    assert found == [(ticket, round) for ticket, _, round in expected_games(case)]


@each_of([case for case in READ if any(label for _, label, _ in expected_games(case))])
def test_a_case_gives_its_labels(case):
    labels = zip(labels_of(read(case)), expected_games(case), strict=True)
    assert [label for label, (_, part, _) in labels if part not in label] == []


@each_of([case for case in READ if all(round for *_, round in expected_games(case))])
def test_a_case_gives_exactly_its_cautions(case):
    cautions = [f"{each.kind} {each.round}" for each in checked(case).cautions]
    assert cautions == case.get("cautions", [])


@each_of([case for case in READ if "possible" in case])
def test_a_case_gives_its_possible_rounds(case):
    assert sorted(read(case).slips[0].origin.possible) == case["possible"]


@each_of([case for case in READ if "note" in case])
def test_a_case_gives_its_note(case):
    assert case["note"] in remarks_on(case)


@each_of([case for case in READ if "secret" in case])
def test_a_case_keeps_its_serial_secret(case):
    assert case["secret"] not in re.sub(r"\s", "", remarks_on(case))


@each_of(REFUSED)
def test_a_case_is_refused_at_its_line_or_with_its_word(case):
    said = "\n".join(refusal(checked, case, language=Language.ENGLISH))
    if "error" in case:
        assert case["error"] in said
    else:
        assert int(re.search(r"(?:line|row) (\d+)", said)[1]) == case["refuse"]


def labels_of(reading):
    return [label or "" for _, label, _ in flat(reading)]


@pytest.mark.parametrize(("numbers", "line", "label"), CASES["lines"])
def test_a_line_that_is_a_ticket(numbers, line, label):
    assert games(line) == [(tuple(map(int, numbers.split())), label or None, None)]
    assert read_tickets(line).remarks() == []


@pytest.mark.parametrize("line", CASES["refused_lines"])
def test_a_line_that_is_refused(line):
    assert refusal(games, f"{OTHER}\n{line}")[1].startswith("  file 2번째 줄")


@pytest.mark.parametrize("line", CASES["skipped_lines"])
def test_a_line_that_is_skipped_and_said(line):
    reading = read_tickets(f"1200회 {OTHER}\n{line}")
    assert (len(reading.slips), [each.row.line for each in reading.skipped]) == (1, [2])


@pytest.mark.parametrize(("text", "rounds"), CASES["rounds"])
def test_the_nearest_round_wins(text, rounds):
    assert [round or 0 for *_, round in games(text)] == rounds


@pytest.mark.parametrize(("text", "label", "round"), CASES["headers"])
def test_headers(text, label, round):
    assert games(text) == [((3, 9, 12, 20, 33, 45), label or None, round or None)]
    assert read_tickets(text).remarks() == []


@pytest.mark.parametrize(("text", "labels"), CASES["tables"])
def test_tables(text, labels):
    assert [label or "" for _, label, _ in games(text)] == labels


@pytest.mark.parametrize("text", CASES["refused_rows"])
def test_a_row_that_is_refused(text):
    assert "2번째 줄" in refusal(games, text)[1]


@pytest.mark.parametrize(("text", "sizes"), CASES["slips"])
def test_slips(text, sizes):
    assert [len(slip.games) for slip in read_tickets(text).slips] == sizes


@pytest.mark.parametrize(("text", "error", "line"), CASES["broken"])
def test_a_broken_ticket_is_an_error_with_its_line(text, error, line):
    first, place, *_ = refusal(read_tickets, text)
    assert error in first
    assert place.startswith(f"  file {line}번째 줄")


@pytest.mark.parametrize(("name", "text", "said"), CASES["refused_edges"])
def test_an_edge_that_is_refused(name, text, said):
    assert re.search(said, " ".join(refusal(read_tickets, text, language=Language.ENGLISH)))


@pytest.mark.parametrize(("name", "text", "labels", "skipped"), CASES["read_edges"])
def test_an_edge_that_is_read(name, text, labels, skipped):
    reading = read_tickets(text)
    assert (labels_of(reading), [each.row.line for each in reading.skipped]) == (labels, skipped)


def test_a_shared_round_says_whose_line_it_is_from():
    [slip] = read_tickets(f"A {W}\n1238회 B {W}").slips
    assert word(slip.origin.source, Language.ENGLISH) == "file, line 2"


def test_a_skipped_link_is_named_first():
    first, *_ = read_tickets(
        f"{TABLE},메모\n" + "나\n" * 5 + f"다,,,,,,,{LINK}\n가,{CSV}"
    ).remarks()
    assert "line 7" in word(first, Language.ENGLISH)


def test_a_slip_in_json_keeps_its_round():
    [slip] = read_tickets(json.dumps({"round": 5, "games": [{"numbers": SIX}] * 2})).slips
    assert len(slip.games) == 2
    assert slip.round == 5


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"안녕하세요\n1238회\n2026-08-20\n{OTHER}\n오늘 7 명이 삽니다", []),
        (f"메모\n합계,{CSV}\n{OTHER}", [2]),
        (f"[가] [오후 3:12] 46 47 48 어때요\n[가] [오후 3:13] 7 14 21 어때요\n{OTHER}", [2]),
        (f"{TABLE},금액\n가,{CSV}\n나,,,,,,,\n다,,,,,,,1000\n합계,,,,,,,2000", [3, 4]),
        (f"{TABLE}\n가,{CSV}\n다들 좋은 꿈 꾸세요,,,,,,\n1239회,,,,,,", []),
        (f"{OTHER}\n이름,7월,8월,9월\n가,5000,5000,5000", []),
        (f"{OTHER}\n이름,7월,8월,9월\n가,1,1,1\n나,1,1,1", [3]),
    ],
)
def test_only_a_line_that_could_have_been_a_ticket_is_named(text, named):
    said = [word(note, Language.ENGLISH) for note in read_tickets(text).remarks()]
    assert [int(re.search(r"line (\d+)", note)[1]) for note in said] == named


def test_every_skipped_line_is_kept_for_json():
    reading = read_tickets(f"2026년 기록\n메모\n11/5\n{W}\n1250회\n{W}")
    assert [each.row.line for each in reading.skipped] == [1, 2, 3, 5]


def test_five_skipped_lines_are_named_and_the_rest_counted():
    *named, last = read_tickets("메모\n" + f"합계,{CSV}\n" * 7 + OTHER).remarks()
    assert (len(named), word(last, Language.ENGLISH)) == (5, "Skipped 2 more.")


@pytest.mark.parametrize("start", ["{}\n자동", "{}\n반자동 (낙첨)", "{} 수동"])
@pytest.mark.parametrize("end", ["\n", "\r\n\r\n"])
def test_the_ticket_window_has_a_ball_on_each_line(start, end):
    lines = ["제 1238회", start.format("A"), *W.split(), start.format("B"), *OTHER.split(",")]
    [slip] = read_tickets(end.join(lines)).slips
    assert (slip.round, [game.ticket for game in slip.games]) == (
        1238,
        [SIX, (3, 9, 12, 20, 33, 45)],
    )


@pytest.mark.parametrize("balls", [W[:-3], f"{W} 7", W.replace("42", "46")])
def test_a_game_in_the_ticket_window_needs_six_balls(balls):
    assert refusal(games, "\n".join(["A", "자동", *balls.split(), "B", "수동", *W.split()]))


@pytest.mark.parametrize("order", ["{(1,M:021318323842)}{}7A|", "{(2,Q:,M:021318323842)}{}7A|"])
def test_an_order_for_a_shop_is_no_ticket(order):
    said = refusal(games, "MSG_ESLIP{10645}" + order, language=Language.ENGLISH)
    assert "an order for a shop" in said[0]


@pytest.mark.parametrize(
    "gap",
    [" ", "", "   ", "\t", ",", ", ", ".", "/", "|", "_", "-", "–", "−", "－", "\u200b", " | "],
)
@pytest.mark.parametrize("groups", [["98765", "83210", "98765"], ["９８７６５", "８３２１０"]])
def test_a_serial_is_hidden_however_it_is_parted(groups, gap):
    serial = gap.join(groups)
    error = refusal(games, f"{serial} 1 2 3")
    label = games(f"가 {W} {serial}")[0][1]
    assert not re.search("765|321|７６５|３２１", f"{error}{label}{without_serial(serial)}")


@pytest.mark.parametrize(("text", "expected"), CASES["json"])
def test_json(text, expected):
    slips = read_tickets(text).slips
    assert [
        [slip.round or 0, *(game.label or "" for game in slip.games)] for slip in slips
    ] == expected


@pytest.mark.parametrize(("label", "name"), CASES["names"])
def test_the_name_in_a_label(label, name):
    assert names_on(Slip((Bet(SIX, label),))) == [name]


def test_a_refusal_names_the_first_five_bad_lines():
    said = "\n".join(refusal(read_tickets, f"{W}\n" + "가 1 2 3\n" * 7, language=Language.ENGLISH))
    assert re.findall(r"line (\d)", said) == list("23456")
    assert "more lines" in said


@pytest.mark.parametrize(
    "text", ["a:," * 32_000, "1:" * 2000, "a A," * 20_000, "e" + "\u0301\u0316" * 100_000]
)
def test_a_huge_odd_row_is_refused(text):
    assert refusal(read_tickets, text)
