"""Seeded random taps, double taps, tab changes, Backs and reloads. `visit` fails on any error."""

import random

from playwright.sync_api import expect

from phone import ROUND, WINNER, backup, film, restore, tab, tap, weekly_slips

STEPS = 300
# The words and the middle of each control that is in view.
SPOTS = """() => [...document.querySelectorAll("button:not([lang]), summary")]
    .map((each) => [each.textContent, each.getBoundingClientRect()])
    .filter(([, box]) => box.width && box.y > 0 && box.bottom < innerHeight)
    .map(([words, box]) => [
        words.replace(/\\d/g, ""), box.x + box.width / 2, box.y + box.height / 2])"""
NO_WAY_OUT = """addEventListener("click", (event) => {
    const way = event.target.closest("a:not([href^='#']), label:has([type=file]), button[lang]");
    if (way) event.preventDefault(), event.stopPropagation();
}, true)"""
TABS = "다리", "로또", "당첨 확인", "지갑", "지갑"


def act(page, chance):
    [kind] = chance.choices(
        ["tap", "twice", "tab", "scroll", "back", "reload"], [55, 20, 10, 6, 7, 2]
    )
    spots = page.evaluate(SPOTS)
    if kind in ("tap", "twice") and spots:
        # By words first, so that 45 numbers are as likely as one button.
        words = chance.choice(sorted({spot[0] for spot in spots}))
        _, x, y = chance.choice([spot for spot in spots if spot[0] == words])
        for _ in range(1 + (kind == "twice")):
            page.touchscreen.tap(x, y)
            page.wait_for_timeout(chance.choice([30, 120]))
    elif kind == "scroll":
        page.evaluate(
            "by => document.querySelector('main').scrollBy(0, by)", chance.choice([-400, 400])
        )
    elif kind == "back" and page.evaluate("navigation.currentEntry.index") > 0:
        page.go_back()
    elif kind == "reload":
        page.reload()
        expect(page.locator("main")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
    elif not page.locator("dialog").count():
        tab(page, chance.choice(TABS))
    page.wait_for_timeout(chance.choice([50, 430, 430]))


def test_nothing_breaks_and_no_slip_is_lost(visit, tmp_path):
    page = visit("wallet", NO_WAY_OUT, camera=film(tmp_path / "slips.mjpeg", [WINNER]))
    slips = weekly_slips(4, ROUND + 2)
    restore(page, slips)
    page.reload()  # Or undoing the restore would be a fair way to lose them.
    chance = random.Random(2026)
    for number in range(STEPS):
        act(page, chance)
        expect(page.locator("main .body > *").first, f"step {number}").to_be_attached()
        assert "처리하지 못했습니다" not in page.inner_text("body"), f"step {number}"

    page.goto(page.url.partition("#")[0] + "#/wallet/removed")
    page.reload()
    expect(page.locator("main .quiet").first).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    while left := page.locator("main .card").count():
        tap(page, "되살리기")
        if page.locator("dialog").count():
            page.get_by_role("dialog").get_by_role("button", name="되살리기").click()
        expect(page.locator("main .card")).to_have_count(left - 1)
    held = [(slip["round"], slip["games"]) for slip in backup(page)]
    assert [slip for slip in slips if (slip["round"], slip["games"]) not in held] == []
