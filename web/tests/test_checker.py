import io
import tomllib
from base64 import b64encode
from datetime import datetime

from playwright.sync_api import expect

from bokbulbok.official.rounds import KOREA

from phone import ROUND, SHARING, WINNER, draws, film, paste, sees, tab, tap, upload
from photos import link, photo
from support import ROOT, SERIAL, ask, run

EIGHT = [WINNER, *(link(number, ROUND) for number in range(7))]
WATCH_DEVICE = """
window.buzzes = 0;
navigator.vibrate = (pattern) => { window.buzzes += pattern.length / 2; };
Object.defineProperty(navigator, "userActivation", { value: undefined });
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (settings) => (window.stream = await open(settings));
"""


def picture(name, image):
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return upload(name, saved.getvalue(), "image/png")


def test_the_camera_reads_before_python_counts_a_slip_once_and_stops(visit, site, tmp_path):
    site.is_down = lambda name: "library" in name
    page = visit(
        "check/camera", WATCH_DEVICE + SHARING, camera=film(tmp_path / "slips.mjpeg", EIGHT)
    )
    expect(page.get_by_text("QR 코드를 읽었습니다")).to_have_count(8)
    sees(page, "앱을 불러오지 못했습니다")
    site.is_down = lambda name: False
    tap(page, "다시 시도")
    sees(page, "2등 외 1게임 54,641,807원")
    page.wait_for_timeout(800)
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

    page.reload()
    tap(page, "지갑에 넣기")
    sees(page, "이미 지갑에 있어")
    tap(page, "또 산 복권이니 넣기")
    sees(page, "2번 셌습니다")


def test_with_no_camera_photos_are_offered_and_a_soft_one_is_scanned_again(visit):
    page = visit("check/camera")
    sees(page, "아래 방법을 쓰세요")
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
    tap(page, "읽은 것만 확인")
    sees(page, "복권 9장(43게임)")
    sees(page, "읽지 못한 1곳은 빼고")


def test_marked_numbers_for_a_chosen_round_and_back(visit):
    page = visit("check")
    sees(page, "1,197,258,718원")
    tap(page, "번호 입력")
    for number in 2, 13, 18, 32, 38, 45, 44:
        tap(page, str(number))
    page.get_by_label("회차").select_option(str(ROUND))
    tap(page, "결과 보기")
    expect(page.get_by_role("heading", level=2)).to_have_text("3등 1,418,700원")
    page.go_back()
    expect(page.get_by_role("button", pressed=True)).to_have_count(6)


def test_a_paste_hides_serials_asks_for_a_doubtful_round_and_keeps_text_as_text(visit):
    page = visit("check/paste", permissions=["clipboard-read", "clipboard-write"])
    text = f"{WINNER}\n{WINNER}\n{ROUND - 1}회는 꽝\n<b>가</b>: 2 13 18 32 38 45\n나 1 2 3 4 5"
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.get_by_role("textbox").press("Control+v")
    expect(page.get_by_role("textbox")).to_have_value(text.replace(SERIAL, "0" * 10))
    tap(page, "읽기")
    for said in "분명하지 않습니다", "<b>가</b>", "5행: 나 1 2 3 4 5", "한 번만 셉니다":
        sees(page, said)
    page.get_by_label("회차").select_option(str(ROUND))
    tap(page, "읽은 것만 확인")
    sees(page, "56,060,507원")


def test_a_round_that_the_site_lacks_is_no_loss_until_it_comes(visit, site):
    site.files["draws.json"] = draws(last=ROUND - 20, first=ROUND - 30)
    page = visit()
    paste(page, f"{WINNER}\n{ROUND - 10}회 2 13 18 32 38 45")
    tap(page, "결과 보기")
    sees(page, "확인 못 함")
    expect(page.get_by_role("link", name="동행복권")).to_have_attribute(
        "href", "https://www.dhlottery.co.kr/lt645/result"
    )
    page.get_by_label("추첨 결과 파일 가져오기").set_input_files(
        upload("a.json", draws(ROUND - 10, ROUND - 10))
    )
    sees(page, "3등 1,418,700원")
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


# The page's own worker, spoken to as Comlink does.
ASK_THE_WORKER = """async ([name, values, now]) => {
    const worker = window.workers[0], id = String(Math.random());
    const argumentList = [name, JSON.stringify(values), "en", now]
        .map((value) => ({ type: "RAW", value }));
    return new Promise((resolve) => {
        worker.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
        worker.postMessage({ id, type: "APPLY", path: ["call"], argumentList });
    });
}"""
NOTE_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
    constructor(...values) { super(...values); window.workers.push(this); }
};
"""


def inputs():
    """Every text and file in the reader's cases."""
    folder = ROOT / "tests/readers"
    cases = tomllib.loads((folder / "cases.toml").read_text("utf-8"))
    for case in cases.pop("case"):
        yield (
            case["text"].encode()
            if "text" in case
            else (folder / "files" / case["file"]).read_bytes()
        )
    del cases["names"]
    for kind, rows in cases.items():
        at = 1 if kind in ("lines", "refused_edges", "read_edges") else 0
        yield from ((row if isinstance(row, str) else row[at]).encode() for row in rows)


def test_the_readers_cases_get_the_terminals_answers_under_pyodide(visit, site, tmp_path):
    site.files["draws.json"] = draws()
    page = visit("check", NOTE_WORKERS)
    sees(page, "1,197,258,718원")
    (tmp_path / "draws.json").write_bytes(draws())
    run("draws", "import", tmp_path / "draws.json")
    now = datetime.now(KOREA).replace(tzinfo=None)

    def in_both(name, *values):
        answer = page.evaluate(
            ASK_THE_WORKER, [name, values, now.replace(tzinfo=KOREA).timestamp() * 1000]
        )
        assert list(answer.values()) == [ask(name, *values, now=now)]
        return answer.get("view")

    read = 0
    for content in inputs():
        if batch := in_both(
            "tickets.read_files", [{"name": "a", "base64": b64encode(content).decode()}]
        ):
            read += bool(in_both("checker.check", batch))
    assert read > 200
