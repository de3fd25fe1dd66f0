"""Analyse: opening a position, playing a line, solving an ending, and setting up by hand."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from ordspil.ordkamp import cgp
from tests.browser.helpers import (
    PHONE,
    address,
    assert_accessible,
    clipped_text,
    lose_first_reply,
    press,
)
from tests.support.analysis import ENDING, OPENING, line
from tests.support.ordkamp import random_board


def open_position(page, server, position):
    page.goto(address(server, f"/analyse?cgp={quote(position, safe='')}"))


def moves(page):
    return page.locator("#move-list button")


def board(page):
    return page.locator("#board .tile")


def test_a_line_is_played_taken_back_and_shared(any_page, new_page, server):
    page = any_page
    open_position(page, server, OPENING)
    expect(moves(page)).to_have_count(20)
    press(page, "Vis 80 mere")
    expect(moves(page)).to_have_count(100)
    moves(page).last.click()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    expect(moves(page).last).to_have_attribute("aria-pressed", "true")

    press(page, "Tag brikkerne tilbage")
    page.locator("[data-square=K8]").click()
    page.keyboard.type("et")
    expect(page.locator("#status")).to_contain_text("HUSET: 20 point")
    page.get_by_role("button", name="Spil", exact=True).dblclick()
    expect(page.locator("#line button")).to_have_text(["Start", "HUSET 20"])
    expect(page.locator("#notes")).to_contain_text("Spiller 1: AKLNR + 2 ukendte")

    press(page, "Vælg")
    page.get_by_label("Brikker fra posen").fill("zz")
    press(page, "Brug brikkerne")
    expect(page.locator("dialog .error")).to_contain_text("ZZ kan ikke trækkes")
    page.get_by_label("Brikker fra posen").fill("abdgioø")
    press(page, "Brug brikkerne")
    expect(page.locator("#rack .tile")).to_have_text(list("ABDGIOØ"))
    expect(moves(page)).to_have_count(20)
    assert_accessible(page)

    friend = new_page(PHONE | {"viewport": {"width": 320, "height": 568}})
    friend.goto(page.url)
    expect(friend.locator("#rack .tile")).to_have_text(list("ABDGIOØ"))
    expect(moves(friend)).to_have_text(moves(page).all_text_contents())
    assert friend.evaluate("document.documentElement.scrollWidth") <= 320
    assert clipped_text(friend) == []

    press(page, "Tag et træk tilbage")
    page.reload()
    expect(board(page)).to_have_text(list("HUS"))
    press(page, "Gå et træk frem")
    expect(board(page)).to_have_text(list("HUSET"))
    page.go_back()
    page.go_back()
    expect(board(page)).to_have_text(list("HUS"))


def test_by_keyboard_a_move_is_chosen_and_an_ending_is_solved(page, server):
    open_position(page, server, ENDING)
    moves(page).first.focus()
    page.keyboard.press("ArrowDown")
    expect(moves(page).nth(1)).to_have_attribute("aria-pressed", "true")
    expect(moves(page).nth(1)).to_be_focused()

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#ending")).to_contain_text(re.compile("Bevist.*Spiller 1 med 50 point"))
    page.keyboard.press("Enter")
    expect(page.locator("#notes")).to_have_text("Spillet er slut. Spiller 1 vandt med 50 point.")
    expect(page.get_by_role("button", name="Tag et træk tilbage")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#rack .tile")).to_have_text(list("ET"))


def test_a_move_whose_reply_is_lost_is_played_once_on_a_random_board(page, server):
    position = cgp.parse(OPENING, random_board(3))
    open_position(page, server, cgp.write(position))
    bonuses = page.locator("#board .square")
    moves(page).first.click()
    shown = bonuses.evaluate_all("squares => squares.map(square => square.dataset.bonus ?? '')")
    assert shown == [bonus for row in position.ruleset.squares for bonus in row]

    lose_first_reply(page, "/api/analysis/line")
    press(page, "Spil")
    expect(page.locator(".toast")).to_contain_text("ingen forbindelse")
    press(page, "Spil")
    expect(page.locator("#line button")).to_have_count(2)
    press(page, "Flere valg")
    press(page, "Meld pas")
    expect(page.locator("#line button").last).to_have_text("Pas")


def test_an_impossible_position_is_kept_with_its_cause(phone, server):
    open_position(phone, server, line("7ZZ6"))
    expect(phone.get_by_role("alert")).to_contain_text("for mange af brikken Z")
    text = phone.get_by_label("En linje CGP")
    expect(text).to_have_value(line("7ZZ6"))
    assert_accessible(phone)

    text.fill(f'"{line("7HSU5", "/ 0/0 0")}"')
    text.press("Enter")
    expect(phone.locator("#notes")).to_contain_text("HSU står ikke i ordlisten.")
    press(phone, "Træk")
    expect(phone.locator("#rack .tile")).to_have_count(7)
    phone.go_back()
    phone.go_back()
    expect(text).to_have_value(re.compile("7HSU5"))


def test_a_position_is_set_up_by_hand(any_page, server):
    page = any_page
    page.goto(address(server, "/analyse"))
    press(page, "Stil op")
    if page.viewport_size == PHONE["viewport"]:
        for key in ("H", "Blank", "Ø", "J"):
            press(page, key)
    else:
        expect(page.locator("#editor [data-square=H8]")).to_be_focused()
        page.keyboard.type("h?")
        page.locator("#editor [data-square=I8]").dispatch_event("keydown", {"key": "ø"})
        page.keyboard.type("j")
    page.locator("#editor [data-square=A1]").click()
    press(page, "X")
    page.get_by_label("Brikker", exact=True).first.fill("ert")
    page.get_by_label("Point", exact=True).last.fill("18")
    press(page, "Analysér")
    expect(page.get_by_role("alert")).to_contain_text("Brikken X på A1 hænger ikke sammen")
    assert_accessible(page)

    page.reload()
    page.locator("#editor [data-square=A1]").click()
    press(page, "Slet")
    press(page, "Analysér")
    expect(board(page)).to_have_text(list("HØJ"))
    assert page.evaluate("new URLSearchParams(location.search).get('cgp')") == line(
        "7HøJ5", "ERT/ 0/18 0 bb 40;"
    )
