"""Messages at a table."""

import pytest

from ordspil.players.chat import MAX_MESSAGE_LENGTH
from tests.support.api import INVITE, game_between, here, pushed, refusal


@pytest.fixture
def game(anna, bo):
    return game_between(anna, bo)


def unread(player):
    return player.get("/api/me/inbox").json()["unread"]


def update(player, game, **fields):
    player.patch(f"/api/games/{game['id']}/messages", json=fields).raise_for_status()


def test_a_message_counts_once_and_only_the_table_can_read_it(anna, bo, new_browser, game):
    for player, text in ((anna, "Flot ord!"), (anna, "Flot ord!"), (bo, "Tak")):
        player.say(game, text, key="same").raise_for_status()
    assert anna.heard(game) == bo.heard(game) == [(0, "Flot ord!"), (1, "Tak")]
    stranger = new_browser()
    assert refusal(stranger.say(game, "Hej")) == (404, "no_such_game")
    assert refusal(stranger.get(f"/api/games/{game['id']}/messages")) == (404, "no_such_game")


@pytest.mark.parametrize(
    "text", ["<img src=x onerror=alert(1)>", "'); DROP TABLE messages;--", "👩‍👧 🇩🇰", "ø" * 300]
)
def test_a_message_is_kept_as_text(anna, bo, game, text):
    anna.say(game, text)
    assert bo.heard(game) == [(0, text)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n\u3164", "empty_message"),
        ("x" * (MAX_MESSAGE_LENGTH + 1), "message_too_long"),
        ("Hej\0", "unprintable_message"),
    ],
)
def test_a_message_that_cannot_be_shown_is_refused(anna, game, text, reason):
    assert refusal(anna.say(game, text)) == (422, reason)
    assert anna.heard(game) == []


def test_what_is_read_or_muted_on_one_device_is_so_on_all(anna, bo, new_browser, game):
    phone = new_browser()
    phone.link(bo)
    with phone.socket("/api/me/live") as inbox:
        first, second = (anna.say(game, text).json()["messages"][-1]["id"] for text in "12")
        pushed(inbox, lambda sent: sent["unread"] == {game["id"]: 2})
        update(bo, game, read_until=first)
        pushed(inbox, lambda sent: sent["unread"] == {game["id"]: 1})
    for read_until in (second + 10**30, first):
        update(phone, game, read_until=read_until)
    assert unread(anna) == unread(bo) == {}
    update(bo, game, muted=True)
    anna.say(game, "3")
    assert (unread(phone), len(phone.heard(game))) == ({}, 3)
    update(phone, game, muted=False)
    assert unread(bo) == {game["id"]: 1}


def test_messages_follow_their_writers_seat_and_go_with_it(anna, bo, new_browser):
    ida, lobby = new_browser(), anna.create("backword", here("Anna"), INVITE, INVITE, INVITE)
    for guest, name in ((bo, "Bo"), (ida, "Ida")):
        guest.join(lobby, name)
        guest.say(lobby, f"Her er {name}")
    bo.delete(f"/api/games/{lobby['id']}")
    anna.post(f"/api/games/{lobby['id']}/start").raise_for_status()
    assert anna.heard(lobby) == [(1, "Her er Ida")]
