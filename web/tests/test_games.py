"""Whole seeded games on the page, against the console's."""

import json
import re
import time
from datetime import timedelta
from functools import cache
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bokbulbok.bridge import Bridge
from bokbulbok.official.rounds import korean_time

from phone import SHARING, answer, buy, double_tap, guard_taps, sees, step, tab, tap
from support import run, weeks_by_the_manual

OTHER = {"U": "D", "D": "U"}


@cache
def sides_in_the_console(length, seed):
    """Find the bridge as a player would: try the upper pane, and see whether it held."""
    sides = ""
    while len(sides) < length:
        typed = "\n".join([str(length), *sides, "U", "Q"])
        sides += "D" if "X" in run("bridge", "--seed", seed, typed=typed).stdout else "U"
    return sides


def run_across(page, sides):
    """Tap the first step, which waits for the bridge, and type the rest, which is much quicker."""
    step(page, sides[0])
    page.keyboard.type("".join(sides[1:]).lower())


def held(page):
    return page.locator(".pane.held")


def stored(values):
    """Return a script that fills the storage as an earlier release left it."""
    return "".join(
        f"localStorage[{json.dumps(f'bokbulbok:{key}')}] ??= {json.dumps(json.dumps(value))};"
        for key, value in values.items()
    )


def now_and_reloaded(page):
    yield
    page.reload()
    yield


def route_shared_by(page):
    return page.evaluate("shared").partition("#/")[2]


def on_another_phone(visit, page):
    """Open the link that a page shared, with no saved bridges. It saves starting a browser."""
    route = route_shared_by(page)
    page.evaluate("localStorage.clear()")
    return visit(route, SHARING, reduced_motion="reduce")


def test_a_crossing_ends_as_in_the_console_and_its_link_plays_the_same_bridge(visit):
    sides = sides_in_the_console(5, "친구 1/2")
    fall = sides[:2] + OTHER[sides[2]]
    console = run("bridge", "--seed", "친구 1/2", typed="\n".join(f"5{fall}R{sides}")).stdout
    page = visit("bridge/5/친구 1%2F2", script=SHARING)
    step(page, fall)
    tap(page, "재시도")
    sees(page, "2차 시도")
    expect(page.locator(".pane:is(.held, .learned, .broken)")).to_have_count(0)
    tap(page, "아는 칸 보기")
    expect(page.locator(".pane.learned")).to_have_count(3)
    step(page, sides)
    assert console.splitlines()[-2:] == ["게임 성공 여부: 성공", "총 시도한 횟수: 2"]
    sees(page, "2번 만에 건넜습니다")
    sees(page, "아는 칸 보기를 썼습니다")
    tap(page, "공유")
    _, *grid, _ = page.evaluate("shared").splitlines()
    assert grid == ["🟩🟩🟥", "🟩" * 5]
    friend = on_another_phone(visit, page)
    run_across(friend, sides)
    sees(friend, "한 번에 건넜습니다")
    tap(friend, "공유")
    page = on_another_phone(visit, friend)
    sees(page, "친구는 한 번에 건넜습니다")
    step(page, fall)
    expect(page.locator(".strip span")).to_have_text(["", "", "×", "", ""])
    tap(page, "재시도")
    step(page, sides)
    sees(page, "친구가 이겼습니다")
    tap(page, "내 결과 보내기")
    assert page.evaluate("shared").endswith("/2/1")


def test_quick_taps_and_keys_are_neither_lost_nor_doubled(visit):
    sides = sides_in_the_console(20, "2026")
    page = visit("bridge/20/2026")
    sees(page, "0 / 20칸")
    page.locator(".half.U").hover()
    for side in sides[:10]:
        page.touchscreen.tap(200, 200 if side == "U" else 600)
    for side in sides[10:15]:
        page.keyboard.press({"U": "ArrowUp", "D": "ArrowDown"}[side])
    page.keyboard.type(sides[15:18].lower())
    expect(held(page)).to_have_count(18)
    page.keyboard.type(OTHER[sides[18]] + "UDUD")
    tap(page, "포기")
    sees(page, "1번 도전하고 멈췄습니다")
    expect(held(page)).to_have_count(18)


