"""axe-core on the screens, dialogs and states that no other test shows it."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.backword.table import at_step, hurried
from tests.browser.helpers import PHONE, address, assert_accessible, open_as, press
from tests.browser.windows import Windows
from tests.support.analysis import ENDING
from tests.support.api import HERE, INVITE, RESIGN, Player, challenge, computer, game_between, here
from tests.support.autoplay import next_action, play_to_the_end
from tests.support.practice import collected, miss_a_move
from tests.support.rigging import age


@pytest.fixture
def anna(server):
    with Player(server) as player:
        player.get("/api/me")
        yield player


def check(page, sign):
    """Once the page shows that selector."""
    expect(page.locator(sign).first).to_be_visible()
    assert_accessible(page)


def check_dialog(page, *buttons):
    """The dialog that these buttons lead to."""
    for name in buttons:
        press(page, name)
    check(page, "dialog")
    page.keyboard.press("Escape")


def test_a_newcomers_empty_pages(phone, server):
    for path, sign in [
        ("/spil", "#no-games"),
        ("/traening", "main[data-ready]"),
        ("/gennemgang", "#games > *"),
        ("/ordbog", "#results button"),
    ]:
        phone.goto(address(server, path))
        check(phone, sign)
    phone.get_by_role("radio", name="Bogstaver", exact=True).check()
    phone.get_by_label("Dine bogstaver").fill("gyhe?")
    check(phone, "#results button:has-text('HYGGE')")


def test_my_games_with_invitations_and_backwords_statistics(phone, server, anna, bo):
    anna.act(game_between(anna, bo), RESIGN)
    play_to_the_end(anna.create("backword", HERE, computer()), anna)
    anna.create("ordkamp", here("Anna"), INVITE)
    bo.create("ordkamp", here("Anna"), challenge(bo.opponents()["Anna"]))
    open_as(phone, server, anna)
    phone.get_by_role("radio", name="Backword").check()
    check(phone, "#invitations li")
    phone.locator("#invitations").get_by_role("button", name="Del").click()
    check_dialog(phone)
    phone.get_by_role("button", name="Tag imod").click()
    check(phone, "dialog:has-text('Hvad vil du hedde')")


def test_the_profiles_alerts_and_farewell(whole_browser, server, anna, bo):
    with Windows(whole_browser) as windows:
        phone = windows.open(PHONE)
        anna.link(bo)
        anna.post("/api/me/recovery")
        # The loopback address counts as secure, and so gets the switch for alerts.
        phone.context.grant_permissions(["notifications"])
        phone.context.add_cookies(
            [
                {"name": name, "value": value, "url": server.url}
                for name, value in anna.cookies.items()
            ]
        )
        phone.goto(f"{server.url}/profil")
        check(phone, "#alerts .switch")
        phone.locator("#devices").get_by_role("button").click()
        press(phone, "Fjern enheden")
        check(phone, "dialog:has-text('Enheden er fjernet')")
        press(phone, "Ikke nu")
        press(phone, "Slet alle mine data")
        phone.locator("dialog .danger").click()
        check(phone, "#erased")


def test_studying_a_finished_game(phone, server, anna):
    game = miss_a_move(server, anna)
    collected(anna)
    open_as(phone, server, anna, f"/ordkamp/{game['id']}")
    check(phone, "#after")
    phone.goto(address(server, f"/gennemgang/{game['id']}"))
    phone.get_by_text("Alle ture").click()
    check(phone, "#all-turns tr")


def test_the_puzzles_help(phone, server):
    phone.goto(address(server, "/dagens-traek"))
    check(phone, "main[data-ready]")
    check_dialog(phone, "Hjælp")


def test_an_ending_on_the_analysis_board(phone, server):
    phone.goto(address(server, f"/analyse?cgp={quote(ENDING, safe='')}"))
    phone.locator("#ending button").click()
    check(phone, "#ending:has-text('Bevist')")
    check_dialog(phone, "Flere valg")
    press(phone, "Vis trækkene på brættet")
    check(phone, "#notes:has-text('Spillet er slut')")


def test_backwords_dialogs_before_a_game(phone, server, anna, bo):
    game_between(anna, bo)
    open_as(phone, server, anna, "/backword")
    check_dialog(phone, "Invitér venner")
    table = anna.create("backword", here("Anna"), INVITE, INVITE)
    phone.goto(address(server, f"/backword/{table['id']}"))
    check_dialog(phone, "Computer")
    check_dialog(phone, "Spiller ved denne skærm")

    table = bo.create("backword", here("Bo"), INVITE, INVITE)
    anna.join(table, "Anna")
    phone.goto(address(server, f"/backword/{table['id']}"))
    expect(phone.locator("#roster li")).to_have_count(2)
    bo.delete(f"/api/games/{table['id']}/seats/1").raise_for_status()
    check(phone, "#removed")


def test_a_shared_screen_and_a_phone_beside_it(new_page, server, anna, bo):
    screen, phone = hurried(new_page()), hurried(new_page(PHONE))
    screen.goto(address(server, "/skaerm"))
    check(screen, "#join input")
    press(screen, "Start et nyt bord")
    check_dialog(screen, "Indstillinger")
    invitation = {"invite": screen.locator("#code").text_content()}
    table = anna.join(invitation, "Anna")
    bo.join(invitation, "Bo")
    open_as(phone, server, anna, f"/backword/{table['id']}")
    check(phone, "#on-screen")

    press(screen, "Start spillet")
    at_step(screen, 1)
    check(screen, "#play")
    check_dialog(phone, "Menu")
    check_dialog(phone, "Menu", "Vis på storskærm")

    for player in (anna, bo):
        view = player.view(table)
        player.act(view, next_action(player, view))
    at_step(phone, anna.view(table)["step"])
    check(phone, "#faces button")
    age(server, table["id"], 61)
    anna.post(f"/api/games/{table['id']}/seats/1/drop").raise_for_status()
    press(phone, "Menu")
    press(phone, "Invitér Bo tilbage")
    check(screen, "#way-back")
    press(screen, "Pause")
    check(screen, "#paused")
