import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from phone import (
    ROUND,
    SHARING,
    WINNER,
    backup,
    double_tap,
    draws,
    film,
    keep,
    paste,
    picture,
    sees,
    tab,
    tap,
    upload,
)
from photos import link, photo
from support import SERIAL

EIGHT = [WINNER, *(link(number, ROUND) for number in range(7))]
WATCH_DEVICE = """
window.buzzes = window.frames_scanned = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, transfer) {
    if (transfer?.length) frames_scanned++;
    postMessage.call(this, message, transfer);
};
navigator.vibrate = (pattern) => { window.buzzes += pattern.length / 2; };
Object.defineProperty(navigator, "userActivation", { value: undefined });
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (settings) => (window.stream = await open(settings));
"""
BROKEN_AMOUNTS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let node; (node = texts.nextNode()); ) {
        if (!node.parentElement.checkVisibility()) continue;
        for (const { 0: amount, index } of node.data.matchAll(/[\\d,]+원/g)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + amount.length);
            if (range.getClientRects().length > 1) broken.push(node.data);
        }
    }
    return broken;
}"""
# The made-up draws repeat, so a typed winner would win in other rounds too.
AND_ELSEWHERE = "확인할 게임 더 있음 · "


def test_the_camera_reads_before_python_counts_a_slip_once_and_stops(visit, site, tmp_path):
    site.is_down = lambda name: "library" in name
    page = visit(
        "check/camera", WATCH_DEVICE + SHARING, camera=film(tmp_path / "slips.mjpeg", EIGHT)
    )
    expect(page.get_by_text("QR 코드를 읽었습니다")).to_have_count(8)
    sees(page, "앱을 불러오지 못했습니다")
    site.is_down = lambda name: False
    tap(page, "다시 시도")
    sees(page, "2등 1게임, 5등 1게임 총 54,641,807원")
    page.wait_for_function(
        "count => frames_scanned > count + 2", arg=page.evaluate("frames_scanned")
    )
    assert (page.locator("polygon").count(), page.get_by_role("listitem").count()) == (8, 8)
    assert page.evaluate("buzzes") == 8

    page.get_by_role("button", name="결과 보기").click()
    sees(page, "복권 8장(38게임)")
    assert not page.evaluate("stream.active")
    tap(page, "공유")
    assert "2등 54,636,807원" in page.evaluate("shared")
    tap(page, "지갑에 넣기")
    sees(page, "지갑에 넣었습니다: 복권 8장")
    stored = page.evaluate("JSON.stringify([sessionStorage, localStorage, history.state])")
    on_disk = b"".join(
        path.read_bytes()
        for path in (tmp_path / "profile/Default/IndexedDB").rglob("*")
        if path.is_file()
    )
    assert SERIAL not in f"{stored}{page.content()}{site.requests}{on_disk}"

    tap(page, "다른 복권 확인")
    tap(page, "QR 코드 스캔")
    tap(page, "결과 보기 8")
    tap(page, "지갑에 넣기")
    sees(page, "이미 지갑에 있어")
    # Their serials show that these are the same slips.
    expect(page.get_by_role("button", name="그래도 넣기")).to_have_count(0)


def test_with_no_camera_photos_are_offered_and_a_soft_one_is_scanned_again(visit):
    page = visit("check/camera")
    sees(page, "아래 방법을 이용해 주세요")
    soft = picture("soft.png", photo([link(n, ROUND) for n in range(8)], side=110, blur=1.1))
    twice = picture("twice.png", photo([link(0, ROUND), WINNER], size=(5000, 1100)))
    page.get_by_label("사진").set_input_files(
        [soft, twice, upload("junk.png", "junk", "image/png")]
    )
    for text in (
        "soft.png: 복권 8장",
        "twice.png: 복권 2장을 찾았습니다. (1장은",
        "열 수 없습니다: junk.png",
    ):
        sees(page, text)
    tap(page, "읽은 항목만 확인")
    sees(page, "복권 9장(43게임)")
    sees(page, "읽지 못한 QR 코드나 사진이 있었습니다")


def test_marked_numbers_for_a_chosen_round_and_back(visit):
    page = visit("check")
    sees(page, "1,197,258,718원")
    tap(page, "번호 입력")
    for number in 2, 13, 18, 32, 38, 45, 44:
        tap(page, str(number))
    page.get_by_label("회차").select_option(str(ROUND))
    tap(page, "결과 보기")
    expect(page.get_by_role("heading", level=2)).to_have_text(f"{AND_ELSEWHERE}3등 1,418,700원")
    page.go_back()
    expect(page.locator(".game .ball")).to_have_text(["2", "13", "18", "32", "38", "45"])


def test_a_paste_asks_for_a_doubtful_round_and_keeps_text_as_text(visit):
    page = visit("check/paste", permissions=["clipboard-read", "clipboard-write"])
    text = f"{WINNER}\n{WINNER}\n8월 셋째 주\n<b>가</b>: 2 13 18 32 38 45\n나 1 2 3 4 5"
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_role("textbox").press("Control+v")
    tap(page, "읽기")
    for said in "분명하지 않습니다", "<b>가</b>", "5번째 줄: 나 1 2 3 4 5", "한 번만 셉니다":
        sees(page, said)
    assert SERIAL not in page.content()
    page.get_by_label("회차").select_option(str(ROUND))
    tap(page, "읽은 항목만 확인")
    sees(page, "56,060,507원")


def test_text_that_is_typed_over_a_selection_replaces_it(visit):
    page = visit("check/paste")
    field, text = page.get_by_role("textbox"), f"{ROUND}회\n1 2 13 18 44 45\n1 3 4 5 6 7\n\n"
    field.fill(WINNER)
    field.select_text()
    page.keyboard.insert_text(text)
    expect(field).to_have_value(text)
    tap(page, "읽기")
    tap(page, "결과 보기")
    expect(page.locator(".verdict .amount")).to_have_text("5,000원")


def test_the_field_keeps_what_is_typed_key_by_key(visit):
    page = visit("check/paste")
    field, text = page.get_by_role("textbox"), f"{ROUND}회 1 3 4 5 6 7\n021318223238\n{SERIAL}"
    field.fill("가")
    page.wait_for_function("() => localStorage['bokbulbok:paste/draft']")  # Python is up.
    field.clear()
    field.press_sequentially(text, delay=20)
    tap(page, "읽기")
    expect(page.locator(".notice.caution")).to_contain_text("2번째 줄")
    page.go_back()
    expect(field).to_have_value(text)
    page.reload()
    expect(field).to_have_value(text.replace(SERIAL, "9999999999"))


def test_missing_draws_are_one_line_under_the_inputs(visit, site):
    site.files["draws.json"] = draws(last=ROUND - 10, first=ROUND - 20)
    page = visit("check", size=(320, 568))
    notice, by_hand = page.locator("details.notice"), page.get_by_role("button", name="직접 입력")
    expect(notice).to_contain_text("결과가 아직 없습니다")
    for name in "사진", "번호 입력", "붙여넣기·파일":
        tile = page.locator(".tile", has_text=name)
        expect(tile).to_be_in_viewport(ratio=1)
        assert tile.bounding_box()["y"] < notice.bounding_box()["y"]
    keep(page, WINNER)
    tap(page, "지갑 보기")
    sees(page, "백업 저장")
    assert notice.bounding_box()["height"] < 52
    expect(by_hand).to_have_count(0)
    notice.locator("summary").click()
    expect(by_hand.last).to_have_text(f"{ROUND}회 당첨 번호 직접 입력")


def test_an_amount_stays_on_one_line_with_large_text(visit):
    page = visit("check", size=(320, 568))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    jackpot = "https://m.dhlottery.co.kr/?v={}m0213183238420000000011"
    paste(page, "\n".join(map(jackpot.format, [ROUND, ROUND - 10])))
    tap(page, "결과 보기")
    sees(page, "세후")
    assert page.evaluate(BROKEN_AMOUNTS) == []
    tap(page, "지갑에 넣기")
    tap(page, "지갑 보기")
    sees(page, "받을 당첨금")
    assert page.evaluate(BROKEN_AMOUNTS) == []


def test_a_backup_is_copied_where_the_clipboard_refuses(visit):
    page = visit(
        script="navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))",
        user_agent="Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK/25.1",
        permissions=["clipboard-read"],
    )
    keep(page, WINNER)
    tap(page, "여기서 계속하기")
    tap(page, "지갑 보기")
    tap(page, "백업 복사")
    sees(page, "복사했습니다")
    [slip] = json.loads(page.evaluate("navigator.clipboard.readText()"))
    assert slip["games"][0]["numbers"] == [2, 13, 18, 22, 32, 38]


def test_a_round_that_the_site_lacks_is_no_loss_until_it_comes(visit, site):
    site.files["draws.json"] = draws(last=ROUND - 21, first=ROUND - 29)
    page = visit()
    paste(page, f"{WINNER}\n{ROUND - 10}회 2 13 18 32 38 45")
    tap(page, "결과 보기")
    sees(page, "확인 불가")
    page.locator(".notice summary").click()
    expect(page.get_by_role("link", name="동행복권")).to_have_attribute(
        "href", "https://www.dhlottery.co.kr/lt645/result"
    )
    page.get_by_label("추첨 결과 파일 가져오기").set_input_files(
        upload("a.json", draws(ROUND - 10, ROUND - 10))
    )
    expect(page.locator(".verdict .amount")).to_have_text("1,418,700원")
    site.files["draws.json"] = draws(first=ROUND - 30)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(page, "56,060,507원")


def test_draws_that_a_slow_clock_held_back_come_when_it_is_set(visit):
    page = visit(script="const now = Date.now; Date.now = () => now() - (window.isSet ? 0 : 4e9)")
    paste(page, WINNER)
    tap(page, "결과 보기")
    sees(page, "결과 대기")
    page.evaluate("window.isSet = true; document.dispatchEvent(new Event('visibilitychange'))")
    sees(page, "54,641,807원")


def test_the_language_and_the_tab_are_remembered(visit):
    page = visit()
    tab(page, "지갑")
    tap(page, "English")
    page = visit()
    sees(page, "The wallet is empty")
    assert page.evaluate("document.documentElement.lang") == "en"


def test_a_link_that_comes_only_as_a_list_of_addresses_is_read(visit):
    page = visit("check/paste")
    page.get_by_role("textbox").evaluate(
        """(field, link) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/uri-list", link);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        WINNER,
    )
    tap(page, "읽기")
    sees(page, "QR 링크에 적힌 회차")


