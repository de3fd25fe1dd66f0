"""A real Chromium. An error in a page's console fails the test that opened it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.helpers import DESKTOP, HOST, PHONE

PATIENCE_MS = 20_000
# The browser itself logs every refusal and lost connection, and the pages expect both.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
# Chromium draws its address bar with two web pages for each window, which cost more than ours.
# This list replaces Playwright's own, so the last line repeats what matters of that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints"
)

expect.set_options(timeout=PATIENCE_MS)


# Playwright's event loop would stand in the way of other tests' asyncio.run, so it ends with them.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        executable = find_chromium(playwright)
        if executable is None:
            pytest.fail("No Chromium: run scripts/test, or name one in ORDSPIL_CHROMIUM.")
        rules = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
        browser = playwright.chromium.launch(
            executable_path=executable,
            args=[
                f"--host-resolver-rules={rules}",
                f"--disable-features={UNWANTED_FEATURES}",
                "--no-proxy-server",
                "--disable-gpu",
            ],
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor: `new_page(PHONE)`. Motion is off unless asked for."""
    contexts, errors = [], []

    def note_message(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            errors.append(message.text)

    def note_response(response):
        if response.status == 500 or (response.status == 404 and "/static/" in response.url):
            errors.append(f"{response.status} from {response.url}")

    def open_page(screen=DESKTOP, **options):
        context = browser.new_context(
            **{"locale": "da-DK", "reduced_motion": "reduce", **screen, **options}
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_message)
        context.on("response", note_response)
        context.on("weberror", lambda error: errors.append(error.error.stack or str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def page(new_page):
    return new_page(DESKTOP)


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def any_page(request, new_page):
    """Runs the test at both sizes."""
    return new_page(request.param)
