"""People on their own devices: joining, the lobby, and coming and going."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backword.table import (
    at_step,
    expect_announced,
    expect_letters,
    guess,
    guessing,
    hurried,
    lay,
    named,
    open_game,
    press,
    seat,
    view_of,
    visitor,
)
from tests.browser.helpers import PHONE, address, assert_accessible, call_api, open_as
from tests.support.api import HERE, INVITE, Player, game_between, here
from tests.support.autoplay import play_to_the_end, take_turn
from tests.support.rigging import age


def open_lobby(server, page, game="backword", guests=4):
    with visitor(server, page) as host:
        view = host.create(game, *named("Anna"), *[INVITE] * guests)
    page.goto(address(server, f"/{game}/{view['id']}"))
    return address(server, f"/deltag/{view['invite']}")


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Dit navn").fill(name)
    press(page, "Deltag")


def leave(page):
    press(page, "Menu")
    press(page, "Forlad spillet")
    page.get_by_role("dialog").get_by_role("button", name="Forlad spillet").click()
    expect(page.get_by_role("button", name="Spil nu")).to_be_visible()


def test_a_link_is_copied_on_plain_http_and_bad_codes_and_names_are_explained(server, page, phone):
    link = open_lobby(server, page)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    press(page, "Kopiér")
    expect(page.locator(".toast")).to_have_text("Linket er kopieret.")

    phone.goto(address(server, "/deltag/BBBBBBBB"))
    expect(phone.locator("form .error")).to_contain_text("ikke noget spil med den kode")
    assert_accessible(phone)
    phone.get_by_label("Kode", exact=True).fill(f"Vær med: {link}/?fra=sms")
    press(phone, "Find spillet")
    for name, fault in [(" ", "Skriv dit navn"), ("ANNA", "allerede én"), ("A" * 500, "30 tegn")]:
        phone.get_by_label("Dit navn").fill(name)
        press(phone, "Deltag")
        expect(phone.locator("form .error")).to_contain_text(fault)
    assert_accessible(phone)


def test_a_name_is_text_and_is_remembered_and_a_late_guest_is_told(server, page, phone, new_page):
    link = open_lobby(server, page, guests=1)
    join(phone, link, "<img src=x>")
    expect(seat(page, 1)).to_contain_text("<img src=x>")
    late = new_page()
    late.goto(link)
    expect(late.locator("form .error")).to_contain_text("allerede begyndt")

    phone.goto(open_lobby(server, page, "ordkamp", guests=1))
    expect(phone.get_by_label("Dit navn")).to_have_value("<img src=x>")
    expect(phone.locator("#join")).to_contain_text("Tip er slået fra")
    press(phone, "Deltag")
    phone.wait_for_url("**/ordkamp/*")


def test_the_lobby_shows_its_options_and_outlives_its_creator(server, page, phone):
    join(phone, open_lobby(server, page), "Bo")
    page.get_by_label("Yngst: Bo").check()
    page.get_by_label("12", exact=True).check()
    expect(phone.locator("#lobby-options")).to_contain_text("12 kort på hånden")
    expect(phone.locator("#roster li").last).to_contain_text("Yngst")
    for each in (page, phone):
        assert_accessible(each)

    leave(page)
    press(phone, "Computer")
    phone.get_by_role("button", name="Svær").click()
    press(phone, "Start spillet")
    expect(phone.locator("#hand .card")).to_have_count(12)


@pytest.fixture
def pair(server, new_page):
    """Anna is to guess Bo's word."""
    anna, bo = hurried(new_page()), hurried(new_page(PHONE))
    guessing(server, anna, seats=[HERE, INVITE], guests=[(bo, "Bo")])
    return anna, bo


def test_two_tabs_share_a_seat_and_only_closing_both_shows_as_away(pair):
    anna, bo = pair
    second = anna.context.new_page()
    second.goto(anna.url)
    at_step(second, 2)
    guess(second, "stolen")
    expect(anna.locator("#guesses")).to_contain_text("STOLEN")
    second.close()
    press(anna, "Vend næste kort")
    expect_letters(bo, "#cards", "NE")
    expect(seat(bo, 0).locator(".badge")).to_have_count(0)
    anna.close()
    expect(seat(bo, 0).locator(".badge")).to_have_text("Væk")


