"""The first quick picks of the seed "2026" are 4 6 11 12 13 26 and 8 22 32 35 42 43."""

import re

from bokbulbok.lotto import quick_picks

from screens import in_both_languages, piloted, playing


async def buy(player, amount):
    await player.type(f"{amount}\r")
    await player.sees("> 01")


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
        await player.sees("▐")
        assert "??" in player.text
        await player.press("x", "enter", "x")
        await player.sees("총 수익률은", "return rate")
        assert len(set(re.findall(r"▐ (\d\d) ▌", player.text))) == 7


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
