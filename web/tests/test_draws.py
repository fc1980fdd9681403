"""A site as a fresh clone builds it, with the built-in draws, and with a mirror on loopback."""

import json
import os
import re
import subprocess
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from bokbulbok.official import built_in
from bokbulbok.official.rounds import drawn_at
from bokbulbok.reports.documents import result_document

from phone import OTHER_DRAW, answer, keep, paste, sees, serving, tab, tap, upload
from support import ROOT, mirror_item, result, service

pytestmark = [pytest.mark.xdist_group("builds a site"), pytest.mark.cold]

LAST = built_in.rounds()[-1]
TONIGHT = LAST + 5
UNOFFICIAL = "동행복권이 아닌 비공식 사이트에서 받았습니다"


@pytest.fixture(scope="module")
def mirror():
    def reply(handler):
        round = handler.path.removeprefix("/results/").removesuffix(".json")
        status, body = server.status, server.rounds.get(int(round))
        content = json.dumps(body).encode()
        handler.respond(status or (200 if body else 404), content, Access_Control_Allow_Origin="*")

    with service(reply) as server:
        yield server


@pytest.fixture(scope="module")
def built(mirror, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    settings = {
        "OFFLINE": "1",
        "SOURCE": "",
        "MIRROR": mirror.address,
        "HOME": f"{folder}/home",
        "SITE_URL": "https://example.org/app",
    }
    environment = os.environ | {f"BOKBULBOK_{name}": value for name, value in settings.items()}
    subprocess.run(["make", "site", f"SITE={folder}/site"], cwd=ROOT, env=environment, check=True)
    return folder / "site"


@pytest.fixture
def site(built, mirror):
    mirror.requests.clear()
    mirror.status, mirror.rounds = None, {n: mirror_item(n) for n in range(LAST + 1, TONIGHT)}
    with serving(built) as server:
        server.others = [mirror.address]
        yield server


def open_at(visit, site, moment, route):
    page = visit(None)
    page.clock.install(time=moment)
    page.goto(f"{site.address}#/{route}")
    return page


def open_notice(page):
    page.locator(".notice summary").click()


def test_a_past_round_needs_no_file_of_draws(visit, built, mirror):
    mirror.rounds = {}  # Its made-up draws have these very numbers.
    assert (built / "draws.json").read_text() == "[]"
    page = visit()
    paste(page, "1238회 2 13 18 22 32 38")
    tap(page, "결과 보기")
    sees(page, "2등 54,636,807원")


def test_a_link_has_a_title_and_a_picture(built):
    page = (built / "index.html").read_text("utf-8")
    assert 'property="og:title" content="복불복' in page
    assert 'property="og:image" content="https://example.org/app/preview.png"' in page
    assert (built / "preview.png").exists()


def keep_a_third_prize(page, round):
    """The game wins in a real round too, so the wallet asks which one is meant."""
    keep(page, f"{round}회 2 13 18 32 38 45")
    page.get_by_role("dialog").get_by_role("button", name=f"{round}회").click()
    tap(page, "지갑 보기")


def test_saturday_night(visit, site, mirror):
    page = open_at(visit, site, drawn_at(TONIGHT) + timedelta(minutes=15), "wallet")
    keep_a_third_prize(page, TONIGHT)
    sees(page, "결과 대기")
    sees(page, "오늘 추첨 결과가 아직 없습니다")
    asked = {request.path for request in mirror.requests}
    assert asked == {f"/results/{n}.json" for n in range(LAST + 1, TONIGHT + 1)}
    assert [each for each in mirror.requests if {"Referer", "Cookie"} & {*each.headers}] == []

    mirror.rounds[TONIGHT] = mirror_item(TONIGHT, prizes=[])
    page.clock.fast_forward("01:00")
    sees(page, "3등 (금액 미정)")
    sees(page, f"{TONIGHT}회 결과는 {UNOFFICIAL}")
    mirror.rounds[TONIGHT] = mirror_item(TONIGHT)
    page.clock.fast_forward("01:00")
    sees(page, "3등 1,418,700원")

    mirror.requests.clear()
    page.clock.fast_forward("01:00")
    published = result(TONIGHT, prizes=[9, 8, 1_500_000, 50_000, 5000])
    site.files["draws.json"] = json.dumps([result_document(published)]).encode()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sees(page, "3등 1,500,000원")
    expect(page.get_by_text(UNOFFICIAL)).to_have_count(0)
    assert mirror.requests == []


def test_a_failed_connection_is_said_and_can_be_tried_again(visit, site, mirror):
    site.is_down, mirror.status = lambda name: name == "draws.json", 503
    page = open_at(visit, site, drawn_at(TONIGHT) - timedelta(days=2), "check")
    sees(page, "연결에 실패해")
    mirror.status = None
    open_notice(page)
    tap(page, "다시 시도")
    sees(page, f"{TONIGHT - 1}회 결과는 {UNOFFICIAL}")
    expect(page.get_by_text("연결에 실패해")).to_have_count(0)


def test_a_visit_that_only_plays_stores_the_sites_draws(visit, site, mirror):
    mirror.rounds, now = {}, drawn_at(LAST + 2) + timedelta(days=2)
    site.files["draws.json"] = json.dumps([result_document(result(LAST + 1))]).encode()
    page = visit(None)
    page.clock.install(time=now)
    with page.expect_request(f"{mirror.address}/**"):  # By then the site's have been stored.
        page.goto(f"{site.address}#/bridge/5/2026")
    site.is_down = lambda name: name.endswith(".json")
    page = open_at(visit, site, now, "bridge")
    tab(page, "당첨 확인")
    expect(page.locator(".hero")).to_contain_text(f"{LAST + 1}회")


def test_a_file_corrects_a_wrong_result_from_the_mirror_and_that_is_news(visit, site, mirror):
    round = TONIGHT - 1
    mirror.rounds = {round: mirror_item(round, draw=OTHER_DRAW)}  # No neighbour has the right one.
    page = open_at(visit, site, drawn_at(round) + timedelta(days=2), "wallet")
    keep_a_third_prize(page, round)
    # The result was on screen when it was kept, so it is no news, and a change corrects it.
    expect(page.locator(f"#round-{round}")).to_contain_text("낙첨")
    expect(page.get_by_text("새 소식")).to_have_count(0)
    right = upload("draws.json", json.dumps([result_document(result(round))]))
    open_notice(page)
    page.get_by_label("추첨 결과 파일 가져오기").first.set_input_files(right)
    sees(page, f"{round}회 · 결과 정정 · 3등 1,418,700원")
    expect(page.get_by_text(UNOFFICIAL)).to_have_count(0)


def test_with_no_service_a_draw_is_marked_by_hand_corrected_and_deleted(visit, site, mirror):
    mirror.status = 503
    page = open_at(visit, site, drawn_at(TONIGHT) + timedelta(minutes=5), "check")
    paste(page, f"{TONIGHT}회 2 13 18 32 44 45")
    tap(page, "결과 보기")
    open_notice(page)
    tap(page, f"{TONIGHT}회 당첨 번호 직접 입력")
    for number in ["2", "13", "18", "32", "38", "42", "22"]:
        tap(page, number)
    tap(page, "이 번호로 확인")
    expect(page.locator(".verdict h2")).to_have_text("4등 50,000원")
    sees(page, "직접 입력한 번호입니다")
    tap(page, f"{TONIGHT}회 당첨 번호 고치기·지우기")
    for number in "32", "33":
        tap(page, number)
    tap(page, "이 번호로 확인")
    expect(page.locator(".verdict h2")).to_have_text("5등 5,000원")
    expect(page.locator(".draw").last).to_have_text(re.compile(r"2\D*13\D*18\D*33\D*38\D*42\D*22"))

    tap(page, f"{TONIGHT}회 당첨 번호 고치기·지우기")
    tap(page, "입력한 당첨 번호 지우기")
    answer(page, "지우기")
    expect(page.locator(".verdict h2")).to_have_text("결과 대기")
    expect(page.get_by_role("button", name=f"{TONIGHT}회 당첨 번호 직접 입력")).to_be_visible()
