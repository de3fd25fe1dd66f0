"""The house rule Bogstavord: being told of it, choosing it, and playing by it."""

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible
from tests.browser.ordkamp.screen import Screen, with_racks

SWITCH = "Bogstavord som TV, PC og CD"


def test_a_refusal_names_the_rule_and_with_it_the_word_counts_and_has_a_card(phone, page, server):
    screen = Screen.deal(phone, server, "TVHUSET")
    screen.lay("TV", "H8 I8")
    expect(phone.locator(".status-line")).to_contain_text("husregel Bogstavord")
    expect(screen.button("Foreslå ordet")).to_have_count(0)

    screen.choose("Spil mod en ven")
    expect(phone.get_by_label(SWITCH)).to_be_hidden()
    screen.dialog.get_by_text("Husregler").click()
    phone.get_by_label(SWITCH).check()
    phone.get_by_label("Dit navn").fill("Anna")
    assert_accessible(phone)
    with phone.expect_event("load"):
        screen.press("Lav en invitation")
    phone.locator("main[data-ready]").wait_for()
    page.goto(address(server, f"/deltag/{screen.view()['invite']}"))
    expect(page.locator("#join")).to_contain_text("Bogstavord som TV og PC tæller")

    screen.choose("Nyt spil")
    expect(phone.get_by_label(SWITCH)).to_be_checked()
    with phone.expect_event("load"):
        screen.press("Start spillet")
    phone.locator("main[data-ready]").wait_for()
    screen = Screen.open(phone, with_racks(server, screen.view(), "TVHUSET", "KANONER"))
    screen.lay("TV", "H8 I8")
    screen.press(screen.play)
    screen.expect_moves(2)
    screen.press(screen.square("I8"))
    expect(screen.dialog).to_contain_text("fjernsyn")
    assert_accessible(phone)
