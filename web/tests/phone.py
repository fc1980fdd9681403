"""The built site on loopback, in a sub-folder and with made-up draws, and Chromium as a phone."""

import io
import json
import os
import shutil
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from bokbulbok.lotto import Draw
from bokbulbok.official.rounds import korean_time, latest_round
from bokbulbok.reports.documents import result_document

from photos import photo
from support import LINK, ROOT, result

SITE = ROOT / "web/generated/site"
FOLDER = "/some/folder/"
SIZE = 390, 844
# Last week's, so that no test depends on whether tonight's draw is out.
ROUND = latest_round(korean_time()) - 1
WINNER = LINK.replace("v=1238", f"v={ROUND}")
OTHER_DRAW = Draw([5, 16, 24, 27, 35, 41], 9)
SHARING = "navigator.share = async ({ text }) => { window.shared = text; }"
HAS_OFFLINE_COPY = "navigator.serviceWorker.ready.then(() => true)"
NOTE_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
    constructor(...values) { super(...values); window.workers.push(this); }
};
"""
# The guard on taps makes each one wait for 0.4 seconds, so tests that are not about it turn it off.
NO_GUARD = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("[data-settling] { pointer-events: auto }");
document.adoptedStyleSheets = [sheet];
"""
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]

expect.set_options(timeout=30_000)


def draws(last=ROUND + 1, first=1):
    """ROUND and every tenth before it are 2 13 18 32 38 42 + 22, and the rest are OTHER_DRAW."""
    results = [
        result(n, OTHER_DRAW) if (ROUND - n) % 10 else result(n) for n in range(first, last + 1)
    ]
    return json.dumps(list(map(result_document, results))).encode()


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        name = self.path.removeprefix(FOLDER).partition("?")[0]
        if not self.path.startswith(FOLDER) or self.server.is_down(name):
            self.send_error(404)
        elif name in self.server.files:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(self.server.files[name])
        else:
            self.path = f"/{name}"
            with suppress(ConnectionError):
                super().do_GET()

    def guess_type(self, path):
        return self.server.types.get(os.path.splitext(path)[1]) or super().guess_type(path)

    def log_message(self, *_):
        pass


def reset(server, directory=SITE):
    """`files` replace the site's own, `types` go by ending, and `is_down` is asked of a name.

    `others` are the addresses of the other servers that the page may ask.
    """
    server.files = {"draws.json": draws(first=ROUND - 120)} if directory == SITE else {}
    server.requests, server.others, server.types = [], (), {}
    server.is_down = lambda name: False


@contextmanager
def serving(directory=SITE):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=directory)) as server:
        server.address = f"http://127.0.0.1:{server.server_port}{FOLDER}"
        reset(server, directory)
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch(playwright, profile, camera=None, size=SIZE, flags=(), **settings):
    """A browser whose storage is in `profile`. `camera` is a file of frames for it to see."""
    # The headless shell is the same engine without a browser's own pages, and starts sooner.
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    filming = [*fake, f"--use-file-for-fake-video-capture={camera}"] if camera else []
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names))),
        args=[*QUIET, *flags, *filming],
        viewport={"width": size[0], "height": size[1]},
        **{"is_mobile": True, "has_touch": True, "locale": "ko-KR"} | settings,
    )


def film(path, links, **settings):
    """Write a camera's frames, in which these slips lie on a table."""
    frame = io.BytesIO()
    photo(links, size=(1920, 1080), **settings).save(frame, "JPEG", quality=92)
    path.write_bytes(frame.getvalue() * 10)
    return path


@contextmanager
def site_and_page(folder, links, **settings):
    """For scripts: the served site, and a blank page whose camera sees `folder`/slips.mjpeg."""
    camera = film(folder / "slips.mjpeg", links)
    with (
        sync_playwright() as playwright,
        serving() as site,
        closing(launch(playwright, folder / "profile", camera, **settings)) as browser,
    ):
        yield site, browser.pages[0]


def upload(name, content, kind="text/plain"):
    return {
        "name": name,
        "mimeType": kind,
        "buffer": content.encode() if isinstance(content, str) else content,
    }


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def sees(page, text):
    expect(page.locator("body")).to_contain_text(text)


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def first_screen(page, name):
    """A tab can open where it was left, and a second tap then leads to its first screen."""
    tab(page, name)
    if page.url.partition("#/")[2].count("/"):
        tab(page, name)


def answer(page, choice):
    page.get_by_role("dialog").get_by_role("button", name=choice, exact=True).click()


def clear(page):
    tap(page, "모두 지우기")
    answer(page, "지우기")


def paste(page, text):
    """Give the checker some text, as far as what was read of it."""
    first_screen(page, "당첨 확인")
    tap(page, "붙여넣기·파일")
    page.get_by_role("textbox").fill(text)
    tap(page, "읽기")


def keep(page, text):
    paste(page, text)
    tap(page, "결과 보기")
    tap(page, "지갑에 넣기")


def choose_backup(page, slips):
    page.get_by_label("백업 불러오기").set_input_files(upload("wallet.json", json.dumps(slips)))


def restore(page, slips):
    tab(page, "지갑")
    choose_backup(page, slips)
    tap(page, "불러오기")
    sees(page, "백업을 불러왔습니다")


def guard_taps(page):
    """Turn the guard on taps on, until the page is loaded again."""
    page.evaluate("() => { document.adoptedStyleSheets = []; }")


def double_tap(page, name, gap=150, within="body"):
    """Two touches on one spot, whatever has come to lie there by the second. The guard stays on."""
    guard_taps(page)
    control = page.locator(within).get_by_role("button", name=name, exact=True).first
    control.hover()
    box = control.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(gap)


def downloaded(page, button):
    with page.expect_download() as waiting:
        tap(page, button)
    return waiting.value.path().read_bytes().decode()


def backup(page):
    tab(page, "지갑")
    return json.loads(downloaded(page, "백업 저장"))


def picture(name, image):
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return upload(name, saved.getvalue(), "image/png")


def weekly_slips(weeks, last=ROUND + 2):
    """A slip of five games for each week. Its last game wins 5,000 won in every tenth round."""
    games = [[1, 3, 4, 6, 7, 10 + at] for at in range(4)] + [[1, 2, 13, 18, 44, 45]]
    lettered = [{"numbers": each, "label": slot} for slot, each in zip("ABCDE", games, strict=True)]
    rounds = range(last - weeks + 1, last + 1)
    return [
        {"id": id, "round": n, "claimed": False, "games": lettered}
        for id, n in enumerate(rounds, 1)
    ]


def step(page, sides):
    for side in sides:
        tap(page, "위 칸 밟기" if side == "U" else "아래 칸 밟기")


def buy(page, amount):
    page.get_by_role("textbox").fill(amount)
    tap(page, "구입")
