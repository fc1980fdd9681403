"""A short tour in WebKit, Safari's engine, as Debian's webkit2gtk-driver has it."""

import os
import shutil
import subprocess
from glob import glob

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from phone import SITE, WINNER
from photos import photo

DRIVER, BROWSERS = shutil.which("WebKitWebDriver"), glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
IN_KAKAO = "Object.defineProperty(navigator, 'userAgent', { value: 'KAKAOTALK' });"
pytestmark = pytest.mark.skipif(
    not (DRIVER and BROWSERS and shutil.which("Xvfb")),
    reason="WebKit is missing: install webkit2gtk-driver and xvfb",
)


@pytest.fixture
def browser(tmp_path):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            settings = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path)}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = BROWSERS[0]
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(DRIVER, env=os.environ | settings)
            with webdriver.WebKitGTK(options=options, service=service) as started:
                started.set_window_size(500, 950)
                yield started
        finally:
            screen.terminate()


def test_both_games_and_a_photo_that_is_kept_and_copied_out(browser, site, tmp_path):
    wait = WebDriverWait(browser, 90, 0.1, ignored_exceptions=[WebDriverException])

    def sees(text):
        wait.until(lambda _: text in browser.find_element(By.TAG_NAME, "body").text, text)

    def tap(name):
        path = f"//*[self::button or self::a][starts-with(., '{name}') or @aria-label='{name}']"
        wait.until(lambda _: browser.find_element(By.XPATH, path).click() or True, name)

    def copies(name):
        wait.until(lambda _: not browser.find_elements(By.CLASS_NAME, "toast"))
        tap(name)
        toast = wait.until(lambda _: browser.find_element(By.CLASS_NAME, "toast").text)
        assert toast.startswith("복사했습니다"), name

    # As inside KakaoTalk, whose only way out for a wallet is to copy it.
    site.files["too-old.js"] = IN_KAKAO.encode() + (SITE / "too-old.js").read_bytes()
    browser.get(f"{site.address}#/bridge/3/2026")
    sees("0 / 3칸")
    for _ in "UUU":
        tap("위 칸 밟기")
    sees("한 번에 건넜습니다")
    copies("공유")

    for name in "로또", "5,000원", "모두 자동", "추첨 시작":
        tap(name)
    sees("총 수익률은")

    tap("당첨 확인")
    photo([WINNER]).save(tmp_path / "slip.jpg")
    sees("1,197,258,718원")
    browser.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(tmp_path / "slip.jpg"))
    copies("공유")
    tap("지갑에 넣기")
    tap("여기서 계속하기")
    tap("지갑 보기")
    browser.refresh()
    sees("54,641,807원")
    copies("백업 복사")
