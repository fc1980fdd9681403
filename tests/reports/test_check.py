import re

import pytest
from rich.cells import cell_len

from bokbulbok.actions.tickets import check_against, check_tickets
from bokbulbok.actions.verdict import Verdict
from bokbulbok.lotto.rules import Draw
from bokbulbok.messages import Language, word
from bokbulbok.official.archive import default_archive
from bokbulbok.painting import plain_text
from bokbulbok.reports.blocks import unrolled
from bokbulbok.reports.check import blocks, brief
from bokbulbok.reports.documents import outcome_document
from bokbulbok.reports.figures import spoken

from support import LINK, keep, korean, read_tickets, result

NOW = korean("2026-08-24 09:00")
FIRST, FIFTH, LOSER = "2 13 18 32 38 42", "1 2 13 18 44 45", "1 3 4 5 6 7"
# The last days to claim rounds 1183, 1184 and 1187 are 2026-08-03, 08-10 and 08-31.
YEAR = f"1183회 가 {FIFTH}\n1184회 {FIFTH}\n1187회 {FIRST}\n1238회 {LOSER}\n1239회 {LOSER}"


def outcome(text, rounds=None):
    keep(*map(result, (1183, 1184, 1187, 1237, 1238)))
    return check_tickets(read_tickets(text), default_archive(offline=True), NOW, rounds)


def lines(report, language=Language.ENGLISH):
    return "\n".join(plain_text(block, language) for block in report).splitlines()


def test_a_year_of_slips_ends_with_its_answer():
    assert lines(blocks(outcome(YEAR), NOW, {}))[-12:] == [
        "Spent: 5,000 won on 5 games",
        "Pending: 1 game",
        "Next deadline: 2026-08-10 (#1184)",
        "  a holiday may have extended it",
        "  ask at once",
        "Wins: 1st x1, 5th x2",
        "Expired: 5,000 won",
        "To claim: 1,197,263,718 won",
        "  about 1.20 billion won",
        "  estimated tax 362,095,040 won",  # 329,177,310 and 32,917,730.
        "  835,168,678 won after tax",
        "1 game to look at, which may have won",  # The first prize: every round has that draw.
    ]


def test_a_fourth_and_a_fifth_prize_take_ten_lines_besides_the_games():
    link = "http://m.dhlottery.co.kr/?v=1238q010213183245q010213184445q0103040506071234567890"
    assert lines(blocks(outcome(link), NOW, {}), Language.KOREAN) == [
        "1238회 당첨 번호 (2026-08-22 추첨)",
        " 02   13   18   32   38   42  +  22",
        "",
        " 01  [02] [13] [18] [32]  45   4등   A",
        " 01  [02] [13] [18]  44   45   5등   B",
        " 01   03   04   05   06   07   낙첨  C",
        "",
        "4등 50,000원, 5등 5,000원",
        "  2027-08-23까지 복권 판매점이나 NH농협은행 지점에서 받으세요.",
        "",
        "구입: 3게임 3,000원",
        "당첨: 4등 1게임, 5등 1게임",
        "받을 당첨금: 55,000원",
    ]


@pytest.mark.parametrize(
    ("text", "verdict", "last_line"),
    [
        (f"1238회 {FIFTH}\n1239회 {LOSER}", Verdict.WON, "To claim: 5,000 won"),
        (f"1183회 {FIFTH}", Verdict.EXPIRED, "Expired: 5,000 won"),
        (f"1238회 {LOSER}", Verdict.LOST, "No wins"),
        (f"1239회 {LOSER}", Verdict.PENDING, "Pending"),
        (f"1238회 {LOSER}\n1239회 {LOSER}", Verdict.PENDING, "No prize in the 1 checked"),
        (f"1238회 낙첨\n{LOSER}", Verdict.PENDING, "No prize in the 1 checked"),
        (f"1238회 {LOSER}\n1200회 {LOSER}", Verdict.MISSING, "No prize in the 1 checked"),
        (
            f"회차,번호,추가\n1238,{LOSER},3 4 5 6 7 8",
            Verdict.MISSING,
            "No prize in the 1 checked",
        ),
        (
            f"회차,번호,추가\n1238,{LOSER},{FIFTH}",
            Verdict.TO_LOOK_AT,
            "1 game to look at, which may have won",
        ),
    ],
)
def test_only_a_whole_check_reads_as_a_plain_loss(text, verdict, last_line):
    check = outcome(text)
    assert check.verdict is verdict
    assert lines(blocks(check, NOW, {}))[-1] == last_line
    post = lines(brief(check, NOW.date()))
    assert post[0 if verdict is Verdict.TO_LOOK_AT else -1] == last_line


def test_before_the_draw_the_games_are_listed_with_their_cost():
    check = outcome(f"1239회\nA {FIFTH}\nB {LOSER}")
    assert " 01   02   13   18   44   45   A" in lines(blocks(check, NOW, {}))
    assert lines(brief(check, NOW.date()), Language.KOREAN) == [
        "1239회 (2026-08-29 추첨)",
        f"  {FIFTH}",
        f"  {LOSER}",
        "",
        "구입: 2게임 2,000원",
        "결과 대기",
    ]


def test_a_post_lists_a_hundred_waiting_games_and_counts_the_rest():
    shown = lines(brief(outcome(f"1239회 {LOSER}\n" * 103), NOW.date()))
    assert (shown.count(f"  {LOSER}"), shown[101]) == (100, "  and 3 more")


def test_a_range_is_what_the_numbers_won_if_they_were_bought():
    shown = lines(brief(outcome(FIFTH, range(1237, 1239)), NOW.date()))
    assert (shown[0], shown[-1]) == ("If bought in rounds 1237-1238", "Won: 10,000 won")
    assert "not real" not in "".join(shown)


