"""Gennemgang: choosing a game, stepping through it, and trying a turn again."""

import copy
import re
from urllib.parse import unquote

import httpx
import pytest
from playwright.sync_api import expect

from ordspil.ordkamp import cgp
from ordspil.ordkamp.ruleset import standard
from tests.browser.helpers import (
    PHONE,
    address,
    assert_accessible,
    call_api,
    centre,
    clipped_text,
    drag,
    press,
)
from tests.support.forked import ForkedServer
from tests.support.records import GAME, changed, first_lines, record, replayed

# Up to Anna's MINUT, where MINUITS was to be had, and Bo's answer.
OPENING = first_lines(17)


def upload(page, text, name="spil.gcg"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def deep_review(server, text):
    """The server keeps it for a while, so a page that asks next gets it at once."""
    url = f"{server.url}/api/records/review"
    return httpx.post(url, content=text.encode(), timeout=None, trust_env=False).json()


def open_file(page, server, text=OPENING):
    deep_review(server, text)
    page.goto(address(server, "/gennemgang"))
    upload(page, text)
    expect(page.locator("#card h2")).to_be_visible()


class SlowReview:
    """Answers a page with `reply`, which is at first a quick review with one lesson, turn 13."""

    def __init__(self, page, server):
        self.deep = deep_review(server, OPENING)
        self.reply = copy.deepcopy(self.deep)
        self.reply["progress"]["done"] = 0
        self.reply["summaries"][0] |= {"costliest": [12], "missed_bingos": [12]}
        for turn in self.reply["turns"]:
            turn["verdict"]["method"] = "equity"
        self.replies_to_lose = 0
        page.route("**/api/records/review?*", self._answer)

    def _answer(self, route):
        if self.replies_to_lose:
            self.replies_to_lose -= 1
            return route.abort()
        return route.fulfill(json=self.reply)


def open_missed_bingo(page, server):
    open_file(page, server)
    page.get_by_role("button", name="Tur 13: MINUT").click()
    expect(page.locator("#card h2")).to_have_text("Tur 13: Anna")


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

    press(page, "Næste tur")
    press(page, "Næste tur")
    chance = round(100 * deep_review(server, OPENING)["turns"][1]["win_chance"])
    expect(page.locator("#chance")).to_have_text(re.compile(rf"Bos vinderchance\s*ca. {chance}\s%"))
    page.get_by_text("Alle ture").press("Enter")
    expect(page.get_by_role("row", name="HÆLDENES 148")).to_contain_text(f"ca. {chance} %")
    assert_fits_across(page)


def test_deep_verdicts_move_nothing_and_spoil_no_attempt(any_page, server):
    page = any_page
    slow = SlowReview(page, server)
    open_missed_bingo(page, server)
    progress, lessons = page.get_by_role("progressbar"), page.locator("#key-turns li")
    expect(page.locator("#card")).to_contain_text("foreløbig")
    assert_accessible(page)
    press(page, "Prøv igen")
    square(page, "A14").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("min")
    expect_tiles(page, "laid", "MIN")
    before = page.locator("#attempt").bounding_box()

    slow.replies_to_lose = 1
    slow.reply["progress"]["done"] = 5
    expect(progress).to_have_js_property("value", 5)
    slow.reply = slow.deep
    expect(progress).to_be_hidden()
    expect(page.locator("#chart .mark.bingo")).to_have_count(3)
    expect(lessons).to_have_count(1)
    assert page.locator("#attempt").bounding_box() == before
    page.keyboard.type("uits\n")
    expect(page.locator("#card")).to_contain_text("Flot fundet! MINUITS")

    press(page, "Vis ny vurdering")
    expect(page.locator("#review")).not_to_contain_text("foreløbig", use_inner_text=True)
    expect(lessons.filter(has_text="Tur 3: PALÆ")).to_have_count(1)


def test_a_game_that_is_deleted_while_it_is_reviewed_stays_readable(phone, server):
    view = new_game(phone, server, {"kind": "here", "name": "Anna"}, {"kind": "here", "name": "Bo"})
    act(phone, act(phone, view, "pass"), "resign")
    path = f"/api/games/{view['id']}"
    quick = call_api(phone, "GET", f"{path}/review") | {"progress": {"done": 0, "total": 1}}
    phone.route("**/review?*", lambda route: route.fulfill(json=quick))
    phone.goto(address(server, f"/gennemgang/{view['id']}"))
    expect(phone.locator("#card")).to_contain_text("Bo gav op.")
    expect(phone.get_by_role("link", name="Øv dig").last).to_have_attribute("href", "/traening")

    call_api(phone, "DELETE", path)
    phone.unroute("**/review?*")
    expect(phone.get_by_role("alert")).to_contain_text("Mester kan ikke regne færdig.")
    expect(phone.get_by_role("progressbar")).to_be_hidden()
    press(phone, "Se turene")
    expect(phone.locator("#card")).to_contain_text("Anna meldte pas.")


def test_an_upload_says_how_it_ended_and_has_its_place_in_the_history(page, server):
    title, chooser = page.locator("#card h2"), page.get_by_role("button", name="Vælg en fil")
    open_file(page, server, record("#description Anna resigned", ">Anna: HUS 8G HUS +8 8"))
    expect(title).to_have_text("Bo vandt")
    expect(page.locator("#card")).to_contain_text("Anna gav op.")
    page.go_back()
    expect(chooser).to_be_visible()
    upload(page, OPENING)
    expect(title).to_have_text("Ikke spillet færdigt")

    page.get_by_role("radio", name="Bo").check()
    press(page, "Næste tur")
    page.get_by_role("link", name="Gå til indholdet").press("Enter")
    page.reload()
    expect(title).to_have_text("Tur 1: Anna")
    expect(page.locator("#chance")).to_contain_text("Bos vinderchance")
    page.go_back()
    expect(chooser).to_be_visible()
    page.go_forward()
    expect(title).to_have_text("Tur 1: Anna")


def test_the_answer_is_kept_back_and_then_shown_beside_the_move(any_page, server):
    page = any_page
    open_missed_bingo(page, server)
    card = page.locator("#card")
    expect(card).to_contain_text("Alle syv brikker kunne lægges")
    expect(page.locator("body")).not_to_contain_text("MINUITS")

    press(page, "Vis svaret")
    expect(card).to_contain_text("MINUITS bruger alle syv brikker og giver 54 point mere.")
    expect_tiles(page, "laid", "MINUITS")
    played = card.get_by_role("button", name=re.compile(r"MINUT spillet 25 point, gemmer I og S"))
    expect(played).to_be_in_viewport(ratio=1)
    assert_fits_across(page)
    assert_accessible(page)
    lessons, files = (page.locator(part).bounding_box() for part in (".key-turns", "#copy"))
    assert lessons["y"] < files["y"]
    expect(card.get_by_role("button", name="Prøv igen")).to_be_visible()
    square(page, "A14").click()
    expect(page.get_by_role("dialog")).to_contain_text("MINUITS")
    page.keyboard.press("Escape")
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
    expect(page.locator("#card")).to_contain_text("Flot fundet! MINUITS bruger alle syv brikker")
    expect(page.locator("#card .option").first).to_be_focused()


def test_a_turn_is_tried_again_by_touch_and_can_be_left(phone, server):
    open_missed_bingo(phone, server)
    assert_accessible(phone)
    press(phone, "Prøv igen")
    expect(phone.locator("#retry-title")).to_have_text("Læg alle syv brikker")
    expect(phone.locator("#attempt")).to_be_in_viewport(ratio=1)
    drag(phone, centre(phone.locator("#rack .tile", has_text="S")), centre(square(phone, "H6")))
    expect_tiles(phone, "laid", "S")
    press(phone, "Prøv")
    expect(phone.locator("#retry-status")).to_contain_text("Trækket i spillet giver")
    assert_accessible(phone)

    press(phone, "Tilbage til gennemgangen")
    expect_tiles(phone, "laid", "")
    expect_tiles(phone, "marked", "MINUT")
    expect(phone.get_by_role("button", name="Vis svaret")).to_be_visible()


def test_any_seven_tiles_answer_a_question_about_seven(page, server):
    open_file(page, server, record(">Anna: EKLORSS 8G SOL +5 5"))
    press(page, "Næste tur")
    press(page, "Prøv igen")
    square(page, "E8").focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("skolers\n")
    expect(page.locator("#card")).to_contain_text("Flot fundet! SKOLERS bruger alle syv brikker")
    expect(page.locator("#card [aria-pressed=true]")).to_contain_text(
        "SKOLERS 8D", use_inner_text=True
    )
    expect_tiles(page, "laid", "SKOLERS")


def test_a_turn_whose_best_move_is_an_exchange_is_tried_again_on_a_narrow_phone(new_page, server):
    page = new_page({**PHONE, "viewport": {"width": 320, "height": 568}})
    text = record(">Anna: CFJVXZ? - +0 0")
    kept = deep_review(server, text)["turns"][0]["verdict"]["options"][0]["option"]["kept"]
    open_file(page, server, text)
    assert clipped_text(page) == []
    assert_fits_across(page)
    press(page, "Næste tur")
    expect(page.locator("#card")).to_contain_text("Her var det bedst at bytte.")
    press(page, "Prøv igen")
    for part in ("#board", "#attempt"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    def exchange(letters):
        press(page, "Byt")
        dialog = page.get_by_role("dialog")
        for letter in letters:
            dialog.get_by_role("button", name=re.compile(f"^{letter},")).click()
        dialog.get_by_role("button", name="Byt").click()

    exchange("F")
    expect(page.locator("#retry-status")).to_contain_text("Der er et endnu bedre bytte.")
    assert clipped_text(page) == []
    exchange(set("CFJVXZ") - set(kept))
    expect(page.locator("#card")).to_contain_text("Flot fundet! Det er det bedste træk.")
    assert clipped_text(page) == []
    assert_fits_across(page)


def test_a_square_that_was_left_open_is_named_and_marked(phone, tmp_path):
    page, text = phone, first_lines(11)
    # Only a simulation of the usual length sees that Bo's ØDE gives Anna a word down to M15.
    with ForkedServer(tmp_path, env={"ORDSPIL_REVIEW_EFFORT": "1"}) as server:
        open_file(page, server, text)
        page.get_by_role("button", name="Se turene").click()
        for _ in range(7):
            press(page, "Næste tur")
        card = page.locator("#card")
        card.locator(".option").first.click()
        expect(card).to_contain_text("modstanderen væk fra det markerede felt med tredobbelt ord.")
        expect(page.locator("#board .left-open")).to_have_attribute("data-square", "M15")
        link = card.get_by_role("link", name="Analysér").get_attribute("href")
        assert unquote(link) == "/analyse?cgp=" + deep_review(server, text)["turns"][7]["cgp"]
        page.get_by_role("slider").press("Home")
        expect(page.locator("#board .left-open")).to_have_count(0)


def test_a_pass_is_tried_where_the_bag_is_too_small_for_an_exchange(phone, server):
    turns = deep_review(server, GAME)["turns"]
    last = max(n for n, turn in enumerate(turns) if turn["verdict"]["cost"] and not turn["bag"])
    open_file(phone, server, GAME)
    phone.get_by_role("slider").press("End")
    for _ in turns[last:]:
        press(phone, "Forrige tur")
    press(phone, "Prøv igen")
    expect(phone.locator("#retry-title")).to_have_text("Find et bedre træk")
    press(phone, "Pas")
    score = turns[last]["played"]["score"]
    expect(phone.locator("#retry-status")).to_contain_text(f"i spillet giver {score} point mere")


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
    expect(phone.get_by_text("Der er ingen ture at bedømme.")).to_be_visible()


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
    page.get_by_text("Alle ture").click()
    assert_fits_across(page)