def test_a_large_photo_is_scaled_down_and_one_past_the_limit_is_refused(visit):
    page = visit("check")
    large = Image.new("L", (8000, 6000), 150)
    large.paste(photo([WINNER], side=400, size=(4000, 2200)).convert("L"))
    huge = picture("huge.png", Image.new("1", (16_000, 12_500)))
    page.get_by_label("사진").set_input_files([picture("large.png", large), huge])
    sees(page, "large.png: 복권 1장")
    sees(page, "120메가픽셀을 넘습니다: huge.png")


def test_another_lens_is_offered_and_remembered(visit, tmp_path):
    script = """
    const { mediaDevices } = navigator, open = mediaDevices.getUserMedia.bind(mediaDevices);
    mediaDevices.enumerateDevices = async () => {
        setTimeout(() => { window.opened = window.lens; });
        const names = ["front", "wide", "close"];
        return names.map((name) => ({ kind: "videoinput", deviceId: name, label: name }));
    };
    mediaDevices.getUserMedia = ({ video }) => {
        window.lens = video.deviceId?.exact;
        return open({ video: true });
    };"""
    page = visit("check/camera", script, camera=film(tmp_path / "slips.mjpeg", []))
    for lens in "wide", "close":
        tap(page, "렌즈 전환")
        page.wait_for_function("lens => window.opened === lens", arg=lens)
    page.reload()
    page.wait_for_function("() => window.lens === 'close'")


