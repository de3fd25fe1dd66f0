"""New games, and the time before a friend has come."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, call_api, lose_first_reply
from tests.browser.ordkamp.screen import Screen, as_player
from tests.support.api import HERE, INVITE, PASS, Player, computer, game_between, here


def invite(page, server):
    page.goto(address(server, "/?nyt=ven"))
    page.get_by_label("Dit navn").fill("Anna")
    page.get_by_role("button", name="Lav en invitation").click()
    page.locator("main[data-ready]").wait_for()
    return Screen(page)


def count_games(page):
    return call_api(page, "GET", "/api/games")["total"]


def test_a_lost_reply_and_a_second_press_make_one_game_and_no_other_is_made(page, server):
    keys = lose_first_reply(page, "/api/games")
    page.goto(address(server, "/?nyt"))
    expect(page.get_by_role("dialog")).to_have_accessible_name("Nyt spil")
    assert_accessible(page)
    page.locator(".new-game").evaluate("form => { form.requestSubmit(); form.requestSubmit(); }")
    page.locator("main[data-ready]").wait_for()
    assert keys[0] == keys[1]
    assert count_games(page) == 1


def test_the_inviter_opens_and_the_friend_comes_by_the_pages_own_address(page, phone, server):
    anna = invite(phone, server)
    assert phone.locator("#notice").evaluate("all => all.scrollHeight <= all.clientHeight")
    anna.press("Læg første ord")
    anna.expect_turn()
    expect(anna.button("Tip")).to_be_hidden()
    anna.pass_turn()
    expect(anna.status).to_have_text("Du meldte pas. Venter på din ven")
    anna.press("Invitation")
    expect(phone.get_by_alt_text("QR-kode til spillet")).to_be_visible()

    page.goto(phone.url)
    page.get_by_label("Dit navn").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Anna meldte pas. Din tur.")
    expect(phone.locator("#notice")).to_be_hidden()


def test_an_invitation_is_not_opened_by_the_front_page_and_can_be_cancelled(page, server):
    url = invite(page, server).page.url
    assert Screen.open(page, address(server)).view()["status"] == "playing"
    screen = Screen.open(page, url)
    screen.press("Annullér invitation")
    screen.press("Slet spillet")
    page.wait_for_url("**/spil")
    assert count_games(page) == 1


def test_cancelling_does_not_forfeit_a_game_that_the_friend_has_just_joined(page, server):
    screen = invite(page, server)
    screen.press("Annullér invitation")
    with Player(server) as bo:
        view = bo.join(screen.view(), "Bo")
        screen.press("Slet spillet")
        expect(page.locator(".toast")).to_contain_text("Spillet er ikke slettet")
        assert bo.view(view)["status"] == "playing"


def test_an_opponent_is_challenged_from_nyt_spil_and_declines(phone, server):
    with Player(server) as bo:
        with as_player(phone, server) as anna:
            game_between(anna, bo)
        phone.goto(address(server, "/?nyt=ven"))
        phone.get_by_role("button", name=re.compile("^Bo")).tap()
        expect(phone.locator("#notice")).to_contain_text("Du har udfordret Bo")
        (challenge,) = bo.get("/api/games").json()["challenges"]
        Screen(phone).press("Læg første ord")
        bo.post(f"/api/invites/{challenge['invite']}/decline").raise_for_status()
    expect(phone.get_by_role("heading", name="Bo har sagt nej tak")).to_be_visible()
    assert_accessible(phone)
    Screen(phone).press("Slet spillet")
    phone.wait_for_url("**/spil")
    assert count_games(phone) == 1


def test_the_front_page_and_naeste_spil_go_through_the_turns_the_oldest_first(phone, server):
    with Player(server) as bo, as_player(phone, server) as anna:
        first, second, third = (game_between(anna, bo) for _ in range(3))
        anna.create("ordkamp", HERE, computer())
        anna.create("ordkamp", here("Anna"), INVITE)
        anna.act(first, PASS)
    screen = Screen.open(phone, address(server))
    assert screen.id == second["id"]
    onward = phone.get_by_role("link", name="Næste spil")
    expect(onward).to_be_hidden()
    screen.pass_turn()
    expect(onward).to_have_attribute("href", f"/ordkamp/{third['id']}")

    screen.choose("Giv op")
    screen.press(screen.dialog.get_by_role("button", name="Giv op"))
    screen.press(screen.dialog.get_by_role("link", name="Næste spil"))
    phone.wait_for_url(f"**/{third['id']}")
