"""A shared screen: a browser that shows a table, and has no seat."""

import json
from random import Random

import pytest
from websockets import ConnectionClosedError

from ordspil.tables.screens import MAX_SCREENS
from tests.support.api import HERE, INVITE, challenge, computer, game_between, here, pushed, refusal
from tests.support.autoplay import play_to_the_end
from tests.support.backword import WAIT
from tests.support.bots import next_action


@pytest.fixture
def tv(new_browser):
    return new_browser()


def create(tv, *seats, game="backword", **fields):
    return tv.post("/api/games", json={"game": game, "seats": seats, "screen": True, **fields})


def host(tv, *seats):
    return create(tv, *seats).raise_for_status().json()


def show(tv, view):
    return tv.post("/api/join", json={"invite": view["screen_code"], "screen": True})


def path(view, tail=""):
    return f"/api/games/{view['id']}{tail}"


def test_a_screen_makes_a_table_and_starts_it(tv, anna, bo):
    table = host(tv, INVITE, INVITE, INVITE, INVITE)
    assert (table["screen"], table["seat"], table["seats"], table["host"]) == (True, None, [], True)
    assert tv.get(path(table, "/qr")).status_code == 200
    assert anna.join(table, "Anna")["host"]
    bo.join(table, "Bo")
    tv.post(path(table, "/seats"), json=computer()).raise_for_status()
    started = tv.post(path(table, "/start")).json()
    assert [each["kind"] for each in started["players"]] == ["person", "person", "computer"]
    assert (started["status"], started["own_word"], "hand" in started) == ("playing", None, False)


def test_the_same_key_gives_a_screen_the_same_table(tv):
    tv.get("/api/me")
    assert len({create(tv, INVITE, INVITE, key="k").json()["id"] for _ in range(2)}) == 1


def test_a_table_that_a_screen_cannot_have_is_refused(tv, anna, bo):
    assert refusal(create(tv, INVITE, INVITE, game="ordkamp")) == (422, "no_shared_screen")
    assert refusal(create(tv, HERE, INVITE)) == (422, "seat_at_screen")
    assert refusal(create(tv, computer(), computer())) == (422, "no_people")
    table = host(tv, INVITE, computer(), computer())
    assert refusal(tv.post(path(table, "/start"))) == (422, "no_people")
    assert refusal(tv.post(path(table, "/seats"), json=HERE)) == (422, "seat_at_screen")

    game_between(anna, bo)
    assert refusal(create(anna, INVITE, challenge(anna.opponents()["Bo"])))[1] == "seat_at_screen"
    ordkamp = anna.create("ordkamp", HERE, INVITE)
    assert ordkamp["screen_code"] is None
    assert refusal(show(tv, {"screen_code": ordkamp["invite"]})) == (422, "no_shared_screen")
    assert refusal(show(anna, anna.create("backword", HERE, INVITE))) == (422, "seat_at_screen")


def test_a_screen_that_joins_may_start_but_does_not_run_the_lobby(tv, anna, bo):
    table = anna.create("backword", HERE, INVITE, INVITE)
    bo.join(table, "Bo")
    assert not show(tv, table).json()["host"]
    assert refusal(tv.delete(path(table, "/seats/1"))) == (403, "not_host")
    assert tv.post(path(table, "/start")).json()["status"] == "playing"


def test_a_table_takes_only_so_many_screens(anna, new_browser):
    table = anna.create("backword", HERE, INVITE)
    for _ in range(MAX_SCREENS):
        tv = new_browser()
        assert [show(tv, table).status_code for _ in range(2)] == [200, 200]
    assert refusal(show(new_browser(), table)) == (409, "too_many_screens")


def test_the_phones_are_told_that_a_screen_is_there_and_go_on_without_it(tv, anna, bo):
    game = game_between(anna, bo, game="backword")
    with anna.live(game) as phone:
        assert not pushed(phone)["screen_present"]
        show(tv, game).raise_for_status()
        with tv.live(game) as socket:
            pushed(phone, lambda view: view["screen_present"])
            pushed(socket, lambda view: [each["away"] for each in view["players"]] == [False, True])
            assert tv.delete(path(game)).status_code == 204
            pushed(phone, lambda view: not view["screen_present"])
    assert refusal(tv.get(path(game))) == (404, "no_such_game")
    assert anna.view(game)["status"] == "playing"


def test_a_screen_follows_a_rematch_and_is_in_nobodys_records(tv, anna, bo, new_browser):
    table = host(tv, INVITE, INVITE)
    anna.join(table, "Anna")
    play_to_the_end(bo.join(table, "Bo"), anna, bo)
    assert refusal(show(new_browser(), table)) == (409, "game_over")
    rematch = anna.post(path(table, "/rematch")).json()
    assert tv.view(table)["rematch"] == tv.post(path(table, "/rematch")).json()["id"]
    assert tv.view(rematch)["screen"]
    assert show(new_browser(), rematch).json()["id"] == rematch["id"]

    assert (tv.game_ids(), tv.opponents(), list(anna.opponents())) == (set(), {}, ["Bo"])
    assert tv.get("/api/statistics").json() == new_browser().get("/api/statistics").json()
    assert tv.get("/api/me/inbox").json()["count"] == 0


