"""One pool in many forms, links, arguments and limits."""

import io
import unicodedata
import zipfile
from contextlib import suppress
from itertools import repeat
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bokbulbok import IllegalArgumentError
from bokbulbok.messages import Language, word
from bokbulbok.official.slips import Bet, Slip
from bokbulbok.readers.files.content import read_file
from bokbulbok.readers.files.scanner import scan_photos
from bokbulbok.readers.reading import gather
from bokbulbok.readers.sources import from_arguments

from support import LINK, NOON, SERIAL, flat, read_tickets, refusal, tickets, xls, xlsx

SIX = (3, 9, 12, 20, 33, 45)
COUNT = "[ERROR] 로또 번호는 6개의 숫자로 이루어져야합니다."
HEADER = "No,이름,번호1,번호2,번호3,번호4,번호5,번호6"
POOL = [["사내 로또"], [], HEADER.split(","), [1, "영업팀", *SIX], [], [2, "Team 7", *SIX[::-1]]]
POOL_TEXT = "\n".join(",".join(map(str, row)) for row in POOL)


def read(content):
    """Each ticket with its label and round, and the notes."""
    reading = read_tickets(content)
    return flat(reading), [word(note, Language.ENGLISH) for note in reading.remarks()]


def given_as(*arguments):
    return flat(gather(from_arguments(arguments, scan_photos, NOON)))


@pytest.mark.parametrize(
    "content",
    [
        POOL_TEXT,
        POOL_TEXT.encode("utf-8-sig"),
        POOL_TEXT.encode("cp949"),
        POOL_TEXT.replace(",", "\t").encode("utf-16"),
        ("\ufeff" + POOL_TEXT).encode("utf-16-be"),
        POOL_TEXT.replace("\n", "\r\n"),
        POOL_TEXT.replace("\n", "\r"),
        POOL_TEXT.replace(",", ", ") + "\n,,,\n   \n",
        "sep=;\n" + POOL_TEXT.replace(",", ";"),
        f"```csv\n{POOL_TEXT}\n```\n",
        unicodedata.normalize("NFD", POOL_TEXT),
        xlsx(POOL),
        xlsx([[None, *row] for row in POOL]),
        xlsx(POOL[:4], POOL[2:3] + POOL[5:]),
    ],
    ids=[
        "utf-8",
        "utf-8 marked",
        "cp949",
        "utf-16 tabs",
        "utf-16 big-endian",
        "crlf",
        "cr",
        "padded",
        "sep line",
        "fenced",
        "decomposed",
        "xlsx",
        "xlsx indented",
        "two sheets",
    ],
)
def test_one_pool_saved_many_ways(content):
    assert read(content) == ([(SIX, "영업팀", None), (SIX, "Team 7", None)], [])


def test_an_xls_gives_the_same_pool_and_a_note_on_its_styles():
    found, [note] = read(xls(POOL))
    assert found == [(SIX, "영업팀", None), (SIX, "Team 7", None)]
    assert note.startswith("Struck and hidden rows cannot be seen")


def test_numbered_rows_that_nobody_filled_in_are_skipped():
    entries, notes = read(f"{HEADER}\n1,,3,9,12,20,33,45\n2,,,,,,,\n3")
    assert entries == [(SIX, None, None)]
    assert notes == ["Skipped: file, line 3: 2", "Skipped: file, line 4: 3"]


def test_one_to_six_is_a_ticket_unless_it_is_under_a_merged_heading():
    assert len(read("1,2,3,4,5,6\n1,2,3,4,5,6")[0]) == 2
    assert len(read("이름,번호,,,,,\n총무,1,2,3,4,5,6")[0]) == 1
    entries, [note] = read("이름,번호,,,,,\n,1,2,3,4,5,6\n총무,3,9,12,20,33,45")
    assert entries == [(SIX, "총무", None)]
    assert "line 2" in note


@pytest.mark.parametrize("end", [SERIAL, "0000000645.net"])
def test_two_links_with_nothing_between_them_are_two_links(end):
    first = f"https://m.dhlottery.co.kr/?v=1238m021318323842{end}"
    second = f"https://m.dhlottery.co.kr/?v=1237m030912203345{end}"
    assert [round for *_, round in read(first + second)[0]] == [1238, 1237]


def test_a_sheet_of_dues_with_no_ticket_is_skipped_whole():
    book = openpyxl.load_workbook(io.BytesIO(xlsx([SIX], [["이름", "8/29", "9/5"], ["가", 1, 1]])))
    book.worksheets[1].title = "회비"
    book.save(saved := io.BytesIO())
    assert read(saved.getvalue())[0] == [(SIX, None, None)]


def test_too_many_rows_with_no_game_are_refused_before_any_is_parsed(monkeypatch):
    monkeypatch.setattr("bokbulbok.readers.tickets.meanings", None)
    assert "100,000줄" in refusal(read, "3 9 12 20 33 45\n" + "메모 7\n" * 100_001)[0]


def test_a_workbook_names_the_sheet_and_the_row():
    assert "'Sheet2' 시트 3번째 줄" in refusal(read, xlsx([SIX], [[], SIX, SIX[:5]]))[1]


