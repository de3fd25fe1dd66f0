"""Mine spil."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, open_as, press
from tests.support.api import HERE, INVITE, PASS, RESIGN, Player, computer
from tests.support.ordkamp import across
from tests.support.rigging import dealt

FRIEND = "<b>Bo</b>"


def test_games_and_results_are_listed_and_a_shared_game_is_deleted(any_page, server, anna):
    page = any_page
    for level in ("easy", "hard"):
        game = anna.create("ordkamp", HERE, computer(level))
        game = dealt(server, anna, game, "HUSETAR", "KANONER")
        anna.act(anna.act(game, {"type": "play", "tiles": across(7, 7, "HUS")}), RESIGN)
    cards = anna.create("backword", HERE, computer())
    with Player(server) as bo:
        shared = bo.join(anna.create("ordkamp", {**HERE, "name": "Anna"}, INVITE), FRIEND)
        anna.act(anna.view(shared), PASS)

        open_as(page, server, anna)
        ongoing, finished = page.locator("#yours li, #theirs li"), page.locator("#finished li")
        expect(ongoing).to_contain_text(["Din tur", FRIEND])
        expect(ongoing.first.get_by_role("link")).to_have_attribute(
            "href", f"/backword/{cards['id']}"
        )
        expect(finished).to_contain_text(["Ræven (Svær)", "Pindsvinet (Let)"])
        expect(finished.first).to_contain_text("Ræven vandt")
        expect(finished.first.get_by_role("link", name="Gennemgang")).to_have_attribute(
            "href", f"/gennemgang/{game['id']}"
        )
        best = anna.get("/api/statistics").json()["ordkamp"]["best_word"]
        expect(page.locator(".best-word")).to_contain_text(f"{best['score']} point")
        expect(page.locator(".levels")).to_contain_text("Let0 af 1Mellemingen spil")
        expect(page.get_by_role("img", name="Dine seneste 2 spil")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert_accessible(page)

        press(page, f"Slet Ordkamp mod {FRIEND}")
        expect(page.get_by_role("dialog")).to_contain_text("Din modstander vinder.")
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
        expect(ongoing).to_have_count(1)
        expect(page.get_by_role("heading", level=1)).to_be_focused()
        assert [player["name"] for player in bo.view(shared)["players"]] == ["", FRIEND]


def test_finished_games_are_fetched_a_few_at_a_time(phone, server, anna):
    for _ in range(7):
        anna.act(anna.create("ordkamp", HERE, computer()), RESIGN)
    with phone.expect_response("**/api/games?over=true*") as first:
        open_as(phone, server, anna)
    assert len(first.value.json()["games"]) == 5
    press(phone, "Vis flere")
    finished = phone.locator("#finished li")
    expect(finished).to_have_count(7)
    expect(finished.nth(5).get_by_role("link").first).to_be_focused()
    expect(phone.locator("#more")).to_be_hidden()


@pytest.mark.parametrize("game", ["Ordkamp", "Backword"])
def test_a_friend_is_invited_to_either_game_from_the_list(phone, server, anna, game):
    anna.get("/api/me")
    open_as(phone, server, anna)
    press(phone, "Nyt spil")
    phone.get_by_role("dialog").get_by_label(game).check()
    phone.get_by_role("link", name="Invitér en ven med et link").click()
    phone.get_by_label("Dit navn").fill("Anna")
    phone.keyboard.press("Enter")
    phone.wait_for_url(f"**/{game.lower()}/*")
    assert [each["status"] for each in anna.get("/api/games").json()["games"]] == ["waiting"]
