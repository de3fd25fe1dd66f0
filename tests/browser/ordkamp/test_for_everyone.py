"""Screen readers, focus, small screens and slow connections."""

import pytest
from playwright.sync_api import expect

from ordspil.ordkamp.ruleset import standard
from tests.browser.helpers import address, assert_accessible, clipped_text
from tests.browser.ordkamp.screen import Screen, play_against_a_friend
from tests.support.api import HERE, computer
from tests.support.rigging import age

# The widest that a game gets: scores of three digits, and another game that waits.
CROWD = """() => {
    for (const score of document.querySelectorAll(".player .score")) score.textContent = 388;
    for (const link of document.querySelectorAll(".next-game")) link.classList.add("waiting");
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
WATCH_FOR_SHIFTS = """() => {
    window.shifted = [];
    const note = ({ sources }) => shifted.push(...sources.map(({ node }) => node?.outerHTML));
    new PerformanceObserver((list) => list.getEntries().forEach(note))
        .observe({ type: "layout-shift" });
}"""


def test_squares_say_their_place_bonus_and_letter(page, server):
    screen = Screen.deal(page, server)
    grid = page.get_by_role("grid")
    expect(grid.get_by_role("row")).to_have_count(15)
    expect(screen.square("C1")).to_have_accessible_name("C1, tomt, tredobbelt ord")
    expect(screen.square("H8")).to_have_accessible_name("H8, tomt, startfelt")
    screen.type("F8", "huset\n")
    expect(screen.square("F8")).to_have_accessible_name("F8, H, 4 point, dobbelt bogstav")


def test_a_dialog_holds_the_focus_and_gives_it_back(page, server):
    screen = Screen.deal(page, server)
    screen.button("Pas").press("Enter")
    for key in ["Tab"] * 4 + ["Shift+Tab"] * 4:
        page.keyboard.press(key)
        expect(screen.dialog.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(screen.button("Pas")).to_be_focused()


def test_the_game_passes_axe(any_page, server):
    screen = Screen.deal(any_page, server)
    screen.type("G8", "hus\n")
    screen.expect_moves(2)
    screen.lay("A", "A1")
    expect(screen.status).to_contain_class("illegal")
    assert_accessible(any_page)


def test_every_dialog_passes_axe(phone, server):
    screen = Screen.deal(phone, server)
    screen.type("G8", "hus\n")
    screen.expect_moves(2)

    def check_and_close():
        screen.dialog.wait_for()
        assert_accessible(phone)
        phone.keyboard.press("Escape")

    for opener in ("Alle træk", "Byt", "Pas", "Menu", phone.locator("#bag"), screen.square("G8")):
        screen.press(opener)
        check_and_close()
    for item in ("Nyt spil", "Spil mod en ven", "Giv op"):
        screen.choose(item)
        check_and_close()
    screen.lay("?", "A1")
    check_and_close()


def test_the_text_pages_pass_axe_and_fit_the_narrowest_phone(phone, server):
    phone.set_viewport_size({"width": 320, "height": 568})
    for path in ("/ordkamp/regler", "/ordkamp/raad", "/om", "/findes-ikke"):
        phone.goto(address(server, path))
        assert phone.evaluate("document.documentElement.scrollWidth") == 320, path
        assert_accessible(phone)


def test_the_rules_page_shows_the_tiles_that_are_played_with(page, server):
    page.goto(address(server, "/ordkamp/regler"))
    shown = page.locator(".tile-set li").evaluate_all(
        """all => all.map(({ firstChild: tile, lastChild: count }) =>
            [tile.textContent || "?", +(tile.dataset.points ?? 0), +count.data.slice(3)])"""
    )
    rules = standard()
    played_with = [[letter, rules.points[letter], n] for letter, n in rules.counts.items() if n]
    assert sorted(shown) == sorted(played_with)


def test_all_of_the_game_fits_without_scrolling_upright_and_sideways(phone, server):
    screen = Screen.deal(phone, server)
    for upright in [(320, 568), (360, 640), (390, 844), (768, 1024), (800, 1280)]:
        for width, height in (upright, upright[::-1]):
            phone.set_viewport_size({"width": width, "height": height})
            for part in (".scores", "#board", "#rack", "#controls", "#open-menu"):
                expect(phone.locator(part)).to_be_in_viewport(ratio=0.999)
            size = phone.evaluate(
                "(e => [e.scrollWidth, e.scrollHeight])(document.documentElement)"
            )
            assert size == [width, height]
            assert screen.page.locator("#board").bounding_box()["width"] > 0.6 * min(upright)


def test_no_label_is_clipped_on_the_narrowest_phone(page, phone, server):
    def assert_all_fits():
        for width, height in ((568, 320), (320, 568)):
            phone.set_viewport_size({"width": width, "height": height})
            phone.evaluate(CROWD)
            assert clipped_text(phone) == [], width
            expect(phone.locator(".controls:visible")).to_be_in_viewport(ratio=0.999)

    _, bo = play_against_a_friend(server, page, phone)
    page.goto("about:blank")
    age(server, bo.id, 14 * 24 * 3600 + 1)
    bo = Screen.open(phone, phone.url)
    expect(phone.locator("#player-0 .note")).to_have_text("Offline")
    expect(phone.locator(".chat-button")).to_be_visible()
    assert_all_fits()
    bo.press("Kræv sejr")
    phone.keyboard.press("Enter")
    phone.locator("dialog.ending").press("Escape")
    assert_all_fits()

    Screen.deal(phone, server, seats=[HERE, computer("rung-10")])
    assert_all_fits()
    phone.locator("#player-1 .name").evaluate("name => name.append(' den Store')")
    assert clipped_text(phone) == [" den Store"]


def test_the_longest_refusal_and_a_dialogs_button_can_be_seen_on_the_smallest_phone(phone, server):
    phone.set_viewport_size({"width": 320, "height": 568})
    screen = Screen.deal(phone, server, "KANONER", "XZCHJFP", seats=[HERE, HERE])
    for square, letters in (("E8", "kanoner\n"), ("E9", "xzchjfp")):
        screen.press(phone.locator("#reveal"))
        screen.expect_turn()
        screen.type(square, letters)
    expect(screen.status).to_contain_text("RP står ikke i ordlisten")
    status, rack = (phone.locator(part).bounding_box() for part in ("#status", "#rack"))
    assert status["y"] + status["height"] <= rack["y"]

    phone.set_viewport_size({"width": 568, "height": 320})
    screen.choose("Nyt spil")
    expect(screen.button("Start spillet")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("offered", [True, False], ids=["by the browser", "as on an iPhone"])
def test_full_screen_makes_the_board_larger(new_page, server, offered):
    page = new_page()
    if not offered:
        page.add_init_script("delete Element.prototype.requestFullscreen")
    screen = Screen.deal(page, server)
    board = page.locator("#board")
    ordinary = board.bounding_box()["width"]
    screen.choose("Fuld skærm")
    page.wait_for_function("on => Boolean(document.fullscreenElement) === on", arg=offered)
    assert board.bounding_box()["width"] > ordinary
    screen.press("Afslut fuld skærm")
    expect(screen.button("Menu")).to_be_focused()


def test_nothing_shifts_while_the_game_loads(any_page, server):
    """The game is held back until the empty page has been drawn, as on a slow connection."""
    held = []
    any_page.route("**/api/games?*", lambda route: held.append(route))
    with any_page.expect_request("**/api/games?*"):
        any_page.goto(address(server))
    any_page.evaluate(f"document.fonts.ready.then(() => {TWO_FRAMES})")
    any_page.evaluate(WATCH_FOR_SHIFTS)
    held[0].continue_()
    any_page.locator("main[data-ready]").wait_for()
    any_page.evaluate(TWO_FRAMES)
    assert any_page.evaluate("shifted") == []


def test_a_held_enter_answers_no_question(page, server):
    screen = Screen.deal(page, server)
    screen.button("Pas").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(screen.button("Meld pas")).to_be_focused()
    assert screen.view()["events"] == []
