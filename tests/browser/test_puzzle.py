"""Dagens træk."""

from contextlib import closing
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect
from sqlalchemy import delete

from ordspil.ordkamp.placement import place
from ordspil.ordkamp.puzzle import Puzzle
from ordspil.ordkamp.ruleset import standard
from ordspil.puzzle.store import PuzzleStore
from ordspil.storage.database import Database
from ordspil.storage.schema import puzzles
from tests.browser.helpers import address, assert_accessible, call_api
from tests.browser.ordkamp.screen import Screen
from tests.support.api import Player
from tests.support.ordkamp import across, board_with
from tests.support.puzzles import clear_of_midnight


@pytest.fixture
def url(server):
    """Today's puzzle is made to be HUS on the board, and HUSKE its answer."""
    with Player(server) as player:
        clear_of_midnight(player)
        today = date.fromisoformat(player.get("/api/puzzle").json()["day"])
    board = board_with(across(7, 5, "HUS"))
    answer = place(standard(), board, across(7, 8, "KE"))
    with closing(Database(server.database)) as database:
        with database.write() as connection:
            connection.execute(delete(puzzles))
        puzzle = Puzzle(board.rows, "EKLNRST", answer, (answer.score, 11, 11, 11, 10, 9))
        PuzzleStore(database).offer(today, puzzle)
    return address(server, "/dagens-traek")


def test_tries_are_told_how_near_they_came_and_the_shared_result_spoils_nothing(any_page, url):
    page = any_page
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    screen = Screen.open(page, url)
    expect(screen.status).to_contain_text("Find trækket, der giver 12 point.")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    if screen.touch:
        screen.press("Hjælp")
        expect(screen.dialog).to_contain_text("Sådan spiller du")
        screen.press("Luk")

    screen.lay("N", "I8")
    screen.press("Prøv")
    expect(screen.status).to_contain_text("HUSN står ikke i ordlisten. Foreslå ordet")
    screen.press("Fortryd")
    screen.lay("E", "I8")
    screen.press("Prøv")
    expect(screen.status).to_have_text("HUSE gav 9 af 12.Nr. 6 af 6. 1 rigtigt felt.")
    screen.expect_laid()

    if screen.touch:
        screen.press("Forsøg")
    assert_accessible(page)
    screen.press("Vis HUSE på brættet")
    screen.expect_laid(I8="E")
    screen.press("Prøv")
    expect(screen.status).to_have_text("Det træk har du allerede prøvet.")

    screen.press("Fortryd")
    screen.lay("KE", "I8 J8")
    screen.press("Prøv")
    expect(screen.dialog).to_contain_text("Du fandt det!")
    expect(screen.dialog).to_contain_text("Dag i træk1")
    assert_accessible(page)
    screen.press(screen.dialog.get_by_role("button", name="Del"))
    heading, *rest = page.wait_for_function("() => window.shared").json_value().splitlines()
    assert (heading[:11], heading[-5:]) == ("Dagens træk", ": 2/4")
    assert rest == ["🟨🟨🟨🟨⬜", "🟩🟩🟩🟩🟩", url]


def test_four_misses_by_keyboard_show_the_answer_which_a_reload_keeps(page, url):
    screen = Screen.open(page, url)
    for letters in ("e", "et", "es", "er"):
        expect(page.locator("main")).not_to_contain_text("HUSKE")
        screen.square("H8").focus()
        page.keyboard.press("ArrowRight")
        page.keyboard.type(f"{letters}\n")
        expect(page.locator("#log")).to_contain_text(f"HUS{letters.upper()}")
    expect(screen.announced).to_contain_text("Svaret var HUSKE.")
    expect(screen.dialog).to_contain_text("Det var en svær en")
    screen = Screen.open(page, url)
    assert screen.tiles(".marked") == {"I8": "K", "J8": "E"}
    expect(screen.play).to_be_hidden()


def test_a_page_left_open_overnight_moves_on_and_a_try_outlasts_a_lost_connection(
    page, server, url
):
    with Player(server) as player:
        stale = {**player.get("/api/puzzle").json(), "day": "2020-01-01", "target": 99}
    page.route("**/api/puzzle", lambda route: route.fulfill(json=stale), times=1)
    screen = Screen.open(page, url)
    expect(screen.status).to_contain_text("99 point")
    screen.type("I8", "e\n")
    expect(screen.status).to_have_text("Find trækket, der giver 12 point.Du har 4 forsøg.")
    screen.expect_laid()

    page.context.set_offline(True)
    screen.type("J8", "t")
    screen.type("I8", "e\n")
    expect(page.locator(".offline")).to_be_visible()
    page.context.set_offline(False)
    expect(screen.status).to_contain_text("HUSET gav 11 af 12.")


def test_a_puzzle_that_cannot_be_fetched_says_why(phone, server):
    refusal = {"reason": "too_many_requests", "message": "Vent lidt."}
    phone.route("**/api/puzzle", lambda route: route.fulfill(status=429, json=refusal))
    phone.goto(address(server, "/dagens-traek"))
    expect(phone.get_by_role("status").get_by_text("Vent lidt.")).to_be_in_viewport()


def test_an_earlier_day_and_one_more_leave_todays_puzzle_as_it_was(any_page, server, url):
    page = any_page
    screen = Screen.open(page, url)
    today = date.fromisoformat(call_api(page, "GET", "/api/puzzle")["day"])
    day = today.replace(day=1) - timedelta(1)
    with closing(Database(server.database)) as database:
        store = PuzzleStore(database)
        for other in (day, 1, 2):
            store.offer(other, store.puzzle(today))
    if screen.touch:
        screen.press("Hjælp")
    page.get_by_role("link", name="Tidligere dage").press("Enter")
    expect(page.locator("#days [aria-current]")).to_be_visible()
    screen.press("Forrige måned")
    last_day = page.locator("#days a").last
    last_day.press("Enter")
    expect(screen.status).to_contain_text("12 point")
    screen.type("I8", "ke\n")
    expect(screen.dialog).to_contain_text("I første forsøg!")
    page.go_back()
    expect(last_day).to_contain_text("løst")
    assert_accessible(page)

    screen.press(page.get_by_role("link", name="Én til"))
    expect(page.locator("#subtitle")).to_have_text("Opgave nr. 1")
    if screen.touch:
        screen.press("Hjælp")
    screen.press(page.get_by_role("link", name="Én til"))
    expect(page).to_have_url(f"{url}/2")
    page.goto(f"{url}/{today + timedelta(1)}")
    expect(page.locator("#waiting")).to_contain_text("Den opgave er her ikke.")
    puzzle = call_api(page, "GET", "/api/puzzle")
    assert (puzzle["tries"], puzzle["best_streak"]) == ([], 0)
