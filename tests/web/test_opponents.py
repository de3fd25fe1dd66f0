"""The people whom one has played: records, challenges, blocking, rematches and a head start."""

import pytest

from tests.support.api import (
    HERE,
    INVITE,
    PASS,
    RESIGN,
    challenge,
    computer,
    game_between,
    here,
    pushed,
    refusal,
)
from tests.support.autoplay import next_action
from tests.support.rigging import age

DAYS = 24 * 60 * 60


@pytest.fixture
def played(anna, bo):
    """A game that Anna has won."""
    return bo.act(bo.view(game_between(anna, bo)), RESIGN)


def record(opponent):
    return opponent["wins"], opponent["losses"], opponent["draws"]


def challenges(player):
    return [(each["game"], each["from"]) for each in player.get("/api/games").json()["challenges"]]


def accept(player, view, **fields):
    return player.post("/api/join", json={"invite": view["invite"], **fields})


def challenging(player, *seats):
    return player.post("/api/games", json={"game": "backword", "seats": [HERE, *seats]})


@pytest.mark.usefixtures("played")
def test_the_record_is_from_each_side_and_follows_an_opponent_to_another_device(
    anna, bo, new_browser
):
    phone = new_browser()
    for _ in range(2):
        anna.act(game_between(anna, phone, ("Anna", "Bo K")), RESIGN)
    anna.create("ordkamp", HERE, computer())
    old = anna.opponents()["Bo"]
    assert (record(old), record(bo.opponents()["Anna"])) == ((1, 0, 0), (0, 1, 0))
    phone.link(bo)
    assert {name: record(each) for name, each in anna.opponents().items()} == {"Bo K": (1, 2, 0)}
    anna.create("ordkamp", HERE, challenge(old))
    assert challenges(bo) == challenges(phone) == [("ordkamp", "Anna")]


@pytest.mark.usefixtures("played")
@pytest.mark.parametrize("game", ["ordkamp", "backword"])
def test_only_the_challenged_player_can_take_the_seat(anna, bo, new_browser, game):
    view = anna.create(game, HERE, challenge(anna.opponents()["Bo"]))
    assert (challenges(bo), view["id"] in bo.game_ids()) == ([(game, "Anna")], False)
    stranger = new_browser()
    assert refusal(accept(stranger, view, name="Ida")) == (403, "seat_reserved")
    assert refusal(stranger.get(f"/api/invites/{view['invite']}")) == (403, "seat_reserved")
    assert bo.get(f"/api/invites/{view['invite']}").json()["challenged"]
    for _ in range(2):
        accepted = accept(bo, view).json()
    assert [each["name"] for each in accepted["players"]] == ["Anna", "Bo"]
    assert (accepted["status"], challenges(bo)) == ("playing", [])


@pytest.mark.usefixtures("played")
def test_a_guest_with_the_code_takes_a_free_seat_and_not_the_kept_one(anna, bo, new_browser):
    view = anna.create("backword", HERE, challenge(anna.opponents()["Bo"]), INVITE)
    assert new_browser().join(view, "Ida")["seat"] == 2
    assert accept(bo, view).json()["seat"] == 1


@pytest.mark.usefixtures("played")
def test_only_ones_own_opponents_can_be_challenged_and_once_to_a_table(anna, bo, new_browser):
    seat = challenge(anna.opponents()["Bo"])
    assert refusal(challenging(new_browser(), seat)) == (404, "unknown_opponent")
    assert refusal(challenging(bo, seat)) == (404, "unknown_opponent")
    assert refusal(challenging(anna, seat, seat)) == (422, "challenged_twice")
    path = f"/api/games/{challenging(anna, INVITE).json()['id']}/seats"
    assert anna.post(path, json=seat).json()["players"][2]["challenged"]
    assert refusal(anna.post(path, json=seat)) == (422, "challenged_twice")


