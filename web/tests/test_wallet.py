"""Nothing that was called kept is ever lost, and what could not be kept is said."""

import json
import re

import pytest
from playwright.sync_api import expect

from phone import (
    HAS_OFFLINE_COPY,
    ROUND,
    WINNER,
    answer,
    backup,
    choose_backup,
    double_tap,
    downloaded,
    keep,
    paste,
    restore,
    sees,
    tab,
    tap,
    upload,
    weekly_slips,
)
from support import run

SECOND = "2 13 18 22 32 38"
# The site's draws repeat, so a typed game with a higher prize would have its round questioned.
FOURTH = "2 13 18 32 44 45"
ONE = f"https://m.dhlottery.co.kr/?v={ROUND}m0102030405060000000011"
TWO = f"https://m.dhlottery.co.kr/?v={ROUND}m010203040506q0213182232380000000012"


def test_claiming_removing_undoing_and_the_calendar(visit):
    page = visit(script="navigator.storage.persist = async () => (window.wasAsked = true)")
    keep(page, WINNER)
    tap(page, "지갑 보기")
    sees(page, "새 소식")
    assert page.evaluate("wasAsked")
    assert "BEGIN:VALARM" in downloaded(page, "달력에 추가")
    tap(page, "수령 완료로 표시")
    sees(page, "받을 당첨금이 없습니다")
    tap(page, "되돌리기")
    page.get_by_text("남음").click()
    tap(page, "지우기")
    sees(page, "복권을 지웠습니다")
    expect(page.locator(".verdict h2")).to_have_text("0원")
    tap(page, "되돌리기")
    expect(page.locator(".verdict h2")).to_have_text("54,641,807원")
    page.reload()
    sees(page, "54,641,807원")
    expect(page.get_by_text("새 소식")).to_have_count(0)


def test_a_wallet_moves_to_the_phone_and_back(visit, tmp_path):
    run("wallet", "add", typed=f"{WINNER}\n{ROUND}회\n김 대리 1 2 3 4 5 7")
    run("wallet", "claim", 1)
    listed = run("wallet", "list", "--json").stdout
    page = visit()
    restore(page, json.loads(listed))
    sees(page, "지갑에 추가: 4게임")
    elsewhere = {"BOKBULBOK_HOME": str(tmp_path / "elsewhere")}
    run("wallet", "add", typed=downloaded(page, "백업 저장"), **elsewhere)
    assert run("wallet", "list", "--json", **elsewhere).stdout == listed


@pytest.mark.cold
def test_offline_after_a_restart(visit, site):
    page = visit()
    keep(page, WINNER)
    sees(page, "지갑에 넣었습니다")
    page.evaluate(HAS_OFFLINE_COPY)
    site.is_down = lambda name: True
    page = visit("wallet", offline=True)
    sees(page, "54,641,807원")
    page.goto(f"{site.address}#/check/paste")
    page.get_by_label("파일 선택").set_input_files(
        upload("a.csv", f"{ROUND}회,2,13,18,32,38,45".encode("cp949"))
    )
    tap(page, "결과 보기")
    sees(page, "1,418,700원")


def test_two_tabs_that_keep_at_once_lose_nothing(visit, site):
    first = visit("wallet")
    second = first.context.new_page()
    second.goto(f"{site.address}#/wallet")
    slips = weekly_slips(20)
    for pair in zip(slips[::2], slips[1::2], strict=True):
        for page in first, second:
            expect(page.get_by_role("progressbar")).to_have_count(0)
        for page, slip in zip((first, second), pair, strict=True):
            choose_backup(page, [slip])
        buttons = [
            page.get_by_role("button", name="불러오기", exact=True) for page in (first, second)
        ]
        for button in buttons:
            button.wait_for()
        for button in buttons:
            button.dispatch_event("click")
    for page in first, second:
        expect(page.get_by_role("progressbar")).to_have_count(0)
    second.close()
    assert sorted(slip["round"] for slip in backup(first)) == [slip["round"] for slip in slips]


