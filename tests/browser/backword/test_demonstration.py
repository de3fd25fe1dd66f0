"""The demonstration that a first game shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.backword.table import at_step, lay, open_game, press, visitor
from tests.browser.helpers import PHONE, address, assert_accessible
from tests.support.api import HERE, Player

INVITE = {"kind": "invite"}


@pytest.fixture
def newcomer(new_page):
    return new_page(PHONE, demonstration=True)


def dialog(page):
    return page.get_by_role("dialog", name="Sådan spiller du")


def test_a_first_game_shows_it_once_and_the_keyboard_skips_it(server, newcomer):
    open_game(server, newcomer, ["SKOLEN", "IS"], youngest=1)
    expect(dialog(newcomer)).to_be_visible()
    assert_accessible(newcomer)
    newcomer.keyboard.type("sol")
    newcomer.keyboard.press("Enter")
    expect(dialog(newcomer)).to_be_hidden()
    expect(newcomer.locator("#draft")).to_have_text("")

    fetched = []
    newcomer.on("request", lambda request: fetched.append(request.url))
    newcomer.reload()
    lay(newcomer, "SKOLEN")
    at_step(newcomer, 2)
    assert not [url for url in fetched if "demonstration" in url]


def test_it_plays_to_its_end_in_30_seconds_and_can_be_paused(server, new_page):
    page = new_page(reduced_motion="no-preference")
    page.goto(address(server, "/backword"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(page, "Se det på 30 sekunder")
    press(page, "Pause")
    page.clock.run_for(30_000)
    expect(dialog(page)).to_contain_text("Alle får en hånd")
    press(page, "Afspil")
    page.clock.run_for(30_000)
    expect(dialog(page)).to_contain_text("Først til 24 point vinder")
    press(page, "Færdig")
    expect(dialog(page)).to_be_hidden()


def test_with_reduced_motion_it_moves_only_by_a_press(server, page):
    page.goto(address(server, "/backword/regler"))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    press(page, "Se det på 30 sekunder")
    expect(dialog(page)).to_be_visible()
    page.clock.run_for(30_000)
    press(page, "Næste")
    expect(dialog(page)).to_contain_text("Lav et ord af dem")


def test_it_gives_way_when_a_game_with_others_begins_and_is_shown_another_time(server, newcomer):
    with visitor(server, newcomer) as host:
        first, second = (host.create("backword", HERE, INVITE) for _ in range(2))
    newcomer.goto(address(server, f"/backword/{first['id']}"))
    expect(dialog(newcomer)).to_be_visible()
    with Player(server) as guest:
        guest.join(first, "Bo")
    at_step(newcomer, 1)
    expect(dialog(newcomer)).to_be_hidden()

    newcomer.reload(wait_until="networkidle")
    at_step(newcomer, 1)
    expect(dialog(newcomer)).to_be_hidden()
    newcomer.goto(address(server, f"/backword/{second['id']}"))
    expect(dialog(newcomer)).to_be_visible()
