"""Mine spil."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible
from tests.support.api import HERE, INVITE, PASS, Player, computer
from tests.support.autoplay import take_turn

FRIEND = "<b>Bo</b>"


@pytest.fixture
def anna(server):
    with Player(server) as player:
        yield player


def open_as(page, server, player, path="/spil"):
    cookies = player.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": address(server)} for n, v in cookies])
    page.goto(address(server, path))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_games_and_results_are_listed_and_a_shared_game_is_deleted(any_page, server, anna):
    page = any_page
    for level in ("easy", "hard"):
        game = anna.create("ordkamp", HERE, computer(level))
        while not anna.view(game)["players"][0]["score"]:
            take_turn(game, anna)
        anna.act(anna.view(game), {"type": "resign"})
    cards = anna.create("backword", HERE, computer())
    with Player(server) as bo:
        shared = bo.join(anna.create("ordkamp", {**HERE, "name": "Anna"}, INVITE), FRIEND)
        anna.act(anna.view(shared), PASS)

        open_as(page, server, anna)
        ongoing, finished = page.locator("#ongoing li"), page.locator("#finished li")
        expect(ongoing).to_contain_text(["Din tur", f"Ordkamp mod {FRIEND}"])
        expect(ongoing.first.get_by_role("link")).to_have_attribute(
            "href", f"/backword/{cards['id']}"
        )
        expect(page).to_have_title("(1) Mine spil · Ordspil")
        expect(finished).to_contain_text(["(Svær)Computeren vandt", "(Let)Computeren vandt"])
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