FULL = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    request.onsuccess = () => this.transaction.abort();
    return request;
};"""
FORBIDDEN = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"


@pytest.mark.cold
@pytest.mark.parametrize("fault", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_a_storage_that_fails_is_said_and_loses_nothing(visit, fault):
    page = visit()
    keep(page, WINNER)
    sees(page, "지갑에 넣었습니다")
    page.workers[0].evaluate(f"() => {{ {fault} }}")
    keep(page, f"{ROUND}회 {FOURTH}")
    sees(page, "저장 공간을 사용할 수 없습니다")
    sees(page, "50,000원")
    expect(page.get_by_text("넣었습니다")).to_have_count(0)
    tab(page, "지갑")
    sees(page, "54,641,807원" if fault == FULL else "저장 공간을 사용할 수 없습니다")
    assert len(backup(visit())) == 1


def tops(page, selector):
    return page.locator(selector).evaluate_all(
        "items => items.map((item) => Math.round(item.getBoundingClientRect().top))"
    )


@pytest.mark.parametrize("gap", [150, 600])
def test_a_second_tap_changes_nothing_more_and_a_removal_outlasts_a_reload(visit, gap):
    page = visit()
    restore(page, weekly_slips(1, ROUND) * 3)
    double_tap(page, "수령 완료로 표시", gap)
    assert [slip["claimed"] for slip in backup(page)] == [True, False, False]
    page.get_by_role("button", name=f"{ROUND}회").click()
    double_tap(page, "지우기", gap)
    page.reload()
    assert [slip["id"] for slip in backup(page)] == [2, 3]
    tap(page, "변경 내역")
    tap(page, "되돌리기")
    answer(page, "되살리기")
    sees(page, "되돌렸습니다")
    assert len(backup(page)) == 3


def test_a_second_tap_on_undo_does_not_undo_the_undo(visit):
    page = visit()
    restore(page, weekly_slips(1, ROUND))
    tap(page, "수령 완료로 표시")
    tap(page, "변경 내역")
    double_tap(page, "되돌리기", 600)
    assert [slip["claimed"] for slip in backup(page)] == [False]


def test_changed_cards_stay_in_place_with_their_own_undo_until_the_screen_is_left(visit):
    page = visit(size=(320, 568))
    restore(page, weekly_slips(11, ROUND))
    first, second = (page.locator(f"#slip-{id}") for id in (1, 11))
    second.locator("summary").click()
    for card, button in (first, "수령 완료로 표시"), (second, "지우기"):
        card.get_by_role("button", name=button).hover()
        before = tops(page, ".card[id]")
        card.get_by_role("button", name=button).click()
        expect(card.get_by_role("button", name="되돌리기")).to_be_visible()
        assert tops(page, ".card[id]") == before
    first.get_by_role("button", name="되돌리기").click()
    expect(page.locator(".verdict h2")).to_have_text("5,000원")
    expect(second).to_contain_text("복권을 지웠습니다")
    tab(page, "다리")
    tab(page, "지갑")
    expect(first).to_be_visible()
    expect(second).to_have_count(0)


def test_a_prize_and_the_tools_are_on_the_first_screen_of_a_year_of_slips(visit):
    page = visit(size=(320, 568))
    # What a hidden page lists stays news, so the restored year is still news below.
    page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })")
    restore(page, weekly_slips(52))
    kept(page, TWO)
    sees(page, "이전 회차 · 당첨 4번, 낙첨 45번")
    expect(page.locator(".card summary").first).to_contain_text("54,636,807원")
    for each in ".card summary", ".tools":
        expect(page.locator(each).first).to_be_in_viewport(ratio=1)


def test_back_returns_to_the_same_place_in_a_long_list(visit):
    page = visit()
    restore(page, weekly_slips(52))
    sees(page, "새 소식")
    tap(page, "더 보기")
    row = f"#round-{ROUND - 30}"
    page.locator(row).hover()
    before = tops(page, row)
    page.locator(row).click()
    tap(page, "수령 완료로 표시")  # Its card and the news are gone from above the row on return.
    sees(page, "수령 완료로 표시했습니다")
    page.go_back()
    expect(page.locator(row)).to_contain_text("수령 완료")
    assert tops(page, row) == pytest.approx(before, abs=1)
    tab(page, "다리")
    page.go_back()
    expect(page.locator(row)).to_be_in_viewport()
    tab(page, "다리")
    tab(page, "지갑")
    expect(page.locator(".verdict")).to_be_in_viewport()


def test_back_keeps_the_place_when_the_row_that_was_opened_is_gone(visit):
    page = visit()
    restore(page, weekly_slips(52))
    tap(page, "더 보기")
    row, above = f"#round-{ROUND - 30}", f"#round-{ROUND - 29}"
    page.locator(row).evaluate("row => row.scrollIntoView({ block: 'center' })")
    before = tops(page, above)
    page.locator(row).click()
    tap(page, "지우기")
    sees(page, "복권을 지웠습니다")
    page.go_back()
    expect(page.locator(above)).to_be_in_viewport()
    expect(page.locator(row)).to_have_count(0)
    assert tops(page, above) == pytest.approx(before, abs=1)


def test_a_year_of_weeks_is_one_change_and_one_row_that_opens_to_them_all(visit):
    page = visit()
    restore(page, weekly_slips(1, ROUND))
    page.locator(".card summary").click()
    tap(page, "여러 주 추가")
    page.get_by_role("dialog").get_by_role("button", name="52주").click()
    page.get_by_role("button", name="51주").click()
    for count in 12, 48:
        expect(page.locator(".card[id]")).to_have_count(count)
        tap(page, "더 보기")
    expect(page.locator(".card[id]")).to_have_count(51)
    expect(page.get_by_role("button", name="더 보기")).to_have_count(0)
    page.go_back()
    tap(page, "변경 내역")
    expect(page.locator(".card h2")).to_contain_text(["같은 번호 추가", "백업 불러옴"])
    expect(page.locator(".card").first.locator("p")).to_have_count(1)
    tap(page, "되돌리기")
    sees(page, "되돌렸습니다")
    assert len(backup(page)) == 1


def test_missing_draws_are_one_line_that_opens_to_the_rest(visit):
    page = visit()
    restore(page, weekly_slips(3, ROUND - 200))
    rest = page.get_by_role("link", name="동행복권에서 결과 보기")
    sees(page, "결과가 아직 없습니다")
    expect(rest).to_be_hidden()
    page.locator(".notice summary").click()
    expect(rest).to_be_visible()


def test_a_newer_backup_is_announced_and_can_be_undone(visit):
    page = visit()
    [slip] = weekly_slips(1, ROUND)
    restore(page, [slip])
    choose_backup(page, [slip | {"claimed": True}])
    expect(page.get_by_role("dialog")).to_contain_text(f"수령 완료로 표시: {ROUND}회  5등 5,000원")
    tap(page, "불러오기")
    sees(page, "받을 당첨금이 없습니다")
    tap(page, "되돌리기")
    expect(page.locator(".verdict h2")).to_have_text("5,000원")


def test_news_that_was_not_on_screen_is_shown_next_time(visit):
    page = visit(size=(390, 220))
    keep(page, WINNER)
    tap(page, "지갑 보기")
    expect(page.locator(".notice li")).to_have_count(1)
    expect(page.locator(".notice li")).not_to_be_in_viewport()
    page.reload()
    page.locator(".notice li").evaluate("line => line.scrollIntoView()")
    page.wait_for_timeout(1000)
    page.reload()
    sees(page, "54,641,807원")
    expect(page.locator(".notice li")).to_have_count(0)


def has_to_claim(page, amount):
    tab(page, "지갑")
    expect(page.locator(".verdict h2")).to_have_text(amount)


def kept(page, text):
    keep(page, text)
    sees(page, "지갑에 넣었습니다")
    tab(page, "지갑")


def test_a_slip_kept_without_a_mistyped_line_and_then_corrected_counts_once(visit):
    page = visit()
    paste(page, f"{ROUND}회\nA {FOURTH}\nB 1 3 4 5 6 7\nC 1 3 4 5 6 88")
    tap(page, "읽은 항목만 확인")
    tap(page, "지갑에 넣기")
    tap(page, "지갑 보기")
    kept(page, f"{ROUND}회\nA {FOURTH}\nB 1 3 4 5 6 7\nC 1 3 4 5 6 8")
    has_to_claim(page, "50,000원")
    assert [len(slip["games"]) for slip in backup(page)] == [2, 1]


def test_a_marked_game_and_then_its_slip_count_once(visit):
    page = visit("check/numbers")
    page.get_by_role("combobox").select_option(str(ROUND))
    for number in SECOND.split():
        tap(page, number)
    tap(page, "결과 보기")
    tap(page, "지갑에 넣기")
    page.get_by_role("dialog").get_by_role("button", name=f"{ROUND}회").click()
    tap(page, "지갑 보기")
    kept(page, TWO)
    has_to_claim(page, "54,636,807원")
    assert [slip["scanned"] for slip in backup(page)] == [True]


def test_an_older_and_a_newer_backup_together_count_once(visit):
    page = visit("wallet")
    [slip] = weekly_slips(1, ROUND)
    files = [
        upload("old.json", json.dumps([slip])),
        upload("new.json", json.dumps([slip | {"claimed": True}])),
    ]
    page.get_by_label("백업 불러오기").set_input_files(files)
    tap(page, "불러오기")
    sees(page, "받을 당첨금이 없습니다")
    assert backup(page) == [slip | {"claimed": True}]


def test_a_restore_brings_back_a_removed_slip_whose_game_is_on_another(visit):
    page = visit()
    for link in ONE, TWO:
        kept(page, link)
    saved = backup(page)
    page.get_by_role("button", name=f"{ROUND}회").click()
    page.get_by_role("button", name="지우기").last.click()
    sees(page, "복권을 지웠습니다")
    restore(page, saved)
    has_to_claim(page, "54,636,807원")
    assert [len(slip["games"]) for slip in backup(page)] == [2, 1]


def test_a_scan_takes_its_games_and_that_can_be_undone_after_closing(visit):
    page = visit()
    kept(page, f"{ROUND}회\nA 1 2 3 4 5 6\nB 1 3 4 5 6 7")
    typed = backup(page)
    kept(page, TWO)
    has_to_claim(page, "54,636,807원")
    assert [(slip["scanned"], len(slip["games"])) for slip in backup(page)] == [
        (False, 1),
        (True, 2),
    ]
    page = visit("wallet")
    tap(page, "변경 내역")
    page.get_by_role("button", name="되돌리기").first.click()
    sees(page, "되돌렸습니다")
    assert backup(page) == typed


def test_a_likely_typo_is_pointed_out_and_can_be_removed(visit):
    page = visit()
    kept(page, f"{ROUND}회 2 13 18 22 32 39")
    kept(page, TWO)
    has_to_claim(page, "54,686,807원")
    double_tap(page, "지우기", 600, within=".notice.caution")
    expect(page.locator(".notice.caution")).to_contain_text("복권을 지웠습니다")
    has_to_claim(page, "54,636,807원")
    page.reload()
    has_to_claim(page, "54,636,807원")
    expect(page.get_by_text("중복이나 오타")).to_have_count(0)


def test_a_backups_name_has_the_date(visit):
    page = visit()
    restore(page, weekly_slips(1))
    with page.expect_download() as waiting:
        tap(page, "백업 저장")
    assert re.fullmatch(r"bokbulbok-wallet-\d{4}-\d\d-\d\d\.json", waiting.value.suggested_filename)
