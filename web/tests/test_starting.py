"""The app starts, says why it cannot, and mends itself."""

import hashlib
import sqlite3
from base64 import b64encode
from contextlib import closing

import pytest
from playwright.sync_api import expect

from phone import (
    FOLDER,
    HAS_OFFLINE_COPY,
    NOTE_WORKERS,
    SITE,
    WINNER,
    backup,
    choose_backup,
    downloaded,
    keep,
    sees,
    tab,
    tap,
    weekly_slips,
)
from support import ROOT

pytestmark = pytest.mark.cold

WEB_PAGE = b"<!doctype html><title>Uploading</title>"
COPIED = """async () => (await Promise.all((await caches.keys()).map(
    async (name) => (await (await caches.open(name)).keys()).length))).reduce((a, b) => a + b, 0)"""
CLEAR_THE_COPY = "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"
DIE_ON_CALL = """(name) => {
    const [worker] = workers, post = worker.postMessage.bind(worker);
    worker.postMessage = (message, ...rest) =>
        JSON.stringify(message).includes(name) ? worker.terminate() : post(message, ...rest);
}"""
HAS_NO_NEXT_VERSION = "navigator.serviceWorker.ready.then((it) => !it.installing && !it.waiting)"
STORE = """async (bytes) => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve; });
    const opening = indexedDB.open("bokbulbok");
    await done(opening);
    const record = { version: "planted", file: new Uint8Array(bytes), draws: "" };
    const store = opening.result.transaction("data", "readwrite").objectStore("data");
    await done(store.put(record, "file"));
}"""


def asset(pattern):
    [path] = SITE.glob(f"assets/{pattern}")
    return f"assets/{path.name}"


def publish_a_new_version(site):
    """Its page differs, and so the hash of that in its service worker."""

    def integrity(content):
        return b64encode(hashlib.sha256(content).digest())

    old = (SITE / "index.html").read_bytes()
    site.files["index.html"] = new = old.replace(b"<html", b"<html data-new")
    site.files["sw.js"] = (SITE / "sw.js").read_bytes().replace(integrity(old), integrity(new))


def eventually(page, holds):
    for _ in range(150):
        if holds():
            return
        page.wait_for_timeout(200)
    pytest.fail("it never came to hold")


def with_offline_copy(page):
    page.evaluate(HAS_OFFLINE_COPY)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"java_script_enabled": False}, "자바스크립트가 필요합니다"),
        ({"script": "delete window.OffscreenCanvas"}, "브라우저가 오래되어"),
    ],
    ids=["no scripts", "too old"],
)
def test_a_browser_that_cannot_run_it_is_told_so(visit, settings, said):
    page = visit(**settings)
    [shown] = [each for each in page.locator("p").all() if each.is_visible()]
    assert said in shown.inner_text()


def test_a_page_whose_script_is_missing_is_not_blank(visit, site):
    site.is_down = lambda name: name == asset("index-*.js")
    expect(visit().get_by_text("새로 고침해 주세요")).to_be_visible()


def test_a_host_that_sends_wasm_with_the_wrong_type(visit, site):
    site.types[".wasm"] = "application/octet-stream"
    sees(visit("bridge/5/2026"), "0 / 5칸")


@pytest.mark.parametrize(
    "pattern",
    ["pyodide*.wasm", "pyodide*.mjs", "library-*", "package-*", "python.worker-*"],
)
def test_a_web_page_in_place_of_a_file_is_an_error_with_a_retry_and_is_never_kept(
    visit, site, pattern
):
    site.files[asset(pattern)] = WEB_PAGE
    page = visit("bridge/5/2026")
    sees(page, "앱을 불러오지 못했습니다")
    del site.files[asset(pattern)]
    tap(page, "다시 시도")
    sees(page, "0 / 5칸")
    page.reload()
    with_offline_copy(page)
    site.is_down = lambda name: True
    page.reload()
    sees(page, "0 / 5칸")


def test_a_download_that_stalls_ends_in_the_error_screen(visit, site):
    page = visit(None, service_workers="block")
    page.context.route("**/library-*", lambda route: None)
    page.clock.install()
    page.goto(site.address)
    sees(page, "준비하고 있습니다")
    page.wait_for_function("() => document.querySelector('progress').value > 0.7")
    page.wait_for_timeout(1000)
    page.clock.run_for(40_000)
    sees(page, "앱을 불러오지 못했습니다")


def test_a_worker_that_dies_fails_the_running_call_and_is_started_again(visit):
    page = visit("wallet", NOTE_WORKERS)
    sees(page, "지갑이 비어 있습니다")
    page.evaluate(DIE_ON_CALL, "draws.latest")
    tab(page, "당첨 확인")
    sees(page, "처리하지 못했습니다")
    tap(page, "다시 시도")
    sees(page, "1,197,258,718원")


def test_an_update_is_offered_once_it_is_whole_and_keeps_the_wallet(visit, site):
    page = visit()
    keep(page, WINNER)
    sees(page, "지갑에 넣었습니다")
    with_offline_copy(page)
    publish_a_new_version(site)
    whole, site.files["index.html"] = site.files["index.html"], WEB_PAGE
    site.requests.clear()
    page.reload()
    eventually(page, lambda: f"{FOLDER}index.html" in site.requests)
    eventually(page, lambda: page.evaluate(HAS_NO_NEXT_VERSION))
    page.reload()
    sees(page, "54,641,807원")
    site.files["index.html"] = whole
    page.reload()
    tap(page, "새로 고침")
    expect(page.locator("html[data-new]")).to_have_count(1)
    assert len(backup(page)) == 1


def test_an_app_that_cannot_start_still_offers_its_update(visit, site):
    page = with_offline_copy(visit())
    page.add_init_script(
        "window.Worker = class extends Worker { constructor() { super('gone'); } }"
    )
    publish_a_new_version(site)
    page.reload()
    sees(page, "앱을 불러오지 못했습니다")
    sees(page, "새 버전이 있습니다")


def test_a_copy_that_was_cleared_is_filled_again(visit):
    page = with_offline_copy(visit())
    files = page.evaluate(COPIED)
    page.evaluate(CLEAR_THE_COPY)
    page.reload()
    eventually(page, lambda: page.evaluate(COPIED) == files > 10)


def with_stored_file(visit, content):
    page = visit("wallet")
    sees(page, "지갑이 비어 있습니다")
    page.evaluate(STORE, list(content))
    page.reload()
    return page


def test_a_record_of_version_1_2_0_has_no_notes_and_opens_whole(visit):
    path = ROOT / "tests/format-2-by-1.2.0.sqlite3"
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        stored = database.execute("SELECT id, round FROM slips ORDER BY id").fetchall()
    page = with_stored_file(visit, path.read_bytes())
    assert stored
    assert sorted((slip["id"], slip["round"]) for slip in backup(page)) == stored


def test_a_damaged_file_is_saved_and_then_replaced_only_after_asking(visit):
    page = with_stored_file(visit, b"notes " * 100)
    tap(page, "새로 시작")
    tap(page, "취소")
    assert downloaded(page, "손상된 파일 저장") == "notes " * 100
    choose_backup(page, weekly_slips(3))
    tap(page, "지우고 백업 불러오기")
    sees(page, "받을 당첨금")
    assert len(backup(page)) == 3


def test_a_file_from_a_newer_version_is_not_offered_for_erasing(visit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as database:
        database.execute("PRAGMA user_version = 99")
    page = with_stored_file(visit, (tmp_path / "newer").read_bytes())
    sees(page, "새 버전에서 저장한 지갑")
    expect(page.get_by_text("새로 시작")).to_have_count(0)
