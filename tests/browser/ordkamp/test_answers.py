"""Whatever a player presses gets an answer, and no question outlives its turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, call_api
from tests.browser.ordkamp.screen import Screen, play_against_a_friend

LABEL = "square => getComputedStyle(square, '::before').content"
HOLD_THE_POINTS = """() => document.styleSheets[0]
    .insertRule(".rising-points { animation: none !important }", 0)"""
# The points let presses through, so they must be made to take them to be found on top.
POINTS_ARE_ON_TOP = """(points) => {
    const tile = document.querySelector("[data-square=H8] .tile").getBoundingClientRect();
    const frame = points.parentNode.getBoundingClientRect();
    const [x, y] = [tile.x + tile.width / 2, tile.y + tile.height / 2];
    Object.assign(points.style, {
        pointerEvents: "auto",
        translate: "-50% -50%",
        left: `${x - frame.x}px`,
        top: `${y - frame.y}px`,
    });
    return document.elementFromPoint(x, y) === points;
}"""


def resign_elsewhere(screen):
    body = {"key": "resign-elsewhere", "step": screen.view()["step"], "action": {"type": "resign"}}
    view = call_api(screen.page, "POST", f"/api/games/{screen.id}/actions", body)
    assert view["status"] == "over"


def test_a_bonus_square_is_spelt_out_and_explains_itself_when_tapped(phone, server):
    screen = Screen.deal(phone, server)
    for square, label, explanation in (
        ("C1", "3×\\a ord", "Ordet tæller tredobbelt her."),
        ("E1", "2×\\a brik", "Brikken tæller dobbelt her."),
    ):
        assert screen.square(square).evaluate(LABEL).replace('" "', "") == f'"{label}"'
        screen.press(screen.square(square))
        expect(phone.locator(".toast")).to_have_text(explanation)


def test_the_points_of_a_word_rise_above_the_tiles(new_page, server):
    screen = Screen.deal(new_page(reduced_motion="no-preference"), server)
    screen.page.evaluate(HOLD_THE_POINTS)
    screen.type("G8", "hus\n")
    assert screen.page.locator(".rising-points").first.evaluate(POINTS_ARE_ON_TOP)


def test_a_button_that_must_wait_says_why(page, phone, server):
    screens = play_against_a_friend(server, page, phone)
    waiting = next(each for each in screens if each.view()["to_move"] != each.view()["seat"])
    waiting.play.click(force=True)
    expect(waiting.page.locator(".toast")).to_have_text("Det er ikke din tur endnu.")


@pytest.mark.parametrize("question", ["Byt", "Pas", "Giv op", "blank"])
def test_a_question_closes_when_the_game_ends(page, server, question):
    screen = Screen.deal(page, server)
    if question == "blank":
        screen.lay("?", "H8")
    else:
        (screen.choose if question == "Giv op" else screen.press)(question)
    screen.dialog.wait_for()
    resign_elsewhere(screen)
    page.locator("dialog.ending").wait_for()
    expect(page.locator("dialog")).to_have_count(1)


def test_new_game_keeps_what_was_entered_when_the_opponent_changes(phone, server):
    screen = Screen.open(phone, address(server, "/ordkamp"))
    screen.choose("Nyt spil")

    def choose(name):
        phone.get_by_role("radio", name=name).check()

    choose("Svær")
    choose("En ven")
    phone.get_by_label("Dit navn").fill("Åse")
    phone.get_by_label("Begge må bruge Tip").check()
    choose("Én skærm")
    expect(phone.get_by_label("Spiller 1")).to_have_value("Åse")
    expect(phone.get_by_label("Begge må bruge Tip")).to_be_checked()
    phone.get_by_label("Spiller 2").fill("Bo")
    choose("Computer")
    expect(phone.get_by_role("radio", name="Svær")).to_be_checked()
    choose("Én skærm")
    screen.press("Start spillet")
    expect(phone.locator(".player .name")).to_have_text(["Åse", "Bo"])
