"""Every screen, to axe-core's standard and at the narrowest, in both languages."""

import pytest
from playwright.sync_api import expect

from bokbulbok.bridge import Bridge
from bokbulbok.official.rounds import korean_time

from phone import ROUND, WINNER, buy, film, paste, restore, sees, step, tab, tap, weekly_slips
from support import ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => (await axe.run()).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("main, nav")]
    .filter((each) => each.scrollWidth > 320).map(({ tagName }) => `${tagName} is too wide`)"""
SPILLED = """() => [...document.querySelectorAll("main:not([hidden]) .card :is(table, .row)")]
    .filter((each) => each.scrollWidth > each.closest(".card").clientWidth - 30)
    .map(({ textContent }) => `${textContent} spills out of its card`)"""
HIDDEN_STRIP = """() => {
    const box = (name) => document.querySelector(name)?.getBoundingClientRect();
    return box(".strip")?.bottom > box(".actions")?.top + 1 ? ["the strip is hidden"] : [];
}"""
BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let node; (node = texts.nextNode()); ) {
        if (node.parentElement.closest(".unseen, .squares")) continue;
        if (!node.parentElement.checkVisibility()) continue;
        for (const { 0: word, index } of node.data.matchAll(/[\\d,]+.won|[\\p{L}\\d,]+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) broken.push(`${word} is broken`);
        }
    }
    return broken;
}"""
SWITCH_LANGUAGE = """(language) => {
    localStorage["bokbulbok:language"] = JSON.stringify(language);
    dispatchEvent(new Event("storage"));
}"""


def screens(page):
    """Go through the screens, and yield the name of each when it is on show."""
    sees(page, "0 / 3칸")
    yield "bridge"
    step(page, "D")
    sees(page, "쨍그랑")
    yield "fall"
    tap(page, "재시도")
    step(page, "UUU")
    sees(page, "친구가 이겼습니다")
    yield "crossed"
    page.evaluate("location.hash = '#/bridge/4/2026/aided/12'")
    sees(page, "승부를 가리지 않습니다")
    yield "reply"
    page.evaluate("location.hash = '#/bridge/20/2026/12'")
    step(page, "D")
    tap(page, "재시도")
    yield "challenge"
    tap(page, "새 다리")
    sees(page, "친구와의 대결")
    yield "lengths"
    tab(page, "다리")
    step(page, "D" if Bridge.random(12, str(korean_time().date()))[0] == "U" else "U")
    tap(page, "포기")
    yield "question"
    page.get_by_role("dialog").get_by_role("button", name="포기").click()
    sees(page, "다음 다리까지")
    yield "record"
    tab(page, "로또")
    buy(page, "1")
    yield "amounts"
    buy(page, "10,000,000")
    tap(page, "7")
    tap(page, "게임 추가")
    yield "slip"
    tap(page, "나머지는 자동")
    yield "machine"
    tap(page, "추첨 시작")
    tap(page, "다음 주")
    sees(page, "2주째")
    yield "weeks"
    tap(page, "3등 이상 나올 때까지")
    sees(page, "당첨되어 멈췄습니다")
    yield "race won"
    tab(page, "로또")
    sees(page, "주째")
    yield "saved games"
    tab(page, "지갑")
    sees(page, "지갑이 비어 있습니다")
    yield "empty wallet"
    restore(page, weekly_slips(60))
    sees(page, "새 소식")
    yield "wallet"
    page.locator("summary").first.click()
    tap(page, "같은 번호 추가")
    yield "kept slip"
    page.get_by_role("button", name="역대 당첨 이력").nth(4).click()
    sees(page, "최고 5등")
    yield "what if"
    page.go_back()
    tap(page, "지우기")
    tap(page, "변경 내역")
    yield "changes"
    tab(page, "당첨 확인")
    yield "checker"
    page.get_by_role("button", name="QR").click()
    sees(page, "54,641,807원")
    yield "camera"
    tab(page, "당첨 확인")
    tap(page, "번호 입력")
    tap(page, "7")
    yield "numbers"
    paste(page, f"{WINNER}\n{ROUND - 200}회 아주 긴 이름을 쓰는 회원 1 2 3 4 5 7\n1 2 3")
    yield "preview"
    page.locator(".actions .main").click()
    sees(page, "54,641,807원")
    yield "result"
    page.get_by_text("당첨금 똑같이 나누기").click()
    page.get_by_label("나눌 인원").fill("7")
    yield "split"
    paste(page, f"{ROUND}회 2 13 18 32 38 42")
    tap(page, "결과 보기")
    sees(page, "1,197,258,718원")
    yield "first prize"
    tap(page, "지갑에 넣기")
    sees(page, "몇 회 복권인가요?")
    yield "question about a round"
    page.get_by_role("dialog").get_by_role("button", name=f"{ROUND}회").click()
    tap(page, "지갑 보기")
    sees(page, "받을 당첨금")
    yield "rich wallet"
    tab(page, "당첨 확인")
    yield "drafts"


@pytest.mark.parametrize(("scheme", "language"), [("light", "ko"), ("dark", "en")])
def test_no_serious_finding_and_nothing_too_wide(visit, tmp_path, scheme, language):
    page = visit(
        "bridge/3/2026/1",
        script=AXE.read_text("utf-8"),
        camera=film(tmp_path / "slips.mjpeg", [WINNER]),
        size=(320, 568),
        color_scheme=scheme,
        reduced_motion="reduce",
    )
    faults = []
    for name in screens(page):
        page.evaluate(SWITCH_LANGUAGE, language)
        # A task that waits for the answer to its question is still shown as running.
        expect(page.locator("body:not(:has(dialog))").get_by_role("progressbar")).to_have_count(0)
        page.wait_for_timeout(300)
        found = [
            x
            for each in (FINDINGS, BROKEN_WORDS, SPILLED, HIDDEN_STRIP)
            for x in page.evaluate(each)
        ]
        for size in "200%", "":
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            found += page.evaluate(TOO_WIDE)
        faults += [(name, each) for each in found]
        page.evaluate(SWITCH_LANGUAGE, "ko")
    assert not faults, faults
