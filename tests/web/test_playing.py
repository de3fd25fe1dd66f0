"""Ordkamp through the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import HERE, INVITE, PASS, Player, computer, pushed, refusal
from tests.support.ordkamp import across
from tests.support.rigging import age, rig

HUSET = {"type": "play", "tiles": across(7, 5, "HUSET")}


def with_racks(server, player, view, *racks):
    def deal(events):
        _rules, dealt, *_ = events
        dealt["racks"] = racks

    return player.view({"id": rig(server, view["id"], deal)})


@pytest.fixture
def game(server, anna):
    return with_racks(server, anna, anna.create("ordkamp", HERE, computer()), "HUSET?X", "AEINRST")


@pytest.fixture
def friends(anna, bo):
    """The two views of a game between friends."""
    guest = bo.join(anna.create("ordkamp", HERE, INVITE), "Bo")
    return anna.view(guest), guest


def test_a_new_game_has_a_board_a_rack_and_a_cookie_that_scripts_cannot_read(anna):
    reply = anna.post("/api/games", json={"game": "ordkamp", "seats": [HERE, computer()]})
    view = reply.json()
    assert reply.status_code == 201
    assert (view["status"], view["seat"], view["waiting_for"]) == ("playing", 0, [0])
    assert view["board"] == ["." * 15] * 15
    assert (len(view["rack"]), view["bag"], sum(view["unseen"].values())) == (7, 86, 93)
    assert reply.headers["set-cookie"].endswith("Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax")


def test_the_cookie_is_first_set_by_a_game_and_then_renewed_on_use(anna):
    assert "set-cookie" not in anna.get("/api/games").headers
    anna.create("ordkamp", HERE, computer())
    assert "Max-Age=34560000" in anna.get("/api/games").headers["set-cookie"]


def test_the_computer_answers_within_the_reply(anna, game):
    view = anna.act(game, HUSET)
    assert view["players"][0]["score"] == 15
    assert [event["seat"] for event in view["events"]] == [0, 1]
    assert (view["to_move"], view["step"]) == (0, game["step"] + 2)
    assert view["version"] > game["version"]


def test_mester_answers_by_a_push(anna):
    game = anna.create("ordkamp", HERE, computer("master"))
    with anna.live(game) as socket:
        assert anna.act(game, PASS)["waiting_for"] == [1]
        assert pushed(socket, lambda view: len(view["events"]) == 2)["waiting_for"] == [0]


@pytest.mark.slow
def test_mesters_turn_that_a_crash_cut_off_is_made_once(own_server):
    with Player(own_server) as player:
        game = player.act(player.create("ordkamp", HERE, computer("master")), PASS)
        own_server.kill()
        own_server.start()
        with player.live(game) as socket:
            view = pushed(socket, lambda view: view["waiting_for"] == [0])
        assert [event["seat"] for event in view["events"]] == [0, 1]
        assert view["rack"] == game["rack"]


@pytest.mark.parametrize("word", ["hUSET", "HuSET", "HUSEt"])
def test_a_preview_gives_the_points_that_are_booked_wherever_the_blank_stands(anna, game, word):
    tiles = across(7, 5, word)
    preview = anna.post(f"/api/games/{game['id']}/preview", json={"tiles": tiles}).json()
    assert (preview["legal"], preview["words"]) == (True, ["HUSET"])
    assert (
        anna.act(game, {"type": "play", "tiles": tiles})["events"][0]["score"] == preview["score"]
    )


def test_a_preview_says_why_a_move_is_not_accepted(anna, game):
    preview = anna.post(f"/api/games/{game['id']}/preview", json={"tiles": across(7, 7, "XH")})
    assert preview.json() == {
        "legal": False,
        "score": 0,
        "words": [],
        "reason": "not_a_word",
        "message": "XH står ikke i ordlisten.",
        "details": {"words": ["XH"], "why_not": {}},
    }


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"type": "play", "tiles": across(7, 7, "XH")}, "not_a_word"),
        ({"type": "play", "tiles": across(7, 7, "ØL")}, "not_on_rack"),
        ({"type": "play", "tiles": across(7, 10**30, "SE")}, "off_the_board"),
        ({"type": "play", "tiles": across(7, 7, "S?")}, "not_a_letter"),
        ({"type": "play", "tiles": []}, "no_tiles"),
        ({"type": "play", "tiles": [[7, "7", "S"]]}, "malformed_request"),
        ({"type": "play"}, "malformed_request"),
        ({"type": "exchange", "letters": "XX"}, "not_on_rack"),
        ({"type": "dance"}, "malformed_request"),
        ({}, "malformed_request"),
    ],
)
def test_a_refusal_names_its_cause_changes_nothing_and_keeps_the_key(anna, game, action, reason):
    assert refusal(anna.submit(game, action, key="a")) == (422, reason)
    assert anna.view(game)["version"] == game["version"]
    assert anna.submit(game, HUSET, key="a").is_success


def test_the_same_key_has_no_second_effect(anna, game):
    first = anna.act(game, HUSET, key="a")
    again = anna.act(game, HUSET, key="a")
    assert (again["version"], again["events"]) == (first["version"], first["events"])
    assert refusal(anna.submit(first, PASS, key="a")) == (409, "key_reused")


def test_a_double_click_spends_one_turn_although_the_computer_answers_at_once(anna, game):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda _: anna.submit(game, PASS), range(4)))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert len(anna.view(game)["events"]) == 2


def test_a_whole_game_of_hints_ends_and_is_listed(anna):
    view = anna.create("ordkamp", HERE, computer("medium"))
    while view["status"] == "playing":
        hint = anna.get(f"/api/games/{view['id']}/hint")
        view = anna.act(
            view, {"type": "play", "tiles": hint.json()["tiles"]} if hint.is_success else PASS
        )
    assert refusal(anna.submit(view, PASS)) == (409, "game_over")
    (listed,) = anna.get("/api/games").json()["games"]
    own_plays = [e for e in view["events"] if e["type"] == "play" and e["seat"] == 0]
    assert (listed["status"], listed["winners"]) == ("over", view["winners"])
    assert (listed["best_word"], view["events"][-1]["tips"]) == (None, [len(own_plays), 0])


def test_a_rematch_is_one_fresh_game_for_both(anna, bo, friends):
    view = anna.act(friends[0], PASS)
    assert refusal(anna.post(f"/api/games/{view['id']}/rematch")) == (409, "not_over")
    anna.act(view, {"type": "resign"})
    one, other = (player.post(f"/api/games/{view['id']}/rematch").json() for player in (anna, bo))
    assert one["id"] == other["id"] == bo.view(view)["rematch"] != view["id"]
    assert (other["seat"], other["wordless"], other["events"]) == (1, 0, [])


def test_a_browser_with_no_seat_cannot_tell_that_a_game_exists(bo, game):
    path = f"/api/games/{game['id']}"
    replies = [
        bo.get(path),
        bo.get(f"{path}/hint"),
        bo.post(f"{path}/preview", json={"tiles": []}),
        bo.submit(game, PASS),
        bo.post(f"{path}/rematch"),
        bo.delete(path),
        bo.get("/api/games/%00"),
    ]
    assert {refusal(reply) for reply in replies} == {(404, "no_such_game")}
    assert bo.get("/api/games").json()["games"] == []


def test_a_seat_cannot_speak_or_look_for_another(anna, friends):
    view = friends[0]
    assert refusal(anna.get(f"/api/games/{view['id']}?seat=1")) == (403, "not_your_seat")
    assert refusal(anna.submit(view, {"type": "resign"}, seat=1)) == (403, "not_your_seat")


def test_no_reply_or_push_depends_on_the_opponents_tiles(server, anna, bo):
    def seen_by_bo(secret_rack, returned):
        lobby = anna.create("ordkamp", HERE, INVITE)
        view = with_racks(server, anna, bo.join(lobby, "Bo"), secret_rack, "DDDEEEG")
        with bo.live(view) as socket:
            anna.act(view, {"type": "exchange", "letters": returned})
            seen = [pushed(socket, lambda view: view["events"]), bo.view(view)]
        seen.append(bo.get("/api/games").json()["games"][0])
        for item in seen:
            for incidental in ("id", "created", "updated"):
                item.pop(incidental, None)
            for player in item["players"]:
                player.pop("drop_in", None)
        return seen

    assert seen_by_bo("XZCÆØÅ?", "XZ") == seen_by_bo("AAAIIIN", "AI")


def test_a_shared_screen_sees_a_rack_only_when_it_names_a_seat(anna):
    view = anna.create("ordkamp", HERE, HERE)
    assert (view["seat"], view["seats"], "rack" in view) == (None, [0, 1], False)
    assert sum(view["unseen"].values()) == 100
    assert refusal(anna.submit(view, PASS)) == (422, "seat_needed")
    assert anna.act(view, PASS, seat=0)["rack"] == anna.view(view, seat=0)["rack"]


def test_tip_is_off_between_friends_unless_the_creator_allows_it(anna, bo, friends):
    assert refusal(anna.get(f"/api/games/{friends[0]['id']}/hint")) == (403, "hints_off")
    lobby = anna.create("ordkamp", HERE, INVITE, hints=True)
    assert bo.get(f"/api/invites/{lobby['invite']}").json()["options"]["hints"] is True


def test_a_game_can_be_claimed_after_14_days_and_no_sooner(server, anna, bo, friends):
    view = friends[0]
    claim = f"/api/games/{view['id']}/seats/0/drop"
    age(server, view["id"], 14 * 86400 - 600)
    assert refusal(bo.post(claim)) == (409, "too_early_to_drop")
    age(server, view["id"], 600)
    assert refusal(anna.post(f"/api/games/{view['id']}/seats/1/drop")) == (409, "too_early_to_drop")
    claimed = bo.post(claim).json()
    assert (claimed["winners"], claimed["events"][-1]["cause"]) == ([1], "abandoned")


def test_two_tabs_follow_one_seat_and_closing_one_leaves_the_player_present(anna, bo, friends):
    def annas_absence(view):
        return view["players"][0]["away"]

    view = friends[0]
    with bo.live(view) as watching:
        assert annas_absence(pushed(watching))
        with anna.live(view) as first:
            with anna.live(view) as second:
                pushed(watching, lambda view: not annas_absence(view))
                anna.act(view, PASS)
                for tab in (first, second):
                    assert pushed(tab, lambda view: view["events"])["rack"] == view["rack"]
            bo.act(bo.view(view), PASS)
            assert not annas_absence(pushed(watching, lambda view: len(view["events"]) == 2))
        assert annas_absence(pushed(watching, annas_absence))
