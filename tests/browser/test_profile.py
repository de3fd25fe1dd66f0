"""One player on several devices: linking, recovering, removing and deleting."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    PHONE,
    address,
    assert_accessible,
    call_api,
    lose_first_reply,
    open_as,
    press,
)
from tests.support.api import HERE, INVITE, Player, computer

FRIEND = "<b>Bo</b>"


@pytest.fixture
def bo(server, anna):
    """He has a game under way against Anna."""
    with Player(server) as player:
        player.join(anna.create("ordkamp", {**HERE, "name": "Anna"}, INVITE), FRIEND)
        yield player


def enter_code(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def title(page):
    return page.get_by_role("heading", level=1)


def test_a_link_joins_two_browsers_until_one_is_removed(page, phone, server, anna):
    anna.create("ordkamp", HERE, computer())
    open_as(page, server, anna, "/healthz")
    page.evaluate("""() => {
        localStorage["ordspil.name"] = '"Anna"';
        localStorage["ordspil.backword-alone"] = '{"level":"hard","opponents":1}';
    }""")
    page.goto(address(server, "/profil"))
    expect(page.get_by_label("Dit navn")).to_have_value("Anna")
    press(page, "Fortsæt på en anden enhed")
    link = page.get_by_label("Link", exact=True).input_value()
    page.get_by_alt_text("QR-kode").evaluate("image => image.decode()")
    assert_accessible(page)

    with Player(server) as on_the_phone:
        on_the_phone.create("backword", HERE, computer())
        open_as(phone, server, on_the_phone, "/deltag")
    enter_code(phone, link)
    expect(phone.locator(".sides div")).to_have_text(["Annas profil1 spil", "På denne enhed1 spil"])
    assert len(anna.get("/api/me").json()["devices"]) == 1
    assert_accessible(phone)
    lose_first_reply(phone, "/api/me/devices")
    press(phone, "Ja, forbind enheden")
    expect(title(phone)).to_have_text("Så er du klar")
    assert call_api(phone, "GET", "/api/games")["total"] == 2
    phone.goto(address(server, "/backword"))
    expect(phone.get_by_role("radio", name="Svær")).to_be_checked()

    expect(page.locator("#devices li")).to_contain_text(["Denne enhed", "Fjern"])
    assert_accessible(page)
    page.get_by_role("button", name="Fjern").click()
    press(page, "Fjern enheden")
    expect(page.locator("#devices li")).to_have_count(1)
    phone.reload()
    expect(phone.get_by_role("radio", name="Mellem")).to_be_checked()
    assert phone.evaluate("localStorage.length") == 0


def test_a_recovery_code_brings_all_back_and_deleting_names_the_forfeit(new_page, server, anna, bo):
    old, new = new_page(PHONE), new_page(PHONE)
    open_as(old, server, anna, "/spil")
    press(old, "Lav en kode")
    code = old.locator(".written-code").inner_text()
    assert_accessible(old)
    press(old, "Jeg har gemt den")
    expect(old.locator("#recovery-offer")).to_be_hidden()

    new.goto(address(server, "/spil"))
    new.get_by_role("main").get_by_role("link", name="Har du spillet før?").click()
    enter_code(new, "BBBB-BBBB-BBBB")
    expect(new.locator(".error")).to_contain_text("Koden er forkert")
    assert_accessible(new)
    enter_code(new, code.lower())
    press(new, "Ja, forbind enheden")
    expect(title(new)).to_have_text("Så er du klar")

    new.goto(address(server, "/profil"))
    press(new, "Slet alle mine data")
    expect(new.get_by_role("dialog")).to_contain_text("på alle dine enheder")
    expect(new.locator(".forfeits li")).to_have_text(
        [f"Ordkamp mod {FRIEND}: Din modstander vinder."]
    )
    assert_accessible(new)
    press(new, "Slet det hele")
    expect(title(new)).to_have_text("Alle dine data er slettet")
    assert (new.evaluate("localStorage.length"), new.context.cookies()) == (0, [])
    assert anna.get("/api/games").json()["games"] == []
    assert bo.get("/api/games").json()["games"][0]["status"] == "over"


def test_an_opponents_link_is_refused_and_their_transfer_warns(phone, server, anna, bo):
    open_as(phone, server, bo, f"/forbind/{anna.post('/api/me/links').json()['code']}")
    expect(phone.locator(".error")).to_contain_text("modstandere i et spil")

    enter_code(phone, anna.post("/api/transfers").json()["url"])
    lose_first_reply(phone, "/api/transfers/redeem")
    press(phone, "Hent mine spil")
    expect(phone.locator(".caution")).to_contain_text("Vi har ikke hentet 1 spil")
    assert_accessible(phone)


def test_a_first_game_stores_no_profile(phone, server):
    phone.goto(address(server))
    phone.locator("main[data-ready]").wait_for()
    phone.goto(address(server, "/profil"))
    expect(title(phone)).to_have_text("Din profil")
    assert not call_api(phone, "GET", "/api/me")["stored"]
