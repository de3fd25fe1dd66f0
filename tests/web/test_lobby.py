import pytest

from tests.support.api import HERE, INVITE, PASS, Player, computer, pushed, refusal

ANNA = {"kind": "here", "name": "Anna"}
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.fixture
def lobby(anna):
    return anna.create("backword", ANNA, INVITE, INVITE)


def names(view):
    return [player["name"] for player in view["players"]]


def joining(player, view, name):
    return player.post("/api/join", json={"invite": view["invite"], "name": name})


def test_a_game_starts_when_its_last_seat_is_taken(anna, bo):
    lobby = anna.create("ordkamp", ANNA, INVITE)
    assert (lobby["status"], lobby["rack"]) == ("waiting", "")
    assert lobby["invite_url"].endswith(f"/deltag/{lobby['invite']}")
    assert anna.get(f"/api/games/{lobby['id']}/qr").text.startswith("<svg")
    assert refusal(anna.submit(lobby, PASS)) == (409, "not_started")
    with anna.live(lobby) as socket:
        joined = bo.join(lobby, "  Bo ")
        assert names(pushed(socket, lambda view: view["status"] == "playing")) == ["Anna", "Bo"]
    assert (joined["seat"], joined["invite"], len(joined["rack"])) == (1, None, 7)


def test_a_code_may_be_typed_in_any_case_and_grouping(bo, lobby):
    code = lobby["invite"].lower()
    assert joining(bo, {"invite": f" {code[:4]}-{code[4:]} "}, "Bo").is_success


def test_joining_twice_takes_one_seat(bo, lobby):
    bo.join(lobby, "Bo")
    assert names(bo.join(lobby, "Bo")) == ["Anna", "Bo", ""]


def test_a_wrong_code_and_a_started_table_are_told_apart(server, anna, bo, lobby):
    assert refusal(joining(bo, {"invite": "BBBBBBBB"}, "Bo")) == (404, "unknown_invite")
    bo.join(lobby, "Bo")
    anna.post(f"/api/games/{lobby['id']}/start").raise_for_status()
    with Player(server) as late:
        assert refusal(joining(late, lobby, "Ida")) == (409, "table_started")
        assert not late.cookies


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty_name"),
        (" \u200b\u3164", "empty_name"),
        ("x" * 31, "name_too_long"),
        ("aNNa", "name_taken"),
        ("Anna\u3164", "name_taken"),
        ("An\u200cna\ufe0f", "name_taken"),
        ("Bo\0", "unprintable_name"),
        ("Bo\u202e", "unprintable_name"),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(anna, bo, lobby, name, reason):
    assert refusal(joining(bo, lobby, name)) == (422, reason)
    assert anna.view(lobby)["version"] == lobby["version"]


@pytest.mark.parametrize(
    "name", ["<b>Åse</b>", "Bo'); DROP TABLE games;--", "👩‍👧", "李", "علی\u200cرضا", SCOTLAND]
)
def test_a_name_is_kept_as_text(bo, lobby, name):
    assert names(bo.join(lobby, name))[1] == name


@pytest.mark.parametrize(
    ("game", "seats", "options", "reason"),
    [
        ("ordkamp", [HERE], {}, "wrong_seat_count"),
        ("backword", [HERE] * 6, {}, "wrong_seat_count"),
        ("ordkamp", [computer(), computer()], {}, "no_seat_here"),
        ("backword", [HERE, computer("master")], {}, "unknown_level"),
        ("ordkamp", [HERE, computer()], {"colour": "red"}, "malformed_request"),
        ("skak", [HERE, HERE], {}, "malformed_request"),
    ],
)
def test_an_impossible_table_is_refused(anna, game, seats, options, reason):
    reply = anna.post("/api/games", json={"game": game, "seats": seats, "options": options})
    assert refusal(reply) == (422, reason)


def test_the_host_cannot_start_alone(anna, lobby):
    assert refusal(anna.post(f"/api/games/{lobby['id']}/start")) == (422, "wrong_seat_count")


def test_the_youngest_stays_the_same_player_when_open_seats_close_up(anna):
    lobby = anna.create("backword", HERE, INVITE, computer(), youngest=2)
    started = anna.post(f"/api/games/{lobby['id']}/start").json()
    assert (len(started["players"]), started["options"]["youngest"]) == (2, 1)