def test_todays_bridge_resumes_anywhere_and_is_recorded_once(visit, site):
    now = korean_time()
    sides = sides_in_the_console(12, str(now.date()))
    stopped_clock = f"Date.now = () => {now.timestamp() * 1000}"
    page = visit(script=stopped_clock, reduced_motion="reduce")
    sees(page, "연속 성공 0일")
    step(page, sides[0] + OTHER[sides[1]])
    page.reload()
    tap(page, "재시도")
    run_across(page, sides[:4])
    second = page.context.new_page()
    second.goto(f"{site.address}#/bridge/12/{now.date()}")
    sees(second, "오늘의 다리")
    step(second, sides[4:6])
    expect(held(page)).to_have_count(6)
    page = visit(script=stopped_clock, reduced_motion="reduce")
    run_across(page, sides[6:])
    for _ in now_and_reloaded(page):
        sees(page, "2번 만에 건넜습니다")
        expect(page.locator(".record dd")).to_have_text(["1", "1", "1"])
        sees(page, "연속 성공 1일")


def test_a_broken_link_gets_a_message_and_a_game_and_any_length_can_be_chosen(visit):
    page = visit("bridge/99/%E0")
    sees(page, "링크가 올바르지 않아")
    sees(page, "0 / 8칸")
    tap(page, "새 다리")
    expect(page.locator(".lengths button")).to_have_text([str(n) for n in range(3, 21)])
    tap(page, "20")
    expect(page.locator(".pane")).to_have_count(40)


def tickets_in(text):
    return [list(map(int, each.split(", "))) for each in re.findall(r"\[([\d, ]+)\]", text)]


def numbers_in(element):
    return [int(text.split()[0]) for text in element.locator(".ball").all_inner_texts()]


def test_lotto_with_a_draw_by_hand_is_the_consoles_game(visit):
    console = run("lotto", "--seed", "2026", typed="8000\n4,6,11,12,13,43\n26").stdout
    page = visit("lotto/seed/2026")
    buy(page, "8500")
    expect(page.get_by_role("alert")).to_contain_text("1,000원")
    buy(page, "8000")
    tap(page, "모두 자동")
    sees(page, "8개를 구매했습니다.")
    assert list(map(numbers_in, page.locator(".game").all())) == tickets_in(console)
    tap(page, "직접 정하기")
    for number in ["4", "6", "11", "12", "13", "43", "26"]:
        tap(page, number)
    tap(page, "결과 보기")
    *table, rate = console.splitlines()[-6:]
    sees(page, rate)
    for row, line in zip(page.get_by_role("row").all(), table, strict=True):
        condition, prize, count = re.fullmatch(r"(.+) \((.+)\) - (\d+)개", line).groups()
        expect(row).to_have_text(re.compile(f"{condition}{prize}× {count}$"))
    sees(page, "2등 30,000,000원")
    sees(page, "실제 복권이 아닙니다")
    tab(page, "지갑")
    sees(page, "지갑이 비어 있습니다")


def test_the_machine_lights_the_marks_and_a_race_ends_at_the_first_third_prize(visit):
    page = visit("lotto/seed/394")  # The marked game has 3 matches, and the race 20 weeks.
    buy(page, "10만원")
    for number in ["37", "4", "14"]:
        tap(page, number)
    tap(page, "나머지는 자동")
    tap(page, "추첨 시작")
    expect(page.locator(".dropping .ball")).to_have_count(7)
    balls = numbers_in(page.locator(".dropping"))
    mine = page.locator(".game", has=page.locator(".slot", has_text=re.compile("^1$")))
    picked, lit = numbers_in(mine), mine.locator(".match").count()
    assert {37, 4, 14} <= {*picked}
    assert lit == len({*picked} & {*balls[:6]})
    console = run("lotto", "--seed", "394", typed="99000\n1,2,3,4,5,6\n7").stdout
    balances = list(weeks_by_the_manual([picked, *tickets_in(console)], balls, "394"))
    tap(page, "다음 주")
    sees(page, f"손익 {balances[1]:+,}원")
    tap(page, "3등 이상 나올 때까지")
    for _ in now_and_reloaded(page):
        sees(page, f"손익 {balances[-1]:+,}원")
        expect(page.locator(".verdict h2")).to_contain_text("3등")