def test_a_lobby_lasts_as_long_as_a_person_or_the_screen_that_made_it(tv, anna, bo):
    table = host(tv, INVITE, INVITE, INVITE)
    anna.join(table, "Anna")
    anna.delete(path(table))
    assert bo.join(table, "Bo")["host"]
    assert tv.delete(path(table, "/seats/0")).json()["players"][0]["kind"] == "open"
    tv.delete(path(table))
    assert refusal(anna.get(f"/api/invites/{table['invite']}")) == (404, "unknown_invite")


def test_deleting_ones_data_takes_ones_screens_and_their_empty_lobbies(tv, anna, bo):
    game, empty = game_between(anna, bo, game="backword"), host(tv, INVITE, INVITE)
    show(tv, game).raise_for_status()
    cookies = dict(tv.cookies)
    assert tv.delete("/api/me").status_code == 204
    tv.cookies = cookies
    assert refusal(tv.get(path(game))) == (404, "no_such_game")
    assert refusal(anna.get(f"/api/invites/{empty['invite']}")) == (404, "unknown_invite")
    assert anna.view(game)["status"] == "playing"


def test_a_screen_that_is_linked_to_a_player_is_refused_all_that_takes_their_seat(tv, anna, bo):
    tv.link(anna)
    game = game_between(anna, bo, game="backword")
    shown = show(tv, game).json()
    assert (shown["seats"], shown["players"][0]["here"]) == ([], False)
    for reply in (
        tv.get(path(game, "/hint")),
        tv.post(path(game, "/preview"), json={"word": "en"}),
        tv.submit(shown, WAIT),
        tv.get(path(game, "/messages")),
        tv.say(game, "Hej"),
        tv.post(path(game, "/seats/1/drop")),
        tv.put(path(game, "/seats/1/invitation")),
        tv.post("/api/join", json={"invite": game["screen_code"], "name": "Tv"}),
    ):
        assert refusal(reply) == (403, "only_a_screen")
    assert refusal(tv.get(path(game), params={"seat": 0})) == (403, "not_your_seat")
    with tv.live(game) as socket:
        pushed(socket)
        tv.delete(path(game))
        with pytest.raises(ConnectionClosedError, match="4404"):
            pushed(socket, lambda view: not view["screen"])
    assert anna.view(game)["hand"] == game["hand"]


def strings_in(sent):
    if isinstance(sent, dict):
        sent = list(sent.values())
    if isinstance(sent, list):
        return [text for each in sent for text in strings_in(each)]
    return [sent] if isinstance(sent, str) else []


def secrets_of(views):
    """The hands, and of each word that is not revealed, every end with a face-down letter."""
    events, word = views[0]["events"], views[0]["word"]
    dealt = max(number for number, event in enumerate(events) if event["type"] == "deal")
    revealed = {event["maker"] for event in events[dealt:] if event["type"] == "reveal"}
    secrets = {view["hand"] for view in views}
    for view in views:
        if (laid := view["own_word"]) and view["seat"] not in revealed:
            up = len(word["turned"]) if word and word["maker"] == view["seat"] else 0
            secrets |= {laid[start:] for start in range(len(laid) - up)}
    return secrets


def said_in_the_open(views):
    """What may equal a secret by chance, such as the same word in an earlier round."""
    return {text for event in views[0]["events"] for text in strings_in(event)}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_sent_to_a_screen_holds_a_secret(tv, anna, bo, seed):
    chance = Random(seed)
    phones = [anna, bo]
    if seed:
        giver, taker = (tv, anna) if seed == 1 else (anna, tv)
        giver.link(taker).raise_for_status()
    game = anna.create("backword", here("Anna"), INVITE, computer("hard"))
    bo.join(game, "Bo")
    show(tv, game).raise_for_status()
    with tv.live(game) as socket:
        while (views := [phone.view(game) for phone in phones])[0]["status"] != "over":
            version, seat = views[0]["version"], chance.choice([None, 0, 1, 2])
            query = {} if seat is None else {"seat": seat}
            other_route = chance.choice(
                [
                    tv.build_request("GET", path(game), params=query),
                    tv.build_request("GET", path(game, "/hint"), params=query),
                    tv.build_request("POST", path(game, "/preview"), params=query, json={}),
                    tv.build_request("POST", path(game, f"/seats/{seat or 0}/reclaim")),
                    tv.build_request("GET", f"/api/invites/{game['invite']}"),
                    tv.build_request("GET", "/api/games"),
                ]
            )
            shown = pushed(socket, lambda view, version=version: view["version"] == version)
            sent = [shown, tv.send(other_route).json()]
            assert '"hand"' not in json.dumps(sent)
            assert (shown["own_word"], shown["events"]) == (None, views[1]["events"])
            assert secrets_of(views) & set(strings_in(sent)) <= said_in_the_open(views)
            if shown["phase"] == "guessing":
                word = shown["word"]
                turns = [e for e in shown["events"] if e["type"] == "turn"]
                assert word["turned"] == turns[-1]["turned"]
                assert len(word["turned"]) < word["length"]

            seat = chance.choice([seat for seat in views[0]["waiting_for"] if seat < len(phones)])
            phones[seat].act(views[seat], next_action(views[seat], chance))
