import re
from pathlib import Path
from threading import Event

import pytest

from bokbulbok.errors import DownloadError
from bokbulbok.messages.draws import ServiceText
from bokbulbok.wallet.keeping import slips_in

from photos import photo
from screens import in_both_languages, piloted, playing
from support import LINK, SERIAL, data_file, keep, result


@in_both_languages
@piloted
async def test_a_pasted_link_then_every_round(language):
    def download(round):
        return [result(each) for each in (1237, 1238) if round in (None, each)]

    async with playing("check", language, download=download) as player:
        await player.paste(LINK)
        await player.press("enter")
        await player.sees("[02] [13] [18] (22) [32] [38]  2")
        assert re.search("2등 1게임, 5등 1게임|2nd x1, 5th x1", player.text.splitlines()[7])
        await player.sees("12,019,870")
        await player.press("end")
        for part in ("54,636,807", "2027-08-23"):
            await player.sees(part)
        await player.press("a")
        await player.sees("1237-1238회에 매주 3게임씩", "3 games a week in rounds 1237-1238")
        await player.press("end")
        await player.sees("1-1236")


@piloted
async def test_every_line_of_a_paste_is_checked_and_labels_stay_text():
    keep(result(5))
    async with playing("check") as player:
        await player.paste("1 2 3 4 5 6\r\n\r\n[/]: 2 13 18 32 38 42\n")
        await player.press("tab", "5", "enter")
        await player.sees("당첨: 1등")
        await player.sees("낙첨")
        await player.sees("1등   [/]")
        await player.paste("7 7 9 10 11 12")
        await player.press("enter")
        await player.sees("[ERROR] 로또 번호는 서로 중복")


@in_both_languages
@piloted
async def test_a_slow_download_that_fails_leaves_the_screen_usable(language):
    keep(result(5))
    answered = Event()

    def download(round):
        answered.wait(30)
        raise DownloadError(ServiceText.UNAVAILABLE(cause=ServiceText.TOO_SLOW))

    async with playing("check", language, download=download) as player:
        await player.type("1 2 3 4 5 6\r")
        await player.sees("찾는 중", "Looking up")
        await player.press("tab", "5")
        await player.sees("┃ 5")
        answered.set()
        await player.sees("이용할 수 없습니다", "is unavailable")
        await player.press("enter")
        await player.sees("낙첨", "no prize")


@piloted
async def test_a_long_paste_replaces_the_previous_ticket():
    keep(result())
    async with playing("check") as player:
        await player.type("1 2 3 4 5\r")
        await player.sees("[ERROR]")
        await player.paste("1238회\n" + "1 3 4 5 6 7\n" * 2000 + "2 13 18 32 38 42")
        await player.press("enter")
        await player.sees("구입: 2,001게임 2,001,000원")
        await player.sees("받을 당첨금: 1,197,258,718원")


@pytest.mark.parametrize("form", ["'{}' ", '"{}"', "{}", "escaped", "file"])
@piloted
async def test_a_dropped_photo_is_checked_and_one_key_keeps_it(form):
    keep(result())
    path = Path("내 복권 20260822180211.jpg").resolve()
    photo([LINK], size=(600, 600)).save(path)
    forms = {"escaped": str(path).replace(" ", "\\ "), "file": path.as_uri()}
    async with playing("check") as player:
        player.is_in_one_language = False  # A path is in no language.
        await player.paste(forms.get(form) or form.format(path))
        await player.press("enter")
        await player.sees("받을 당첨금: 54,641,807원")
        await player.press("ㅏ")
        await player.sees("지갑에 넣었습니다: 복권 1장(3게임)")
        await player.press("k")
        await player.sees("이미 지갑에")
    assert len(slips_in(data_file())) == 1


@piloted
async def test_a_doubtful_round_points_at_the_field_and_not_at_an_option():
    async with playing("check") as player:
        await player.paste("8월 셋째 주\n2 13 18 32 38 42")
        await player.press("enter")
        await player.sees("회차 칸에")
        assert "--" not in player.text


@piloted
async def test_what_is_typed_key_by_key_is_never_rewritten():
    keep(result())
    typed = f"v=1238m021318223238{SERIAL}"
    async with playing("check") as player:
        await player.press(*typed)
        await player.sees(typed)
        await player.press("enter")
        await player.sees("54,636,807원")


@piloted
async def test_the_same_link_pasted_twice_counts_once():
    keep(result())
    async with playing("check") as player:
        await player.paste(f"{LINK}\n{LINK}\n{LINK[:-1]}9\n98765_43210")
        await player.press("enter")
        await player.sees("2번 셌습니다")
        await player.press("k")
        await player.sees("복권 2장(6게임)")


@piloted
async def test_a_win_that_was_not_counted_is_the_headline():
    keep(result())
    async with playing("check") as player:
        await player.paste("회차,번호,추가\n1238,1 3 4 5 6 7,2 13 18 32 38 45")
        await player.press("enter")
        await player.sees("당첨됐을지 모르는 게임이 1개")
        assert "당첨은 없습니다" not in player.text
