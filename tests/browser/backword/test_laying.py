from playwright.sync_api import expect

from tests.browser.backword.table import (
    at_step,
    expect_announced,
    expect_letters,
    hurried,
    lay,
    open_game,
    press,
    texts,
    view_of,
)
from tests.browser.helpers import Finger, assert_accessible, centre, drag, ignore_socket_previews

HANDS = ["SKOLEÆØÅ", "HUSET"]


def in_hand(page, letter):
    return page.locator("#hand").get_by_role("button", name=letter)


def in_word(page, letter):
    return page.locator("#draft").get_by_role("button", name=f"{letter},")


def test_cards_go_to_the_word_and_back_by_tapping_and_dragging(server, any_page):
    page = any_page
    open_game(server, page, HANDS)
    for letter in "SOLE":
        in_hand(page, letter).click()
    in_word(page, "E").click()
    expect_letters(page, "#draft", "SOL")

    x, y = centre(in_word(page, "S"))
    drag(page, centre(in_hand(page, "K")), (x + 12, y + 30))
    expect_letters(page, "#draft", "SKOL")
    drag(page, centre(in_word(page, "L")), centre(page.locator("#lay")))
    expect_letters(page, "#draft", "SKO")
    press(page, "Bland")
    expect_letters(page, "#draft", "SKO")
    assert sorted(texts(page, "#hand .card")) == sorted(HANDS[0])
    expect(page.locator("#spelling")).to_contain_text("Står i ordlisten")
    assert page.evaluate("[scrollY, String(getSelection())]") == [0, ""]
    assert_accessible(page)


def test_the_line_under_the_word_says_why_it_is_refused(server, page):
    open_game(server, page, ["VIBORGKE", "HUSET"])
    lines = {
        "VIBORG": "Navne tæller ikke",
        "KG": "Forkortelser tæller ikke",
        "GKBR": "Står ikke i ordlisten",
    }
    for word, line in lines.items():
        page.keyboard.type(word.lower())
        expect_letters(page, "#draft", word)
        expect(page.locator("#spelling")).to_contain_text(line)
        for _ in word:
            page.keyboard.press("Backspace")


def test_a_dragged_card_shows_above_the_finger_and_returns_if_cancelled(server, phone):
    open_game(server, phone, HANDS)
    finger = Finger(phone)
    finger.press(*centre(in_hand(phone, "S")))
    finger.move(180, 260)
    ghost = phone.locator(".drag-ghost").bounding_box()
    assert ghost["y"] + ghost["height"] < 260
    finger.cancel()
    expect(phone.locator(".drag-ghost, #draft .card")).to_have_count(0)


def test_danish_letters_arrive_by_key_dead_key_and_paste(server, page):
    open_game(server, page, HANDS)
    expect_announced(page, "Dine kort er S, K, O, L, E, Æ, Ø, Å.")
    page.evaluate(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'æ', bubbles: true}))"
    )
    page.evaluate(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Dead', bubbles: true}))"
    )
    page.keyboard.insert_text("a\u030a")
    page.evaluate(
        """() => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "øé");
            const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.body.dispatchEvent(paste);
        }"""
    )
    expect_letters(page, "#draft", "ÆÅØE")
    page.keyboard.press("Backspace")
    page.keyboard.press("x")
    expect(page.locator("#status")).to_have_text("Du har ikke noget ledigt X.")
    expect_letters(page, "#draft", "ÆÅØ")
    in_word(page, "Å").press("Enter")
    expect_letters(page, "#draft", "ÆØ")
    expect(in_hand(page, "Å")).to_be_focused()


def test_a_word_outside_the_list_is_laid_only_after_a_warning(server, page):
    open_game(server, hurried(page), HANDS)
    lay(page, "LKS")
    expect(page.get_by_role("dialog")).to_contain_text("mister du 3 point")
    assert_accessible(page)
    press(page, "Annullér")
    press(page, "Foreslå ordet")
    page.get_by_role("dialog").get_by_role("button", name="Foreslå ordet").click()
    expect(page.get_by_role("dialog")).to_contain_text("Tak for forslaget")
    press(page, "Luk")
    assert view_of(page)["own_word"] is None
    press(page, "Læg ordet")
    press(page, "Læg det alligevel")
    expect(page.locator(".seat-points").first).to_have_text("-3")


def test_nothing_warns_when_any_word_counts(server, page):
    open_game(server, hurried(page), HANDS, youngest=1, any_word=True)
    lay(page, "LKS")
    at_step(page, 2)


def test_a_failed_spelling_check_neither_warns_nor_blocks(server, page):
    ignore_socket_previews(page)
    open_game(server, hurried(page), HANDS, youngest=1)
    page.route("**/preview*", lambda route: route.abort())
    lay(page, "SKOLE")
    at_step(page, 2)
