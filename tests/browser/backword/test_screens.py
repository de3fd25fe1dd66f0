"""The fullest table on every size of screen, with and without a keyboard over it."""

import pytest
from playwright.sync_api import expect

from tests.browser.backword.table import COMPUTER, at_step, hurried, lay, named, open_game, press
from tests.browser.helpers import address, assert_accessible

FIRST_LOAD_BYTES = 150_000
LONGEST = "SKOLELÆREREN"
HANDS = [LONGEST, "HUSET", "IS", "EN", "ER"]
SEATS = [*named("Anna", "Bo", "Bartholomæus Mikkelsen-Østrup", "Dorthe"), COMPUTER]

# A keyboard that covers the page without resizing it, as on an iPhone.
COVER = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def touch_screen(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def assert_in_sight(page, selector, width, height):
    """Each element is whole within the area, large enough to read, and under nothing."""
    faults = page.locator(selector).evaluate_all(
        """(elements, [width, height]) => elements.length ? elements.flatMap((element) => {
            const box = element.getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            const inside = box.x >= 0 && box.y >= 0 && box.right <= width && box.bottom <= height;
            const fine = inside && box.width >= 16 && box.height >= 22 && element.contains(top);
            return fine ? [] : `${element.outerHTML.slice(0, 80)} at ${JSON.stringify(box)}`;
        }) : ["nothing matches"]""",
        [width, height],
    )
    assert not faults


@pytest.mark.parametrize(
    ("width", "height", "over_keyboard"),
    [(320, 568, 280), (360, 640, 340), (568, 320, 130), (844, 390, 170), (768, 1024, 700)],
)
def test_the_cards_and_controls_stay_in_sight(server, new_page, width, height, over_keyboard):
    page = hurried(new_page(touch_screen(width, height)))
    open_game(server, page, HANDS, SEATS, hand_size=12, seconds=600)
    press(page, "Vis Annas kort")
    expect(page.locator("#hand .card")).to_have_count(12)
    assert_in_sight(page, ".seat, #hand .card, #laying .button", width, height)
    lay(page, LONGEST)
    at_step(page, 2)
    guessing = "#cards .card, #guess, #guessing .button"
    assert_in_sight(page, f".seat, #keys button, {guessing}", width, height)
    assert page.evaluate("document.documentElement.scrollHeight") <= height
    if width == 320 or height == 320:
        assert_accessible(page)

    page.locator("#guess").tap()
    page.evaluate(COVER, over_keyboard)
    expect(page.locator("#keys")).to_be_hidden()
    assert_in_sight(page, guessing, width, over_keyboard)

    page.evaluate("delete visualViewport.height")
    page.set_viewport_size({"width": width, "height": over_keyboard})
    expect(page.locator("#keys")).to_be_hidden()
    assert_in_sight(page, guessing, width, over_keyboard)


def test_the_rules_credit_the_publisher_and_fit_the_smallest_phone(server, new_page):
    page = new_page(touch_screen(320, 568))
    page.goto(address(server, "/backword"))
    page.get_by_role("link", name="Se reglerne").click()
    expect(page.get_by_role("main")).to_contain_text("Game InVentorS")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)


def test_a_guests_first_load_is_light_when_joining_and_at_the_table(server, phone):
    def weight():
        phone.wait_for_load_state("networkidle")
        return phone.evaluate(
            """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
                .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""
        )

    phone.goto(address(server, "/deltag"))
    assert 0 < weight() <= FIRST_LOAD_BYTES
    open_game(server, phone, ["SOL", "HUSET"])
    assert 0 < weight() <= FIRST_LOAD_BYTES