def test_a_tap_anywhere_stops_a_race_with_ten_thousand_tickets(visit):
    page = visit("lotto/seed/e", reduced_motion="reduce")
    console = run("lotto", "--seed", "e", typed="10000000\n1,2,3,4,5,6\n7").stdout
    assert len(list(weeks_by_the_manual(tickets_in(console), [*range(1, 8)], "e"))) > 10
    buy(page, "10,000,000")
    tap(page, "모두 자동")
    tap(page, "추첨 시작")
    # Tapped from within the page, so that a slow test cannot let more weeks go by.
    page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector(".anywhere")) return;
        observer.disconnect();
        setTimeout(() => document.elementFromPoint(200, 300).click(), 450);
    }).observe(document.body, { childList: true, subtree: true })""")
    tap(page, "3등 이상 나올 때까지")
    expect(page.locator(".verdict p").first).to_have_text(re.compile("^[2-9]주째"))
    expect(page.get_by_role("button", name="다음 주")).to_be_visible()


def test_a_double_tap_retries_once_and_giving_up_today_asks_first(visit):
    sides = sides_in_the_console(12, str(korean_time().date()))
    page = visit("bridge")
    step(page, OTHER[sides[0]])
    tap(page, "포기")
    tap(page, "취소")
    double_tap(page, "재시도")
    step(page, OTHER[sides[0]])
    double_tap(page, "재시도")
    sees(page, "3차 시도")
    sees(page, "0 / 12칸")
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)
    expect(page.locator(".pane.broken")).to_have_count(0)


@pytest.mark.parametrize("release", ["1.2.0", "1.3.0"])
def test_moves_that_a_release_saved_are_read_and_yesterdays_are_offered(visit, release):
    today = korean_time().date()
    days = {str(day): sides_in_the_console(12, str(day)) for day in (today, today - timedelta(1))}
    walks = [
        {"length": 12, "seed": day, "day": day, "moves": sides[:moves], "aided": False}
        for (day, sides), moves in zip(days.items(), (2, 5), strict=True)
    ]
    values = {"daily": walks, "language": "en"}
    if release != "1.2.0":
        values = {key: {"version": 1, "value": value} for key, value in values.items()}
    page = visit("bridge", stored(values))
    tap(page, "한국어")
    sees(page, "2 / 12칸")
    step(page, days[str(today)][2])
    page.reload()
    sees(page, "3 / 12칸")
    tap(page, "어제의 다리 이어 하기")
    sees(page, "5 / 12칸")


def test_a_lotto_result_outlasts_double_taps_and_another_tab(visit):
    page = visit("lotto/seed/2026")
    buy(page, "1000")
    tap(page, "7")
    tap(page, "나머지는 자동")
    tap(page, "직접 정하기")
    for number in ["1", "2", "3", "4", "5", "6", "7", "3", "9"]:
        tap(page, number)
    assert numbers_in(page.locator(".draw")) == [1, 2, 9, 4, 5, 6, 7]
    double_tap(page, "결과 보기")
    tab(page, "지갑")
    tab(page, "로또")
    expect(page.locator(".verdict p").first).to_have_text("1주째")
    tap(page, "3등 이상 나올 때까지")
    double_tap(page, "멈추기")
    page.wait_for_timeout(500)
    expect(page.get_by_role("button", name="다음 주")).to_be_visible()


# From within the page, so that the gaps are exact. Each is a pause, then a selector to tap.
TAP_IN_TURN = """async (taps) => {
    for (const [pause, selector] of taps) {
        await new Promise((done) => setTimeout(done, pause));
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        const [clientX, clientY] = [x + width / 2, y + height / 2];
        document.elementFromPoint(clientX, clientY).dispatchEvent(
            new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
    }
}"""


@pytest.mark.parametrize("pause", [0, 150])
def test_known_panes_tapped_straight_after_a_retry_are_all_taken(visit, pause):
    sides = sides_in_the_console(5, "2026")
    page = visit("bridge/5/2026", guarded=True)
    run_across(page, sides[:4] + OTHER[sides[4]])
    page.locator(".actions .main").hover()
    # The pane on which the first step will land. Tapped after a fall, it does nothing.
    page.evaluate(TAP_IN_TURN, [[0, f".half.{sides[0]}"]])
    steps = [[pause, f".half.{side}"] for side in sides]
    page.evaluate(TAP_IN_TURN, [[pause, ".actions .main"], *steps])
    sees(page, "2번 만에 건넜습니다")


def test_a_tap_on_a_pane_after_a_fall_does_nothing_and_a_key_retries(visit):
    sides = sides_in_the_console(5, "2026")
    page = visit("bridge/5/2026", guarded=True)
    step(page, OTHER[sides[0]])
    sees(page, "쨍그랑")
    page.evaluate(TAP_IN_TURN, [[450, ".half.U"], [450, ".half.D"]])
    tap(page, "English")
    sees(page, "You fell at pane 1")
    page.keyboard.press("r")
    page.evaluate(TAP_IN_TURN, [[150, f".half.{side}"] for side in sides])
    sees(page, "You crossed in 2 attempts")


@pytest.fixture
def today():
    """The route of today's bridge, and its sides."""
    day = str(korean_time().date())
    return f"bridge/12/{day}", "".join(Bridge.random(12, day))


def open_link(page, route):
    page.evaluate("route => { location.hash = `#/${route}`; }", route)


def versus(page):
    return page.locator(".versus > span")


def test_friends_challenges_on_todays_bridge_outlast_a_reload_and_your_own_is_no_tie(visit, today):
    route, sides = today
    page = visit(f"{route}/3", SHARING, reduced_motion="reduce")
    sees(page, "친구는 3번 만에")
    open_link(page, f"{route}/1")
    sees(page, "친구들의 시도 횟수: 1, 3")
    tab(page, "다리")
    step(page, OTHER[sides[0]])
    tap(page, "재시도")
    run_across(page, sides)
    both = [
        "친구가 이겼습니다. 친구는 한 번에 건넜습니다.",
        "이겼습니다! 친구는 3번 만에 건넜습니다.",
    ]
    expect(versus(page)).to_have_text(both)
    page.reload()
    expect(versus(page)).to_have_text(both)
    page.get_by_role("button", name="내 결과 보내기").last.click()
    assert route_shared_by(page) == f"{route}/2/3"
    tap(page, "공유")
    assert route_shared_by(page) == f"{route}/2"
    open_link(page, f"{route}/2")
    expect(versus(page)).to_have_text(["내가 보낸 도전장과 같은 링크입니다.", *both])
    # Someone else's reply, whose 2 attempts are not this phone's.
    open_link(page, f"{route}/2/5")
    expect(page.locator(".verdict h2")).to_have_text("도전을 받은 친구가 이겼습니다")
    open_link(page, f"{route}/stopped/2")
    expect(page.locator(".verdict h2")).to_have_text("이겼습니다!")
    tap(page, "내 결과")
    expect(versus(page)).to_have_text(["이겼습니다! 친구는 포기했습니다.", *both])


def test_a_discarded_challenge_leaves_todays_bridge(visit, today):
    page = visit(f"{today[0]}/3")
    sees(page, "친구는 3번 만에")
    tap(page, "새 다리")
    page.get_by_role("button", name="지우기: 친구와의 대결").click()
    answer(page, "지우기")
    tab(page, "다리")
    sees(page, "0 / 12칸")
    expect(page.locator(".challenge")).to_have_count(0)


def test_learned_panes_ask_first_today_and_a_replay_says_that_it_is_one(visit, today):
    route, sides = today
    page = visit("bridge", SHARING, reduced_motion="reduce")
    step(page, OTHER[sides[0]])
    tap(page, "재시도")
    tap(page, "아는 칸 보기")
    answer(page, "취소")
    run_across(page, sides)
    tap(page, "공유")
    assert route_shared_by(page) == f"{route}/2"
    sees(page, "연속 성공 1일")
    page.evaluate("localStorage.clear()")  # The record is in IndexedDB, and stays.
    page.reload()
    run_across(page, sides)
    tap(page, "공유")
    assert page.evaluate("shared").startswith("(다시 하기) 복불복")
    assert route_shared_by(page) == f"{route}/2"


def test_a_link_to_tomorrow_waits_and_then_counts(visit):
    tomorrow = korean_time() + timedelta(1)
    route = f"bridge/12/{tomorrow.date()}/4"
    page = visit(route)
    sees(page, "아직 열리지 않은 다리입니다")
    tap(page, "오늘의 다리")
    sees(page, "0 / 12칸")
    page = visit(route, f"Date.now = () => {tomorrow.timestamp() * 1000}")
    run_across(page, Bridge.random(12, str(tomorrow.date())))
    sees(page, "이겼습니다! 친구는 4번 만에")
    sees(page, "연속 성공 1일")


def test_games_that_release_2_saved_open_with_their_challenges(visit, today):
    entries = {}

    def store(kind, id, value, has_ended):
        entry = {"id": id, "value": value, "time": 1798000000000, "hasEnded": has_ended}
        entries[f"{kind}/{quote(id, safe='')}"] = {"version": 1, "value": entry}

    def store_bridge(length, seed, moves, challenge, has_ended):
        walk = {"length": length, "seed": seed, "day": None, "moves": moves, "aided": False}
        store("bridge", f"{length}/{seed}", {"walk": walk, "challenge": challenge}, has_ended)

    route, sides = today
    store_bridge(5, "2026", "UU", "4", False)
    store_bridge(3, "2026", "DRUUU", "3", True)
    store_bridge(12, route.rpartition("/")[2], sides[:3], "", False)  # Played ahead of its day.
    order = {"games": 1, "seed": "2026", "picked": [[1, 2, 3, 4, 5, 11]], "fills": 1}
    game = {"id": "a", "order": order, "marks": [], "isMarked": True, "out": None, "picks": []}
    store("lotto", "a", game | {"balls": [*range(1, 8)], "line": [[0, 0]], "won": 0}, False)
    page = visit("bridge", stored(entries) + SHARING, reduced_motion="reduce")
    sees(page, "3 / 12칸")
    run_across(page, sides[3:])
    sees(page, "연속 성공 1일")
    tap(page, "친구와의 대결 이어 하기")
    step(page, "UDU")
    tap(page, "내 결과 보내기")
    assert route_shared_by(page) == "bridge/5/2026/1/4"
    open_link(page, "bridge/3/2026/2")
    expect(versus(page)).to_contain_text(["내가 보낸 도전장", "이겼습니다! 친구는 3번 만에"])
    open_link(page, "bridge/3/2026/1/2")
    expect(page.locator(".verdict h2")).to_have_text("친구가 이겼습니다")
    open_link(page, "lotto/play/a")
    sees(page, "3등 1,500,000원")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ":aside" in key]


