"""The fullest table on every size of screen, with and without a keyboard over it."""

from playwright.sync_api import expect

from tests.browser.backword.table import COMPUTER, at_step, hurried, lay, named, open_game, press
from tests.browser.helpers import PHONE, address, assert_accessible

FIRST_LOAD_BYTES = 150_000
LONGEST = "SOMMERFUGLEN"
HANDS = [LONGEST, "HUSET", "IS", "EN", "ER"]
SEATS = [*named("Anna", "Bo", "Bartholomæus Mikkelsen-Østrup", "Dorthe"), COMPUTER]
# Width, height, and the height that is left over a keyboard.
SCREENS = [(320, 568, 280), (360, 640, 340), (568, 320, 130), (844, 390, 170), (768, 1024, 700)]

# A keyboard that covers the page without resizing it, as on an iPhone.
COVER = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
UNCOVER = """() => {
    delete visualViewport.height;
    visualViewport.dispatchEvent(new Event("resize"));
}"""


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


def test_the_cards_and_controls_stay_in_sight(server, phone):
    def on_each_screen():
        for width, height, over_keyboard in SCREENS:
            phone.set_viewport_size({"width": width, "height": height})
            yield width, height, over_keyboard

    open_game(server, hurried(phone), HANDS, SEATS, hand_size=12, seconds=600)
    press(phone, "Vis Annas kort")
    expect(phone.locator("#hand .card")).to_have_count(12)
    for width, height, _ in on_each_screen():
        assert_in_sight(phone, ".seat, #hand .card, #laying .button", width, height)
    lay(phone, LONGEST)
    at_step(phone, 2)

    guessing = "#cards .card, #guess, #guessing .button"
    for width, height, over_keyboard in on_each_screen():
        expect(phone.locator("#keys")).to_be_visible()
        assert_in_sight(phone, f".seat, #keys button, {guessing}", width, height)
        assert phone.evaluate("document.documentElement.scrollHeight") <= height
        if 320 in (width, height):
            assert_accessible(phone)

        phone.locator("#guess").tap()
        phone.evaluate(COVER, over_keyboard)
        expect(phone.locator("#keys")).to_be_hidden()
        assert_in_sight(phone, guessing, width, over_keyboard)

        phone.evaluate(UNCOVER)
        expect(phone.locator("#keys")).to_be_visible()
        phone.set_viewport_size({"width": width, "height": over_keyboard})
        expect(phone.locator("#keys")).to_be_hidden()
        assert_in_sight(phone, guessing, width, over_keyboard)
        phone.locator("#guess").blur()


def test_the_rules_credit_the_publisher_and_fit_the_smallest_phone(server, new_page):
    page = new_page(PHONE | {"viewport": {"width": 320, "height": 568}})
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
