"""The seed "2026" gives the bridge UUUDUUDDDDDDUDDDDUDU."""

import re
import shlex
from datetime import timedelta

import pytest
from rich.cells import cell_len

from bokbulbok import daily, store
from bokbulbok.actions.crossing import Crossing
from bokbulbok.bridge import Bridge, Side
from bokbulbok.cli.arguments import parse_arguments
from bokbulbok.messages import Language, Ordinal
from bokbulbok.painting import plain_text
from bokbulbok.store import default_path
from bokbulbok.tui import glass
from bokbulbok.tui.session import Session

from screens import NOW, in_both_languages, piloted, playing
from support import data_file, played

TODAYS = "".join(Bridge.random(12, "2026-08-24"))


@in_both_languages
@piloted
async def test_from_the_menu_to_the_result(language):
    async with playing(language=language) as player:
        await player.press("enter")
        await player.type("1.5\r")
        await player.sees("[ERROR] 다리 길이는", "[ERROR] The length")
        await player.press("4", "up", "enter")
        await player.sees("0 / 5")
        await player.press("up", "U", "u", "ㅕ")
        await player.sees("네 번째 칸에서", "fell at pane 4")
        await player.sees(" X ")
        await player.press("ㄱ", "down", "enter")
        await player.type("uuudu")
        await player.sees("게임 성공 여부: 성공", "Outcome: success")
        await player.sees("총 시도한 횟수: 3", "Total attempts: 3")
        # 6 of the 32 ways to guess have one fall or none.
        await player.sees("운: 상위 19% (처음 밟은 5칸 중 4칸 적중)", "Luck: top 19% (4 of 5 new")
        await player.sees("아는 칸에서 1번", "1 fall on panes you knew")

        await player.press("c")
        assert player.session.results == [player.app.clipboard]
        assert player.app.clipboard.splitlines()[1:] == [
            "🟩🟩🟩🟥",
            "🟥",
            "🟩🟩🟩🟩🟩",
            "bokbulbok play bridge --seed 2026 --length 5",
        ]
        await player.press("n")
        await player.sees("(3~20)", "(3 to 20)")
    assert not default_path().exists()


@piloted
async def test_a_retry_hides_the_bridge_until_asked_and_the_result_says_so():
    async with playing(length=20) as player:
        await player.type("uuuur")
        await player.sees("2차 시도")
        assert "*" not in player.text
        assert "│O│" not in player.text
        await player.press("m")
        assert player.text.count("*") == 4
        await player.press("m")
        assert "*" not in player.text
        await player.type("dㅂ")
        await player.sees("게임 성공 여부: 실패")
        await player.sees("아는 칸 보기를 썼습니다")
        await player.sees("--length 20")


@pytest.mark.parametrize(("keys", "outcome"), [("u" * 30, "성공"), ("d" * 9 + "q" * 30, "실패")])
@piloted
async def test_a_held_key_does_not_dismiss_the_result(keys, outcome):
    async with playing(length=3) as player:
        await player.type(keys)
        await player.press("up", "down", "enter", "r")
        await player.sees(f"게임 성공 여부: {outcome}")
        assert len(player.session.results) == 1


@piloted
async def test_clicks_and_composed_hangul():
    async with playing(length=6) as player:
        await player.click("?", last=True)
        await player.click("재시도")
        await player.click("?")
        await player.sees("1 / 6")
        await player.type("ㅕㅕ여ㅕ")
        await player.sees("총 시도한 횟수: 2")


@in_both_languages
@piloted
async def test_todays_bridge_is_recorded_once_and_extends_the_streak(language):
    daily.keep_record(data_file(), NOW.date() - timedelta(1), played("UUU", "DRUUU"), False)
    async with playing(language=language) as player:
        await player.sees("연속 성공 1일", "Streak: 1 day")
        await player.press("4")
        await player.type(TODAYS)
        await player.sees("연속 성공 2일", "Streak: 2 days")
        await player.sees("--seed 2026-08-24 --length 12")
        await player.press("escape", "1", "tab")
        await player.type("Dq" if TODAYS[0] == "U" else "Uq")
        await player.sees("첫 기록만", "first finish")
        await player.press("escape")
        await player.sees("1번 만에", "on attempt 1")
        await player.sees("██ ")
        await player.sees(".  2  1")


@piloted
async def test_a_store_that_cannot_be_used_never_stops_a_game():
    default_path().parent.mkdir()
    default_path().write_text("notes " * 100)
    async with playing() as player:
        await player.sees("기록을 읽을 수 없습니다")
        await player.click("하루에 하나")
        await player.type(TODAYS)
        await player.sees("게임 성공 여부: 성공")
        await player.sees("저장하지 못했습니다")


@piloted
async def test_switching_language_and_a_small_window():
    async with playing() as player:
        await player.press("l")
        assert "Bridge crossing" in player.text
        await player.pilot.resize_terminal(60, 20)
        await player.sees("too small")
        await player.pilot.resize_terminal(80, 24)
        await player.press("L")
        assert "다리 건너기" in player.text


@pytest.mark.parametrize("length", range(3, 21))
def test_every_length_fits_80_columns(length):
    for frame in range(len(glass.BREAKING)):
        scene = glass.Scene(length, [Side.UP] * 2, 2, Side.DOWN, frame)
        [width] = {cell_len(plain_text(row, Language.KOREAN)) for row in glass.picture(scene)}
        assert width <= 80


