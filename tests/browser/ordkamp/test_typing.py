"""Laying tiles from a keyboard of any kind."""

import pytest
from playwright.sync_api import expect

from tests.browser.ordkamp.screen import Screen
from tests.support.api import HERE


def test_click_type_backspace_and_enter_play_a_word(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.type("F8", "husa")
    any_page.keyboard.press("Backspace")
    any_page.keyboard.type("et")
    screen.expect_laid(F8="H", G8="U", H8="S", I8="E", J8="T")
    any_page.keyboard.press("Enter")
    expect(screen.score(0)).to_have_text("15")


def test_a_second_click_writes_downwards(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.press(screen.square("H7"))
    screen.type("H7", "hus")
    screen.expect_laid(H7="H", H8="U", H9="S")


def test_typing_skips_occupied_squares_and_falls_back_on_a_blank(page, server):
    screen = Screen.deal(page, server, other="KANONE?", seats=[HERE, HERE])
    screen.press(page.locator("#reveal"))
    screen.expect_turn()
    screen.type("G8", "hus\n")
    screen.press(page.locator("#reveal"))
    screen.expect_turn()
    screen.type("F8", "kwz")
    screen.expect_laid(F8="K", J8="W")
    expect(screen.square("J8").locator(".tile")).to_contain_class("blank")
    expect(page.locator(".toast")).to_have_text("Du har ikke noget Z.")


def test_typing_stops_at_the_edge_of_the_board(page, server):
    screen = Screen.deal(page, server)
    screen.type("N8", "hus")
    screen.expect_laid(N8="H", O8="U")
    page.keyboard.press("Backspace")
    screen.expect_laid(N8="H")


def by_key(page):
    session = page.context.new_cdp_session(page)
    for key in "æøåé":
        session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})


def by_dead_key(page):
    session = page.context.new_cdp_session(page)
    page.keyboard.insert_text("æø")
    for accent, letter in ("˚å", "´é"):
        session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
        compose(session, accent)
        page.keyboard.insert_text(letter)


def by_phone_keyboard(page):
    session = page.context.new_cdp_session(page)
    for word_so_far in ("æ", "æt", "æ", "æø", "æøa", "æøa\u030a"):
        compose(session, word_so_far)
    page.keyboard.insert_text("æøåé")


def by_paste(page):
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
            document.activeElement.dispatchEvent(paste);
        }""",
        " Æø A\u030ae\u0301\n",
    )


def compose(session, text):
    end = len(text)
    session.send(
        "Input.imeSetComposition", {"text": text, "selectionStart": end, "selectionEnd": end}
    )


@pytest.mark.parametrize("enter", [by_key, by_dead_key, by_phone_keyboard, by_paste])
def test_danish_letters_arrive_however_they_are_typed(phone, server, enter):
    screen = Screen.deal(phone, server, rack="ÆØÅEATS")
    screen.press(screen.square("F8"))
    screen.press("Skriv med tastaturet")
    enter(phone)
    screen.expect_laid(F8="Æ", G8="Ø", H8="Å", I8="E")


def test_a_blanks_letter_can_be_typed(page, server):
    screen = Screen.deal(page, server)
    screen.lay("?", "H8")
    page.keyboard.press("q")
    screen.expect_laid(H8="Q")
    expect(screen.dialog).to_have_count(0)


def test_the_rack_works_by_keyboard(page, server):
    screen = Screen.deal(page, server, rack="HUSETAL")
    first, second, *_ = screen.rack()
    screen.tile(first).focus()
    page.keyboard.press("Shift+ArrowRight")
    assert screen.rack().startswith(second + first)
    for key in ("Enter", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    screen.expect_laid(H7=first)
    page.keyboard.press("Escape")
    screen.expect_laid()


def test_escape_takes_the_tiles_back_wherever_the_focus_is_but_in_a_dialog(page, server):
    screen = Screen.deal(page, server)
    screen.press("Tip")
    expect(screen.play).to_be_focused()
    page.keyboard.press("Escape")
    screen.expect_laid()
    screen.drag(screen.tile("H"), screen.square("H8"))
    screen.press("Menu")
    page.keyboard.press("Escape")
    screen.expect_laid(H8="H")
    page.keyboard.press("Escape")
    screen.expect_laid()


def test_arrows_reach_the_board_after_loading_and_playing_and_space_turns_on_a_letter(page, server):
    screen = Screen.deal(page, server, seats=[HERE, HERE])
    screen.press(page.locator("#reveal"))
    screen.expect_turn()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("hus")
    screen.expect_laid(G8="H", H8="U", I8="S")
    screen.press(screen.play)
    screen.press(page.locator("#reveal"))
    screen.expect_turn()
    page.keyboard.press("ArrowLeft")
    expect(screen.square("I8")).to_be_focused()
    expect(screen.square("J8")).to_have_attribute("data-cursor", "across")
    page.keyboard.press("Space")
    expect(screen.square("I9")).to_have_attribute("data-cursor", "down")
    page.keyboard.press("Enter")
    expect(screen.dialog).to_contain_text("Står i ordlisten")
    page.keyboard.press("Escape")
    page.keyboard.type("ko")
    screen.expect_laid(I9="K", I10="O")


def test_the_list_of_moves_keeps_its_arrow_keys(page, server):
    Screen.deal(page, server)
    page.locator("#moves").press("ArrowDown")
    expect(page.locator("#moves")).to_be_focused()
