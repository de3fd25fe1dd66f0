"""Games played from the first tile to the ending."""

from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, call_api
from tests.browser.ordkamp.screen import Screen, post_as
from tests.support.api import INVITE
from tests.support.forked import ForkedServer


def expect_final_scores(screen):
    view = screen.view()
    adjustments = view["events"][-1]["adjustments"]
    row = screen.dialog.get_by_role("row", name="Plus og minus")
    expect(row.get_by_role("cell")).to_have_text(
        [f"{points:+}".replace("-", "−") if points else "0" for points in adjustments]
    )
    totals = [str(player["score"]) for player in view["players"]]
    expect(screen.dialog.locator("tfoot td")).to_have_text(totals)


def test_two_browsers_on_two_servers_play_a_whole_game(page, phone, postgres, tmp_path):
    database = postgres.new_database()
    with ForkedServer(tmp_path, database) as one, ForkedServer(tmp_path, database) as other:
        seats = [{"kind": "here", "name": "Anna"}, INVITE]
        setup = {"game": "ordkamp", "seats": seats, "options": {"hints": True}}
        game = post_as(page, one, "/api/games", setup)
        anna = Screen.open(page, address(one, f"/ordkamp/{game['id']}"))
        phone.goto(address(other, f"/deltag/{game['invite']}"))
        phone.get_by_label("Dit navn").fill("Bo")
        phone.keyboard.press("Enter")
        phone.locator("main[data-ready]").wait_for()
        bo = Screen(phone)
        expect(bo.status).to_contain_text("Anna begynder")
        anna.expect_turn()

        mover, watcher = anna, bo
        while not mover.is_over():
            if int(mover.page.inner_text("#bag-count")) < 7:
                mover.press("Byt")
                expect(mover.page.locator(".toast")).to_contain_text("mindst 7 brikker i posen")
            mover.take_turn()
            watcher.expect_moves(mover.page.locator("#moves .move").count())
            mover, watcher = watcher, mover

        assert anna.tiles() == bo.tiles() != {}
        for screen in (anna, bo):
            expect_final_scores(screen)
        assert_accessible(phone)


def tab_to(page, selector, key="Tab"):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def type_move(page, tiles):
    """Walks to each square with the arrow keys, and types its letter."""
    keys = page.context.new_cdp_session(page)  # Playwright's own keyboard has no Æ, Ø or Å.
    for row, column, letter in tiles:
        here = page.evaluate("document.activeElement.dataset.square")
        down, right = row + 1 - int(here[1:]), column + 65 - ord(here[0])
        for key, steps in {"Down": down, "Up": -down, "Right": right, "Left": -right}.items():
            for _ in range(steps):
                page.keyboard.press(f"Arrow{key}")
        keys.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": letter, "text": letter})
    keys.detach()


def test_a_game_is_played_by_keyboard_alone_to_its_ending_and_a_rematch(page, server):
    screen = Screen.open(page, address(server))
    moves = page.locator("#moves .move")
    while not screen.is_over():
        before = moves.count()
        if tiles := call_api(page, "GET", f"/api/games/{screen.id}/hint").get("tiles"):
            tab_to(page, ".square")
            type_move(page, tiles)
        else:
            tab_to(page, "#pass")
            page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        expect(moves).not_to_have_count(before)
        expect(page.locator("#board .tile.laid")).to_have_count(0)

    expect_final_scores(screen)
    tab_to(page, "dialog .primary")
    page.keyboard.press("Enter")
    expect(screen.status).to_contain_text("Du begynder")
    assert (len(screen.rack()), screen.tiles()) == (7, {})
