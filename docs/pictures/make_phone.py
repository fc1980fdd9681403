"""Make the manual's pictures of the phone app, from the built site in Chromium."""

import io
import tempfile
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from phone import (
    ROUND,
    WINNER,
    buy,
    restore,
    sees,
    site_and_page,
    step,
    tab,
    tap,
    weekly_slips,
)
from photos import link

HERE = Path(__file__).parent
SIZE, GAP = (360, 640), 16
FRAME_SECONDS = 0.08


@contextmanager
def phone(route, **settings):
    links = [*(link(n, ROUND) for n in range(7)), WINNER]
    with (
        tempfile.TemporaryDirectory() as folder,
        site_and_page(Path(folder), links, size=SIZE, **settings) as (site, page),
    ):
        page.goto(f"{site.address}#/{route}")
        yield page


def buy_five(page):
    page.evaluate("location.hash = '#/lotto/seed/2026'")
    buy(page, "5000")
    for number in "37", "4", "14", "6":
        tap(page, number)
    tap(page, "나머지는 자동")


def screens():
    def shot():
        page.wait_for_timeout(900)
        shots.append(Image.open(io.BytesIO(page.screenshot())))

    shots = []
    with phone("check/camera", device_scale_factor=2) as page:
        sees(page, "54,641,807원")
        shot()
        page.get_by_role("button", name="결과 보기").click()
        shot()
        tap(page, "지갑에 넣기")
        restore(page, [slip for slip in weekly_slips(12) if slip["round"] != ROUND])
        tab(page, "당첨 확인")
        tab(page, "지갑")
        shot()
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#c9cedb")
    for at, each in enumerate(shots):
        sheet.paste(each, (GAP + at * (width + GAP), GAP))
    sheet.save(HERE / "phone-check.webp", quality=85)


def games():
    def keep(frame):
        recorded.append((frame["metadata"]["timestamp"], frame["data"]))
        recorder.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    def walk(sides, rest):
        for side in sides:
            step(page, side)
            page.wait_for_timeout(380)
        page.wait_for_timeout(rest)

    recorded = []
    with phone("bridge/5/2026", color_scheme="dark") as page:
        sees(page, "0 / 5칸")
        recorder = page.context.new_cdp_session(page)
        recorder.on("Page.screencastFrame", keep)
        recorder.send("Page.startScreencast")
        walk("UUUU", 1000)
        tap(page, "재시도")
        walk("UUUDU", 1700)
        recorder.send("Page.stopScreencast")
        buy_five(page)
        sees(page, "구매했습니다")
        recorder.send("Page.startScreencast")
        tap(page, "추첨 시작")
        page.wait_for_timeout(4400)
        tap(page, "건너뛰기")
        page.wait_for_timeout(1500)
        recorder.send("Page.stopScreencast")
        page.wait_for_timeout(300)  # For the frames that are on their way.
    by_moment = {int(moment / FRAME_SECONDS): data for moment, data in recorded}
    frames = [Image.open(io.BytesIO(b64decode(data))) for data in by_moment.values()]
    durations = [round(1000 * FRAME_SECONDS)] * (len(frames) - 1) + [1500]
    frames[0].save(
        HERE / "phone.webp", save_all=True, append_images=frames[1:], duration=durations, quality=70
    )


screens()
games()