def test_inside_kakaotalk_the_phones_browser_is_offered_before_keeping_or_saving(visit):
    page = visit(user_agent="Mozilla/5.0 (Linux; Android 14; wv) KAKAOTALK/25.1")
    keep(page, WINNER)
    sees(page, "브라우저에서 열기")
    tap(page, "취소")
    expect(page.get_by_text("넣었습니다")).to_have_count(0)
    tap(page, "지갑에 넣기")
    tap(page, "여기서 계속하기")
    tap(page, "지갑 보기")
    tap(page, "백업 저장")
    sees(page, "파일이 저장되지 않을 수 있습니다")


def test_a_stained_code_is_marked_and_the_loss_does_not_stand_alone(visit, tmp_path):
    slips = film(tmp_path / "slips.mjpeg", [WINNER, link(2, ROUND)], stained=[0])
    page = visit("check/camera", camera=slips)
    sees(page, "읽지 못한 QR 코드가 있었습니다. 가진 복권이 아래에 모두 있는지 세어 보세요")
    expect(page.locator("polygon.warn").first).to_be_visible()
    page.get_by_role("button", name="결과 보기").click()
    sees(page, "확인한 5게임은 낙첨")
    expect(page.locator(".notice.caution")).to_contain_text("찾은 수와 같은지 세어 보세요")


