"""The menu, the Back button, and an address that names the wrong game."""

from playwright.sync_api import expect

from tests.browser.helpers import address, call_api, press
from tests.support.api import HERE, computer

BACKWORD = {"game": "backword", "seats": [HERE, computer()]}

# Playwright turns the back/forward cache off, so the page is only told what that would tell it.
LEAVE_AND_COME_BACK = """() => {
    for (const type of ["pagehide", "pageshow"]) {
        dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    }
}"""


def test_back_from_a_new_game_leads_on_to_it_and_not_to_another_one(phone, server):
    phone.goto(address(server, "/backword"), wait_until="networkidle")
    phone.get_by_role("button", name="Vælg spillere").click()
    expect(phone.get_by_role("dialog")).to_be_visible()
    game = call_api(phone, "POST", "/api/games", BACKWORD)
    phone.evaluate(LEAVE_AND_COME_BACK)
    expect(phone.get_by_role("dialog")).to_have_count(0)
    resume = phone.get_by_role("link", name="Spil videre")
    expect(resume).to_have_attribute("href", address(server, f"/backword/{game['id']}"))


def test_a_game_opens_on_its_own_page_whichever_the_address_names(page, server):
    page.goto(address(server, "/om"))
    game = call_api(page, "POST", "/api/games", BACKWORD)
    page.goto(address(server, f"/ordkamp/{game['id']}"), wait_until="commit")
    expect(page.locator("#hand .card")).to_have_count(8)
    assert page.url.endswith(f"/backword/{game['id']}")


def test_the_menu_leads_to_study_and_has_the_games_only_if_the_header_lacks_them(phone, server):
    phone.goto(address(server))
    phone.locator("main[data-ready]").wait_for()
    press(phone, "Menu")
    menu = phone.get_by_role("navigation", name="Alle sider")
    expect(menu.get_by_role("link").first).to_have_text("Dagens træk")
    phone.set_viewport_size({"width": 640, "height": 360})
    expect(menu.get_by_role("link", name="Backword")).to_be_visible()
    menu.get_by_role("link", name="Øv dig").click()
    phone.get_by_role("link", name="Analyse").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Analyse")
