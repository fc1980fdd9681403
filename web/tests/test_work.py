"""Drafts and saved games survive switching tabs, closing the app and a second window."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from bokbulbok.bridge import Bridge
from bokbulbok.reports.documents import result_document

from phone import (
    ROUND,
    SHARING,
    WINNER,
    answer,
    backup,
    buy,
    clear,
    draws,
    film,
    first_screen,
    paste,
    picture,
    sees,
    step,
    tab,
    tap,
)
from photos import link, photo
from support import ROOT, SERIAL, result

SIDES = "".join(Bridge.random(5, "2026"))
FALL = "D" if SIDES[0] == "U" else "U"
THIRD_PRIZE = 2, 13, 18, 32, 38, 45
NOTE_WRITES = """
window.written = [];
const { setItem } = Storage.prototype;
Storage.prototype.setItem = function (key, text) {
    written.push(text);
    setItem.call(this, key, text);
};"""
# An entry of an unknown shape, and no room to set it aside.
FILL_STORAGE = """() => {
    localStorage["bokbulbok:lotto/a"] = JSON.stringify(Array(500).fill(7));
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler += "x".repeat(size); } catch {}
    }
}"""
# Photos wait to be decoded until `decode` is called.
HOLD_PHOTOS = """
const held = new Promise((resolve) => { window.decode = resolve; }), open = createImageBitmap;
window.createImageBitmap = (...values) => held.then(() => open(...values));"""


def go_on(page, name):
    page.get_by_role("list", name="이어 하기").get_by_role("button", name=name).first.click()


def unfinished(page):
    return page.get_by_role("list", name="이어 하기").get_by_role("listitem")


def mark(page, numbers):
    for number in numbers:
        tap(page, str(number))


def marks(page):
    return page.get_by_role("button", pressed=True)


def second_window(page, site, route):
    other = page.context.new_page()
    other.goto(f"{site.address}#/{route}")
    return other


def cross(page, attempts):
    for _ in range(attempts - 1):
        step(page, FALL)
        page.locator(".actions").get_by_role("button", name="재시도").click()
    step(page, SIDES)


def shared(page, button):
    tap(page, button)
    return page.evaluate("shared").partition("#/")[2]


def test_a_challenge_there_and_back_has_one_winner_in_any_browser(visit):
    page = visit("bridge/5/2026", SHARING)
    cross(page, 3)
    challenge = shared(page, "공유")
    friend = visit(challenge, SHARING, profile="friend")
    cross(friend, 2)
    sees(friend, "이겼습니다! 친구는 3번 만에")
    reply = shared(friend, "내 결과 보내기")
    for profile, verdict in [
        ("profile", "친구가 이겼습니다"),
        ("friend", "이겼습니다!"),
        ("empty", "도전을 받은 친구가 이겼습니다"),
    ]:
        page = visit(reply, profile=profile)
        expect(page.locator(".verdict h2")).to_have_text(verdict)
        expect(page.locator(".verdict p")).to_contain_text(["3번 만에", "2번 만에"])
    # A reply from version 1.3.0 has only the friend's attempts. The first finish still counts.
    sees(visit("bridge/5/2026/2"), "친구가 이겼습니다")


def test_a_challenge_waits_and_asks_before_it_is_thrown_away(visit):
    page = visit("bridge/5/2026/4")
    step(page, FALL)
    tap(page, "포기")
    tap(page, "취소")
    tap(page, "재시도")
    tap(page, "아는 칸 보기")
    tap(page, "취소")
    step(page, SIDES[:2])
    page = visit()
    tap(page, "친구와의 대결 이어 하기")
    sees(page, "2 / 5칸")
    step(page, SIDES[2:])
    sees(page, "이겼습니다! 친구는 4번 만에")
    first_screen(page, "다리")
    sees(page, "0 / 12칸")
    expect(page.get_by_text("이어 하기")).to_have_count(0)


def test_a_lotto_game_goes_on_from_each_stage_after_the_app_is_closed(visit):
    def reopened():
        page = visit()
        go_on(page, "8게임")
        return page

    page = visit("lotto/seed/2026")
    buy(page, "8000")
    mark(page, [7, 9])
    page = reopened()
    expect(marks(page)).to_have_count(2)
    tap(page, "나머지는 자동")
    sees(page, "8개를 구매했습니다")
    page = reopened()
    tap(page, "추첨 시작")
    expect(page.locator(".dropping .ball").nth(2)).to_be_visible()
    page = reopened()
    expect(page.locator(".ball").first).to_be_visible()
    assert page.locator(".draw .ball").count() >= 3
    tap(page, "다음 주")
    sees(page, "2주째")
    page = reopened()
    expect(page.locator(".verdict p").first).to_have_text("2주째")
    tap(page, "다시 구입")
    expect(unfinished(page)).to_have_count(0)


def test_two_windows_play_two_lotto_games(visit, site):
    page = visit("lotto")
    buy(page, "3000")
    tap(page, "모두 자동")
    other = second_window(page, site, "lotto")
    buy(other, "7000")
    tap(other, "모두 자동")
    sees(other, "7개를 구매했습니다")
    sees(page, "3개를 구매했습니다")
    expect(unfinished(visit())).to_contain_text(["7게임", "3게임"])


def test_marks_and_their_result_wait_until_they_are_kept(visit, site):
    # Only one round has this draw, or keeping would ask which of them the marks are for.
    site.files["draws.json"] = draws(first=ROUND - 9)
    page = visit("check/numbers")
    page.get_by_label("회차").select_option(str(ROUND))
    mark(page, THIRD_PRIZE)
    tap(page, "결과 보기")
    expect(page.locator(".verdict .amount")).to_have_text("1,418,700원")
    tab(page, "지갑")
    tab(page, "당첨 확인")
    expect(page.locator(".verdict .amount")).to_have_text("1,418,700원")
    page = visit("check/numbers")
    mark(page, [1, 3])
    tab(page, "다리")
    tab(page, "당첨 확인")
    expect(marks(page)).to_have_count(2)

    page = visit("check")
    go_on(page, f"{ROUND}회 · 3등 1,418,700원")
    tap(page, "지갑에 넣기")
    sees(page, "넣었습니다")
    first_screen(page, "당첨 확인")
    go_on(page, "입력하던 번호")  # It has marks that were not kept.
    expect(marks(page)).to_have_count(2)
    clear(page)
    expect(marks(page)).to_have_count(0)
    first_screen(page, "당첨 확인")
    expect(unfinished(page)).to_have_count(0)


def test_a_result_stays_its_own_when_another_window_reads_something_else(visit, site):
    page = visit()
    paste(page, WINNER)
    tap(page, "결과 보기")
    other = second_window(page, site, "wallet")
    paste(other, f"{ROUND}회 1 3 4 5 6 7")
    tap(other, "결과 보기")
    sees(other, "낙첨")
    sees(page, "54,641,807원")
    tap(page, "지갑에 넣기")
    sees(page, "넣었습니다")
    assert [len(slip["games"]) for slip in backup(page)] == [3]
    expect(visit("check/paste").get_by_role("textbox")).to_have_value(f"{ROUND}회 1 3 4 5 6 7")


@pytest.mark.cold
def test_no_serial_is_ever_written_while_python_is_away_or_a_link_is_typed(visit, site):
    site.is_down = lambda name: "library" in name
    page = visit("check/paste", NOTE_WRITES)
    field = page.get_by_role("textbox")
    field.press_sequentially(WINNER[-30:])
    page.keyboard.insert_text(WINNER)
    sees(page, "앱을 불러오지 못했습니다")
    site.is_down = lambda name: False
    tap(page, "다시 시도")
    page.wait_for_function("() => written.some((text) => text.includes('https'))")
    field.press_sequentially(f"\n{WINNER[-30:]}")
    text = f"{WINNER[-30:]}{WINNER}\n{WINNER[-30:]}"
    expect(field).to_have_value(text)
    saved = text.replace(SERIAL, "0000002189")
    page.wait_for_function("end => written.at(-1).includes(end)", arg=f"\\n{saved[-30:]}")
    assert SERIAL[:-1] not in json.dumps(page.evaluate("written"))
    expect(visit("check/paste").get_by_role("textbox")).to_have_value(saved)


def test_a_paste_that_is_edited_in_another_window_is_followed(visit, site):
    page = visit("check/paste")
    page.get_by_role("textbox").fill("1 2 3")
    other = second_window(page, site, "check/paste").get_by_role("textbox")
    expect(other).to_have_value("1 2 3")
    other.fill("4 5 6")
    expect(page.get_by_role("textbox")).to_have_value("4 5 6")


def saved_by_2_0_0(key, value):
    entry = {"id": key.partition("/")[2], "value": value, "time": 1, "hasEnded": False}
    text = json.dumps({"version": 1, "value": entry})
    return f"localStorage['bokbulbok:{key}'] ??= {json.dumps(text)};"


def test_drafts_and_a_result_from_version_2_0_0_open(visit, site):
    site.files["draws.json"] = json.dumps([result_document(result(1238))]).encode()
    batch = json.loads((ROOT / "tests/web/batch-by-2.0.0.json").read_text("utf-8"))
    read = {"batch": batch, "way": "paste", "drafted": 1, "hasFiles": False, "screen": "result"}
    numbers = {"round": 1238, "games": [THIRD_PRIZE], "marks": [7]}
    page = visit(
        "check",
        saved_by_2_0_0("batch/a", read | {"people": ""})
        + saved_by_2_0_0("paste/draft", "붙인 글")
        + saved_by_2_0_0("numbers/draft", numbers),
    )
    go_on(page, "3등")
    sees(page, "1,418,700원")
    page.goto(f"{site.address}#/check/preview/a")
    page.get_by_label("회차").first.select_option("1238")
    expect(page.get_by_role("heading", level=2)).to_have_text(["1238회 · 1게임"] * 2)
    page.goto(f"{site.address}#/check/paste")
    expect(page.get_by_role("textbox")).to_have_value("붙인 글")
    first_screen(page, "당첨 확인")
    go_on(page, "입력하던 번호")
    expect(marks(page)).to_have_count(1)
    page.get_by_label("회차", exact=True).select_option("1200")
    expect(page.get_by_label("아래 게임의 회차")).to_have_value("1238")


def test_a_cameras_list_from_version_2_0_0_opens(visit):
    tracking = {"seconds": 9, "frames": 3, "beside": [], "unread": 1, "size": 1, "is_passed": True}
    texts = WINNER.replace(SERIAL, "0000002189"), None
    codes = [{"code": {"text": text, "corners": [[0, 0], [1, 1]]}} | tracking for text in texts]
    page = visit("check", saved_by_2_0_0("camera/draft", codes))
    go_on(page, "스캔하던 복권")
    tap(page, "결과 보기 1")
    sees(page, "54,641,807원")
    sees(page, "읽지 못한 QR 코드나 사진이 있었습니다")


@pytest.mark.cold
def test_the_cameras_list_waits_and_a_slip_seen_again_counts_once(visit, tmp_path):
    first = film(tmp_path / "first.mjpeg", [WINNER, link(2, ROUND)])
    page = visit("check/camera", NOTE_WRITES, camera=first)
    expect(page.get_by_role("button", name="모두 지우기")).to_be_visible()
    assert SERIAL not in json.dumps(page.evaluate("written"))
    page = visit("check", camera=film(tmp_path / "next.mjpeg", [link(2, ROUND), link(3, ROUND)]))
    go_on(page, "스캔하던 복권")
    tap(page, "결과 보기 3")
    sees(page, "복권 3장(13게임)")
    sees(page, "54,641,807원")
    tap(page, "지갑에 넣기")
    sees(page, "넣었습니다")
    page.go_back()
    tap(page, "결과 보기 2")


def test_a_second_photo_joins_the_first_and_the_reading_outlasts_another_tab(visit):
    page = visit("check", HOLD_PHOTOS, size=(320, 568))
    sees(page, "1,197,258,718원")
    for name, text in ("a.png", link(2, ROUND)), ("b.png", WINNER):
        page.get_by_label("사진").set_input_files(picture(name, photo([text])))
    page.get_by_role("progressbar", name="복권을 읽고").hover(timeout=5000)  # Nothing covers it.
    tab(page, "지갑")
    page.evaluate("decode()")
    checker = page.get_by_role("link", name="당첨 확인")
    expect(checker).to_have_attribute("href", re.compile("result"))
    sees(page, "지갑이 비어 있습니다")
    checker.click()
    sees(page, "찾은 복권 2장")


def test_a_photos_result_does_not_take_the_place_of_anothers(visit):
    page = visit("check")
    for text in WINNER, link(2, ROUND):
        first_screen(page, "당첨 확인")
        page.get_by_label("사진", exact=True).set_input_files(picture("a.png", photo([text])))
        sees(page, "찾은 복권 1장")
    page = visit()
    unfinished(page).nth(1).get_by_role("button").first.click()
    sees(page, "54,641,807원")


def test_a_paste_is_read_with_a_file_that_is_chosen_after_it(visit):
    page = visit("check/paste")
    page.get_by_role("textbox").fill(WINNER)
    blank = picture("blank.png", Image.new("L", (300, 300), 255))
    page.get_by_label("파일 선택").set_input_files(blank)
    tap(page, "읽은 항목만 확인")
    sees(page, "54,641,807원")


def test_checking_goes_on_where_the_browser_saves_nothing(visit):
    page = visit("check", "Storage.prototype.setItem = () => { throw new Error('full'); }")
    paste(page, WINNER)
    tap(page, "결과 보기")
    sees(page, "54,641,807원")
    sees(page, "앱을 닫으면 사라집니다")


def test_an_entry_of_an_unknown_shape_is_set_aside(visit):
    page = visit("lotto", "localStorage['bokbulbok:lotto/a'] ??= '[7]'")
    sees(page, "1,000원")
    assert page.evaluate("localStorage['bokbulbok:lotto/a:aside']") == "[7]"


def test_a_full_storage_still_loads_what_it_holds(visit):
    page = visit("lotto")
    buy(page, "3000")
    sees(page, "모두 자동")
    first_screen(page, "로또")
    page.evaluate(FILL_STORAGE)
    page.reload()  # A browser that is closed now may not have written these megabytes yet.
    expect(unfinished(page)).to_contain_text(["3게임"])
    assert page.evaluate("localStorage['bokbulbok:lotto/a:aside']") is None


def test_a_draft_is_cleared_only_after_asking(visit):
    page = visit("check/numbers")
    mark(page, [7])
    first_screen(page, "당첨 확인")
    tap(page, "지우기: 입력하던 번호")
    tap(page, "취소")
    tap(page, "지우기: 입력하던 번호")
    answer(page, "지우기")
    expect(unfinished(page)).to_have_count(0)
