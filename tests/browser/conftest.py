"""A real Chromium. An error in a page's console fails the test that opened it."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium, find_shell
from tests.browser.helpers import DESKTOP, HOST, PHONE
from tests.browser.windows import PATIENCE_MS, Windows

# Chromium draws its address bar with two web pages for each window, which cost more than ours.
# This list replaces Playwright's own, so the last line repeats what matters of that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,OptimizationHints"
)

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright, executable):
    if executable is None:
        pytest.fail("No Chromium: run scripts/test, or name one in ORDSPIL_CHROMIUM.")
    rules = f"MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=executable,
        args=[
            f"--host-resolver-rules={rules}",
            f"--disable-features={UNWANTED_FEATURES}",
            "--no-proxy-server",
            "--disable-gpu",
        ],
    )


# Playwright's event loop would stand in the way of other tests' asyncio.run, so it ends with these.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    """Chromium's headless shell, if it is installed. It shows the same pages with far less work."""
    with launch(playwright, find_shell() or find_chromium(playwright)) as running:
        yield running


@pytest.fixture(scope="module")
def whole_browser(playwright):
    """For what the shell lacks, such as notifications."""
    with launch(playwright, find_chromium(playwright)) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page as a new visitor: `new_page(PHONE)`. Motion is off unless asked for."""
    with Windows(browser) as windows:
        yield windows.open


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
