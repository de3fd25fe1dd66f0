"""Choosing a rung, the ending's suggestion and the climb."""

from playwright.sync_api import expect

from tests.browser.backword.table import hurried, press, seat, view_of
from tests.browser.helpers import address, assert_accessible, call_api, player_at
from tests.support.autoplay import play_to_the_end


def test_the_rungs_between_the_levels_appear_after_a_first_game(server, phone):
    phone.goto(address(server, "/backword"))
    expect(phone.get_by_role("radio", name="Mellem")).to_be_checked()
    expect(phone.get_by_role("button", name="Et trin sværere")).to_be_hidden()
    press(phone, "Spil nu")
    expect(seat(phone, 1)).to_contain_text("Katten")
    expect(seat(phone, 2)).to_contain_text("Fru Kat")

    phone.goto(address(server, "/backword"))
    phone.get_by_role("radio", name="Svær").check()
    press(phone, "Et trin sværere")
    expect(phone.locator(".rung-picker")).to_contain_text("Uglen · Trin 8")
    expect(phone.get_by_role("radio", name="Svær")).not_to_be_checked()
    assert_accessible(phone)
    phone.reload()
    press(phone, "Spil nu")
    expect(seat(phone, 1)).to_contain_text("Uglen")


def test_a_game_alone_ends_with_the_rung_that_the_climb_suggests(server, phone):
    hurried(phone).goto(address(server, "/backword"))
    phone.get_by_role("radio", name="1", exact=True).check()
    press(phone, "Spil nu")
    expect(phone.locator(".seat")).to_have_count(2)
    with player_at(phone, server) as player:
        finished = play_to_the_end(view_of(phone), player)
    suggested = call_api(phone, "GET", "/api/climbs/backword")["suggested"]
    phone.get_by_role("button", name="Spil mod").click()
    expect(phone.locator("#hand .card")).to_have_count(8)
    view = view_of(phone)
    assert view["id"] != finished["id"]
    assert [player["level"] for player in view["players"]] == [None, suggested]

    phone.goto(address(server, "/spil"))
    expect(phone.locator(".climb .rungs li")).to_have_count(8)