@pytest.mark.usefixtures("played")
def test_a_challenge_ends_when_it_is_declined_or_withdrawn(anna, bo):
    declined, withdrawn = (
        anna.create("ordkamp", HERE, challenge(anna.opponents()["Bo"])) for _ in range(2)
    )
    with bo.socket("/api/me/live") as inbox:
        pushed(inbox, lambda sent: sent["challenges"] == 2)
        for _ in range(2):
            assert bo.post(f"/api/invites/{declined['invite']}/decline").status_code == 204
        pushed(inbox, lambda sent: sent["challenges"] == 1)
        anna.delete(f"/api/games/{withdrawn['id']}")
        pushed(inbox, lambda sent: sent["count"] == 0)
    guest = anna.view(declined)["players"][1]
    assert (guest["name"], guest["declined"]) == ("Bo", True)
    assert refusal(accept(bo, declined)) == (403, "seat_reserved")
    assert refusal(accept(bo, withdrawn)) == (404, "unknown_invite")


def test_a_blocked_player_is_not_heard_from_even_after_linking(anna, bo, new_browser, played):
    path = f"/api/opponents/{bo.opponents()['Anna']['id']}/block"
    assert bo.put(path).status_code == bo.put(path).status_code == 204
    phone = new_browser()
    phone.link(anna)
    phone.create("ordkamp", HERE, challenge(phone.opponents()["Bo"]))
    phone.say(played, "Hallo?")
    assert (challenges(bo), bo.heard(played), bo.opponents()["Anna"]["blocked"]) == ([], [], True)
    assert bo.get("/api/me/inbox").json()["unread"] == {}
    assert refusal(anna.post(f"/api/games/{played['id']}/rematch")) == (409, "too_few_for_rematch")
    assert not anna.opponents()["Bo"]["blocked"]
    bo.delete(path)
    assert (challenges(bo), bo.heard(played)) == ([("ordkamp", "Anna")], [(0, "Hallo?")])


def test_a_blocked_player_can_be_unblocked_when_no_game_remains(anna, bo, new_browser, played):
    listed = bo.opponents()["Anna"]
    path = f"/api/opponents/{listed['id']}/block"
    anna.create("ordkamp", HERE, challenge(anna.opponents()["Bo"]))
    bo.delete(f"/api/games/{played['id']}")
    assert bo.put(path).status_code == 204
    new_browser().link(anna)
    (blocked,) = bo.get("/api/opponents").json()["opponents"]
    assert (blocked["name"], blocked["blocked"], record(blocked)) == ("Anna", True, (0, 0, 0))
    assert refusal(challenging(bo, challenge(blocked))) == (404, "unknown_opponent")
    assert challenges(bo) == []
    assert bo.delete(path).status_code == bo.delete(path).status_code == 204
    assert (bo.opponents(), challenges(bo)) == ({}, [("ordkamp", "Anna")])


def test_a_blocked_player_who_leaves_every_game_stays_listed_until_they_delete_all(
    anna, bo, played
):
    listed = bo.opponents()["Anna"]
    path = f"/api/opponents/{listed['id']}/block"
    bo.put(path)
    anna.delete(f"/api/games/{played['id']}")
    assert bo.put(path).status_code == 204
    assert bo.opponents() == {"Anna": listed | {"losses": 0, "blocked": True}}
    anna.delete("/api/me")
    assert bo.opponents() == {}


def test_rematches_lead_to_the_game_in_play_and_the_players_take_turns_to_open(anna, bo, played):
    openers, seen = [], {played["id"]}
    for _ in range(3):
        one, other = (p.post(f"/api/games/{played['id']}/rematch").json() for p in (anna, bo))
        assert (one["status"], one["id"]) == ("playing", other["id"])
        assert (one["id"] in seen, one["seat"], other["seat"]) == (False, 0, 1)
        seen.add(one["id"])
        openers.append(one["players"][one["waiting_for"][0]]["name"])
        anna.act(one, RESIGN)
    assert openers == ["Bo", "Anna", "Bo"]


def test_a_game_that_the_second_seat_opens_has_a_record_and_a_review(anna, bo, played):
    view = bo.post(f"/api/games/{played['id']}/rematch").json()
    anna.act(anna.view(bo.act(view, PASS)), RESIGN)
    record = anna.get(f"/api/games/{view['id']}/gcg").content
    for reply in (
        anna.get(f"/api/games/{view['id']}/review"),
        anna.post("/api/records/review", content=record),
    ):
        (turn,) = reply.json()["turns"]
        assert (turn["seat"], sorted(turn["rack"])) == (1, sorted(view["rack"]))


