"""Bad requests, and requests that come too fast."""

import json
from socket import has_dualstack_ipv6

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ordspil.web.http import quotas
from ordspil.web.http.body import MAX_BODY_BYTES
from tests.support.api import HERE, INVITE, Player, computer, pushed, refusal
from tests.support.forked import ForkedServer

JSON = {"Content-Type": "application/json"}
NEW_GAME = {"game": "ordkamp", "seats": [HERE, computer()]}


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        pushed(socket, lambda _: False)
    return closed.value.rcvd.code


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"", (422, "malformed_request")),
        (b"{", (422, "malformed_request")),
        (b"[]", (422, "malformed_request")),
        (b"\xff\xfe\xfd", (422, "malformed_request")),
        (b'{"game": NaN}', (422, "malformed_request")),
        (b'{"game": ' + b"9" * 9000 + b"}", (422, "malformed_request")),
        (
            b'{"game":"ordkamp","seats":[{"kind":"here","name":"\\ud800"}]}',
            (422, "malformed_request"),
        ),
        (b"[" * 5000, (422, "too_deep")),
        (b" " * (MAX_BODY_BYTES + 1), (413, "too_large")),
    ],
    ids=range(9),
)
def test_a_broken_body_gets_a_reason(anna, body, expected):
    assert refusal(anna.post("/api/games", content=body, headers=JSON)) == expected


def test_half_a_character_is_refused_wherever_it_stands(anna):
    view = anna.create("ordkamp", HERE, computer())
    for body in (
        '{"key":"\\ud800","step":1,"action":{"type":"pass"}}',
        '{"key":"a","step":1,"action":{"type":"\\ud800"}}',
        '{"key":"a","step":1,"action":{"type":"pass","\\ud800":1}}',
        '{"key":"a","step":1,"action":{"type":"exchange","letters":"\\ud800"}}',
        '{"key":"a","step":1,"action":{"type":"play","tiles":[[7,7,"\\ud800"]]}}',
    ):
        reply = anna.post(f"/api/games/{view['id']}/actions", content=body, headers=JSON)
        assert refusal(reply) == (422, "malformed_request")


def test_a_body_that_does_not_declare_its_length_is_held_to_the_limit_too(anna):
    chunks = iter([b" " * 1000] * 20)
    assert refusal(anna.post("/api/games", content=chunks, headers=JSON)) == (413, "too_large")


def test_brackets_inside_a_string_are_not_nesting(anna):
    name = '"' + "[" * 25
    assert anna.create("ordkamp", {**HERE, "name": name}, INVITE)["players"][0]["name"] == name


def test_a_host_too_long_for_a_link_is_refused(anna):
    reply = anna.post("/api/transfers", headers={"Host": "a" * 4000})
    assert refusal(reply) == (422, "malformed_request")


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/x-www-form-urlencoded"}])
def test_json_is_read_whatever_type_the_request_names(anna, headers):
    assert anna.post("/api/games", content=json.dumps(NEW_GAME), headers=headers).status_code == 201


def test_a_missing_field_is_named(anna):
    assert "»seats«" in anna.post("/api/games", json={"game": "ordkamp"}).json()["message"]


def test_unknown_addresses_and_methods_get_a_reason(anna):
    assert refusal(anna.get("/api/nothing")) == (404, "no_such_route")
    assert refusal(anna.put("/api/games")) == (405, "wrong_method")


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1", ""])
def test_another_sites_page_can_neither_act_nor_listen(anna, origin):
    view = anna.create("ordkamp", HERE, computer())
    reply = anna.post("/api/games", json=NEW_GAME, headers={"Origin": origin})
    assert refusal(reply) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"):
        anna.live(view, origin=origin).__enter__()


def test_our_own_origin_is_accepted(server, anna):
    assert anna.post("/api/games", json=NEW_GAME, headers={"Origin": server.url}).is_success


@pytest.mark.slow
def test_forwarded_headers_are_ignored_unless_the_proxy_is_trusted(tmp_path, anna):
    forwarded = {"X-Forwarded-Proto": "https"}
    assert (
        "Secure"
        not in anna.post("/api/games", json=NEW_GAME, headers=forwarded).headers["set-cookie"]
    )
    with (
        ForkedServer(tmp_path, None, "--trusted-proxy", "127.0.0.1") as proxied,
        Player(proxied) as guest,
    ):
        reply = guest.post("/api/games", json=NEW_GAME, headers=forwarded)
    assert reply.headers["set-cookie"].endswith("; Secure")


@pytest.mark.slow
@pytest.mark.skipif(not has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(("proxy", "is_trusted"), [("127.0.0.1", True), ("127.0.0.2/31", False)])
def test_an_ipv4_proxy_is_known_to_a_server_on_both_protocols(tmp_path, proxy, is_trusted):
    with (
        ForkedServer(tmp_path, None, "--host", "::", "--trusted-proxy", proxy) as proxied,
        Player(proxied) as guest,
    ):
        reply = guest.post("/api/games", json=NEW_GAME, headers={"X-Forwarded-Proto": "https"})
    assert reply.headers["set-cookie"].endswith("; Secure") == is_trusted


def test_a_live_connection_needs_a_seat_and_ends_when_the_seat_is_gone(anna, bo):
    view = anna.create("ordkamp", HERE, computer())
    with bo.live(view) as socket:
        assert closing_code(socket) == 4404
    with anna.live(view) as socket:
        pushed(socket)
        anna.delete(f"/api/games/{view['id']}")
        assert closing_code(socket) == 4404


def test_a_live_connection_answers_a_ping_and_hangs_up_on_a_long_message(anna):
    with anna.live(anna.create("ordkamp", HERE, computer())) as socket:
        first = pushed(socket)
        socket.send("ping")
        assert pushed(socket)["version"] == first["version"]
        socket.send("x" * 2000)
        assert closing_code(socket) == 1009


@pytest.mark.slow
def test_a_classroom_can_join_but_codes_cannot_be_found_by_trying(tmp_path):
    with ForkedServer(tmp_path, rate_limits=True) as server, Player(server) as teacher:
        for _ in range(quotas.WRONG_CODES.burst + 5):
            lobby = teacher.create("ordkamp", HERE, INVITE)
            assert teacher.get(f"/api/invites/{lobby['invite']}").is_success

        tries = [teacher.get("/api/invites/BBBBBBBB") for _ in range(2 * quotas.WRONG_CODES.burst)]
        assert refusal(tries[0]) == (404, "unknown_invite")
        assert refusal(tries[-1]) == (429, "too_many_requests")
        assert int(tries[-1].headers["Retry-After"]) > 0
        assert teacher.view(lobby)["status"] == "waiting"