def test_the_host_changes_seats_and_options(anna, bo, lobby):
    path = f"/api/games/{lobby['id']}"
    bo.join(lobby, "Bo")
    anna.put(f"{path}/options", json={"hand_size": 10}).raise_for_status()
    anna.post(f"{path}/seats", json=computer()).raise_for_status()
    assert names(anna.delete(f"{path}/seats/1").json()) == ["Anna", "", "", "Computer"]
    assert bo.get(path).status_code == 404
    assert len(anna.post(f"{path}/start").json()["hand"]) == 10
    assert refusal(anna.put(f"{path}/options", json={})) == (409, "table_started")


@pytest.mark.parametrize("removed", [True, False])
def test_a_person_is_marked_youngest_when_the_one_who_was_is_gone(anna, bo, removed):
    lobby = anna.create("backword", computer(), ANNA, INVITE, INVITE, INVITE)
    path = f"/api/games/{lobby['id']}"
    anna.put(f"{path}/options", json={"youngest": bo.join(lobby, "Bo")["seat"]})
    (anna.delete(f"{path}/seats/2") if removed else bo.delete(path)).raise_for_status()
    assert anna.post(f"{path}/seats", json=computer()).json()["options"]["youngest"] == 1


def test_a_guest_can_learn_that_the_host_removed_them(anna, bo, lobby):
    def removed():
        return bo.get(f"/api/invites/{lobby['invite']}").json()["players"][1]["emptied_by_host"]

    bo.join(lobby, "Bo")
    anna.delete(f"/api/games/{lobby['id']}/seats/1")
    assert removed()
    bo.join(lobby, "Bo")
    bo.delete(f"/api/games/{lobby['id']}")
    assert not removed()


def test_a_player_keeps_their_colour_when_open_seats_close_up(anna, bo):
    lobby = anna.create("backword", ANNA, computer(), INVITE, INVITE)
    bo.join(lobby, "Bo")
    anna.delete(f"/api/games/{lobby['id']}/seats/1")
    started = anna.post(f"/api/games/{lobby['id']}/start").json()
    assert [player["colour"] for player in started["players"]] == [0, 2]


def test_a_guest_runs_the_lobby_only_while_the_host_is_away(anna, bo, lobby):
    start = f"/api/games/{lobby['id']}/start"
    bo.join(lobby, "Bo")
    with bo.live(lobby) as socket:
        with anna.live(lobby):
            pushed(socket, lambda view: not view["host"])
            assert refusal(bo.post(start)) == (403, "not_host")
        just_gone = pushed(socket, lambda view: view["players"][0]["away"])
        assert not just_gone["host"]
        assert refusal(bo.post(start)) == (403, "not_host")
        pushed(socket, lambda view: view["host"])
    assert bo.post(start).json()["status"] == "playing"


def test_a_room_outlives_its_creator(server, anna, bo, lobby):
    bo.join(lobby, "Bo")
    assert anna.delete(f"/api/games/{lobby['id']}").status_code == 204
    with Player(server) as ida:
        ida.join(lobby, "Ida")
    assert names(bo.post(f"/api/games/{lobby['id']}/start").json()) == ["Ida", "Bo"]


def test_leaving_a_shared_game_takes_only_ones_own_seat_and_name(anna, bo):
    view = bo.join(anna.create("ordkamp", ANNA, INVITE), "Bo")
    anna.delete(f"/api/games/{view['id']}")
    kept = bo.view(view)
    assert (names(kept), kept["players"][0]["left"], kept["winners"]) == (["", "Bo"], True, [1])
    assert anna.get("/api/games").json()["games"] == []
    assert refusal(bo.post(f"/api/games/{view['id']}/rematch")) == (409, "too_few_for_rematch")


def test_cancelling_an_invitation_forfeits_no_game_that_a_guest_has_just_begun(anna, bo):
    taken, waiting = (anna.create("ordkamp", ANNA, INVITE) for _ in range(2))
    bo.join(taken, "Bo")
    assert refusal(anna.delete(f"/api/games/{taken['id']}?if_alone=true")) == (409, "not_alone")
    assert anna.delete(f"/api/games/{waiting['id']}?if_alone=true").status_code == 204
    assert (anna.game_ids(), bo.view(taken)["status"]) == ({taken["id"]}, "playing")
