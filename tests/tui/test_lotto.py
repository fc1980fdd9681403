"""The first quick picks of the seed "2026" are 4 6 11 12 13 26 and 8 22 32 35 42 43."""

import re

import pytest

from bokbulbok.actions.weeks import machine_balls
from bokbulbok.lotto import Rank, quick_picks
from bokbulbok.messages import Language, word
from bokbulbok.messages.check import CheckText
from bokbulbok.messages.screens import WeeksText
from bokbulbok.reports.blocks import Span
from bokbulbok.reports.figures import money, rank_name
from bokbulbok.tui import drawing
from bokbulbok.tui.large_text import large_text
from bokbulbok.tui.spectacle import FRAMES, confetti

from screens import in_both_languages, piloted, playing
from support import weeks_by_the_manual


async def buy(player, amount):
    await player.type(f"{amount}\r")
    await player.sees(" 45 ")


@in_both_languages
@piloted
async def test_by_hand_part_by_hand_and_by_chance_against_typed_numbers(language):
    async with playing("lotto", language) as player:
        await buy(player, "3,000원")
        await player.press(
            "enter", "backspace", "space", "right", "space", "down", "space", "space"
        )
        for number in ("03", "04", "05", "07", "45"):
            await player.click(f" {number} ", last=True)
        assert "[45]" not in player.text
        await player.press("enter")
        await player.click(" 44 ")
        await player.press("ㅁ")
        await player.sees("3  04   06   11   12   13   26")
        assert re.search(r" 1  01   02   03   04   05   07 .*\n +2 .* 44 ", player.text)

        await player.type("[/]\r")
        await player.sees("[ERROR] 당첨 로또 번호는 6개", "[ERROR] The winning numbers must be six")
        await player.type("4,6,11,12,13,1\r1\r")
        await player.sees("[ERROR] 보너스 번호는 당첨", "must not be a winning")
        await player.type("26\r")
        await player.sees("아무 키나", "Any key")
        await player.press("n")  # It only ends the celebration.
        await player.sees("총 수익률은 1,000,000.0%입니다.", "return rate is 1,000,000.0%.")
        first_ticket = next(line for line in player.text.splitlines() if "[" in line)
        assert "3 [04] [06] [11] [12] [13] (26) 2" in first_ticket
        assert re.search(r"30,000,000(원| won) +1 ", player.text)
        await player.press("n")
        await player.sees("구입금액", "amount to spend")


@in_both_languages
@piloted
async def test_the_machine_draws_ball_by_ball_and_any_key_skips(language):
    async with playing("lotto", language) as player:
        await buy(player, "1000")
        await player.press("a")
        await player.sees("2.38%")
        await player.press("enter")
        await player.sees("█ 37 █")
        assert "??" in player.text
        await player.press("x", "enter", "x")
        await player.sees("총 수익률은", "return rate")
        assert len(set(re.findall(r"█ (\d\d) █", player.text))) == 7


@piloted
async def test_a_small_window_shows_only_its_notice_and_loses_nothing():
    async with playing("lotto") as player:
        await buy(player, "10000")
        await player.press("a")
        await player.type("1,2,3")
        await player.pilot.resize_terminal(60, 15)
        await player.sees("가로 80칸, 세로 24줄 이상으로 키워 주세요.")
        assert re.fullmatch(r"[가-힣0-9\s.,/↑↓Esc]+", player.text)
        await player.pilot.resize_terminal(80, 24)
        await player.type(",4,5,6\r")
        await player.sees("보너스 번호를 입력")


@piloted
async def test_amounts_and_scrolling_10000_tickets():
    async with playing("lotto") as player:
        for amount, error in [
            ("1.5", "금액은 5000"),
            ("1500", "1,000원 단위"),
            ("1001만", "bokbulbok lotto"),
        ]:
            await player.type(f"{amount}\r")
            await player.sees(error)
        await buy(player, "1천만원")
        await player.press("a", "end")
        *_, last = quick_picks(10_000, "2026")
        await player.sees("10000  " + "   ".join(f"{number:02}" for number in last))
        await player.press("home")
        await player.sees("1  04   06   11")


@pytest.mark.parametrize("typed", ["7 23 4 45 10 1", "07,23,04,45,10,01", "2347451001"])
@piloted
async def test_typing_a_number_marks_it(typed):
    async with playing("lotto") as player:
        await buy(player, "2000")
        await player.type(f"{typed}\r")
        await player.sees("1   01   04   07   10   23   45")


@piloted
async def test_playing_on_week_by_week_and_until_a_third_prize(monkeypatch):
    monkeypatch.setattr(drawing, "_FRAME_SECONDS", 0.001)
    balances = list(
        weeks_by_the_manual(list(quick_picks(100, "2026")), [1, 2, 3, 5, 7, 9, 10], "2026")
    )
    async with playing("lotto") as player:
        await buy(player, "10만")
        await player.press("a")
        await player.type("1,2,3,5,7,9\r10\r")
        await player.sees("1주째")
        await player.press("w")
        await player.sees("2주째")
        await player.sees(f"손익 {balances[1]:+,}원")
        await player.press("f")
        await player.sees(f"쓴 돈 {len(balances) * 100_000:,}원")
        await player.sees(f"손익 {balances[-1]:+,}원")