def test_a_range_with_only_an_unknown_prize_has_no_return_rate():
    keep(result(1236, prizes=[0, 0, 0, 0, 5000]))
    shown = lines(blocks(outcome(FIRST, range(1235, 1237)), NOW, {}))
    assert shown[-2:] == ["Wins: 1st", "Won: (amount unknown)"]
    assert "return rate" not in "".join(shown)


def test_a_post_says_once_that_its_draw_was_typed():
    check = check_against(read_tickets(FIFTH), Draw([2, 13, 18, 32, 38, 42], 22), NOW)
    assert "".join(lines(brief(check, NOW.date()), Language.KOREAN)).count("직접 입력") == 1


def test_json_says_what_has_expired():
    document = outcome_document(outcome(YEAR).outcome, NOW.date())
    assert [win["expired"] for win in document["wins"]] == [True, False, False]
    assert document["claimable"] == 1_197_263_718


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("rounds", [None, range(1237, 1239)], ids=["own rounds", "a range"])
def test_brief_is_narrow_and_has_no_losers(language, rounds):
    shown = lines(brief(outcome(YEAR.replace("가", "긴 이름" * 20), rounds), NOW.date()), language)
    assert max(map(cell_len, shown)) <= 40
    assert f"  {FIRST}" in shown
    assert shown.count(f"  {LOSER}") == (0 if rounds else 1)  # Round 1239's is still waiting.


def test_games_on_one_slip_share_a_band_and_loose_ones_get_a_note():
    together, apart = outcome(f"1238회\nA {FIRST}\nB {FIRST}"), outcome(f"{FIRST}\n{FIRST}")
    # An income of 1,197,257,718 pays 329,177,310 with the lower band, and 359,177,310 without.
    for checked, taxes in [(together, [362_095_040, 395_095_040]), (apart, [362_095_040] * 2)]:
        document = outcome_document(checked.outcome, NOW.date())
        assert ([win["tax"] for win in document["wins"]], document["tax"]) == (taxes, sum(taxes))
        assert ("tax is higher" in "".join(lines(blocks(checked, NOW, {})))) == (checked is apart)


def test_a_what_if_is_labelled_and_sends_nobody_to_the_bank():
    shown = "\n".join(lines(blocks(outcome(LINK, range(1237, 1238)), NOW, {})))
    assert shown.startswith("What if: tickets for round 1238, tried against 1237.")
    assert "2nd 54,636,807 won (what if)" in shown
    assert "Bank" not in shown


@pytest.mark.parametrize(
    ("won", "said"),
    [
        (2_068_843_286, "약 20억 6,884만 원"),
        (2 * 10**9, "약 20억 원"),
        (54_636_807, "약 5,464만 원"),
    ],
)
def test_spoken_amounts(won, said):
    assert word(spoken(won), Language.KOREAN) == said


@pytest.mark.parametrize("text", [LINK, YEAR], ids=["one slip", "several"])
def test_a_large_amount_is_spoken_once_and_listings_read_as_lines(text):
    shown = lines(blocks(outcome(text), NOW, {}), Language.KOREAN)
    assert sum("만 원" in line for line in shown) == 1
    assert lines(unrolled(blocks(outcome(text), NOW, {})), Language.KOREAN) == shown


def test_a_what_if_is_kept_apart_from_what_can_be_claimed():
    shown = lines(blocks(outcome(f"1237회 {FIFTH}\n1238회 {FIFTH}", range(1237, 1238)), NOW, {}))
    assert shown[-2:] == ["Would have won: 5,000 won", "To claim: 5,000 won"]


def test_one_taxed_win_needs_no_note_about_slips():
    assert "tax is higher" not in "".join(lines(blocks(outcome(f"{FIRST}\n{FIFTH}"), NOW, {})))


def test_an_unknown_prize_is_claimable_but_adds_no_money():
    keep(result(1200, prizes=[0, 0, 0, 0, 5000]))
    shown = lines(blocks(outcome(f"1200회 {FIRST}\n1200회 {FIFTH}"), NOW, {}))
    assert "1st (amount unknown)" in shown
    assert "To claim: over 5,000 won" in shown


def test_a_range_and_a_cashed_slip_in_another_round_are_what_ifs():
    assert outcome_document(outcome(FIFTH, range(1237, 1239)).outcome, NOW.date())["claimable"] == 0
    cashed = '[{"round": 1238, "claimed": true, "games": [[1, 2, 13, 18, 44, 45]]}]'
    assert "5th 5,000 won (what if)" in lines(brief(outcome(cashed, range(1237, 1238)), NOW.date()))


@pytest.mark.parametrize("language", Language)
def test_brief_shows_five_cautions_names_alone_and_no_zero(language):
    chat = f"[영업 2팀] [오후 3:12] 1238회 저는 {FIRST} 할게요\n" * 2
    shown = lines(brief(outcome(chat), NOW.date()), language)
    assert max(map(cell_len, shown)) <= 40
    assert shown.count("  영업 2팀") == 2 + 5
    assert not any(re.search(": 0|3:12", line) for line in shown)
    assert sum(line.startswith(("주의:", "Caution:")) for line in shown) == 5


def test_brief_says_that_several_rounds_won_nothing():
    shown = lines(brief(outcome(f"1237회 {LOSER}\n1238회 {LOSER}"), NOW.date()))
    assert shown == ["Spent: 2,000 won on 2 games", "No wins"]


@pytest.mark.parametrize(
    ("text", "is_said"), [(f"1238회 {FIFTH}", True), (f"1238회 {FIRST}", False), (LINK, False)]
)
def test_a_small_prize_from_no_link_may_be_paid_online(text, is_said):
    assert ("bought online" in "".join(lines(blocks(outcome(text), NOW, {})))) == is_said