def test_against_the_computer_the_same_seat_opens_a_rematch(anna):
    over = anna.act(anna.create("ordkamp", HERE, computer()), RESIGN)
    assert anna.post(f"/api/games/{over['id']}/rematch").json()["events"] == []


def with_a_head_start(player, game="ordkamp"):
    seats, options = [here("Anna"), INVITE], {"hints": True} if game == "ordkamp" else {}
    body = {"game": game, "seats": seats, "options": options, "head_start": True}
    return player.post("/api/games", json=body)


def test_with_a_head_start_the_inviter_makes_one_move_before_the_guest_comes(anna, bo):
    view = with_a_head_start(anna).json()
    assert (view["status"], len(view["rack"])) == ("waiting", 7)
    assert refusal(anna.submit(view, RESIGN)) == (409, "not_started")
    view = anna.act(view, next_action(anna, view))
    assert refusal(anna.submit(view, PASS)) == (409, "not_your_turn")
    assert refusal(anna.put(f"/api/games/{view['id']}/options", json={})) == (409, "table_started")
    assert "rack" not in bo.get(f"/api/invites/{view['invite']}").json()["view"]
    joined = bo.join(view, "Bo")
    assert (joined["status"], joined["waiting_for"]) == ("playing", [1])
    assert (joined["board"], len(joined["rack"])) == (view["board"], 7)
    assert refusal(with_a_head_start(anna, "backword")) == (422, "no_head_start")


def test_the_time_before_a_guest_comes_counts_against_nobody(server, anna, bo):
    view = anna.act(with_a_head_start(anna).json(), PASS)
    age(server, view["id"], 20 * DAYS)
    drop = f"/api/games/{view['id']}/seats/1/drop"
    assert refusal(anna.post(drop)) == (409, "too_early_to_drop")
    bo.join(view, "Bo")
    assert anna.view(view)["players"][1]["drop_in"] > 13 * DAYS


def test_a_games_own_address_invites_only_while_a_seat_is_free(anna, bo, new_browser):
    view = anna.create("ordkamp", here("Anna"), INVITE)
    assert bo.get(f"/api/invites/{view['id']}").json()["players"][0]["name"] == "Anna"
    for _ in range(2):
        assert bo.join({"invite": view["id"]}, "Bo")["seat"] == 1
    assert refusal(new_browser().get(f"/api/invites/{view['id']}")) == (404, "unknown_invite")


def test_the_inbox_follows_the_turns_against_people_on_every_device(anna, bo, new_browser):
    phone = new_browser()
    phone.create("ordkamp", HERE, computer())
    assert not phone.get("/api/me").json()["has_company"]
    with phone.socket("/api/me/live") as inbox:
        assert pushed(inbox)["count"] == 0
        first, second = game_between(anna, bo), game_between(anna, bo)
        anna.link(phone)
        turns = pushed(inbox, lambda sent: sent["count"] == 2)["turns"]
        assert [turn["id"] for turn in turns] == [first["id"], second["id"]]
        anna.act(first, PASS)
        pushed(inbox, lambda sent: sent["count"] == 1)
        bo.act(bo.view(first), PASS)
        pushed(inbox, lambda sent: sent["count"] == 2)
    assert phone.get("/api/me").json()["has_company"]


def test_a_listed_game_has_its_last_move_and_the_time_left(anna, bo, played):
    view = game_between(anna, bo, hints=True)
    (turn,) = anna.act(view, next_action(anna, view))["events"]
    (listed,) = bo.get("/api/games?over=false").json()["games"]
    word = turn["words"][0]["word"] if turn["type"] == "play" else ""
    expected = {"seat": 0, "kind": turn["type"], "word": word, "score": turn.get("score", 0)}
    assert listed["last_move"] == expected
    assert 13 * DAYS < listed["players"][1]["drop_in"] <= 14 * DAYS
    (listed,) = bo.get("/api/games?over=true").json()["games"]
    assert (listed["id"], listed["players"][1]["drop_in"]) == (played["id"], None)
