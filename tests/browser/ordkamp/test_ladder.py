"""Choosing a rung, Tip, the ending's suggestion and the climb."""

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible
from tests.browser.ordkamp.screen import Screen
from tests.support.api import HERE, computer


def test_the_arrows_reach_the_rungs_between_the_levels_and_the_choice_is_kept(any_page, server):
    page = any_page
    screen = Screen.deal(page, server)
    screen.choose("Nyt spil")
    expect(page.get_by_role("radio", name="Let")).to_be_checked()
    page.get_by_role("radio", name="Svær").check()
    screen.press("Et trin lettere")
    expect(screen.dialog).to_contain_text("Ravnen · Trin 11")
    expect(page.get_by_role("radio", name="Svær")).not_to_be_checked()
    assert_accessible(page)
    screen.press("Start spillet")
    expect(page.locator("#player-1")).to_contain_text("RavnenTrin 11")
    screen.choose("Nyt spil")
    expect(screen.dialog).to_contain_text("Ravnen · Trin 11")


def test_a_tip_is_explained_and_counted_and_the_loss_leads_a_rung_down(any_page, server):
    page = any_page
    screen = Screen.deal(page, server, rack="AEKNNOR", other="HUSETAR")
    screen.press("Tip")
    expect(screen.status).to_contain_text("Alle syv brikker giver 40 i bonus.")
    screen.press("Fortryd")
    expect(screen.status).not_to_contain_text("bonus")
    screen = Screen.open(page, page.url)
    screen.take_turn()
    screen.choose("Giv op")
    screen.press("Giv op")
    expect(page.get_by_role("row", name="Tip brugt").get_by_role("cell")).to_have_text(["1", "–"])
    expect(page.get_by_role("row", name="Bedste ord").get_by_role("cell").first).to_have_text("–")
    expect(screen.dialog.get_by_role("button", name="Spil mod Sneglen")).to_be_visible()
    assert_accessible(page)

    page.goto(address(server, "/spil"))
    expect(page.locator(".climb [aria-current=step]")).to_contain_text("Sneglen")
    assert_accessible(page)
    screen.press(page.get_by_role("button", name="Spil mod Sneglen"))
    expect(page.locator("#player-1")).to_contain_text("SneglenTrin 1")


def test_a_player_who_gives_up_is_not_told_that_they_are_ready_for_more(phone, server):
    screen = Screen.deal(phone, server, seats=(HERE, computer("rung-1")))
    screen.choose("Giv op")
    screen.press("Giv op")
    suggested = screen.dialog.get_by_role("button", name="Spil mod Pindsvinet")
    expect(suggested).to_contain_text("Passer til dig")