@given(st.lists(tickets, min_size=1), st.data())
def test_no_ticket_is_dropped_whatever_the_mix_of_styles(held, data):
    styles = st.sampled_from([",", ", ", " ", "\t", ";", "-"])
    text = "\n".join(data.draw(styles).join(map(str, ticket)) for ticket in held)
    assert [entry[0] for entry in read(text)[0]] == held


@given(st.text('0123456789 ,;\t\n"-.:[]A자동번호³٣<>') | st.binary())
def test_any_content_is_read_or_refused(content):
    with suppress(IllegalArgumentError):
        assert all(len(entry[0]) == 6 for entry in read(content)[0])


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        LINK + "00000000",
        LINK.removesuffix(SERIAL),
        LINK.upper(),
        LINK.replace("n000000000000", ""),
        "http://qr.645lotto.net/?v=" + LINK.partition("&v=")[2] + "&from=app",
    ],
)
def test_qr_links(link):
    assert given_as(link) == [
        ((2, 13, 18, 22, 32, 38), "A", 1238),
        ((1, 2, 13, 18, 44, 45), "B", 1238),
        ((1, 2, 3, 4, 13, 22), "C", 1238),
    ]


def test_a_link_in_a_sheet_keeps_the_name_beside_it():
    assert [entry[1] for entry in read(f"총무,{LINK}")[0]] == ["총무 A", "총무 B", "총무 C"]


@pytest.mark.parametrize(
    ("link", "error"),
    [
        (LINK[:-1], "잘렸거나"),
        (LINK.partition("s01")[0], "일련번호 없이"),
        (LINK.replace("m02", "x02"), "잘렸거나"),
        (LINK.replace("q01", "q0 1"), "잘렸거나"),
        (LINK[:-3] + LINK, "잘렸거나"),
        (f"http://qr.dhlottery.co.kr/?v=1238{'n000000000000' * 5}{SERIAL}", "잘렸거나"),
        (LINK.replace("v=1238", "v=0000"), "회차는"),
        (LINK.replace("4445", "4446"), "1부터 45"),
        (f"http://qr.dhlottery.co.kr/?v=pd1201234s{SERIAL}", "연금복권"),
    ],
)
def test_a_bad_link_is_an_error_that_hides_the_serial(link, error):
    for lines in refusal(given_as, link), refusal(read, f"{link}\n1,2,3,4,5,6"):
        assert error in lines[0]
        assert SERIAL[:8] not in "".join(lines)


@pytest.mark.parametrize(
    "line", ["3 9 12 20 33 45", "[3, 9, 12, 20, 33, 45]", "A 자 동 03 09 12 20 33 45"]
)
def test_a_ticket_in_one_argument_or_in_many(line):
    assert given_as(line) == given_as(*line.split())
    assert [entry[0] for entry in given_as(line)] == [SIX]


def test_arguments_mix_and_errors_name_theirs():
    Path("1 2 3.txt").write_text("1,2,3,4,5,6")
    assert len(given_as("1 2 3.txt", *map(str, SIX), LINK, "1-2-3-4-5-6")) == 6
    assert refusal(given_as, LINK, "1", "2", "3") == [
        COUNT,
        "  두 번째 입력: 1 2 3",
        "  숫자 3개를 찾았습니다. 한 줄에 번호 6개를 적어 주세요.",
    ]
    assert refusal(given_as, *"1234567")[0] == refusal(given_as, "1,2")[0] == COUNT
    for name in ("pool", "2026-1-2-3.csv"):
        assert refusal(given_as, name) == [f"[ERROR] 파일을 찾을 수 없습니다: {name}"]
    assert "폴더" in refusal(given_as, ".")[0]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"", "찾지 못했습니다"),
        (HEADER, "찾지 못했습니다"),
        (b"\x89PNG\xff\xff", "읽을 수 없는"),
        (xlsx(POOL)[:-200], "손상"),
        (xls(POOL)[:1000], "손상"),
    ],
    ids=["empty", "header only", "binary", "xlsx cut short", "xls cut short"],
)
def test_files_without_tickets(content, error):
    assert error in refusal(read, content)[0]


def test_limits():
    slip = Slip((Bet(SIX),))
    assert len(gather(repeat(slip, 3), 3).slips) == 3
    assert "3게임까지만" in refusal(gather, repeat(slip), 3)[0]

    Path("large.csv").write_bytes(bytes(20 * 2**20 + 1))
    assert "20MB" in refusal(read_file, "large.csv")[0]

    assert "5,000,000칸" in refusal(read, ",\n" * 2_500_001)[0]
    assert len(read("title\n" * 10_000 + "1,2,3,4,5,6")[0]) == 1
    assert "10,000줄" in refusal(read, "title\n" * 10_001 + "1,2,3,4,5,6")[0]

    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save("sparse.xlsx")
    assert "5,000,000칸" in refusal(read, Path("sparse.xlsx").read_bytes())[0]

    packed = io.BytesIO(xlsx(POOL))
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("padding", b"")
        archive.getinfo("padding").file_size = 200 * 2**20
    assert "200MB" in refusal(read, packed.getvalue())[0]


def test_far_cells_that_are_only_formatted_do_not_count():
    book = openpyxl.Workbook()
    book.active.append(SIX)
    book.active["XFD1048576"].number_format = "0.00"
    book.save("formatted.xlsx")
    assert read(Path("formatted.xlsx").read_bytes())[0] == [(SIX, None, None)]
