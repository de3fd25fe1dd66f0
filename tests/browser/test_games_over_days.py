"""One player's week, through the pages: two devices, and eight games against three friends.

The friends play through the API. Anna's phone and tablet use the loopback address, where a browser
allows alerts, and her new phone uses another host name.
"""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.alerts import (
    press_notification,
    push_to,
    question,
    shown,
    subscribe_at,
    worker_of,
)
from tests.browser.helpers import PHONE, address, call_api, press
from tests.browser.ordkamp.screen import Screen, with_racks
from tests.support.api import HERE, INVITE, PASS, RESIGN, Player, challenge, here
from tests.support.forked import ForkedServer
from tests.support.push import PushService, allowing
from tests.support.waiting import eventually

SOUND = "Signal, når det er din tur"
# Down from the S of HUS.
SKO = {"type": "play", "tiles": [[8, 8, "K"], [9, 8, "O"]]}


@pytest.fixture
def browser(whole_browser):
    return whole_browser


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def server(tmp_path, service):
    with ForkedServer(tmp_path, env=allowing(service)) as running:
        yield running


@pytest.fixture
def friends(server):
    with Player(server) as bo, Player(server) as carla, Player(server) as dan:
        yield bo, carla, dan


def test_a_week_of_games_on_two_devices_and_then_a_third(new_page, server, service, friends):
    bo, carla, dan = friends
    endpoint = service.new_endpoint()
    endpoint.site_key = bo.get("/api/push").json()["public_key"]
    phone = new_page(PHONE, base_url=server.url, permissions=["notifications"])
    tablet = new_page(PHONE, base_url=server.url)
    new_phone = new_page(PHONE, base_url=address(server, ""))
    subscribe_at(phone, endpoint)

    play_a_first_game(phone)
    with_bo = invite_and_lay_the_first_word(phone, server)
    say_yes_to_alerts(phone)
    bo.join(with_bo, "Bo")
    be_alerted_to_a_word(phone, server, endpoint, bo, with_bo)

    link_by_a_typed_code(phone, tablet)
    share_a_setting_and_a_name(phone, tablet)

    with_carla = follow_an_invitation(tablet, carla, "Carla")
    with_dan = follow_an_invitation(phone, dan, "Dan")
    send_a_challenge(phone, bo)
    for name, friend in [("Bo", bo), ("Carla", carla), ("Carla", carla), ("Dan", dan)]:
        accept_a_challenge(phone, friend, name)
    decline_a_challenge(phone, dan)

    watch_the_count_and_read_the_rows(tablet, carla, with_carla)
    go_through_the_turns(phone, tablet, [with_bo, with_carla])
    chat_and_mute(phone, tablet, bo, with_bo)
    dan.act(dan.view(with_dan), RESIGN)
    block(phone, tablet, dan)

    code = write_down_a_recovery_code(phone)
    recover(new_phone, code, games=listed_games(phone))
    remove_the_tablet(new_phone, tablet)
    delete_everything(new_phone, phone, bo, with_bo)
    assert [friend.opponents() for friend in friends] == [{}, {}, {}]


def play_a_first_game(phone):
    screen = Screen.open(phone, "/")
    screen.expect_turn()
    expect(screen.dialog).to_have_count(0)
    screen.take_turn()
    expect(question(phone)).to_have_count(0)


def invite_and_lay_the_first_word(phone, server):
    screen = Screen(phone)
    screen.choose("Spil mod en ven")
    phone.get_by_label("Dit navn").fill("Anna")
    screen.press("Lav en invitation")
    expect(phone.get_by_alt_text("QR-kode til spillet")).to_be_visible()

    Screen.open(phone, urlsplit(with_racks(server, screen.view(), "HUSETAL", "KANONER")).path)
    screen.press("Læg første ord")
    screen.type("G8", "hus")
    screen.press(screen.play)
    expect(screen.status).to_contain_text("Venter på din ven")
    expect(screen.score(0)).to_have_text("8")
    return screen.view()


def say_yes_to_alerts(phone):
    expect(question(phone)).to_contain_text("Vil du have besked, når det er din tur?")
    press(phone, "Ja tak")
    expect(phone.locator(".toast")).to_have_text("Notifikationer er slået til på denne enhed.")


def be_alerted_to_a_word(phone, server, endpoint, bo, game):
    phone.goto("/om")
    worker, push = worker_of(phone), push_to(phone, server)
    points = bo.act(bo.view(game), SKO)["players"][1]["score"]
    push(endpoint.next())
    text = f"Bo lagde SKO for {points} point. Der står 8 – {points}."
    assert eventually(lambda: shown(phone)) == [["Din tur mod Bo", text]]

    # Without a real press, a worker may not focus a window.
    worker.evaluate("() => { WindowClient.prototype.focus = async () => {}; }")
    press_notification(worker)
    expect_game(phone, game)


