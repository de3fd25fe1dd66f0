from contextlib import contextmanager

import pytest
from websockets import ConnectionClosedError

from ordspil.players.reactions import MOST_IN_A_ROW
from tests.support.api import Player, game_between, pushed, refusal
from tests.support.forked import ForkedServer


def react(player, game, face="laugh"):
    return player.post(f"/api/games/{game['id']}/reactions", json={"face": face})


@contextmanager
def listening(player, game):
    with player.socket(f"/api/games/{game['id']}/live?with_reactions=true") as socket:
        pushed(socket)
        yield socket


def heard(socket):
    message = pushed(socket, lambda message: "reactions" in message)
    return [(each["seat"], each["face"]) for each in message["reactions"]]


@pytest.fixture
def game(anna, bo):
    return game_between(anna, bo, game="backword")


def test_a_reaction_reaches_the_phones_and_the_screen(anna, bo, new_browser, game):
    tv = new_browser()
    tv.post("/api/join", json={"invite": game["screen_code"], "screen": True})
    with listening(anna, game) as phone, listening(tv, game) as screen:
        assert react(bo, game, "wow").status_code == 204
        assert heard(phone) == heard(screen) == [(1, "wow")]
    assert anna.view(game)["version"] == tv.view(game)["version"] == game["version"] + 1
    assert refusal(react(tv, game)) == (403, "only_a_screen")


def test_only_the_fixed_faces_are_taken_and_only_at_ones_own_table(anna, new_browser, game):
    assert refusal(react(anna, game, "<b>")) == (422, "malformed_request")
    stranger = new_browser()
    assert refusal(react(stranger, game)) == (404, "no_such_game")
    with pytest.raises(ConnectionClosedError, match="4404"), listening(stranger, game):
        pass


def test_a_socket_that_has_not_asked_for_reactions_gets_only_views(anna, bo, game):
    with anna.live(game) as plain, listening(anna, game) as socket:
        react(bo, game)
        heard(socket)
        bo.delete(f"/api/games/{game['id']}")
        seen = [pushed(plain)]
        while seen[-1].get("version") == game["version"]:
            seen.append(pushed(plain))
    assert "reactions" not in seen[-1]


def test_a_blocked_players_reactions_are_hidden(anna, bo, game):
    anna.put(f"/api/opponents/{anna.opponents()['Bo']['id']}/block")
    with listening(anna, game) as socket:
        react(bo, game, "sad")
        react(anna, game, "love")
        assert heard(socket) == [(0, "love")]


def test_reactions_and_their_limit_reach_across_two_servers(server, tmp_path, anna, bo, game):
    with (
        ForkedServer(tmp_path, server.database) as second,
        Player(second, cookies=dict(anna.cookies)) as elsewhere,
        listening(elsewhere, game) as socket,
    ):
        seen = []
        for _ in range(MOST_IN_A_ROW):
            react(anna, game).raise_for_status()
        while len(seen) < MOST_IN_A_ROW:
            seen += heard(socket)
        too_many = react(elsewhere, game)
    assert seen == [(0, "laugh")] * MOST_IN_A_ROW
    assert (too_many.status_code, "retry-after" in too_many.headers) == (429, True)
    assert react(bo, game).status_code == 204
