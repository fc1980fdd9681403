"""Nothing that was called kept is ever lost, and what could not be kept is said."""

import json
import re

import pytest
from playwright.sync_api import expect

from phone import (
    HAS_OFFLINE_COPY,
    ROUND,
    WINNER,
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


def test_claiming_removing_undoing_and_the_calendar(visit):
    page = visit(script="navigator.storage.persist = async () => (window.wasAsked = true)")
    keep(page, WINNER)
    tap(page, "지갑 보기")
    sees(page, "새 소식")
    assert page.evaluate("wasAsked")
    assert "BEGIN:VALARM" in downloaded(page, "달력에 추가")
    tap(page, "수령 완료")
    sees(page, "받을 당첨금이 없습니다")
    tap(page, "되돌리기")
    page.get_by_text("남음").click()
    tap(page, "지우기")
    sees(page, "지갑이 비어 있습니다")
    tap(page, "되돌리기")
    sees(page, "달력에 추가")
    page.reload()
    sees(page, "54,641,807원")
    expect(page.get_by_text("새 소식")).to_have_count(0)


def test_a_wallet_moves_to_the_phone_and_back(visit, tmp_path):
    run("wallet", "add", typed=f"{WINNER}\n{ROUND}회 김 대리 1 2 3 4 5 7")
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


@pytest.mark.parametrize("fault", [FULL, FORBIDDEN], ids=["full", "forbidden"])
def test_a_storage_that_fails_is_said_and_loses_nothing(visit, fault):
    page = visit()
    keep(page, WINNER)
    sees(page, "지갑에 넣었습니다")
    page.workers[0].evaluate(f"() => {{ {fault} }}")
    keep(page, f"{ROUND}회 2 13 18 32 38 45")
    sees(page, "저장 공간을 사용할 수 없습니다")
    sees(page, "1,418,700원")
    expect(page.get_by_text("넣었습니다")).to_have_count(0)
    tab(page, "지갑")
    sees(page, "54,641,807원" if fault == FULL else "저장 공간을 사용할 수 없습니다")
    assert len(backup(visit())) == 1


def test_a_double_tap_cashes_or_removes_one_slip_and_a_removal_outlasts_a_reload(visit):
    page = visit()
    restore(page, weekly_slips(1, ROUND) * 3)
    double_tap(page, "수령 완료")
    assert [slip["claimed"] for slip in backup(page)].count(True) == 1
    page.get_by_role("button", name=f"{ROUND}회").click()
    double_tap(page, "지우기")
    page.reload()
    assert len(backup(page)) == 2
    tap(page, "변경 내역")
    double_tap(page, "되돌리기")
    page.get_by_role("dialog").get_by_role("button", name="되살리기").click()
    sees(page, "되돌렸습니다")
    assert len(backup(page)) == 3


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
    page = visit()
    restore(page, weekly_slips(6, ROUND))
    page.get_by_text("새 소식").scroll_into_view_if_needed()
    sees(page, "소식 2건 더 보기")
    page.wait_for_timeout(1000)
    page.reload()
    expect(page.locator(".notice li")).to_contain_text([f"{ROUND - 4}회", f"{ROUND - 5}회"])
    expect(page.locator(".notice li")).to_have_count(2)


SECOND = "2 13 18 22 32 38"
# The site's draws repeat, so a typed game with a higher prize would have its round questioned.
FOURTH = "2 13 18 32 44 45"
ONE = f"https://m.dhlottery.co.kr/?v={ROUND}m0102030405060000000011"
TWO = f"https://m.dhlottery.co.kr/?v={ROUND}m010203040506q0213182232380000000012"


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
    page.locator(".notice", has_text="중복이나 오타").get_by_role("button", name="지우기").click()
    sees(page, "이 복권을 지울까요?")
    page.get_by_role("dialog").get_by_role("button", name="지우기").click()
    has_to_claim(page, "54,636,807원")
    expect(page.get_by_text("중복이나 오타")).to_have_count(0)


def test_a_backups_name_has_the_date(visit):
    page = visit()
    restore(page, weekly_slips(1))
    with page.expect_download() as waiting:
        tap(page, "백업 저장")
    assert re.fullmatch(r"bokbulbok-wallet-\d{4}-\d\d-\d\d\.json", waiting.value.suggested_filename)