def test_a_silent_seat_is_handed_to_a_computer_and_taken_back_on_return(server, new_page):
    anna, bo, carl = (hurried(new_page()) for _ in range(3))
    guests = [(bo, "Bo"), (carl, "Carl")]
    game_id = open_game(server, anna, ["SOL", "IS", "EN"], [HERE, INVITE, INVITE], guests, laid=[])
    lay(anna, "SOL")
    expect(anna.locator("#status")).to_have_text("Venter på Bo og Carl")
    expect_announced(anna, "Venter på Bo og Carl.")
    address_of_game = bo.url
    bo.goto("about:blank")
    age(server, game_id, 61)
    press(anna, "Lad computeren spille for Bo")
    expect(seat(carl, 1).locator(".badge")).to_have_text("Afløst")
    assert_accessible(anna)

    bo.goto(address_of_game)
    expect(seat(anna, 1).locator(".badge")).to_have_count(0)
    expect_letters(bo, "#hand", "IS")

    # A page that was open all along has nobody at it, and takes its seat back only when asked.
    press(anna, "Lad computeren spille for Carl")
    expect(carl.locator("#notice")).to_contain_text("Computeren spiller for dig")
    assert view_of(anna)["players"][2]["stand_in"]
    press(carl, "Spil selv igen")
    expect_letters(carl, "#hand", "EN")


def test_a_page_that_was_cut_off_catches_up_and_one_that_leaves_is_played_for(pair):
    anna, bo = pair
    bo.context.set_offline(True)
    expect(bo.locator(".offline")).to_be_visible()
    press(anna, "Vend næste kort")
    at_step(anna, 3)
    bo.context.set_offline(False)
    expect_letters(bo, "#cards", "NE")

    game = bo.url
    leave(bo)
    expect(seat(anna, 1).locator(".badge")).to_have_text("Gået")
    guess(anna, "skolen")
    expect(anna.locator("#round")).to_have_text("Runde 2")
    bo.goto(game)
    expect(bo.get_by_role("heading", name="Du er ikke med i dette spil")).to_be_visible()
    assert_accessible(bo)


def test_the_front_page_keeps_its_options_and_lists_a_game_under_way(server, page):
    page.goto(address(server, "/backword"))
    press(page, "Indstillinger")
    page.get_by_label("10", exact=True).check()
    assert_accessible(page)
    page.reload()
    press(page, "Spil nu")
    expect(page.locator("#hand .card")).to_have_count(10)
    page.goto(address(server, "/backword"))
    expect(page.locator("#games")).to_contain_text("Din tur")
    assert_accessible(page)
    page.get_by_role("link", name="Spil videre").click()
    expect(page.locator("#hand .card")).to_have_count(10)


def test_a_challenge_shows_in_the_lobby_until_it_is_declined_and_cancelled(phone, server):
    with Player(server) as bo:
        with visitor(server, phone) as anna:
            game_between(anna, bo)
        phone.goto(address(server, "/backword?nyt=ven"))
        phone.get_by_role("button", name=re.compile("^Bo")).tap()
        expect(phone.locator("#roster")).to_contain_text("Bo er udfordret")
        (challenge,) = bo.get("/api/games").json()["challenges"]
        bo.post(f"/api/invites/{challenge['invite']}/decline").raise_for_status()
    expect(phone.locator("#roster")).to_contain_text("Bo har sagt nej tak")
    assert_accessible(phone)
    press(phone, "Annullér udfordring")
    phone.wait_for_url("**/backword")
    assert call_api(phone, "GET", "/api/games?game=backword")["total"] == 0


def test_the_lobbys_own_address_leads_a_stranger_to_a_seat_and_the_chat(phone, server):
    with Player(server) as anna:
        view = anna.create("backword", here("Anna"), INVITE, INVITE)
        phone.goto(address(server, f"/backword/{view['id']}"))
        phone.get_by_label("Dit navn").fill("Bo")
        phone.keyboard.press("Enter")
        press(phone, "Chat")
        anna.say(view, "Velkommen")
        expect(phone.locator(".chat-messages p")).to_have_text("Velkommen")


def test_typing_in_the_chat_makes_no_guess(page, phone, server):
    seats = [here("Anna"), INVITE]
    guessing(server, hurried(page), seats=seats, guests=[(hurried(phone), "Bo")])
    press(page, "Chat")
    page.keyboard.type("skolen er lukket\n")
    expect(phone.locator(".chat-peek")).to_have_text("Anna: skolen er lukket")
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollHeight") == 640
    expect(page.locator("#guess")).to_have_value("")
    assert view_of(page)["step"] == 2


def test_naeste_spil_is_offered_only_once_the_game_is_over(server, phone):
    with Player(server) as anna, Player(server) as bo:
        waiting = game_between(anna, bo)
        game = game_between(anna, bo, game="backword")
        take_turn(game, anna)
        open_as(hurried(phone), server, anna, f"/backword/{game['id']}")
        expect(phone.locator(".dock")).to_contain_text("Når alle har lagt et ord")
        expect(phone.locator("#waiting-count")).to_have_text("1")
        onward = phone.get_by_role("link", name="Næste spil")
        expect(onward).to_have_count(0)
        play_to_the_end(game, anna, bo)
    expect(onward).to_have_attribute("href", f"/ordkamp/{waiting['id']}")
    expect(onward).to_be_in_viewport(ratio=1)
