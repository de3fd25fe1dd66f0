"""Challenges, invitations and blocking, from Mine spil and from an invitation's link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, lose_first_reply, open_as, press
from tests.support.api import HERE, INVITE, PASS, RESIGN, Player, challenge, game_between, here
from tests.support.autoplay import take_turn


@pytest.fixture
def bo(server, anna):
    """He has beaten Anna once."""
    with Player(server) as player:
        anna.act(game_between(anna, player), RESIGN)
        yield player


def challenge_anna(bo, game="ordkamp", seat=HERE):
    return bo.create(game, seat, challenge(bo.opponents()["Anna"]))


def test_the_header_and_the_lists_follow_the_games_and_keep_the_focus(new_page, server, anna, bo):
    game = game_between(bo, anna, ("Bo", "Anna"))
    page = new_page({"viewport": {"width": 320, "height": 568}})
    open_as(page, server, anna)
    row = page.get_by_role("link", name="Ordkamp mod Bo", exact=True).first
    expect(page.locator("#theirs")).to_contain_text("14 dage tilbage")
    row.focus()

    bo.act(game, PASS)
    bo.say(game, "Din tur!")
    challenge_anna(bo)
    header = page.locator("#my-games")
    expect(header).to_have_accessible_name(
        "Mine spil: din tur i 1 spil, 1 udfordring og 1 ulæst besked"
    )
    expect(page).to_have_title("(2) Mine spil · Ordspil")
    expect(page.locator("#challenges")).to_contain_text("Udfordrer dig i Ordkamp")
    expect(page.locator("#yours")).to_contain_text(re.compile("1 ulæst besked.*Bo meldte pas"))
    expect(page.locator("#no-alerts")).to_be_visible()  # The tests use plain HTTP.
    expect(row).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_the_count_comes_without_sockets_too(phone, server, anna, bo):
    phone.route_web_socket("**/live*", lambda socket: socket.close(code=4000))
    phone.add_init_script("navigator.setAppBadge = async (count) => { window.badge = count; }")
    challenge_anna(bo)
    open_as(phone, server, anna, "/om")
    expect(phone.locator("#waiting-count")).to_have_text("1")
    assert phone.evaluate("badge") == 1


def test_a_socket_needs_company_and_a_removed_device_loses_it(phone, server, anna, bo):
    sockets = []
    phone.on("websocket", lambda socket: sockets.append(socket))
    phone.goto(address(server, "/spil"), wait_until="networkidle")
    assert sockets == []

    challenge_anna(bo)
    phone.context.clear_cookies()
    with Player(server) as device:
        (linked,) = (each for each in anna.link(device).json()["devices"] if each["current"])
        open_as(phone, server, device)
    expect(phone.locator("#waiting-count")).to_be_visible()
    anna.delete(f"/api/me/devices/{linked['id']}")
    expect(phone.get_by_role("heading", name="Bordet er dækket")).to_be_visible()
    expect(phone.locator("#waiting-count")).to_be_hidden()
    assert [socket.is_closed() for socket in sockets] == [True]


def test_a_challenge_is_declined_blocked_or_accepted_under_another_name(phone, server, anna, bo):
    declined = challenge_anna(bo, "backword")
    clashing = challenge_anna(bo, seat=here("Anna"))
    anna.patch("/api/me", json={"name": "Anna"})
    open_as(phone, server, anna)
    press(phone, "Nej tak til Backword mod Bo")
    expect(phone.locator("#challenges li")).to_have_count(1)
    assert bo.view(declined)["players"][1]["declined"]

    phone.locator("#challenges").get_by_role("button", name="Blokér").click()
    press(phone, "Blokér")
    expect(phone.locator("#challenges li")).to_have_count(0)
    expect(phone.locator("#opponents")).to_contain_text("Blokeret0 sejre · 1 nederlag")
    press(phone, "Ophæv blokeringen af Bo")

    press(phone, "Tag imod Ordkamp mod Anna")
    phone.get_by_label("Dit navn").fill("Mor")
    press(phone, "Deltag")
    phone.wait_for_url(f"**/ordkamp/{clashing['id']}")
    assert [player["name"] for player in bo.view(clashing)["players"]] == ["Anna", "Mor"]


def test_two_presses_and_a_lost_reply_make_one_challenge(page, phone, server, anna, bo):
    open_as(phone, server, anna)
    expect(phone.locator("#finished li")).to_have_count(1)
    lose_first_reply(phone, "/api/games")
    press(phone, "Nyt spil")
    opponent = phone.get_by_role("dialog").get_by_role("button", name="Bo")
    expect(opponent).to_be_visible()
    assert_accessible(phone)
    opponent.evaluate("button => { button.click(); button.click(); }")
    phone.wait_for_url("**/ordkamp/*")
    (sent,) = bo.get("/api/games").json()["challenges"]
    assert sent["from"] == "Anna"

    phone.goto(address(server, "/spil"))
    expect(phone.locator("#invitations")).to_contain_text("Du kan lægge det første ord")

    open_as(page, server, bo, f"/deltag/{sent['invite']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("Du er udfordret i Ordkamp")
    expect(page.get_by_role("textbox")).to_have_count(0)
    assert_accessible(page)
    press(page, "Nej tak")
    expect(page.get_by_role("heading", level=1)).to_have_text("Du har sagt nej tak")
    expect(phone.locator("#invitations")).to_contain_text("Bo sagde nej tak")


def test_an_invitation_is_shared_and_is_not_cancelled_once_it_is_taken(phone, server, anna, bo):
    taken = anna.create("ordkamp", here("Anna"), INVITE)
    declined = anna.create("backword", HERE, challenge(anna.opponents()["Bo"]))
    bo.post(f"/api/invites/{declined['invite']}/decline")
    open_as(phone, server, anna)
    invitations = phone.locator("#invitations li")
    expect(invitations.first).to_contain_text("Bo sagde nej tak")
    press(phone, "Slet Backword mod Bo")
    expect(invitations).to_have_count(1)

    press(phone, "Del Ordkamp mod en ven")
    expect(phone.get_by_label("Link til spillet")).to_have_value(re.compile(taken["invite"]))
    press(phone, "Luk")
    press(phone, "Slet Ordkamp mod en ven")
    bo.join(taken, "Bo")
    press(phone, "Træk den tilbage")
    expect(phone.locator(".toast")).to_contain_text("ikke slettet")
    assert anna.view(taken)["status"] == "playing"


def test_a_new_browser_sees_the_first_word_and_keeps_its_seat_after_a_lost_reply(
    phone, server, anna
):
    body = {"game": "ordkamp", "seats": [here("Anna"), INVITE], "head_start": True}
    word = ""
    while not word:  # A rack may hold no word.
        game = anna.post("/api/games", json={**body, "options": {"hints": True}}).json()
        take_turn(game, anna)
        word = "".join(anna.view(game)["board"]).replace(".", "").upper()

    phone.goto(address(server, f"/deltag/{game['id']}"))
    expect(phone.get_by_role("img", name=f"Brættet, hvor {word} er lagt")).to_have_text(word)
    lose_first_reply(phone, "/api/join")
    phone.get_by_label("Dit navn").fill("Ida")
    press(phone, "Deltag")
    phone.wait_for_url(f"**/ordkamp/{game['id']}")
    assert anna.view(game)["players"][1]["name"] == "Ida"
