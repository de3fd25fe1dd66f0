"""The screens around the games. Name a folder in ORDSPIL_SCREENSHOTS for a picture of each."""

from urllib.parse import quote

import pytest

from tests.support.analysis import OPENING
from tests.support.api import INVITE, Player, here
from tests.support.practice import collected, miss_a_move
from tests.support.waiting import eventually

pytestmark = pytest.mark.release

# Safari on an iPhone zooms in on a field whose text is smaller, and stays there.
SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
    .filter((each) => each.getClientRects().length && !["radio", "checkbox"].includes(each.type))
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16)
    .map((each) => each.outerHTML)"""


def check(page, name):
    page.photograph(name)
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, name
    assert page.evaluate(SMALL_FIELDS) == [], name


def test_a_game_is_reviewed_and_practised_and_a_position_is_analysed(page, player, server):
    game = miss_a_move(server, player)
    collected(player)
    page.open("/spil")
    page.wait_for("#finished .game-row")
    check(page, "my-games")
    page.tap("#finished a", "Gennemgang")
    page.wait_for("#card")
    assert page.game == {"id": game["id"]}
    page.press("Næste tur")
    page.wait_for("#card", "ER")
    check(page, "review")
    page.press("Prøv igen")
    page.drag("#rack .tile[aria-label^=K]", "[data-square=H8]")
    page.expect("#board .laid", ["K"])
    check(page, "review-retry")

    page.open("/traening")
    page.wait_for("#cards-title", "1 træk venter på dig")
    check(page, "practice")
    page.press("Begynd")
    page.wait_for("#status", "Du lagde ER for 2 point.")
    check(page, "practice-card")
    page.press("Svar")
    page.wait_for("dialog", "bruger alle syv brikker")
    check(page, "practice-answer")

    page.open(f"/analyse?cgp={quote(OPENING, safe='')}")
    page.tap("#move-list button")
    page.wait_for("#board .laid")
    check(page, "analysis")
    page.press("Spil")
    page.wait_for("#line button", "Start")
    page.open("/analyse")
    page.press("Stil op")
    page.wait_for("#palette")
    check(page, "analysis-editor")


def test_the_puzzle_is_tried_and_a_word_is_looked_up(page):
    page.open("/dagens-traek")
    page.wait_for("#status", "Find trækket")
    check(page, "puzzle")
    page.drag("#rack .tile", "#board .square:not(:has(.tile))")
    page.wait_for("#board .laid")

    page.open("/ordbog")
    page.tap("#query")
    page.type("æblerne\n")
    page.wait_for("#results", "rund frugt med kernehus")
    check(page, "dictionary")


def test_a_friend_is_invited_and_written_to(page, server):
    page.open("/")
    page.wait_for("#rack .tile")
    check(page, "ordkamp")
    page.press("Menu")
    check(page, "menu")
    page.press("Spil mod en ven")
    page.tap("dialog .input")
    page.type("Åse")
    check(page, "new-game")
    page.press("Lav en invitation")
    page.wait_for(".invitation-code")
    check(page, "invitation")

    with Player(server) as bo:
        view = bo.join({"invite": page.texts(".invitation-code")[0]}, "Bo")
        assert view["players"][0]["name"] == "Åse"
        page.press("Chat")
        page.tap("dialog .input")
        page.type("held og lykke\n")
        assert eventually(lambda: bo.heard(view)) == [(0, "held og lykke")]
        bo.say(view, "Tak, i lige måde")
        page.wait_for("dialog", "Tak, i lige måde")
        check(page, "chat")


def test_the_other_pages_open_and_fit(page, player):
    lobby = player.create("backword", here("Anna"), INVITE)
    for name, path, sign in [
        ("backword", "/backword", "#games a"),
        ("lobby", f"/backword/{lobby['id']}", "#roster li"),
        ("shared-screen", "/skaerm", "#join input"),
        ("join", "/deltag", "form input"),
        ("profile", "/profil", "#devices li"),
        ("connect", "/forbind", "textarea"),
        ("calendar", "/dagens-traek/tidligere", "#days a"),
        ("two-letters", "/traening/to-bogstaver", "#pair .tile"),
        ("anagrams", "/traening/anagrammer", "#loose .tile"),
        ("ordkamp-rules", "/ordkamp/regler", "h1"),
        ("backword-rules", "/backword/regler", "h1"),
        ("about", "/om", "h1"),
    ]:
        page.open(path)
        page.wait_for(sign)
        check(page, name)


@pytest.mark.parametrize(
    "fault", ["setTimeout(() => null.letter)", "Promise.reject(new Error('letter'))"]
)
def test_a_script_error_is_noticed(browser, server, fault):
    browser.goto(f"{server.url}/om")
    browser.evaluate(f"void {fault}")
    assert "letter" in eventually(browser.errors)[0]