def link_by_a_typed_code(phone, tablet):
    go_by_menu(phone, "Din profil")
    press(phone, "Fortsæt på en anden enhed")
    code = phone.locator(".written-code").inner_text()
    tablet.goto("/om")
    enter_code(tablet, code, finds="Annas profil2 spil")
    expect(phone.locator("#devices li")).to_have_count(2)


def share_a_setting_and_a_name(phone, tablet):
    Screen.open(phone, "/").press("Menu")
    with phone.expect_response(lambda reply: reply.request.method == "PATCH"):
        phone.get_by_label(SOUND).check()
    expect_sound(tablet)

    tablet.goto("/profil")
    expect(tablet.get_by_label("Dit navn")).to_have_value("Anna")
    tablet.get_by_label("Dit navn").fill("Mor")
    press(tablet, "Gem")
    expect(tablet.locator(".toast")).to_have_text("Dit navn er gemt.")
    phone.goto("/profil")
    expect(phone.get_by_label("Dit navn")).to_have_value("Mor")


def follow_an_invitation(page, friend, name):
    game = friend.create("ordkamp", here(name), INVITE)
    page.goto(f"/deltag/{game['invite']}")
    expect(page.get_by_label("Dit navn")).to_have_value("Mor")
    press(page, "Deltag")
    expect_game(page, game)
    return game


def send_a_challenge(phone, bo):
    open_my_games(phone)
    press(phone, "Udfordr Bo i Ordkamp")
    expect(phone.locator("#notice")).to_contain_text("Du har udfordret Bo")
    screen = Screen(phone)
    screen.press("Læg første ord")
    screen.pass_turn()
    screen.expect_moves(1)
    (sent,) = bo.get("/api/games").json()["challenges"]
    assert sent["from"] == "Mor"
    bo.join(sent, "Bo")
    expect(phone.locator(".toast")).to_contain_text("Bo er med")


def accept_a_challenge(phone, friend, name):
    game = challenge_anna(friend, "ordkamp")
    open_my_games(phone)
    press(phone, f"Tag imod Ordkamp mod {name}")
    expect_game(phone, game)


def decline_a_challenge(phone, dan):
    game = challenge_anna(dan, "backword")
    open_my_games(phone)
    expect(rows(phone, "challenges")).to_contain_text(["ved skærmen på samme tid"])
    press(phone, "Nej tak til Backword mod Dan")
    expect(rows(phone, "challenges")).to_have_count(0)
    assert dan.view(game)["players"][1]["declined"]


def watch_the_count_and_read_the_rows(tablet, carla, game):
    tablet.goto("/ordbog")
    expect(count(tablet)).to_have_text("1")
    carla.act(carla.view(game), PASS)
    expect(count(tablet)).to_have_text("2")

    open_my_games(tablet)
    expect(rows(tablet, "yours").locator(".row-name")).to_have_text(
        ["Bo", "Carla", "Pindsvinet (Let)"]
    )
    expect(rows(tablet, "theirs")).to_have_count(6)
    expect(rows(tablet, "yours").first).to_have_text(
        re.compile(r"^Bo8 – (\d+)Bo lagde SKO for \1 pointOrdkamp14 dage tilbage$")
    )


def go_through_the_turns(phone, tablet, games):
    first, second = games
    screen = Screen.open(phone, "/")
    expect_game(phone, first)
    screen.pass_turn()
    onward = phone.get_by_role("link", name="Næste spil")
    screen.press(onward)
    expect_game(phone, second)
    screen.pass_turn()
    expect(count(phone)).to_be_hidden()
    expect(onward).to_be_hidden()
    expect(rows(tablet, "theirs")).to_have_count(8)


def chat_and_mute(phone, tablet, bo, game):
    bo.say(game, "Så du mit SKO?")
    row = rows(tablet, "theirs").filter(has_text="1 ulæst besked")
    expect(row.locator(".row-name")).to_have_text("Bo")
    screen = Screen.open(phone, f"/ordkamp/{game['id']}")
    screen.press("Chat, 1 ulæst besked")
    screen.press("Flot ord!")
    expect(phone.locator(".chat-messages .own:not(.unsent)")).to_have_count(1)
    assert bo.heard(game) == [(1, "Så du mit SKO?"), (0, "Flot ord!")]
    expect(row).to_have_count(0)

    with phone.expect_response(lambda reply: "muted" in (reply.request.post_data or "")):
        phone.get_by_label("Lydløs").check()
    screen.press("Luk")
    bo.say(game, "Hallo?")
    # The move comes after the message, so a page that shows it would show the mark too.
    bo.act(bo.view(game), PASS)
    for page in (phone, tablet):
        expect(page.locator("#my-games")).to_have_accessible_name("Mine spil: din tur i 1 spil")


