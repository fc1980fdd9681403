import pytest
from playwright.sync_api import sync_playwright

from phone import NO_GUARD, launch, serving


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """The terminal that the page is compared with gets a data folder of its own, and no network."""
    monkeypatch.setenv("BOKBULBOK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BOKBULBOK_OFFLINE", "1")
    monkeypatch.setenv("BOKBULBOK_SOURCE", "none")
    monkeypatch.delenv("BOKBULBOK_LANG", raising=False)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def site():
    with serving() as server:
        yield server


@pytest.fixture
def visit(playwright, site, tmp_path):
    """Start the browser, or start it again on the same storage, and open a route.

    Another `profile` is another phone. The guard on taps is off unless the page is `guarded`.
    Any request to another origin, uncaught error or breach of the security policy fails the test.
    """
    browsers, faults = [], []

    def note(text, is_fault=True):
        faults.extend([text] if is_fault else [])

    def start(route="", script="", profile="profile", guarded=False, **settings):
        for earlier in browsers:
            earlier.close()
        browser = launch(playwright, tmp_path / profile, **settings)
        browsers[:] = [browser]
        own = site.address, f"blob:{site.address.partition('/some')[0]}", *site.others
        browser.on("request", lambda request: note(request.url, not request.url.startswith(own)))
        browser.on("weberror", lambda error: note(str(error.error)))
        browser.on("console", lambda said: note(said.text, "Security Policy" in said.text))
        browser.add_init_script(script)
        if not guarded:
            browser.add_init_script(NO_GUARD)
        if route is not None:
            browser.pages[0].goto(f"{site.address}#/{route}")
        return browser.pages[0]

    yield start
    for browser in browsers:
        browser.close()
    assert faults == []
