"""A result's round, its corrections, and what keeping it does and undoes."""

import json

import pytest
from playwright.sync_api import expect

from bokbulbok.official.rounds import drawn_at

from phone import (
    ROUND,
    SHARING,
    WINNER,
    answer,
    backup,
    draws,
    first_screen,
    keep,
    paste,
    sees,
    tab,
    tap,
    upload,
    weekly_slips,
)

# In ROUND. Too low a prize to raise a question about the other rounds with the same draw.
FOURTH = "2 13 18 32 44 45"
LOSER = "1 3 4 6 7 8"


def mark(page, numbers):
    for number in numbers.split():
        tap(page, number)


def saved_results(page):
    return page.get_by_role("list", name="이어 하기").get_by_role("listitem")


def dated(round):
    return f"{round}회 · {drawn_at(round).date()}"


def pickers(page):
    return page.locator("select").evaluate_all("all => all.map((each) => Number(each.value))")


@pytest.mark.parametrize("ending", ["게임 추가", "결과 보기"])
def test_a_second_slips_round_leaves_the_first_ones_games_alone(visit, ending):
    page = visit("check/numbers")
    page.get_by_label("회차").select_option(str(ROUND))
    mark(page, FOURTH)
    tap(page, ending)
    if ending == "결과 보기":
        sees(page, "50,000원")
        page.go_back()
    page.get_by_label("회차", exact=True).select_option(str(ROUND - 1))
    mark(page, LOSER)
    page.reload()
    tap(page, "결과 보기")
    expect(page.locator(".verdict h2")).to_have_text("4등 50,000원")
    expect(page.locator("details.card small")).to_have_text([dated(ROUND), dated(ROUND - 1)])

    page.go_back()
    page.get_by_label("아래 게임의 회차").first.select_option(str(ROUND - 2))
    tap(page, "결과 보기")
    expect(page.locator("details.card small")).to_have_text([dated(ROUND - 1), dated(ROUND - 2)])


def test_a_picker_moves_only_its_own_doubt_and_survives_back_and_an_edit(visit):
    page, text = visit(), f"{ROUND}회 {FOURTH}\n\n{ROUND}회 낙첨\n{LOSER}"
    paste(page, text)
    page.get_by_label("회차").last.select_option(str(ROUND + 1))
    sees(page, "직접 선택")
    for again in text, f"{text}\n1 3 4 6 7 9":
        page.go_back()
        page.get_by_role("textbox").fill(again)
        tap(page, "읽기")
        expect(page.get_by_label("회차").last).to_have_value(str(ROUND + 1))
        assert pickers(page) == [ROUND, ROUND + 1]
    tap(page, "결과 보기")
    expect(page.locator(".verdict h2")).to_have_text("4등 50,000원")


def test_the_answer_about_a_round_shows_in_the_result_and_is_undone_with_the_keep(visit):
    page = visit(script=SHARING)
    keep(page, f"{ROUND - 1}회 낙첨\n{FOURTH}")
    choices = page.get_by_role("dialog").get_by_role("button")
    expect(choices).to_have_text([f"{dated(ROUND - 1)} 추첨", f"{dated(ROUND)} 추첨", "취소"])
    assert len(set(choices.evaluate_all("all => all.map((each) => each.className)"))) == 1
    answer(page, f"{dated(ROUND)} 추첨")
    expect(page.locator(".verdict")).to_have_text(f"{ROUND}회 · 1게임4등 50,000원")
    tap(page, "공유")
    shared = page.evaluate("shared")
    assert (f"{ROUND}회" in shared, f"{ROUND - 1}회" in shared) == (True, False)

    tap(page, "되돌리기")
    tap(page, "지갑에 넣기")
    answer(page, f"{dated(ROUND - 1)} 추첨")
    expect(page.locator(".verdict")).to_have_text(f"{ROUND - 1}회 · 1게임낙첨")
    assert [slip["round"] for slip in backup(page)] == [ROUND - 1]


def test_cancelling_the_question_about_a_round_keeps_nothing(visit):
    page = visit()
    keep(page, f"{LOSER}\n{WINNER}")
    answer(page, "취소")
    tab(page, "지갑")
    sees(page, "지갑이 비어 있습니다")