def test_nothing_covers_the_flag_at_the_finish_on_a_narrow_phone(visit, today):
    page = visit("bridge", size=(320, 568), reduced_motion="reduce")
    tap(page, "English")
    sees(page, "Streak: 0 days")
    page.keyboard.type(today[1].lower())
    expect(page.locator(".verdict")).to_contain_text("Streak: 1 day")
    expect(page.locator(".scene")).to_have_text(re.compile(r"^\d+$"))  # The panes' numbers alone.


def drawn(visit, amount, seed):
    """Return a page on a Lotto game's first week, with the guard on taps turned on."""
    page = visit(f"lotto/seed/{seed}", reduced_motion="reduce")
    buy(page, amount)
    tap(page, "모두 자동")
    tap(page, "추첨 시작")
    guard_taps(page)
    page.get_by_role("button", name="다음 주").hover()
    return page


@pytest.mark.cold
def test_a_double_tap_on_next_week_goes_on_one_week(visit):
    page = drawn(visit, "1000", "2026")
    title = page.locator(".verdict p").first
    box = page.get_by_role("button", name="다음 주").bounding_box()
    # With the clock paused, week 2 shows before the second tap, however slow the machine is.
    # Any sooner, that tap would only ask for week 2 again, and prove nothing about the guard.
    page.clock.pause_at(time.time() + 60)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(150)
        expect(title).to_have_text("2주째")
    page.clock.resume()
    tap(page, "English")  # Python answers in order, so no later week can still be on its way.
    expect(title).to_have_text("Week 2")
    tap(page, "Next week")
    expect(title).to_have_text("Week 3")


