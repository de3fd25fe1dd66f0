"""Ordbog, and the card that explains a word."""

from contextlib import closing

from playwright.sync_api import expect

from ordspil.storage.database import Database
from ordspil.wordedits.suggestions import Suggestions
from tests.browser.helpers import address, assert_accessible


def test_words_are_checked_found_and_listed(any_page, server):
    page = any_page
    page.goto(address(server, "/ordbog"))
    results = page.locator("#results")
    results.get_by_role("button", name="ÆBLERNE").click()
    expect(results).to_contain_text("æble navneordbestemt flertal")
    expect(results).to_contain_text("rund frugt med kernehus")
    expect(results.get_by_role("link")).to_have_attribute(
        "href", "https://ordnet.dk/ddo/ordbog?query=%C3%A6ble"
    )
    assert_accessible(page)

    page.get_by_role("radio", name="Bogstaver", exact=True).check()
    page.get_by_label("Dine bogstaver").fill("gyhe")
    page.get_by_role("button", name="Tilføj en blank brik").click()
    results.get_by_role("button", name="HYGGE").click()
    expect(page.get_by_role("dialog")).to_contain_text("hygge udsagnsord")
    page.keyboard.press("Escape")
    expect(results.get_by_role("button", name="HYGGE")).to_be_focused()

    page.get_by_role("radio", name="Mønster").check()
    page.get_by_label("Et mønster").fill("*gryder")
    expect(results.get_by_role("button", name="GRYDER", exact=True)).to_be_visible()

    page.get_by_role("radio", name="Lister").check()
    expect(results.get_by_role("heading", level=2)).to_contain_text("ord på to bogstaver")
    page.get_by_role("button", name="Sidste side").click()
    expect(results).to_contain_text("Side 2 af 2")
    page.reload()
    expect(results.get_by_role("button", name="ÅL")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_missing_word_is_suggested_once_by_keyboard_and_bad_input_stays_text(page, server):
    page.goto(address(server, "/ordbog"))
    expect(page.get_by_label("Skriv et ord")).to_be_focused()
    page.keyboard.type("blørfe\n")
    expect(page.locator("body > .announcer")).to_contain_text("BLØRFE står ikke i ordlisten.")
    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Foreslået")).to_be_focused()
    with closing(Database(server.database)) as database:
        assert ("BLØRFE", 1) in [each[:2] for each in Suggestions(database).all()]
    assert_accessible(page)

    page.get_by_label("Skriv et ord").fill("<img>")
    expect(page.get_by_role("heading", name="<IMG>")).to_be_visible()
    page.get_by_role("radio", name="Mønster").check()
    expect(page.locator("#results")).to_contain_text("Brug kun bogstaverne fra A til Å")


def test_a_late_answer_does_not_replace_a_newer_one(page, server):
    held = []
    page.route("**/check?word=hus", lambda route: held.append(route))
    with page.expect_request("**/check?word=hus"):
        page.goto(address(server, "/ordbog?ord=hus"))
    page.get_by_label("Skriv et ord").fill("tog")
    expect(page.get_by_role("heading", name="TOG")).to_be_visible()
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("() => fetch('/healthz')")
    expect(page.get_by_role("heading", name="TOG")).to_be_visible()


def test_a_single_letter_gets_an_answer(page, server):
    page.goto(address(server, "/ordbog?ord=i"))
    expect(page.locator("#results")).to_contain_text("Et ord skal have 2 til 15 bogstaver")
    page.get_by_role("radio", name="Mønster").check()
    expect(page.locator("#results")).to_contain_text("Ingen ord")
