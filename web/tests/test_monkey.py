"""Seeded random taps, double taps, tab changes, Backs, reloads and closed pages.

`visit` fails on any error.
"""

import random

from playwright.sync_api import expect

from phone import (
    ROUND,
    WINNER,
    backup,
    buy,
    film,
    paste,
    restore,
    sees,
    step,
    tab,
    tap,
    weekly_slips,
)

STEPS, STEPS_A_PAGE = 300, 75
# The words and the middle of each control that is in view.
SPOTS = """() => [...document.querySelectorAll("button:not([lang]), summary")]
    .map((each) => [each.textContent, each.getBoundingClientRect()])
    .filter(([, box]) => box.width && box.y > 0 && box.bottom < innerHeight)
    .map(([words, box]) => [
        words.replace(/\\d/g, ""), box.x + box.width / 2, box.y + box.height / 2])"""
BLOCK_EXITS = """addEventListener("click", (event) => {
    const exit = event.target.closest("a:not([href^='#']), label:has([type=file]), button[lang]");
    if (exit) event.preventDefault(), event.stopPropagation();
}, true)"""
TABS = "다리", "로또", "당첨 확인", "지갑", "지갑"
DRAFT_ROUTES = "bridge", "bridge/new", "lotto", "check", "check/numbers", "check/paste"
# Today's steps, the rows that lead to saved games and drafts, a slip's marks, and a text.
DRAFTS_ON_SHOW = """() => [...document.querySelectorAll(
    ".scoreboard [role=status], .unfinished li, .slip [aria-pressed=true], .games.card, textarea")]
    .map((each) => each.value || each.textContent).filter(Boolean)"""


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
            "by => document.querySelector('main:not([hidden])').scrollBy(0, by)",
            chance.choice([-400, 400]),
        )
    elif kind == "back" and page.evaluate("navigation.currentEntry.index") > 0:
        page.go_back()
    elif kind == "reload":
        page.reload()
        expect(page.get_by_role("main")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
    elif not page.locator("dialog").count():
        tab(page, chance.choice(TABS))
    page.wait_for_timeout(chance.choice([50, 430, 430]))


def drafts_at(page, route):
    """Return the drafts and saved games that a screen shows, once they have stopped changing."""
    page.evaluate("route => { location.hash = `#/${route}`; }", route)
    looks = []
    while len(looks) < 2 or looks[-1] != looks[-2]:
        expect(page.get_by_role("progressbar")).to_have_count(0)
        page.wait_for_timeout(700)
        looks.append(page.evaluate(DRAFTS_ON_SHOW))
    return looks[-1]


def slips_of(page):
    tab(page, "지갑")
    expect(page.locator(".verdict, .empty").first).to_be_visible()
    return [] if page.locator(".empty").count() else backup(page)


def in_a_new_page(page):
    address, drafts = page.url, {route: drafts_at(page, route) for route in DRAFT_ROUTES}
    slips = slips_of(page)
    opened = page.context.new_page()
    page.close()
    opened.goto(address.partition("#")[0])
    assert slips_of(opened) == slips
    for route, shown in drafts.items():
        assert drafts_at(opened, route) == shown, route
    opened.goto(address)
    return opened


def begin_a_draft_of_each_kind(page):
    page.evaluate("location.hash = '#/bridge/9/2026/4'")
    step(page, "U")
    tab(page, "로또")
    buy(page, "3000")
    tap(page, "7")
    paste(page, WINNER)
    sees(page, "읽은 내용")
    page.evaluate("location.hash = '#/check/numbers'")
    tap(page, "9")
    assert all(drafts_at(page, route) for route in DRAFT_ROUTES)


def undo_all_but_the_first_change(page):
    def show_all():
        expect(changes.first).to_be_visible()
        while page.get_by_role("button", name="더 보기").count():
            shown = changes.count()
            tap(page, "더 보기")
            expect(changes).not_to_have_count(shown)
        return changes.count()

    page.goto(page.url.partition("#")[0] + "#/wallet/changes")
    page.reload()
    changes = page.locator("main .card")
    # Counted from the oldest, since each undo is listed on top.
    for place in reversed(range(1, show_all())):
        count = show_all()
        undo = changes.nth(count - 1 - place).get_by_role("button")
        if undo.count():
            undo.click()
            expect(page.locator(".toast, dialog")).to_be_visible()
            if page.locator("dialog").count():
                page.locator("dialog .main").click()
                expect(page.locator(".toast")).to_be_visible()
            page.reload()


def test_nothing_breaks_and_nothing_is_lost(visit, tmp_path):
    page = visit(
        "wallet", BLOCK_EXITS, camera=film(tmp_path / "slips.mjpeg", [WINNER]), guarded=True
    )
    slips = weekly_slips(4, ROUND + 2)
    restore(page, slips)
    begin_a_draft_of_each_kind(page)
    chance = random.Random(2026)
    for number in range(1, STEPS + 1):
        act(page, chance)
        expect(page.locator("main .body > *").first, f"step {number}").to_be_attached()
        assert "처리하지 못했습니다" not in page.inner_text("body"), f"step {number}"
        if number % STEPS_A_PAGE == 0:
            page = in_a_new_page(page)

    undo_all_but_the_first_change(page)
    held = [(slip["round"], slip["games"]) for slip in backup(page)]
    assert [slip for slip in slips if (slip["round"], slip["games"]) not in held] == []
