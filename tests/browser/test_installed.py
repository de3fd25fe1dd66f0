"""The site on a home screen: its manifest, its weight, a lost connection and a new release."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible

FIRST_LOAD_BYTES = 150_000
# On a phone's network, every six requests cost another round trip.
FIRST_LOAD_REQUESTS = 24


def laid_tiles(page):
    page.locator("#board .tile.laid").first.wait_for()
    return page.locator("#board .tile.laid").evaluate_all(
        "all => all.map(tile => tile.parentNode.dataset.square + tile.textContent)"
    )


def open_game_with_a_laid_tile(page, url):
    page.goto(url)
    page.locator("#rack .tile:not([aria-label^=blank])").first.click()
    page.locator("[data-square=H8]").click()
    return laid_tiles(page)


def test_the_manifest_lets_the_site_be_installed(page, server):
    page.goto(server.url + "/om")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    sizes = page.evaluate(
        """(json) => Promise.all(JSON.parse(json).icons.map(async ({ src, sizes }) => {
            const image = await createImageBitmap(await (await fetch(src)).blob());
            return [sizes, `${image.width}x${image.height}`];
        }))""",
        manifest["data"],
    )
    assert all(claimed == real for claimed, real in sizes)
    assert {real for _, real in sizes} == {"192x192", "512x512"}


@pytest.mark.parametrize("path", ["/", "/backword"])
def test_the_first_load_is_light(phone, server, path):
    phone.goto(address(server, path), wait_until="networkidle")
    sizes = phone.evaluate(
        """["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type)).map((e) => e.transferSize)"""
    )
    assert 0 < sum(sizes) <= FIRST_LOAD_BYTES
    assert len(sizes) <= FIRST_LOAD_REQUESTS


def test_opened_with_no_connection_it_says_so_and_resumes_with_the_laid_tiles(page, own_server):
    laid = open_game_with_a_laid_tile(page, own_server.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    own_server.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_role("heading", name="Ingen forbindelse")).to_be_visible()
    assert_accessible(page)
    own_server.start()
    assert laid_tiles(page) == laid


def test_an_open_page_reloads_when_the_server_comes_back_with_another_release(page, own_server):
    laid = open_game_with_a_laid_tile(page, address(own_server))
    page.route("**/release", lambda route: route.fulfill(json={"release": "newer"}), times=1)
    own_server.kill()
    with page.expect_event("load"):
        own_server.start()
    assert laid_tiles(page) == laid
