"""Gennemgang: choosing a game, stepping through it, and trying a turn again."""

import re

import pytest
from playwright.sync_api import expect

from ordspil.ordkamp import cgp
from ordspil.ordkamp.ruleset import standard
from tests.browser.helpers import PHONE, address, assert_accessible, call_api, centre, drag
from tests.support.records import GAME, changed, first_lines, record, replayed

# Up to Anna's MINUT, where MINUITS was to be had, and Bo's answer.
OPENING = first_lines(17)


def upload(page, text, name="spil.gcg"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def open_file(page, server, text=OPENING):
    page.goto(address(server, "/gennemgang"))
    upload(page, text)
    expect(page.locator("#card h2")).to_have_text("Hele spillet")


def open_missed_bingo(page, server):
    open_file(page, server)
    page.get_by_role("button", name="Tur 13: MINUT").click()
    expect(page.locator("#card h2")).to_have_text("Tur 13: Anna")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def square(page, name):
    return page.locator(f"[data-square={name}]")


def expect_tiles(page, kind, letters):
    expect(page.locator(f"#board .tile.{kind}")).to_have_text(list(letters))


def assert_fits_across(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def new_game(page, server, *seats):
    page.goto(address(server, "/gennemgang"))
    return call_api(page, "POST", "/api/games", {"game": "ordkamp", "seats": seats})


def act(page, view, kind):
    body = {"key": str(view["step"]), "step": view["step"], "seat": view["to_move"]}
    return call_api(
        page, "POST", f"/api/games/{view['id']}/actions", body | {"action": {"type": kind}}
    )


def test_a_finished_game_is_picked_reviewed_and_downloaded(page, server):
    view = new_game(page, server, {"kind": "here", "name": "Anna"}, {"kind": "here", "name": "Bo"})
    page.goto(address(server, f"/gennemgang/{view['id']}"))
    expect(page.get_by_text("Spillet skal være slut først.")).to_be_visible()
    expect(page.get_by_role("link", name="Tilbage til spillet")).to_be_visible()
    assert_accessible(page)

    while view["status"] == "playing":
        view = act(page, view, "pass")
    page.goto(address(server, "/gennemgang"))
    link = page.get_by_role("link", name="Ordkamp på én skærm")
    expect(link).to_be_visible()
    assert_accessible(page)
    link.click()
    press(page, "Se turene")
    expect(page.locator("#card")).to_contain_text("Anna meldte pas.")

    page.get_by_role("slider").press("End")
    page.reload()
    for player in view["players"]:
        loss = f"{player['name']} mistede {-player['score']} point for"
        expect(page.locator("#card")).to_contain_text(loss)
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Hent spillet").click()
    saved = replayed(download.value.path().read_text(encoding="utf-8"))
    assert saved.totals == tuple(player["score"] for player in view["players"])


def test_turns_are_stepped_through_by_button_key_and_chart(any_page, server):
    page = any_page
    open_file(page, server)
    title, chart = page.locator("#card h2"), page.get_by_role("slider")
    expect(chart.locator(".mark.bingo")).to_have_count(3)

    press(page, "Næste tur")
    expect_tiles(page, "marked", "KIGGES")
    page.keyboard.press("ArrowRight")
    expect_tiles(page, "marked", "HÆLDENE")
    expect(page.locator("#card")).to_contain_text("Bedste træk")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("Tur 2 af 14.*Anna 22, Bo 148"))
    expect(page.locator("body > .announcer")).to_contain_text("Bo lagde HÆLDENES og fik 148 point")
    page.keyboard.press("ArrowLeft")
    expect(title).to_have_text("Tur 1: Anna")
    expect(page.locator("#board .tile")).to_have_count(6)

    drag(page, centre(chart), centre(chart.locator(".mark.bingo").last))
    expect(title).to_have_text("Tur 13: Anna")
    chart.press("Home")
    page.get_by_role("radio", name="Bo").check()
    expect(chart.locator(".mark.bingo")).to_have_count(0)


def test_the_answer_is_kept_back_and_then_shown_beside_the_move(any_page, server):
    page = any_page
    open_missed_bingo(page, server)
    card = page.locator("#card")
    expect(card).to_contain_text("Alle syv brikker kunne lægges")
    expect(page.locator("body")).not_to_contain_text("MINUITS")

    press(page, "Vis svaret")
    expect(card).to_contain_text("MINUITS bruger alle syv brikker og giver 54 point mere.")
    expect_tiles(page, "laid", "MINUITS")
    played = card.get_by_role("button", name=re.compile(r"MINUT spillet 25 point, beholder I og S"))
    expect(played).to_be_in_viewport(ratio=1)
    assert_fits_across(page)
    assert_accessible(page)
    played.click()
    expect_tiles(page, "marked", "MINUT")
    expect_tiles(page, "laid", "")

    page.get_by_label("Foreslå kun almindelige ord").check()
    expect(card.locator(".option", has_text="MINUITS")).to_have_count(0)
    page.get_by_label("Foreslå kun almindelige ord").uncheck()
    expect(card.locator(".option", has_text="MINUITS")).to_have_count(1)

    page.get_by_role("button", name="Tur 3: PALÆ").click()
    expect(card).not_to_contain_text("PARABLER")
    page.get_by_label("Vis svarene med det samme").check()
    expect(card).to_contain_text("PARABLER")


def test_a_turn_is_tried_again_by_keyboard_until_the_best_is_found(page, server):
    open_missed_bingo(page, server)
    page.get_by_role("button", name="Prøv igen").press("Enter")
    status = page.locator("#retry-status")

    def try_word(start, word):
        square(page, start).focus()
        page.keyboard.press("Escape")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("ArrowDown")
        page.keyboard.type(f"{word}\n")

    try_word("C14", "munit")
    expect(status).to_contain_text("står ikke i ordlisten")
    try_word("C14", "minus")
    expect(status).to_contain_text("MINUS giver 25 point")
    expect(page.locator("body")).not_to_contain_text("MINUITS")
    try_word("A14", "minuits")
    expect(page.locator("#card")).to_contain_text("Flot fundet! MINUITS giver 79 point.")
    expect(page.locator("#card .option").first).to_be_focused()


def test_a_turn_is_tried_again_by_touch_and_can_be_left(phone, server):
    open_missed_bingo(phone, server)
    assert_accessible(phone)
    press(phone, "Prøv igen")
    expect(phone.locator("#attempt")).to_be_in_viewport(ratio=1)
    drag(phone, centre(phone.locator("#rack .tile", has_text="S")), centre(square(phone, "H6")))
    expect_tiles(phone, "laid", "S")
    press(phone, "Prøv")
    expect(phone.locator("#retry-status")).to_contain_text("dårligere end trækket i spillet")
    assert_accessible(phone)

    press(phone, "Tilbage til gennemgangen")
    expect_tiles(phone, "laid", "")
    expect_tiles(phone, "marked", "MINUT")
    expect(phone.get_by_role("button", name="Vis svaret")).to_be_visible()


def test_each_kind_of_better_move_is_explained_in_plain_danish(page, server):
    open_file(page, server, GAME)
    page.get_by_label("Vis svarene med det samme").check()
    card = page.locator("#card")
    explanations = {
        9: r"giver \d+ point mindre, men efterlader bedre brikker til næste tur\.",
        19: r"giver \d+ point mere, men efterlader dårligere brikker til næste tur\.",
        25: r"Posen er tom\. FEZ havde gjort slutresultatet (cirka )?\d+ point bedre\.",
    }
    for turn in range(1, max(explanations) + 1):
        page.keyboard.press("ArrowRight")
        if turn in explanations:
            card.locator(".option").first.click()
            expect(card.locator(".remark")).to_have_text(re.compile(explanations[turn]))

    square(page, "D4").click()
    expect(page.get_by_role("dialog")).to_contain_text("FEZ")


def test_a_position_is_copied_where_there_is_no_clipboard_api(page, server):
    open_missed_bingo(page, server)
    assert page.evaluate("navigator.clipboard") is None
    page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value; })")
    press(page, "Kopiér stillingen (CGP)")
    expect(page.locator(".toast")).to_have_text("Stillingen er kopieret.")
    position = cgp.parse(page.evaluate("copied"), standard())
    assert (position.rack, position.scores) == ("IIMNSTU", (221, 363))
    assert position.board == replayed(first_lines(15)).board


