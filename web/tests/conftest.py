"""The tests' browsers. Most tests share one, since starting Python would be most of their time."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from phone import NO_GUARD, SIZE, launch, reset, serving

PAGE_SETTINGS = {"size", "color_scheme", "reduced_motion"}
# Optimising Python's WebAssembly costs more than it saves in a browser that lasts for one test.
SHORT_LIVED = ["--js-flags=--liftoff-only"]
# A blank page keeps a worker with Python in it, and lends it to the pages that it opens.
LENDER = """() => {
    window.lend = (...values) => window.python ??= Object.assign(new Worker(...values), {
        terminate() { Worker.prototype.terminate.call(this); window.python = null; },
    });
}"""
BORROWER = """window.Worker = class extends Worker {
    constructor(address, options) {
        if (opener && `${address}`.includes("python")) return opener.lend(address, options);
        super(address, options);
    }
};"""
ERASE_STORAGE = """() => navigator.locks.request("bokbulbok", () => new Promise((resolve) => {
    localStorage.clear();
    indexedDB.deleteDatabase("bokbulbok").onsuccess = () => resolve();
}))"""


def pytest_collection_modifyitems(items):
    """The random taps take minutes, mostly in waiting, so they start first."""
    items.sort(key=lambda item: item.path.name != "test_monkey.py")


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


@pytest.fixture(scope="session")
def shared_site():
    with serving() as server:
        yield server


@pytest.fixture
def site(shared_site):
    reset(shared_site)
    return shared_site


@pytest.fixture(scope="session")
def lender(playwright, shared_site, tmp_path_factory):
    """The page that lends Python, in the shared browser. That browser makes no offline copy."""
    profile = tmp_path_factory.mktemp("shared")
    with closing(launch(playwright, profile, service_workers="block")) as browser:
        shared_site.files["blank.html"] = b"<link rel=icon href=data:,>"
        page = browser.pages[0]
        page.goto(f"{shared_site.address}blank.html")
        page.evaluate(LENDER)
        yield page


def borrowing_page(lender, stack, size=SIZE, **media):
    browser = lender.context
    stack.callback(lambda: [page.close() for page in browser.pages if page != lender])
    with lender.expect_popup() as opening:
        lender.evaluate("void open()")
    opening.value.set_viewport_size({"width": size[0], "height": size[1]})
    opening.value.emulate_media(**media)
    stack.enter_context(browser.add_init_script(BORROWER))
    return opening.value


def watch(browser, site, faults, stack):
    """Add each request to another origin, uncaught error and breach of the policy to `faults`."""
    own = site.address, f"blob:{site.address.partition('/some')[0]}", *site.others
    listeners = {
        "request": lambda request: request.url.startswith(own) or faults.append(request.url),
        "weberror": lambda error: faults.append(str(error.error)),
        "console": lambda said: "Security Policy" in said.text and faults.append(said.text),
    }
    for event, listener in listeners.items():
        browser.on(event, listener)
        stack.callback(browser.remove_listener, event, listener)


@pytest.fixture
def visit(request, playwright, site, tmp_path):
    """Open a route in a new page, after closing the earlier one. The storage stays.

    The page is in the shared browser. It gets a browser of its own, which loads everything afresh,
    if the test is marked `cold`, or names a `profile` (another phone) or a whole browser's setting.
    A test that uses `page.clock` must be `cold`, since that clock is the whole browser's.
    The guard on taps is off unless the page is `guarded`. What `watch` finds fails the test.
    """
    faults, stack, has_shared = [], ExitStack(), False
    is_cold = request.node.get_closest_marker("cold")

    def start(route="", script="", profile="profile", guarded=False, **settings):
        nonlocal has_shared
        stack.close()
        if profile != "profile" or settings.keys() - PAGE_SETTINGS or is_cold:
            assert profile != "profile" or not has_shared, "Mark this test cold."
            browser = launch(playwright, tmp_path / profile, flags=SHORT_LIVED, **settings)
            page = stack.enter_context(closing(browser)).pages[0]
        else:
            assert not (tmp_path / profile).exists(), "Mark this test cold."
            lender = request.getfixturevalue("lender")
            if not has_shared:
                lender.evaluate(ERASE_STORAGE)
            page, has_shared = borrowing_page(lender, stack, **settings), True
        watch(page.context, site, faults, stack)
        for each in script, "" if guarded else NO_GUARD:
            stack.enter_context(page.context.add_init_script(each))
        if route is not None:
            page.goto(f"{site.address}#/{route}")
        return page

    with stack:
        yield start
    assert faults == []
