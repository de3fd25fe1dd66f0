"""Each way to play, from the front page to the winner."""

from playwright.sync_api import expect

from tests.browser.backword.table import hurried, press, seat, texts, view_of
from tests.browser.backword.whole_game import Keyboard, Pointer, expect_the_end, play_to_the_end
from tests.browser.helpers import DESKTOP, PHONE, address, assert_accessible


def test_one_click_starts_a_game_against_computers_and_a_rematch_follows(server, phone):
    hurried(phone).goto(address(server, "/backword"))
    assert_accessible(phone)
    press(phone, "Spil nu")
    expect(phone.locator(".seat")).to_have_count(3)
    view = play_to_the_end([Pointer(phone)])
    expect_the_end(phone, view)
    assert_accessible(phone)

    press(phone, "Omkamp")
    expect(phone.locator("#hand .card")).to_have_count(8)
    assert view_of(phone)["id"] != view["id"]


def test_three_people_and_a_computer_play_around_one_screen_by_keyboard_alone(server, page):
    keys = Keyboard(hurried(page))
    page.goto(address(server, "/backword"))
    for button in ["Vælg spillere", "Spiller", "Computer"]:
        keys.press(button)
    for number, name in enumerate(["Anna", "Bo", "anna"], 1):
        keys.write(f"Spiller {number}", name)
    keys.reach(page.get_by_label("Yngst: Spiller 1"), "Shift+Tab")
    page.keyboard.press("ArrowDown")
    keys.press("Start spillet")
    expect(page.locator("form .error")).to_contain_text("allerede én, der hedder anna")
    assert_accessible(page)
    keys.write("Spiller 3", "Carl\n")

    expect(page.locator("#notice")).to_contain_text("Giv skærmen til Anna")
    assert_accessible(page)

    def no_hand_shows(turn):
        expect(page.locator("#hand .card, #draft .card, .own-word")).to_have_count(0)

    view = play_to_the_end([keys], no_hand_shows)
    expect_the_end(page, view)
    assert next(event for event in view["events"] if event["type"] == "turn")["maker"] == 1


def test_three_browsers_and_a_computer_play_through_a_reload_and_a_restart(own_server, new_page):
    anna, bo, carl = pages = [hurried(new_page(size)) for size in (DESKTOP, PHONE, DESKTOP)]
    anna.goto(address(own_server, "/backword"))
    press(anna, "Invitér venner")
    anna.get_by_label("Dit navn").fill("Anna")
    press(anna, "Opret bordet")

    bo.goto(anna.get_by_label("Link til spillet").input_value())
    bo.get_by_label("Dit navn").fill("Bo")
    press(bo, "Deltag")
    expect(anna.locator("#roster")).to_contain_text("Bo")
    carl.goto(address(own_server, "/deltag"))
    carl.get_by_label("Kode", exact=True).fill(
        anna.locator(".invitation-code").inner_text().lower()
    )
    press(carl, "Find spillet")
    carl.get_by_label("Dit navn").fill("Carl")
    press(carl, "Deltag")
    expect(anna.locator("#roster")).to_contain_text("Carl")
    press(anna, "Computer")
    press(anna, "Pindsvinet Let")
    expect(bo.locator("#roster li")).to_have_count(4)
    press(anna, "Start spillet")
    for page in pages:
        expect(page.locator("#hand .card")).to_have_count(8)

    def mishaps(turn):
        if turn == 1:
            hand = texts(bo, "#hand .card")
            bo.reload()
            expect(bo.locator("#hand")).to_have_text(hand)
        if turn == 6:
            own_server.kill()
            expect(bo.locator(".offline")).to_be_visible()
            own_server.start()

    view = play_to_the_end([Pointer(page) for page in pages], mishaps)
    for page in pages:
        expect_the_end(page, view)
        expect(page.locator(".offline")).to_have_count(0)

    press(carl, "Omkamp")
    expect(bo.locator("#notice")).to_contain_text("Omkampen er klar")
    press(bo, "Til omkampen")
    expect(bo.locator("#hand .card")).to_have_count(8)
    expect(seat(bo, 2)).to_contain_text("Carl")