@pytest.mark.parametrize("seed", ["2026", "우리 반", "it's [/]", "-x", ""])
def test_the_shared_command_plays_the_same_bridge(seed):
    command = Session(Language.KOREAN, None, None).shared(Crossing(3, seed))[-1]
    arguments = parse_arguments(shlex.split(command)[1:], Language.KOREAN)
    assert (arguments.seed, arguments.length) == (seed, 3)


FALL = "D" if TODAYS[0] == "U" else "U"


def stored_days():
    with store.transaction(data_file(), write=False) as database:
        return database.execute("SELECT crossed, attempts, aided FROM daily").fetchall()


@in_both_languages
@piloted
async def test_a_second_try_at_todays_bridge_is_shared_as_a_replay(language):
    async with playing(language=language) as player:
        await player.press("4", FALL, "q", "escape", "4")
        await player.type(TODAYS)
        await player.sees("(다시 하기) 복불복", "(Replay) bokbulbok")
        await player.sees("--length 12")
    assert player.session.results[0].startswith(("복불복", "bokbulbok"))
    assert player.session.results[1].startswith(("(다시 하기) ", "(Replay) "))


@pytest.mark.parametrize(("day", "is_replay"), [(0, True), (1, True), (2, False)])
@piloted
async def test_a_day_that_an_earlier_run_recorded_is_a_replay(day, is_replay):
    for ago in 0, 1:
        daily.keep_record(data_file(), NOW.date() - timedelta(ago), played("UUU", "UUU"), False)
    seed = str(NOW.date() - timedelta(day))
    async with playing(length=12, seed=seed) as player:
        await player.type("".join(Bridge.random(12, seed)))
        await player.sees("--length 12")
    assert player.session.results[0].startswith("(다시 하기) ") == is_replay


@piloted
async def test_a_seeded_bridge_that_is_crossed_twice_is_a_replay():
    async with playing(length=3) as player:
        await player.type("uuu")
        await player.press("escape", "1", "3", "enter")
        await player.sees("0 / 3")
        await player.type("uuu")
        await player.sees("(다시 하기) 복불복")


@piloted
async def test_the_menu_does_not_erase_todays_falls():
    async with playing() as player:
        await player.press("4", FALL, "m", "escape")
        await player.sees("포기로 기록됩니다")
        await player.press("4", "space")
        await player.sees("2차 시도")
        await player.type(TODAYS)
        await player.sees("실수는 없었습니다")
    assert stored_days() == [(1, 2, 1)]


@pytest.mark.parametrize(
    ("moves", "days"), [(FALL, [(0, 1, 0)]), (TODAYS[0], [])], ids=["after a fall", "before any"]
)
@piloted
async def test_quitting_todays_bridge_gives_up_only_after_a_fall_and_a_warning(moves, days):
    async with playing() as player:
        await player.press("4", moves)
        assert ("포기로 기록됩니다" in player.text) == bool(days)
        await player.press("escape", "q")
    assert (stored_days(), len(player.session.results)) == (days, len(days))


@in_both_languages
@piloted
async def test_the_warning_shows_at_a_fall_and_in_the_menu_but_not_on_the_way(language):
    async with playing(language=language) as player:
        await player.press("4", FALL)
        await player.sees("포기로 기록됩니다.", "counts as given up.")
        for key in "r", TODAYS[0]:
            await player.press(key)
            assert not re.search("포기로 기록|given up", player.text)
        await player.press("escape")
        await player.sees("포기로 기록됩니다.", "counts as given up.")


@piloted
async def test_the_shared_result_calls_a_fall_on_a_known_pane_a_mistake():
    async with playing(language=Language.ENGLISH, length=3) as player:
        await player.type("drdruuu")
        await player.sees("(bad luck 1, mistakes 1)")


@pytest.mark.parametrize(("page", "is_seeded"), [(None, True), ("bridge", True), ("lotto", False)])
@piloted
async def test_a_seed_is_the_bridges_unless_it_was_given_with_lotto(page, is_seeded):
    async with playing(page) as player:
        await player.press("escape", "1", "3", "enter")
        await player.sees("0 / 3")
        await player.type("uuuq")
        await player.sees("--length 3")
        assert ("--seed 2026 " in player.text) == is_seeded


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
@piloted
async def test_a_result_of_many_attempts_still_fits(size):
    async with playing(length=20, size=size) as player:
        await player.type("dr" * 39 + "dq")
        for part in "게임 성공 여부: 실패", "운: 하위 50%", "번 더 ...", "--length 20":
            await player.sees(part)
    assert player.session.results[0].count("🟥\n") == 40


def test_ordinals():
    said = [Ordinal(number).korean for number in (1, 2, 9, 10, 11, 14, 20, 21)]
    assert said == [
        *(f"{each} 번째" for each in ["첫", "두", "아홉", "열", "열한", "열네", "스무"]),
        "21번째",
    ]


@piloted
async def test_the_menus_arrows_wrap_round_and_a_click_beside_it_opens_nothing():
    async with playing() as player:
        await player.click("연속 성공")
        await player.press("up")
        await player.sees("> 5  지갑")
        await player.press("enter")
        await player.sees("A 키를 눌러")


@piloted
async def test_the_arrows_keep_the_length_in_range():
    async with playing("bridge") as player:
        await player.press("3", "down", "enter")
        await player.sees("0 / 3칸")


@piloted
async def test_a_click_after_a_fall_takes_no_step():
    async with playing(length=3) as player:
        await player.press("d")
        await player.click("░")
        await player.sees("첫 번째 칸에서 떨어졌습니다")