def test_each_entry_starts_empty_once_the_last_was_used(visit):
    page = visit("check")
    for numbers in (2, 13, 18, 32, 44, 45), (1, 3, 4, 6, 7, 8):
        tab(page, "당첨 확인")
        tap(page, "번호 입력")
        expect(page.get_by_role("button", pressed=True)).to_have_count(0)
        for number in numbers:
            tap(page, str(number))
        tap(page, "결과 보기")
        tap(page, "지갑에 넣기")
        sees(page, "넣었습니다")
    keep(page, WINNER)
    sees(page, "넣었습니다")
    page.go_back()
    page.go_back()
    expect(page.get_by_role("textbox")).to_have_value("")
    assert [len(slip["games"]) for slip in backup(page)] == [1, 1, 3]


@pytest.mark.cold
def test_pastes_while_loading_all_arrive_and_a_link_counts_once_after_an_edit(visit, site):
    site.is_down = lambda name: "library" in name
    page = visit("check/paste")
    field = page.get_by_role("textbox")
    field.focus()
    for text in f"{WINNER}\n{ROUND}회 1 2 3 4 5\n", WINNER:
        page.keyboard.insert_text(text)
    sees(page, "앱을 불러오지 못했습니다")
    site.is_down = lambda name: False
    tap(page, "다시 시도")
    expect(field).to_have_value(re.compile(r"^http.*\n.*4 5\nhttp.*$"))
    field.press("Control+End")
    field.evaluate("(it) => it.setSelectionRange(...Array(2).fill(it.value.lastIndexOf('\\n')))")
    page.keyboard.type(" 7", delay=100)
    tap(page, "읽기")
    tap(page, "결과 보기")
    sees(page, "54,641,807원")
    sees(page, "4게임")


def test_an_error_follows_the_language_on_a_screen_opened_by_its_link(visit):
    page = visit("check/paste")
    page.get_by_role("textbox").fill("1 2 3")
    tap(page, "읽기")
    expect(page.get_by_role("alert")).to_contain_text("번호")
    tap(page, "English")
    expect(page.get_by_role("alert")).not_to_contain_text(re.compile("[가-힣]"))


def test_a_year_of_rounds_builds_few_options(visit):
    page = visit()
    paste(page, "\n".join(f"{ROUND - week}회 1 2 3 4 5 7" for week in range(52)))
    expect(page.get_by_label("회차")).to_have_count(52)
    expect(page.get_by_label("회차").first).to_have_value(str(ROUND))
    assert page.locator("option").count() < 500
    page.get_by_label("회차").first.focus()
    page.get_by_label("회차").first.select_option("7")
    sees(page, "7회 · 1게임")


def test_a_photo_goes_straight_to_its_result_and_on_to_a_buyers_week(visit):
    page = visit("check", SHARING)
    page.get_by_label("사진").set_input_files(picture("a.png", photo([WINNER, link(2, ROUND)])))
    expect(page.locator(".verdict h2")).to_contain_text("찾은 복권 2장")
    page.get_by_text("당첨금 똑같이 나누기").click()
    page.get_by_label("나눌 인원").fill("3")
    sees(page, "1인당 세후 14,207,312원")
    tap(page, "지갑에 넣기")
    tap(page, "역대 당첨 이력 2 13 18 22 32 38")
    sees(page, "최고 2등")
    sees(page, "다음 추첨과 아무 관계가 없습니다")
    page.go_back()
    tap(page, "공유")
    assert "14,207,312원" in page.evaluate("shared")

    tap(page, "지갑 보기")
    page.get_by_text("남음").click()
    double_tap(page, "같은 번호 추가")
    sees(page, "같은 번호를 추가했습니다")
    assert len(backup(page)) == 3
    tab(page, "당첨 확인")
    tap(page, "번호 입력")
    page.get_by_label("회차").select_option(str(ROUND))
    tap(page, "이 게임 추가 2 13 18 22 32 38")
    tap(page, "결과 보기")
    expect(page.locator(".verdict h2")).to_have_text(f"{AND_ELSEWHERE}2등 54,636,807원")


def test_back_from_a_what_if_finds_the_result_as_it_was_left(visit):
    page = visit()
    paste(page, "\n".join(f"{ROUND - week}회 1 3 4 5 6 {7 + week}" for week in range(30)))
    tap(page, "결과 보기")
    page.locator("summary").last.click()
    game = page.get_by_role("button", name="역대 당첨 이력").last
    game.hover()
    place = game.bounding_box()
    game.click()
    sees(page, "다음 추첨과 아무 관계가 없습니다")
    tap(page, "뒤로")
    expect(page.get_by_role("heading", level=1)).to_have_text("결과")
    assert game.bounding_box() == place
