"""Less on the wire: only new events, previews over the socket, and compression."""

import gzip
import json
from contextlib import suppress
from random import Random

import pytest

from ordspil.web.http.compression import LARGE_BYTES
from tests.support.api import HERE, PASS, RESIGN, computer, game_between, pushed, refusal
from tests.support.bots import next_action


def answer(socket, **message):
    socket.send(json.dumps({"ask": 7, **message}))
    reply = pushed(socket, lambda message: "ask" in message)
    assert reply["ask"] == 7
    return reply["status"], reply["body"]


def timeless(view):
    return view | {"players": [player | {"drop_in": None} for player in view["players"]]}


def long_game(player):
    view = player.create("backword", HERE, computer(), computer())
    while len(json.dumps(view["events"])) < 4000:
        view = player.act(view, next_action(view, Random(0)))
    return view


def test_a_view_leaves_out_the_events_that_the_client_has(anna):
    view = anna.create("ordkamp", HERE, computer())
    whole = anna.act(view, PASS)
    assert "events_from" not in whole
    for asked, left_out in ((0, 0), (1, 1), (2, 2), (10**30, 2)):
        rest = {"events_from": left_out, "events": whole["events"][left_out:]}
        assert timeless(anna.view(view, events_from=asked)) == timeless(whole) | rest

    path, body = f"/api/games/{view['id']}/actions", {"key": "k", "step": whole["step"]}
    bad = anna.post(path, params={"events_from": -1}, json=body | {"action": PASS})
    assert refusal(bad) == (422, "malformed_request")
    assert anna.view(view)["version"] == whole["version"]
    reply = anna.post(path, params={"events_from": 2}, json=body | {"action": PASS}).json()
    assert reply["events_from"] == 2
    assert whole["events"] + reply["events"] == anna.view(view)["events"]


@pytest.mark.parametrize("game", ["ordkamp", "backword"])
def test_a_socket_sends_each_event_once_through_pings_and_reconnections(anna, bo, game):
    view, heard, chance = game_between(anna, bo, game=game), [], Random(0)

    def hear(socket):
        message = pushed(socket)
        assert message["events_from"] == len(heard)
        heard.extend(message["events"])
        return message["version"]

    def play():
        player = (anna, bo)[view["waiting_for"][0]]
        own = player.view(view)
        return player.act(own, next_action(own, chance))

    for _ in range(3):
        view = play()
        with anna.socket(f"/api/games/{view['id']}/live?events_from={len(heard)}") as socket:
            for _ in range(3):
                socket.send("ping")
                view = play()
                while hear(socket) < view["version"]:
                    pass
                assert heard == anna.view(view)["events"] == bo.view(view)["events"]


def test_a_socket_that_names_no_events_gets_them_all_every_time(anna):
    view = anna.act(anna.create("ordkamp", HERE, computer()), PASS)
    with anna.live(view) as socket:
        assert timeless(pushed(socket)) == timeless(view)
        view = anna.act(view, PASS)
        assert timeless(pushed(socket)) == timeless(view)
        socket.send('{"ask": "for the view"}')
        assert timeless(pushed(socket)) == timeless(view)


@pytest.mark.parametrize("game", ["ordkamp", "backword"])
def test_a_preview_over_the_socket_is_answered_as_over_http(anna, game):
    view = anna.create(game, HERE, HERE)
    while (legal := next_action(anna.view(view, seat=0), Random(0))) == PASS:
        view = anna.create(game, HERE, HERE)  # That rack held no word.
    del legal["type"]
    statuses = []

    def compare(draft, **seat):
        reply = anna.post(f"/api/games/{view['id']}/preview", params=seat, json=draft)
        assert answer(socket, preview=draft, **seat) == (reply.status_code, reply.json())
        statuses.append((reply.status_code, reply.json().get("legal")))

    with anna.live(view) as socket:
        compare(legal, seat=0)
        compare({name: part[:1] for name, part in legal.items()}, seat=0)
        compare({"tiles": 1}, seat=0)
        compare(legal)
        compare(legal, seat=2)
    assert statuses == [(200, True), (200, False), (422, None), (422, None), (403, None)]


def test_a_preview_over_the_socket_is_of_the_game_as_it_stands(anna):
    view = anna.create("ordkamp", HERE, computer())
    with anna.live(view) as socket:
        over = anna.act(view, RESIGN)
        status, body = answer(socket, preview={"tiles": []}, version=over["version"])
    assert (status, body["reason"]) == (409, "game_over")


def test_a_long_games_events_are_compressed_and_the_hand_is_not(anna):
    view = long_game(anna)
    with anna.stream("GET", f"/api/games/{view['id']}") as reply:
        sent = b"".join(reply.iter_raw())
    plain = anna.get(f"/api/games/{view['id']}", headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert (reply.headers["content-encoding"], reply.headers["vary"]) == ("gzip", "Accept-Encoding")
    whole = gzip.decompress(sent)
    assert timeless(json.loads(whole)) == timeless(plain.json())
    assert len(sent) < len(plain.content) / 2
    assert whole.partition(b'"events"')[0] in sent


def test_large_replies_are_compressed_unless_they_hold_a_secret(anna):
    def encoding(reply):
        assert len(reply.raise_for_status().content) > LARGE_BYTES
        return reply.headers.get("content-encoding")

    assert encoding(anna.get("/api/words/letters?query=ser??")) == "gzip"
    assert encoding(anna.get("/openapi.json")) == "gzip"
    # With a short address, the link's QR code is not always large enough.
    assert encoding(anna.post("/api/me/links", headers={"Host": f"{'ord' * 20}.example"})) is None
    new_game = {
        "game": "ordkamp",
        "seats": [{"kind": "here", "name": "Æ" * 30}, {"kind": "invite"}],
    }
    assert encoding(anna.post("/api/games", json=new_game | {"head_start": True})) is None


def test_an_inbox_can_leave_out_the_moves_of_the_game_that_a_page_shows(anna, bo):
    shown, other = game_between(anna, bo), game_between(anna, bo)
    with anna.socket(f"/api/me/live?without={shown['id']}") as inbox:
        assert [turn["id"] for turn in pushed(inbox)["turns"]] == [other["id"]]
        bo.say(shown, "Hej")
        pushed(inbox, lambda sent: sent["unread"] == {shown["id"]: 1})
        # On a busy machine, the signals of the set-up may still be on their way.
        with suppress(TimeoutError):
            while inbox.recv(timeout=0.5):
                pass
        anna.act(shown, PASS)
        with pytest.raises(TimeoutError):
            inbox.recv(timeout=0.5)
        anna.act(other, PASS)
        assert pushed(inbox)["count"] == 0