def block(phone, tablet, dan):
    open_my_games(phone)
    expect(rows(phone, "finished")).to_contain_text(["Du vandt"])
    press(phone, "Blokér Dan")
    press(phone, "Blokér")
    expect(phone.locator(".toast")).to_have_text("Dan er blokeret.")
    challenge_anna(dan, "ordkamp")
    tablet.reload()
    expect_dan_blocked(tablet)
    expect(rows(tablet, "challenges")).to_have_count(0)


def write_down_a_recovery_code(phone):
    press(phone, "Lav en kode")
    code = phone.locator(".written-code").inner_text()
    press(phone, "Jeg har gemt den")
    return code


def recover(new_phone, code, games):
    new_phone.goto("/spil")
    expect_no_games(new_phone)
    enter_code(new_phone, code, finds="Mors profil9 spil")
    new_phone.get_by_role("link", name="Gå til Mine spil").click()
    expect_dan_blocked(new_phone)
    assert listed_games(new_phone) == games
    assert len(games) == 9

    expect_sound(new_phone)
    press(new_phone, "Luk")
    press(new_phone, "Chat")
    expect(new_phone.locator(".chat-messages p")).to_have_text(
        ["Så du mit SKO?", "Flot ord!", "Hallo?"]
    )
    expect(new_phone.get_by_label("Lydløs")).to_be_checked()
    press(new_phone, "Luk")


def remove_the_tablet(new_phone, tablet):
    go_by_menu(new_phone, "Din profil")
    devices = new_phone.locator("#devices li")
    expect(devices).to_have_count(3)
    devices.get_by_role("button", name="Fjern").last.click()
    press(new_phone, "Fjern enheden")
    press(new_phone, "Ikke nu")
    expect(devices).to_have_count(2)
    expect_no_games(tablet)
    expect_forgotten(tablet)


def delete_everything(new_phone, phone, bo, game):
    Screen.open(phone, f"/ordkamp/{game['id']}")
    press(new_phone, "Slet alle mine data")
    expect(new_phone.get_by_role("dialog")).to_contain_text("på alle dine enheder")
    expect(new_phone.locator(".forfeits li")).to_have_count(7)
    press(new_phone, "Slet det hele")
    expect(new_phone.get_by_role("heading", level=1)).to_have_text("Alle dine data er slettet")

    expect(phone.get_by_role("heading", name="Spillet er her ikke")).to_be_visible()
    for page in (phone, new_phone):
        open_my_games(page)
        expect_no_games(page)
        expect_forgotten(page)
    left = bo.view(game)
    assert (left["winners"], left["players"][0]["name"]) == ([1], "")
    assert bo.heard(game) == [(1, "Så du mit SKO?"), (1, "Hallo?")]


def challenge_anna(friend, game):
    (anna,) = friend.opponents().values()
    return friend.create(game, HERE, challenge(anna))


def go_by_menu(page, link):
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("link", name=link).click()


def open_my_games(page):
    page.locator("#my-games").click()
    expect(page.locator("#overview")).to_be_visible()


def enter_code(page, code, finds):
    go_by_menu(page, "Har du spillet før?")
    page.get_by_label("Kode eller link").press_sequentially(" ".join(code.lower().split()))
    press(page, "Fortsæt")
    expect(page.locator(".sides div").first).to_have_text(finds)
    press(page, "Ja, forbind enheden")
    expect(page.get_by_role("heading", level=1)).to_have_text("Så er du klar")


def count(page):
    return page.locator("#waiting-count")


def rows(page, section):
    return page.locator(f"#{section} > li")


def listed_games(page):
    return page.locator(".game-row").evaluate_all("rows => rows.map(row => row.dataset.id)")


def expect_game(page, game):
    expect(page).to_have_url(f"/ordkamp/{game['id']}")
    page.locator("main[data-ready]").wait_for()


def expect_sound(page):
    Screen.open(page, "/").press("Menu")
    expect(page.get_by_label(SOUND)).to_be_checked()


def expect_dan_blocked(page):
    expect(rows(page, "opponents").last).to_contain_text("DanBlokeret1 sejr · 0 nederlag")


def expect_no_games(page):
    expect(page.get_by_role("heading", name="Bordet er dækket")).to_be_visible()
    expect(count(page)).to_be_hidden()


def expect_forgotten(page):
    """Neither the server nor the browser itself has a name or a setting."""
    me = call_api(page, "GET", "/api/me")
    assert (me["stored"], me["name"], me["settings"]) == (False, None, {})
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /^ordspil/.test(key))")