def shows_large(player, text):
    return all(row in player.text for row in large_text(text, 78))


@piloted
async def test_the_best_rank_stands_beside_its_own_prize_and_the_total_apart():
    async with playing("lotto") as player:
        await buy(player, "2000")
        await player.type("01 02 03 04 05 45\r01 02 03 43 44 45\r")
        await player.sees("당첨 번호를 입력")
        await player.type("1,2,3,4,5,6\r7\r")
        await player.sees("아무 키나")
        assert shows_large(player, "1,500,000원")
        assert "2게임 당첨, 합계 1,505,000원" in player.text
        await player.press("x")
        await player.sees("총 수익률은")
        assert shows_large(player, "3등 1,500,000원")
        assert "2게임 당첨, 합계 1,505,000원" in player.text


@pytest.mark.parametrize(
    ("page", "length", "is_seeded"),
    [(None, None, True), ("lotto", None, True), ("bridge", None, False), (None, 5, False)],
)
@piloted
async def test_a_seed_is_lottos_unless_it_was_given_with_the_bridge(page, length, is_seeded):
    async with playing(page, length=length) as player:
        await player.press("escape", "2")
        await buy(player, "1000")
        await player.press("a")
        await player.sees("당첨 번호를 입력")
        assert ("04   06   11   12   13   26" in player.text) == is_seeded


@piloted
async def test_buying_again_leaves_the_seed_behind():
    async with playing("lotto") as player:
        await buy(player, "1000")
        await player.press("a")
        await player.type("1,2,3,5,7,9\r10\r")
        await player.sees("1주째")
        await player.press("n")
        await buy(player, "1000")
        await player.press("a")
        await player.sees("당첨 번호를 입력")
        assert "04   06   11   12   13   26" not in player.text


@piloted
async def test_a_key_stops_a_race():
    async with playing("lotto") as player:
        await buy(player, "1000")
        await player.press("a")
        await player.type("1,2,3,5,7,9\r10\r")
        await player.sees("1주째")
        await player.type("f")
        await player.sees("아무 키나 누르면 멈춥니다")
        await player.type("x")
        await player.sees("다음 주")
        stopped = player.text
        # A race that ran to its own end would show that key too, but under a large prize.
        assert not re.search("주째: [123]등", stopped)
        await player.pilot.pause(0.3)
        assert player.text == stopped


def test_a_higher_rank_gets_more_confetti_for_longer():
    frames = [confetti(rank, 0, 80, 22, [Span("", "")]) for rank in Rank]
    scraps = [sum(isinstance(part, Span) for row in frame for part in row) for frame in frames]
    for sizes in scraps, [FRAMES[rank] for rank in Rank]:
        assert sizes == sorted(set(sizes), reverse=True)


@pytest.mark.parametrize("language", Language)
def test_every_headline_has_its_large_letters_and_a_jackpot_fits(language):
    headlines = [WeeksText.HEADLINE(rank=rank_name(rank), won=2_034_567_890) for rank in Rank]
    for text in *headlines, CheckText.LOST, money(10**9), WeeksText.YEARS(years=1234):
        rows = large_text(word(text, language), 78)
        assert (len(rows), len({len(row) for row in rows})) == (5, 1)


@pytest.mark.parametrize("size", [(80, 24), (110, 36)], ids=str)
@piloted
async def test_a_click_marks_the_number_under_it_and_backspace_clears_the_marks(size):
    async with playing("lotto", size=size) as player:
        await buy(player, "1000")
        await player.click(" 33 ")
        await player.click("1 / 1게임")
        assert re.findall(r"\[(\d\d)\]", player.text) == ["33"]
        await player.press("backspace")
        assert "[33]" not in player.text


@piloted
async def test_the_cursor_stops_at_the_edge_and_an_empty_slip_has_nothing_to_undo():
    async with playing("lotto") as player:
        await buy(player, "1000")
        await player.press("backspace", "left", "up", "space")
        assert re.findall(r"\[(\d\d)\]", player.text) == ["01"]


@piloted
async def test_a_digit_that_could_start_a_number_is_marked_after_a_wait():
    async with playing("lotto") as player:
        await buy(player, "1000")
        await player.press("3")
        await player.sees("[03]")


@piloted
async def test_a_click_skips_the_machine_and_another_ends_the_celebration():
    async with playing("lotto") as player:
        await buy(player, "1000")
        # The ticket is the machine's first six balls, so the longest celebration follows.
        await player.type(" ".join(f"{n:02}" for n in machine_balls("2026")[:6]) + "\r")
        await player.sees("당첨 번호를 입력")
        await player.press("enter")
        await player.click("로또 6/45")
        assert "1등 2,000,000,000원" in player.text
        await player.click("로또 6/45")
        assert "1주째: 1등" in player.text