def test_a_race_can_be_stopped_at_once(visit):
    page = drawn(visit, "1000", "2026")
    page.evaluate(TAP_IN_TURN, [[0, ".actions .main"], [100, ".verdict"]])
    expect(page.locator(".actions")).to_contain_text("다음 주")


def test_a_late_stop_starts_no_race_and_the_winning_week_can_be_seen_again(visit):
    page = drawn(visit, "1,000,000", "2039")
    tap(page, "3등 이상 나올 때까지")
    sees(page, "당첨되어 멈췄습니다")
    title = page.locator(".verdict p").first
    week = title.inner_text()
    page.evaluate(TAP_IN_TURN, [[1000, ".actions"]])
    page.wait_for_timeout(500)
    expect(title).to_have_text(week)
    tap(page, "다음 주")
    expect(title).not_to_have_text(week)
    tap(page, "당첨된 주 다시 보기")
    expect(title).to_have_text(week)


def test_a_won_race_is_shared_and_its_ticket_stands_above_the_chart(visit):
    page = drawn(visit, "1,000,000", "2039")
    page.evaluate(f"() => {{ {SHARING} }}")
    tap(page, "3등 이상 나올 때까지")
    sees(page, "당첨되어 멈췄습니다")
    ticket, chart = page.locator(".game").first, page.locator(".balance")
    expect(ticket).to_contain_text("3등")
    for above in ticket, page.get_by_role("button", name="다시 구입"):
        assert above.bounding_box()["y"] < chart.bounding_box()["y"]
    tap(page, "공유")
    win, _, pretend, link = page.evaluate("shared").splitlines()
    week = page.locator(".verdict p").first.inner_text()
    assert win == f"복불복 로또 게임: 매주 1,000게임, {week}에 3등 1,500,000원"
    assert pretend == "무료 게임 · 실제 복권이 아닙니다"
    assert link.endswith("#/lotto")


def test_a_double_tap_starts_a_race_and_does_not_stop_it(visit):
    page = drawn(visit, "1000", "2026")
    page.evaluate(TAP_IN_TURN, [[0, ".actions .main"], [150, ".actions"]])
    page.wait_for_timeout(500)
    expect(page.locator(".actions")).not_to_contain_text("다음 주")


def test_a_toast_stays_on_its_screen(visit):
    page = visit("bridge/99/a")
    sees(page, "링크가 올바르지 않아")
    tap(page, "새 다리")
    sees(page, "몇 칸을")
    assert not page.locator(".toast").count()
