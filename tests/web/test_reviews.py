"""Reviews over HTTP: of a game, of a file, and of a second attempt."""

import socket

import pytest

from ordspil.ordkamp.gcg import Fault
from ordspil.web.danish.records import FAULTS
from ordspil.web.http import quotas
from tests.support.api import HERE, PASS, RESIGN, Player, computer, game_between, refusal
from tests.support.forked import ForkedServer
from tests.support.records import GAME, changed, first_lines

UPLOAD = "/api/records/review"


def upload(player, content, **query):
    return player.post(UPLOAD, content=content, params=query)


def attempt(player, position, tiles, **fields):
    return player.post("/api/attempts", json={"cgp": position, "tiles": tiles, **fields})


def test_a_game_is_reviewed_only_once_it_is_over_and_only_for_its_players(anna, bo):
    view = anna.create("ordkamp", HERE, computer())
    rack, path = view["rack"], f"/api/games/{view['id']}/review"
    view = anna.act(view, PASS)
    assert refusal(anna.get(path)) == (409, "not_over")

    anna.act(view, {"type": "resign"})
    assert refusal(bo.get(path)) == (404, "no_such_game")
    turns = anna.get(path).json()["turns"]
    (own,) = (turn for turn in turns if turn["seat"] == view["seat"])
    assert (sorted(own["rack"]), own["played"]["notation"]) == (sorted(rack), "-")
    assert len(turns) == len(view["events"])


def test_a_stored_review_tells_who_gave_up_and_loses_an_erased_name(anna, bo):
    view = game_between(anna, bo, names=("Anna", "Bodil"))
    view = anna.act(anna.view(view), RESIGN)
    path = f"/api/games/{view['id']}/review"
    report = anna.get(path).json()
    assert report["names"][view["seat"]] == "Anna"
    loser = view["seat"]
    assert report["outcome"] == {"kind": "resigned", "seat": loser, "winner": 1 - loser}
    bo.delete("/api/me").raise_for_status()
    assert "Bodil" not in anna.get(path).raise_for_status().text


def test_asking_again_shows_progress_and_spends_no_quota(tmp_path):
    with ForkedServer(tmp_path, rate_limits=True) as server, Player(server) as player:
        content = first_lines(8).encode()
        polls = [upload(player, content, wait=False) for _ in range(quotas.REVIEWS.burst + 10)]
        done = [reply.raise_for_status().json()["progress"]["done"] for reply in polls]
        assert done == sorted(done)
        report = upload(player, content).json()
        assert report["progress"] == {"done": 5, "total": 5}
        assert {turn["verdict"]["method"] for turn in report["turns"]} == {"simulation"}

        others = (upload(player, b"#player1 %d" % number) for number in range(200))
        assert any(reply.status_code == 429 for reply in others)


def test_a_file_is_reviewed_in_any_encoding_with_or_without_rare_words(anna):
    text = first_lines(16)
    report = upload(anna, text.encode()).json()
    assert upload(anna, text.replace("\n", "\r\n").encode("latin-1")).json() == report
    assert report["turns"][-1]["verdict"]["options"][0]["option"]["word"] == "MINUITS"
    assert "MINUITS" not in upload(anna, text.encode(), common=True).text


@pytest.mark.parametrize(
    ("content", "reason", "message"),
    [
        (changed("2J", "2Z").encode(), "broken_record", "linje 6: »2Z« er ikke et felt"),
        (changed("+32 54", "+33 55").encode(), "record_differs", "Linje 6 passer ikke"),
        (b"\x89PNG\r\n\x1a\n\0\0", "broken_record", "Er det en GCG-fil?"),
        (b"", "broken_record", "Er det en GCG-fil?"),
    ],
    ids=["broken", "other rules", "a picture", "empty"],
)
def test_a_file_is_refused_in_danish_with_its_line(anna, content, reason, message):
    reply = upload(anna, content)
    assert refusal(reply) == (422, reason)
    assert message in reply.json()["message"]


def test_every_fault_has_its_danish():
    assert set(FAULTS) == set(Fault)


def test_a_file_of_1_mb_is_taken_and_a_larger_one_refused_before_it_is_sent(anna, server):
    content = (first_lines(5) + "\n#note ").encode().ljust(1_000_000, b"x")
    assert upload(anna, content).json()["totals"] == [22, 148]
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        head = f"POST {UPLOAD} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000001\r\n\r\n"
        connection.sendall(head.encode())
        assert b" 413 " in connection.makefile("rb").readline()


def test_an_attempt_is_rated_on_the_scale_of_its_review(anna):
    turns = upload(anna, GAME.encode()).json()["turns"]
    # With tiles in the bag, and going out.
    for turn in (turns[12], turns[-1]):
        best = turn["verdict"]["options"][0]
        assert attempt(anna, turn["cgp"], best["option"]["tiles"]).json() == best


def test_an_attempt_may_be_an_exchange_or_a_pass(anna):
    turns = upload(anna, GAME.encode()).json()["turns"]
    opening, ending = turns[0]["cgp"], turns[-1]["cgp"]
    exchange, passing = (attempt(anna, opening, [], exchanged=each).json() for each in ("gb", ""))
    assert (exchange["option"]["notation"], passing["option"]["notation"]) == ("-BG", "-")
    assert 0 < exchange["win_chance"] < turns[0]["win_chance"]
    assert refusal(attempt(anna, opening, [], exchanged="Z")) == (422, "not_on_rack")
    assert refusal(attempt(anna, ending, [], exchanged="N"))[1] == "bag_too_small"
    assert refusal(attempt(anna, opening, [[7, 7, "E"]], exchanged="G"))[1] == "malformed_request"


def test_an_attempt_must_be_a_legal_play_in_a_possible_position(anna):
    empty = "/".join(["15"] * 15)
    tiles = [[7, 7, "H"], [7, 8, "S"], [7, 9, "U"]]
    assert refusal(attempt(anna, f"{empty} HSU/ 0/0 0", tiles)) == (422, "not_a_word")
    assert refusal(attempt(anna, f"{empty} HSA/ 0/0 0", tiles)) == (422, "not_on_rack")
    assert refusal(attempt(anna, f"{empty} HSU/ 0/0 0", [[7]])) == (422, "malformed_request")
    for position in ("", f"{empty} ZZHSU/ 0/0 0", f"{empty} HSU/A 0/0 0"):
        assert refusal(attempt(anna, position, tiles)) == (422, "malformed_request")
