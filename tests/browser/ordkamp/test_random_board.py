"""The random board: choosing it, showing it to a friend, playing on it and reviewing it."""

import re

from playwright.sync_api import expect

from ordspil.ordkamp.ruleset import standard
from tests.browser.helpers import address, assert_accessible, call_api, player_at
from tests.browser.ordkamp.screen import ALONE, Screen, post_as, with_racks
from tests.support.api import INVITE
from tests.support.autoplay import play_to_the_end

STANDARD = [bonus for row in standard().squares for bonus in row]
SWITCH = "Tilfældigt bræt"


def layout(view):
    return [bonus for row in view["rules"]["squares"] for bonus in row]


def drawn(page):
    squares = page.locator(".square")
    expect(squares).to_have_count(len(STANDARD))
    return squares.evaluate_all("all => all.map(square => square.dataset.bonus ?? '')")


def go_to_new_game(screen, button):
    with screen.page.expect_event("load"):
        screen.press(button)
    screen.page.locator("main[data-ready]").wait_for()


def test_a_whole_game_is_played_reviewed_and_played_again(page, server):
    screen = Screen.open(page, address(server))
    assert drawn(page) == STANDARD
    screen.choose("Nyt spil")
    page.get_by_label(SWITCH).check()
    go_to_new_game(screen, "Start spillet")
    board, game = layout(screen.view()), page.url
    assert drawn(page) == board != STANDARD
    assert sorted(board) == sorted(STANDARD)

    for _ in range(2):
        screen.take_turn()
    with player_at(page, server) as player:
        play_to_the_end(screen.view(), player)
    scores = [str(player["score"]) for player in screen.view()["players"]]
    expect(screen.dialog.locator("tfoot td")).to_have_text(scores)
    tiles = screen.tiles()

    screen.dialog.get_by_role("link", name="Gennemgang af spillet").click()
    expect(page.locator("#card .seats strong")).to_have_text(scores)
    assert (drawn(page), screen.tiles()) == (board, tiles)

    Screen.open(page, game)
    go_to_new_game(screen, screen.dialog.get_by_role("button", name="Omkamp"))
    assert drawn(page) == layout(screen.view())
    assert drawn(page) not in (board, STANDARD)


def test_the_choice_holds_for_every_opponent_and_is_remembered(phone, server):
    screen = Screen.open(phone, address(server))
    screen.choose("Nyt spil")
    expect(phone.get_by_label(SWITCH)).not_to_be_checked()
    phone.get_by_label(SWITCH).check()
    phone.get_by_label("Én skærm").check()
    expect(screen.button("Start spillet")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    go_to_new_game(screen, "Start spillet")
    assert drawn(phone) != STANDARD

    screen.choose("Nyt spil")
    expect(phone.get_by_label(SWITCH)).to_be_checked()
    phone.get_by_label(SWITCH).uncheck()
    go_to_new_game(screen, "Start spillet")
    assert drawn(phone) == STANDARD


def test_an_invited_friend_sees_the_board_before_joining(page, phone, server):
    host = Screen.open(page, address(server))
    host.choose("Spil mod en ven")
    page.get_by_label("Dit navn").fill("Anna")
    page.get_by_label(SWITCH).check()
    go_to_new_game(host, "Lav en invitation")
    board = drawn(page)

    phone.goto(address(server, f"/deltag/{host.view()['invite']}"))
    expect(phone.locator("#join")).to_contain_text(SWITCH)
    assert drawn(phone) == board != STANDARD
    guest = Screen(phone)
    expect(guest.button("Deltag")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    phone.get_by_label("Dit navn").fill("Bo")
    go_to_new_game(guest, "Deltag")
    host.expect_turn()
    assert drawn(phone) == drawn(page) == board


def test_the_board_is_redrawn_when_the_options_change_in_the_lobby(page, server):
    seats = [{"kind": "here", "name": "Anna"}, INVITE]
    game = post_as(page, server, "/api/games", {"game": "ordkamp", "seats": seats})
    Screen.open(page, address(server, f"/ordkamp/{game['id']}"))
    assert drawn(page) == STANDARD
    board = layout(call_api(page, "PUT", f"/api/games/{game['id']}/options", {"board": "random"}))
    square = page.locator(".square").nth(
        next(n for n, bonus in enumerate(board) if bonus == "3O" != STANDARD[n])
    )
    expect(square).to_have_attribute("aria-label", re.compile("tredobbelt ord"))
    assert drawn(page) == board


def test_a_second_attempt_scores_by_the_games_own_board_also_from_its_file(page, server):
    setup = {"game": "ordkamp", "seats": ALONE, "options": {"board": "random"}}
    game = post_as(page, server, "/api/games", setup)
    screen = Screen.open(page, with_racks(server, game, "HUSETA?", "KANONER"))
    view = screen.view()
    tiles = [[7, 7 + n, letter] for n, letter in enumerate("HUSE")]
    score = call_api(page, "POST", f"/api/games/{screen.id}/preview", {"tiles": tiles})["score"]
    screen.pass_turn()
    screen.expect_moves(2)
    screen.choose("Giv op")
    screen.press(screen.dialog.get_by_role("button", name="Giv op"))
    screen.dialog.get_by_role("link", name="Gennemgang af spillet").click()

    def try_again():
        screen.press("Se turene")
        assert drawn(page) == layout(view)
        screen.press("Prøv igen")
        screen.type("H8", "huse\n")
        expect(page.locator("#retry-status")).to_contain_text(f"HUSE giver {score} point")

    try_again()
    with page.expect_download() as download:
        page.get_by_role("link", name="Hent spillet").click()
    page.goto(address(server, "/gennemgang"))
    page.set_input_files("#file", download.value.path())
    try_again()