def test_a_file_that_is_refused_says_why_and_another_can_be_chosen(phone, server):
    phone.goto(address(server, "/gennemgang"))
    alert = phone.get_by_role("alert")
    upload(phone, changed("2J", "<b>J"), "<i>spil.gcg")
    expect(alert).to_contain_text("<i>spil.gcg: Der er en fejl i linje 6: »<b>J« er ikke et felt")
    assert_accessible(phone)
    upload(phone, "#" * 1_000_001)
    expect(alert).to_contain_text("højst fylde 1 MB")
    upload(phone, record())
    expect(phone.locator("#key-turns")).to_have_text("Der er ingen ture at bedømme.")


@pytest.mark.parametrize("size", [(320, 568), (640, 360)], ids=["narrow", "sideways"])
def test_a_long_hostile_name_stays_text_and_within_a_small_screen(new_page, server, size):
    page = new_page({**PHONE, "viewport": dict(zip(("width", "height"), size, strict=True))})
    name = "<img src=x onerror=alert(1)>" + "W" * 30
    open_file(page, server, record(">Anna: HUS 8G HUS +8 8").replace("Anna Anna", f"Anna {name}"))
    assert_fits_across(page)
    press(page, "Næste tur")
    expect(page.locator("#card")).to_contain_text(f"{name} lagde HUS")
    expect(page.locator("#card")).to_contain_text("Turen kan ikke bedømmes")
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    assert_fits_across(page)
