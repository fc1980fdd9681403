"""Nothing that was called kept is ever lost, and what could not be kept is said."""

import json

import pytest
from playwright.sync_api import expect

from phone import (
    HAS_OFFLINE_COPY,
    ROUND,
    WINNER,
    backup,
    downloaded,
    keep,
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
    tap(page, "받았어요")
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
    sees(page, "넣었습니다: 4게임")
    elsewhere = {"BOKBULBOK_HOME": str(tmp_path / "elsewhere")}
    run("wallet", "add", typed=downloaded(page, "백업 저장"), **elsewhere)
    assert run("wallet", "list", "--json", **elsewhere).stdout == listed


def test_offline_after_a_restart(visit, site):
    page = visit()
    keep(page, WINNER)
    sees(page, "지갑에 넣었습니다")
    page.evaluate(HAS_OFFLINE_COPY)
    site.is_down = lambda name: True
    page = visit("wallet", offline=True)
    sees(page, "54,641,807원")
    page.goto(f"{site.address}#/check/paste")
    page.get_by_label("파일 고르기").set_input_files(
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
            page.get_by_label("백업 불러오기").set_input_files(upload("a.json", json.dumps([slip])))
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
    sees(page, "저장 공간을 쓸 수 없습니다")
    sees(page, "1,418,700원")
    expect(page.get_by_text("넣었습니다")).to_have_count(0)
    tab(page, "지갑")
    sees(page, "54,641,807원" if fault == FULL else "저장 공간을 쓸 수 없습니다")
    assert len(backup(visit())) == 1
