"""One player on several devices: links, the recovery code, removing a device, deleting it all."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from hashlib import sha256

import pytest
from websockets import ConnectionClosed

from ordspil.web.http.quotas import WRONG_CODES
from tests.support.api import (
    HERE,
    INVITE,
    PASS,
    RESIGN,
    Player,
    challenge,
    computer,
    game_between,
    here,
    pushed,
    refusal,
)
from tests.support.forked import ForkedServer
from tests.support.puzzles import best_tries, clear_of_midnight
from tests.support.waiting import eventually

UNKNOWN = (404, "unknown_code")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


@pytest.fixture
def phone(new_browser):
    return new_browser(headers={"User-Agent": IPHONE})


def me(player):
    return player.get("/api/me").json()


def own_id(player):
    return next(device["id"] for device in me(player)["devices"] if device["current"])


def use(player, code):
    return player.post("/api/me/devices", json={"code": code})


def dump(server):
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database:
        return "\n".join(line for line in database.iterdump() if '"signals"' not in line)


def wait_until_closed(socket):
    with pytest.raises(ConnectionClosed) as closed:
        pushed(socket, lambda _: False)
    return closed.value.rcvd.code


def test_a_new_browser_is_a_player_with_one_device_and_nothing_stored(anna):
    new = me(anna)
    assert (new["name"], new["stored"], len(new["devices"])) == (None, False, 1)
    assert me(anna) == new


def test_linked_browsers_have_one_list_one_name_and_one_set_of_settings(anna, phone):
    games = [anna.create("ordkamp", here("Anna"), computer())]
    games.append(phone.create("backword", here("Telefon"), computer()))
    anna.patch("/api/me", json={"settings": {"level": "hard"}})
    phone.patch("/api/me", json={"settings": {"level": "easy", "board": "random"}})
    linked = anna.link(phone).json()
    assert (linked["name"], linked["settings"]) == ("Anna", {"level": "hard", "board": "random"})
    assert [(d["label"], d["current"]) for d in linked["devices"]] == [
        ("", False),
        ("Safari, iPhone", True),
    ]
    games.append(phone.act(phone.create("ordkamp", HERE, computer()), RESIGN))
    assert anna.game_ids() == phone.game_ids() == {game["id"] for game in games}
    assert anna.get("/api/statistics").json()["ordkamp"]["played"] == 1
    assert phone.act(games[0], PASS)["rack"] == anna.view(games[0])["rack"]
    phone.patch("/api/me", json={"name": " Åse ", "settings": {"board": None}})
    assert (me(anna)["name"], me(anna)["settings"]) == ("Åse", {"level": "hard"})


def test_a_device_brings_along_the_devices_that_it_was_linked_to(anna, bo, phone):
    game = bo.create("ordkamp", HERE, computer())
    bo.link(phone)
    anna.link(phone)
    assert anna.game_ids() == {game["id"]}
    assert [len(me(each)["devices"]) for each in (anna, bo, phone)] == [3, 3, 3]


def test_the_preview_says_what_would_be_joined_and_joins_nothing(anna, phone):
    clear_of_midnight(anna)
    puzzle = anna.get("/api/puzzle").json()
    anna.post("/api/puzzle/tries", json={"day": puzzle["day"], "tiles": best_tries(puzzle)[0]})
    anna.create("ordkamp", here("Anna"), computer())
    body = {"code": anna.post("/api/me/links").json()["code"]}
    assert phone.post("/api/me/devices/preview", json=body).json() == {
        "theirs": {"name": "Anna", "games": 1, "streak": 1},
        "ours": {"name": None, "games": 0, "streak": 0},
        "already_linked": False,
    }
    assert phone.game_ids() == set()
    use(phone, body["code"])
    assert phone.post("/api/me/devices/preview", json=body).json()["already_linked"]
    assert phone.get("/api/puzzle").json()["streak"] == 1


@pytest.mark.parametrize(
    "as_typed",
    [
        lambda link: link["code"].lower().replace("-", " ").replace("0", "o").replace("1", "l"),
        lambda link: f"Se her: {link['url']}?fra=sms ",
    ],
)
def test_a_code_may_be_typed_loosely_or_pasted_as_a_link(anna, phone, as_typed):
    assert len(use(phone, as_typed(anna.post("/api/me/links").json())).json()["devices"]) == 2


def test_a_link_works_for_one_device_which_may_send_it_again(anna, bo, phone):
    code = anna.post("/api/me/links").json()["code"]
    assert use(anna, code).is_success  # On the device that made it, it is not used up.
    assert use(phone, code).json() == use(phone, code).json()
    assert refusal(use(bo, code)) == refusal(use(bo, "")) == UNKNOWN


def test_of_many_browsers_that_use_a_link_at_once_one_gets_in(anna, new_browser):
    code = anna.post("/api/me/links").json()["code"]
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda each: use(each, code), [new_browser() for _ in range(6)])
        assert sorted(reply.status_code for reply in replies) == [200] + [404] * 5


def test_opponents_are_linked_only_once_their_game_is_over(anna, bo):
    game = game_between(anna, bo)
    code = anna.post("/api/me/links").json()["code"]
    for path in ("/api/me/devices/preview", "/api/me/devices"):
        assert refusal(bo.post(path, json={"code": code})) == (409, "playing_each_other")
    assert (bo.view(game)["seats"], len(me(anna)["devices"])) == ([1], 1)
    anna.act(game, RESIGN)
    challenged = anna.create("ordkamp", HERE, challenge(anna.opponents()["Bo"]))
    assert refusal(use(bo, code)) == refusal(bo.link(anna)) == (409, "playing_each_other")
    anna.delete(f"/api/games/{challenged['id']}")
    assert use(bo, code).is_success
    assert (bo.get("/api/games").json()["total"], bo.opponents()) == (1, {})


def test_a_recovery_code_works_for_any_browser_until_the_next_is_made(server, anna, new_browser):
    game = anna.create("ordkamp", here("Anna"), computer())
    old = anna.post("/api/me/recovery").json()["code"]
    for browser in (new_browser(), new_browser(headers={"Host": "192.168.1.77:8000"})):
        assert use(browser, old).json()["has_recovery_code"]
        assert browser.view(game)["rack"] == game["rack"]
    new = anna.post("/api/me/recovery").json()["code"]
    assert refusal(use(new_browser(), old)) == UNKNOWN
    assert use(new_browser(), new).json()["name"] == "Anna"
    assert new.replace("-", "") not in dump(server).replace("-", "")


@pytest.mark.slow
def test_wrong_codes_are_limited(tmp_path):
    with ForkedServer(tmp_path, rate_limits=True) as server, Player(server) as guesser:
        statuses = [use(guesser, f"{n:012}").status_code for n in range(WRONG_CODES.burst + 10)]
    assert (statuses[0], statuses[-1]) == (404, 429)


def test_a_removed_device_has_nothing_even_if_the_games_began_there(anna, bo, phone, new_browser):
    game = game_between(anna, bo)
    anna.link(phone)
    spare = anna.post("/api/me/links").json()["code"]
    transfer = anna.post("/api/transfers").json()["code"]
    removed, old_cookie = own_id(anna), dict(anna.cookies)
    with anna.live(game) as table, anna.socket("/api/me/live") as inbox, phone.live(game) as kept:
        for socket in (table, inbox, kept):
            pushed(socket)
        for _ in range(2):
            assert phone.delete(f"/api/me/devices/{removed}").status_code == 204
        phone.act(game, PASS)
        assert wait_until_closed(table) == wait_until_closed(inbox) == 4404
        pushed(kept, lambda view: view["events"])
    assert refusal(anna.get(f"/api/games/{game['id']}")) == (404, "no_such_game")
    assert refusal(use(anna, spare)) == UNKNOWN
    assert anna.post("/api/transfers/redeem", json={"code": transfer}).status_code == 404
    assert new_browser(cookies=old_cookie).delete("/api/me").status_code == 204
    own = anna.create("ordkamp", HERE, computer())
    assert (anna.game_ids(), phone.game_ids()) == ({own["id"]}, {game["id"]})
    assert len(me(phone)["devices"]) == 1


def test_nobody_removes_anothers_device(anna, bo):
    assert refusal(bo.delete(f"/api/me/devices/{own_id(anna)}")) == (404, "no_such_device")


def test_deleting_everything_leaves_no_trace_on_any_device(own_server):
    with Player(own_server) as anna, Player(own_server) as phone, Player(own_server) as bo:
        game = game_between(anna, bo, ("Annabella", "Bo"))
        anna.link(phone)
        finished = phone.act(phone.create("ordkamp", here("Annabella"), computer()), RESIGN)
        phone.say(game, "Hemmelig besked")
        bo.say(game, "Hej")
        challenged = bo.create("backword", HERE, challenge(bo.opponents()["Annabella"]))
        bo.put(f"/api/opponents/{bo.opponents()['Annabella']['id']}/block")
        puzzle = phone.get("/api/puzzle").json()
        phone.post("/api/puzzle/tries", json={"day": puzzle["day"], "tiles": best_tries(puzzle)[1]})
        recovery = anna.post("/api/me/recovery").json()["code"]
        ids = [sha256(each.cookies["ordspil"].encode()).hexdigest()[:32] for each in (anna, phone)]
        assert all(each in dump(own_server) for each in (*ids, "Annabella", "Hemmelig"))

        with anna.live(finished) as socket:
            pushed(socket)
            assert phone.delete("/api/me").status_code == 204
            assert wait_until_closed(socket) == 4404
        assert (anna.game_ids(), me(anna)["name"], me(anna)["stored"]) == (set(), None, False)
        assert refusal(use(anna, recovery)) == UNKNOWN
        assert (bo.view(game)["winners"], bo.heard(game), bo.opponents()) == ([1], [(1, "Hej")], {})
        assert bo.view(challenged)["players"][1]["declined"]
        eventually(lambda: not any(each in dump(own_server) for each in ids))  # Presence is late.
        assert not any(each in dump(own_server) for each in ("Annabella", "Hemmelig"))


def test_a_lost_reply_costs_a_new_browser_neither_its_seat_nor_a_second_game(anna, bo, phone):
    lobby = anna.create("ordkamp", here("Anna"), INVITE)
    bo.get(f"/api/invites/{lobby['invite']}")
    before_the_reply = dict(bo.cookies)
    assert bo.join(lobby, "Bo")["seat"] == bo.join(lobby, "Bo")["seat"] == 1
    assert dict(bo.cookies) == before_the_reply != {}

    me(phone)
    body = {"game": "ordkamp", "seats": [HERE, computer()], "key": "once"}
    with ThreadPoolExecutor(4) as pool:
        made = set(pool.map(lambda _: phone.post("/api/games", json=body).json()["id"], range(4)))
    assert phone.game_ids() == made
    assert len(made) == 1
    assert bo.post("/api/games", json=body).json()["id"] not in made


def test_settings_are_limited(anna):
    for first in (0, 40):
        reply = anna.patch("/api/me", json={"settings": {f"s{first + n}": "" for n in range(40)}})
    assert refusal(reply) == (422, "too_many_settings")
    assert len(me(anna)["settings"]) == 40