def test_a_replaced_draw_is_called_a_correction_wherever_the_result_was_shown(visit, site):
    site.files["draws.json"] = draws(last=ROUND - 2, first=ROUND - 9)
    page = visit(size=(320, 568))
    paste(page, f"{ROUND - 1}회 {FOURTH}")
    tap(page, "결과 보기")
    page.locator(".notice summary").click()
    tap(page, f"{ROUND - 1}회 당첨 번호 직접 입력")
    mark(page, "2 13 18 32 38 42 22")
    page.locator("details.notice .main").click()
    expect(page.locator(".verdict h2")).to_have_text("4등 50,000원")
    expect(page.locator(".verdict h2")).to_be_in_viewport(ratio=1)
    first_screen(page, "당첨 확인")
    tap(page, "번호 입력")
    page.get_by_label("회차").select_option(str(ROUND - 1))
    mark(page, "1 2 13 18 44 45")
    tap(page, "결과 보기")
    tap(page, "지갑에 넣기")
    sees(page, "넣었습니다")

    site.files["draws.json"] = draws(first=ROUND - 9)
    page = visit("check", SHARING)
    expect(saved_results(page)).to_contain_text([f"{ROUND - 1}회 · 낙첨 · 결과 정정"])
    saved_results(page).get_by_role("button").first.click()
    correction = "정정 전 4등 → 정정 후 낙첨"
    sees(page, correction)
    page.reload()
    tap(page, "공유")
    assert correction in page.evaluate("shared")
    first_screen(page, "당첨 확인")
    tap(page, "붙여넣기·파일")
    tap(page, "읽기")
    tap(page, "결과 보기")
    sees(page, correction)
    tab(page, "지갑")
    sees(page, "결과 정정")


@pytest.mark.parametrize("is_from_the_wallet", [False, True])
def test_undoing_a_keep_brings_the_draft_back(visit, site, is_from_the_wallet):
    page, text = visit(), f"{ROUND}회 {FOURTH}"
    keep(page, text)
    if is_from_the_wallet:
        sees(page, "넣었습니다")
        page.goto(f"{site.address}#/wallet/changes")
    tap(page, "되돌리기")
    sees(page, "되돌렸습니다")
    page = visit("check/paste")
    expect(page.get_by_role("textbox")).to_have_value(text)
    first_screen(page, "당첨 확인")
    expect(saved_results(page)).to_contain_text([f"{ROUND}회 · 4등 50,000원"])


def test_undoing_a_keep_leaves_a_newer_draft_alone(visit, site):
    page = visit()
    keep(page, f"{ROUND}회 {FOURTH}")
    sees(page, "넣었습니다")
    other = page.context.new_page()
    other.goto(f"{site.address}#/check/paste")
    other.get_by_role("textbox").fill(LOSER)
    page.wait_for_function("() => localStorage['bokbulbok:paste/draft']")
    tap(page, "되돌리기")
    sees(page, "되돌렸습니다")
    expect(visit("check/paste").get_by_role("textbox")).to_have_value(LOSER)


def test_a_result_knows_after_a_reload_whether_it_is_in_the_wallet(visit):
    page = visit()
    keep(page, WINNER)
    sees(page, "넣었습니다")
    result = page.url
    page.reload()
    sees(page, "지갑에 넣은 복권입니다")
    expect(page.get_by_role("button", name="지갑에 넣기")).to_have_count(0)
    tap(page, "지갑 보기")
    page.goto(result.partition("#")[0] + f"#/wallet/{ROUND}")
    tap(page, "지우기")
    sees(page, "되돌리기")
    page.goto(result)
    tap(page, "지갑에 넣기")
    sees(page, "넣었습니다")


def test_checking_another_slip_starts_empty_and_leaves_each_result_listed(visit):
    page = visit("check")
    for numbers in FOURTH, LOSER:
        tap(page, "번호 입력")
        page.get_by_label("회차").select_option(str(ROUND))
        expect(page.locator(".game")).to_have_count(0)
        mark(page, numbers)
        tap(page, "결과 보기")
        tap(page, "다른 복권 확인")
    listed = [f"{ROUND}회 · 낙첨", f"{ROUND}회 · 4등 50,000원"]
    expect(saved_results(visit("check"))).to_contain_text(listed)


def test_folded_rounds_show_their_outcome(visit, site):
    site.files["draws.json"] = draws(first=ROUND - 1)
    page = visit()
    paste(page, "\n".join(f"{ROUND + ahead}회 {FOURTH}" for ahead in (-2, -1, 0, 2)))
    tap(page, "결과 보기")
    outcomes = (0, "4등 50,000원"), (2, "결과 대기"), (-1, "낙첨"), (-2, "확인 불가")
    expect(page.locator("details.card summary:has(small)")).to_have_text(
        [f"{dated(ROUND + ahead)} {outcome}" for ahead, outcome in outcomes]
    )


@pytest.mark.parametrize("is_file", [False, True])
def test_a_backup_goes_straight_to_the_restores_preview(visit, is_file):
    page, text = visit("check/paste"), json.dumps(weekly_slips(2))
    for choice in "취소", "불러오기":
        if is_file:
            page.get_by_label("파일 선택").set_input_files(upload("wallet.json", text))
        else:
            page.get_by_role("textbox").fill(text)
            tap(page, "읽기")
        expect(page.get_by_role("dialog")).to_contain_text("10게임")
        answer(page, choice)
    sees(page, "백업을 불러왔습니다")
    expect(page.get_by_role("heading", level=1)).to_have_text("지갑")
    assert len(backup(page)) == 2
    tab(page, "당첨 확인")
    sees(page, "붙여넣기·파일")
    expect(saved_results(page)).to_have_count(0)
