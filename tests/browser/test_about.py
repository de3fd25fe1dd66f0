"""Om Ordspil, and the host's name and address there and beside a missing word."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible
from tests.browser.ordkamp.screen import Screen
from tests.support.forked import ForkedServer

NAME = "Åse & <b>Bo</b>"
E_MAIL = f"{'familien' * 6}@ord.example"


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder, env = tmp_path_factory.mktemp("hosted"), {"ORDSPIL_CONTACT_ADDRESS": E_MAIL}
    with ForkedServer(folder, None, "--contact-name", NAME, env=env) as running:
        yield running


def assert_names_the_host(part):
    expect(part).to_contain_text(NAME)
    expect(part.get_by_role("link", name=E_MAIL)).to_have_attribute("href", f"mailto:{E_MAIL}")
    assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
    assert_accessible(part.page)


def test_the_host_is_named_where_a_player_may_want_to_write(any_page, hosted):
    page = any_page
    page.goto(address(hosted, "/om"))
    assert_names_the_host(page.get_by_role("main"))

    screen = Screen.deal(page, hosted)
    screen.type("G8", "hts")
    screen.press("Foreslå ordet")
    assert_names_the_host(screen.dialog)

    page.goto(address(hosted, "/ordbog?ord=hts"))
    expect(page.locator("#results")).to_contain_text(NAME)
    page.get_by_label("Skriv et ord").fill("hus")
    expect(page.locator("#results")).to_contain_text("Står i ordlisten")
    expect(page.locator("#results")).not_to_contain_text(NAME)
