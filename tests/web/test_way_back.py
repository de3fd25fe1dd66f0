"""Inviting someone whose device has lost its cookie back to their seat."""

import json

import pytest

from tests.support.api import INVITE, game_between, here, refusal
from tests.support.backword import WAIT, deal, guess, lay
from tests.support.rigging import age


def path(view, tail):
    return f"/api/games/{view['id']}/seats/{tail}"


@pytest.fixture
def replaced(server, anna, bo):
    """Anna's view of Bo's word, once a computer has taken over from Bo."""
    begun = game_between(anna, bo, game="backword", youngest=1)
    game = {"id": deal(server, begun["id"], "SOL", "BLÅBÆR", laid=[1])}
    view = anna.act(anna.view(game), lay("SOL"))
    anna.act(view, guess("BLÅBÆR"))
    age(server, game["id"], 60)
    return anna.post(path(game, "1/drop")).raise_for_status().json()


def invite(player, view, seat=1):
    return player.put(path(view, f"{seat}/invitation")).raise_for_status().json()


def test_a_new_device_takes_the_seat_once_and_in_sight_of_all(replaced, anna, bo, new_browser):
    invited, phone = invite(anna, replaced), new_browser()
    assert invite(anna, replaced)["invite"] == bo.view(replaced)["invite"] == invited["invite"]
    assert anna.get(f"/api/games/{replaced['id']}/qr").is_success
    seats = phone.get(f"/api/invites/{invited['invite']}").json()["players"]
    assert [seat["invited_back"] for seat in seats] == [False, True]

    for _ in range(2):  # The first reply may be lost.
        back = phone.join(invited, "Ikke Bo")
        assert (back["seat"], back["players"][1]["name"], back["invite"]) == (1, "Bo", None)
    assert [event["type"] for event in anna.view(back)["events"]].count("rejoin") == 1
    assert (phone.game_ids(), bo.game_ids()) == ({back["id"]}, set())
    assert refusal(bo.post(path(back, "1/reclaim"))) == (404, "no_such_game")
    late = new_browser().post("/api/join", json={"invite": invited["invite"], "name": "Carl"})
    assert refusal(late) == (409, "table_started")
    assert phone.act(back, lay(back["hand"][:2]))["own_word"] == back["hand"][:2]


def test_an_opponent_learns_no_laid_word_by_it(server, anna, bo, new_browser):
    begun = game_between(anna, bo, game="backword")
    game = {"id": deal(server, begun["id"], "SOL", "BLÅBÆR", laid=[1])}
    anna.act(anna.view(game), lay("SOL"))
    age(server, game["id"], 60)
    anna.post(path(game, "1/drop")).raise_for_status()
    invited = invite(anna, game)
    own = anna.join(invited, "Anna")
    assert (own["seats"], own["invite"]) == ([0], invited["invite"])

    second_browser = new_browser()
    view = second_browser.join(invited, "Bo")
    assert (view["word"]["maker"], view["hand"], view["own_word"]) == (1, "", None)
    hint = second_browser.get(f"/api/games/{game['id']}/hint")
    assert hint.is_client_error
    assert "BLÅBÆR" not in json.dumps([own, view], ensure_ascii=False)
    while (view := anna.view(game))["word"]:
        anna.act(view, WAIT)
    assert len(second_browser.view(game)["hand"]) == 8


@pytest.mark.parametrize("ending", ["cancelled", "reclaimed", "left"])
def test_an_invitation_that_has_ended_gives_no_seat(replaced, anna, bo, new_browser, ending):
    invited = invite(anna, replaced)
    if ending == "cancelled":
        anna.delete(path(replaced, "1/invitation"))
    elif ending == "reclaimed":
        bo.post(path(replaced, "1/reclaim"))
    else:
        bo.delete(f"/api/games/{replaced['id']}")
    assert anna.view(replaced)["invite"] is None
    reply = new_browser().post("/api/join", json={"invite": invited["invite"]})
    assert refusal(reply) == (409, "table_started")


def test_neither_an_older_code_nor_the_games_id_gives_the_seat(replaced, anna, new_browser):
    older = invite(anna, replaced)["invite"]
    anna.delete(path(replaced, "1/invitation"))
    invite(anna, replaced)
    for code in (older, replaced["id"]):
        reply = new_browser().post("/api/join", json={"invite": code})
        assert refusal(reply) == (404, "unknown_invite")


def test_only_someone_at_the_table_invites_and_only_to_a_stand_in(replaced, anna, new_browser):
    assert refusal(new_browser().put(path(replaced, "1/invitation"))) == (404, "no_such_game")
    assert refusal(anna.put(path(replaced, "0/invitation"))) == (409, "no_stand_in")
    assert refusal(anna.put(path(replaced, "7/invitation"))) == (404, "no_such_seat")


def test_those_who_shared_a_phone_come_back_together(server, anna, bo, new_browser):
    game = anna.create("backword", here("Anna"), here("Ida"), INVITE)
    bo.join(game, "Bo")
    for seat in (0, 1):
        assert refusal(bo.put(path(game, "0/invitation"))) == (409, "no_stand_in")
        age(server, game["id"], 60)
        bo.post(path(game, f"{seat}/drop")).raise_for_status()
    back = new_browser().join(invite(bo, game, 0), "")
    assert (back["seats"], back["waiting_for"]) == ([0, 1], [0, 1, 2])
