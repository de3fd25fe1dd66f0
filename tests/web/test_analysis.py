"""The analysis board's routes."""

import pytest

from tests.support.analysis import ENDING, OPENING, line
from tests.support.api import HERE, PASS, Player, computer, refusal
from tests.support.forked import ForkedServer
from tests.support.ordkamp import across
from tests.support.records import GAME


def ask(player, tail="", **body):
    return player.post(f"/api/analysis{tail}", json=body)


def test_the_whole_list_is_its_pages_in_order(anna):
    position = line(rest="AEKLR?/ 0/16 0")
    whole = ask(anna, cgp=position).json()
    assert len(whole["moves"]) == whole["total"] > 1000
    assert {"notation", "tiles", "score", "equity", "win_chance"} <= set(whole["moves"][0])
    total, moves = whole["total"], whole["moves"]
    for offset, limit in [(0, 500), (290, 501), (7, 1000), (total - 3, 30), (total + 3, 30)]:
        page = ask(anna, cgp=position, offset=offset, limit=limit).json()
        assert page == {"total": total, "moves": moves[offset : offset + limit]}


def test_each_position_of_a_review_opens_and_the_last_has_no_moves(anna):
    review = anna.post("/api/records/review", content=GAME).json()
    for turn in review["turns"]:
        turns = [{"move": turn["played"]["notation"]}]
        before, after = ask(anna, "/line", cgp=turn["cgp"], turns=turns).json()["positions"]
        assert (before["board"], after["move"]["score"]) == (turn["board"], turn["played"]["score"])
    assert sorted(after["scores"]) == sorted(review["totals"])
    assert ask(anna, cgp=review["cgp"]).json() == {"total": 0, "moves": []}
    assert refusal(ask(anna, "/ending", cgp=review["cgp"])) == (409, "game_over")


def test_a_position_that_is_set_up_keeps_the_rules_that_it_began_with(anna):
    board = ask(anna, "/line", cgp=OPENING).json()["positions"][0]["board"]
    parts = {"board": board, "racks": ["æ b", "Z"], "scores": [3, -4]}
    written = ask(anna, "/setup", cgp=OPENING + " ordspil-bingo-bonus 7;", **parts).json()["cgp"]
    assert written == line(rest="BÆ/Z 3/-4 0 bb 7; ordspil-bingo-bonus 7;")
    (filled,) = ask(anna, "/line", **ask(anna, "/setup", fill=True, **parts).json()).json()[
        "positions"
    ]
    assert (len(filled["rack"]), set("BÆZ") & set(filled["rack"])) == (7, {"B", "Æ"})


def test_an_impossible_position_is_refused_with_its_cause(anna):
    reply = ask(anna, cgp=line("7ZZ6"))
    assert refusal(reply) == (422, "impossible_position")
    assert reply.json()["details"] == {"fault": "too_many", "values": ["Z", 2, 1]}


@pytest.mark.parametrize(
    ("tail", "body", "reason"),
    [
        ("", {"cgp": line(rest="/ 0/0 0")}, "impossible_position"),
        ("", {"limit": 0}, "malformed_request"),
        ("/move", {"tiles": across(7, 10, "TK")}, "not_a_word"),
        ("/move", {"tiles": []}, "no_tiles"),
        ("/move", {"tiles": [[1]]}, "malformed_request"),
        ("/ending", {}, "bag_not_empty"),
        ("/line", {"turns": [{"move": "hus"}]}, "malformed_request"),
        ("/line", {"turns": [{"move": []}]}, "no_tiles"),
        ("/line", {"turns": [{"move": "-"}] * 61}, "line_too_long"),
        ("/setup", {"board": [], "racks": ["", ""], "scores": [0, 0]}, "impossible_position"),
    ],
)
def test_a_bad_request_is_refused(anna, tail, body, reason):
    assert refusal(ask(anna, tail, **{"cgp": OPENING} | body)) == (422, reason)


def test_analysis_has_a_quota_that_leaves_games_alone(tmp_path):
    with ForkedServer(tmp_path, rate_limits=True) as server, Player(server) as anna:
        replies = [ask(anna, "/ending", cgp=ENDING) for _ in range(30)]
        assert replies[0].json()["proved"]
        assert (429, "too_many_requests") in [refusal(r) for r in replies if not r.is_success]
        view = anna.act(anna.create("ordkamp", HERE, computer()), PASS)
        assert anna.get(f"/api/games/{view['id']}/hint").is_success
