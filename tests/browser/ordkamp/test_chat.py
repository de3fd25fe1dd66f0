"""The chat at a table of people."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import address, assert_accessible, lose_first_reply
from tests.browser.ordkamp.screen import Screen, as_player
from tests.support.api import Player, game_between


@pytest.fixture
def table(phone, server):
    """Anna's screen, Bo's client, and their game."""
    with Player(server) as bo:
        with as_player(phone, server) as anna:
            view = game_between(anna, bo)
        screen = Screen.open(phone, address(server, f"/ordkamp/{view['id']}"))
        expect(screen.button("Chat")).to_be_visible()
        yield screen, bo, view


def bubbles(screen):
    return screen.page.locator(".chat-messages p")


def test_a_message_is_peeked_at_and_read_on_one_device_for_both(table, page):
    screen, bo, view = table
    page.context.add_cookies(screen.page.context.cookies())
    desktop = Screen.open(page, screen.page.url)
    text = "<img src=x> " + "W" * 200
    bo.say(view, text)
    peek = screen.page.locator(".chat-peek")
    expect(peek).to_have_text(f"Bo: {text}")
    box, scores = peek.bounding_box(), screen.page.locator(".scores").bounding_box()
    assert box["y"] + box["height"] <= scores["y"]
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert screen.page.evaluate(size) == [360, 640]

    expect(desktop.button("Chat, 1 ulæst besked")).to_be_visible()
    screen.press("Chat, 1 ulæst besked")
    expect(bubbles(screen)).to_have_text([text])
    expect(desktop.button("Chat")).to_be_visible()
    assert_accessible(screen.page)


def test_typing_lays_no_tile_a_lost_reply_counts_once_and_a_refused_text_stays(table, server):
    screen, bo, view = table
    rack = screen.rack().replace("?", "")
    keys = lose_first_reply(screen.page, f"/api/games/{view['id']}/messages")
    screen.press("Chat")
    field = screen.page.get_by_label("Besked", exact=True)
    field.press_sequentially(f"{rack}\n")
    screen.press("Flot ord!")
    expect(screen.page.locator(".chat-messages .own:not(.unsent)")).to_have_count(2)
    assert bo.heard(view) == [(0, rack), (0, "Flot ord!")]
    assert keys[0] == keys[1] != keys[2]
    screen.expect_laid()

    field.fill("a" * 301)
    screen.press("Send")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("300")
    expect(field).to_have_value("a" * 301)

    screen.page.set_viewport_size({"width": 360, "height": 300})
    for part in (field, bubbles(screen).last):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_muted_chat_is_live_only_while_open_and_goes_when_the_friend_leaves(table):
    screen, bo, view = table
    screen.press("Chat")
    with screen.page.expect_response(lambda reply: reply.request.method == "PATCH"):
        screen.page.get_by_label("Lydløs").check()
    bo.say(view, "Hej")
    expect(bubbles(screen)).to_have_text(["Hej"])
    screen.press("Luk")
    bo.say(view, "Hallo")
    screen.pass_turn()
    screen.expect_moves(1)
    expect(screen.page.locator(".chat-peek")).to_have_count(0)
    screen.press("Chat")
    expect(bubbles(screen)).to_have_text(["Hej", "Hallo"])

    bo.delete(f"/api/games/{view['id']}").raise_for_status()
    expect(bubbles(screen)).to_have_count(0)
    expect(screen.page.locator(".chat-button")).to_have_count(0)


def test_a_game_against_the_computer_loads_no_chat(page, server):
    Screen.deal(page, server).take_turn()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert any("ordkamp/main.js" in name for name in loaded)
    assert not any("chat" in name or "messages" in name for name in loaded)
