"""The phone app's size and speed in Chromium. Each suite yields as those in suites.py do."""

import gzip
import re
import sys
from contextlib import closing, contextmanager
from statistics import median

from run import report

from bokbulbok.bridge import Bridge

from phone import (
    FOLDER,
    ROUND,
    SITE,
    buy,
    draws,
    restore,
    sees,
    site_and_page,
    tab,
    tap,
    weekly_slips,
)
from photos import link
from support import ROOT

MODULES = ROOT / "web/node_modules"
EIGHT = [link(number, ROUND) for number in range(8)]
RUNS = 11

WHEN_SHOWN = """window.whenShown = (selector) => new Promise((resolve) =>
    new MutationObserver(() => {
        if (document.querySelector(selector)) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true, attributes: true }));
window.shown = whenShown(".verdict h2");"""
BARE_PYODIDE = b"""<script>window.shown = import("./pyodide.mjs")
    .then((module) => module.loadPyodide()).then(() => performance.now());</script>"""
SCAN_ALONE = """async () => {
    const frame = await createImageBitmap(await (await fetch("frame.jpg")).blob());
    const context = new OffscreenCanvas(frame.width, frame.height).getContext("2d");
    context.drawImage(frame, 0, 0);
    const pixels = context.getImageData(0, 0, frame.width, frame.height);
    const start = performance.now();
    const found = await ZXingWASM.readBarcodes(pixels, { formats: ["QRCodeModel2"] });
    if (found.length !== 8) throw new Error(`found ${found.length}`);
    return performance.now() - start;
}"""
SCAN_IN_THE_APP = """async () => {
    const inView = new Promise((resolve) =>
        addEventListener("playing", () => resolve(performance.now()), true));
    const listed = whenShown(".main:enabled .count");
    location.hash = "#/check/camera";
    const taken = (await listed) - (await inView);
    if (document.querySelector(".count").textContent !== "8") throw new Error("not all eight");
    return taken;
}"""
COUNT_FRAMES = """async (keys) => {
    [...keys].forEach((key, at) => setTimeout(() =>
        dispatchEvent(new KeyboardEvent("keydown", { code: "Key" + key })), 250 * at));
    let frames = 0;
    for (const end = performance.now() + 5000; performance.now() < end; frames++)
        await new Promise(requestAnimationFrame);
    return frames;
}"""


@contextmanager
def phone(folder, **settings):
    with site_and_page(folder, EIGHT, **settings) as (site, page):
        site.files["draws.json"] = draws()
        page.context.add_init_script(WHEN_SHOWN)
        yield site, page


def size(folder):
    def packed(names):
        contents = (site.files.get(name) or (SITE / name).read_bytes() for name in set(names))
        return sum(len(gzip.compress(content, 6)) for content in contents)

    with phone(folder, service_workers="block") as (site, page):
        site.files["draws.json"] = draws(first=ROUND - 52)  # The package has the earlier ones.
        page.goto(f"{site.address}index.html#/bridge/5/2026")
        sees(page, "0 / 5칸")
        until_python = [path.removeprefix(FOLDER) for path in site.requests]
        page.goto(f"{site.address}index.html#/check/camera")
        page.get_by_role("button", name="결과 보기").click()
        page.evaluate("shown")
    linked = re.findall(r'="\./([^"]+)"', (SITE / "index.html").read_text("utf-8"))
    yield (
        "the first screen, packed, KB",
        packed(["index.html", "latest.json", *linked]) / 1e3,
        "<=",
        100,
    )
    asked = [path.removeprefix(FOLDER) for path in site.requests]
    yield "until Python first answers, packed, MB", packed(until_python) / 1e6, "<=", 6
    yield "a first result from the camera, packed, MB", packed(asked) / 1e6, "<=", 6.5


def return_visit(folder):
    def time_to_open(address):
        with closing(page.context.new_page()) as fresh:
            fresh.goto(address)
            return fresh.evaluate("shown")

    with phone(folder) as (site, page):
        site.files |= {
            f"bare/{each.name}": each.read_bytes() for each in MODULES.glob("pyodide/*.*")
        }
        site.files["bare/page.html"] = BARE_PYODIDE
        page.goto(site.address)
        restore(page, weekly_slips(520))
        sees(page, "새 소식")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.goto("about:blank")
        addresses = f"{site.address}#/wallet", f"{site.address}bare/page.html"
        turns = [list(map(time_to_open, addresses)) for _ in range(RUNS + 1)][1:]
    ours, bare = map(median, zip(*turns, strict=True))
    yield "return to a ten-year wallet / bare loadPyodide()", ours / bare, "<=", 0.4


def scanning(folder):
    with phone(folder, service_workers="block") as (site, page):
        zxing = MODULES / "zxing-wasm/dist"
        site.files["frame.jpg"] = (folder / "slips.mjpeg").read_bytes()
        site.files["zxing.wasm"] = (zxing / "reader/zxing_reader.wasm").read_bytes()
        page.add_init_script(
            (zxing / "iife/reader/index.js").read_text("utf-8") + ";window.ZXingWASM = ZXingWASM"
        )
        page.goto(f"{site.address}#/wallet")
        page.evaluate("ZXingWASM.prepareZXingModule({overrides: {locateFile: () => 'zxing.wasm'}})")
        turns = []
        for _ in range(RUNS + 1):
            tab(page, "지갑")
            sees(page, "지갑이 비어 있습니다")
            # Or the last run's slips would still be listed.
            page.evaluate("() => { localStorage.clear(); dispatchEvent(new Event('storage')); }")
            page.wait_for_timeout(500)
            alone = page.evaluate(SCAN_ALONE)
            turns.append((page.evaluate(SCAN_IN_THE_APP), alone))
    ours, alone = map(median, zip(*turns[1:], strict=True))
    yield "eight slips listed / zxing-wasm on that frame", ours / alone, "<=", 4


def frames(folder):
    with phone(folder, service_workers="block") as (site, page):
        blank = page.evaluate(COUNT_FRAMES, "")
        page.goto(f"{site.address}#/bridge/20/2026")
        sees(page, "0 / 20칸")
        crossing = page.evaluate(COUNT_FRAMES, "".join(Bridge.random(20, "2026")))
        tab(page, "로또")
        buy(page, "10000")
        tap(page, "모두 자동")
        tap(page, "추첨 시작")
        draw = page.evaluate(COUNT_FRAMES, "")
    yield "frames in a crossing / on a blank page", crossing / blank, ">=", 0.9
    yield "frames in a draw / on a blank page", draw / blank, ">=", 0.9


if __name__ == "__main__":
    sys.exit(report({each.__name__: each for each in (size, return_visit, scanning, frames)}))
