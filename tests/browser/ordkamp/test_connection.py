"""Reloads, restarts, lost connections and second tabs."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, address, assert_accessible, lose_first_reply
from tests.browser.ordkamp.screen import Screen, play_against_a_friend


def test_the_game_goes_on_after_a_reload_and_after_the_server_is_killed(page, phone, own_server):
    screens = [Screen.deal(each, own_server) for each in (page, phone)]

    def positions():
        return [(screen.tiles(), screen.rack()) for screen in screens]

    def reload():
        for screen in screens:
            Screen.open(screen.page, address(own_server))

    for screen in screens:
        screen.take_turn()
    before = positions()
    reload()
    assert positions() == before

    own_server.kill()
    for screen in screens:
        expect(screen.page.locator(".offline")).to_be_visible()
    own_server.start()
    for screen in screens:
        expect(screen.page.locator(".offline")).to_be_hidden()
    reload()
    assert positions() == before
    for screen in screens:
        screen.take_turn()
        screen.expect_moves(4)


def test_offline_the_page_says_so_keeps_the_tiles_and_plays_them_once_back(new_page, server):
    phone = new_page(PHONE)
    screen = Screen.deal(phone, server)
    screen.lay("HUS", "G8 H8 I8")
    screen = Screen.open(phone, phone.url)
    phone.context.set_offline(True)
    expect(phone.locator(".offline")).to_be_visible()
    assert_accessible(phone)
    screen.press(screen.play)
    screen.expect_laid(G8="H", H8="U", I8="S")
    phone.context.set_offline(False)
    expect(screen.score(0)).to_have_text("8")
    expect(phone.locator(".offline")).to_be_hidden()


def test_while_the_server_refuses_moves_the_page_says_so_and_then_plays_once(phone, own_server):
    screen = Screen.deal(phone, own_server)
    screen.lay("HUS", "G8 H8 I8")
    with closing(sqlite3.connect(own_server.database.removeprefix("sqlite:///"))) as database:
        database.execute("BEGIN IMMEDIATE")
        screen.press(screen.play)
        expect(phone.locator(".offline")).to_contain_text("Serveren har travlt", timeout=30_000)
        screen.expect_laid(G8="H", H8="U", I8="S")
    expect(screen.score(0)).to_have_text("8")
    expect(phone.locator(".offline")).to_be_hidden()


def test_a_move_whose_reply_is_lost_counts_once(page, server):
    screen = Screen.deal(page, server)
    keys = lose_first_reply(page, f"/api/games/{screen.id}/actions")
    with page.expect_response("**/actions*") as retry:
        screen.pass_turn()
    assert retry.value.ok
    assert keys[0] == keys[1]
    assert len(screen.view()["events"]) == 2


def test_a_page_that_wakes_with_a_dead_link_catches_up(page, new_page, server):
    asleep = True
    sleeper = new_page()

    def deafen(socket):
        to_server = socket.connect_to_server()
        to_server.on_message(lambda message: asleep or socket.send(message))

    sleeper.route_web_socket("**/live*", deafen)
    sleeper.clock.install()
    anna, bo = play_against_a_friend(server, page, sleeper)
    sleeper.clock.pause_at(sleeper.evaluate("Date.now()") / 1000 + 1)
    anna.type("F8", "huset\n")
    anna.expect_moves(1)
    bo.expect_moves(0)
    asleep = False
    sleeper.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bo.expect_moves(1)


def test_a_page_tells_the_server_whether_it_is_hidden(new_page, server):
    page = new_page()
    page.add_init_script(
        """window.shown = false;
        Object.defineProperties(document, {
            hidden: { get: () => !shown },
            visibilityState: { get: () => (shown ? "visible" : "hidden") },
        });
        window.said = [];
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) { said.push(text); send.call(this, text); };"""
    )
    Screen.deal(page, server)
    page.wait_for_function("() => said.length > 0")
    for shown in (True, False):
        change = "on => { shown = on; document.dispatchEvent(new Event('visibilitychange')); }"
        page.evaluate(change, shown)
    assert page.evaluate("said") == ["hidden", "visible", "hidden"]


def test_two_tabs_share_a_seat_and_closing_one_leaves_the_player_present(page, phone, server):
    anna, bo = play_against_a_friend(server, page, phone)
    second = Screen.open(anna.page.context.new_page(), anna.page.url)
    second.type("F8", "huset\n")
    expect(anna.score(0)).to_have_text("15")
    assert sorted(anna.rack()) == sorted(second.rack())

    second.page.close()
    bo.expect_turn()
    bo.pass_turn()
    anna.expect_turn()
    presence = bo.page.locator("#player-0 .note")
    expect(presence).to_have_text("Online")
    anna.page.goto("about:blank")
    expect(presence).to_have_text("Offline")


def test_a_game_that_is_not_this_browsers_says_so(page, server):
    page.goto(address(server, "/ordkamp/unknown"))
    expect(page.get_by_role("heading", name="Spillet er her ikke")).to_be_visible()
    assert_accessible(page)


def test_giving_up_behind_a_move_that_waits_for_the_connection_gives_up(page, server):
    screen = Screen.deal(page, server)
    page.route("**/actions*", lambda route: route.abort())
    screen.type("F8", "huset\n")
    screen.choose("Giv op")
    screen.press(screen.dialog.get_by_role("button", name="Giv op"))
    expect(page.locator(".toast")).to_contain_text("Du giver op, så snart")
    page.unroute("**/actions*")
    expect(screen.dialog).to_contain_text("Du gav op.")
    assert screen.view()["events"][0]["words"][0]["word"] == "HUSET"
