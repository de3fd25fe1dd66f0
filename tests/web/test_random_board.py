"""A game on a random board, from the lobby to the rematch."""

from itertools import chain

import pytest

from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.ruleset import standard
from tests.support.api import HERE, INVITE, computer, refusal
from tests.support.autoplay import play_to_the_end, play_until

STANDARD = [list(row) for row in standard().squares]


def squares(view):
    return view["rules"]["squares"]


def test_the_host_and_the_guest_play_on_the_board_that_the_lobby_showed(anna, bo):
    lobby = anna.create("ordkamp", HERE, INVITE, board="random")
    assert squares(lobby) != STANDARD
    assert sorted(chain(*squares(lobby))) == sorted(chain(*STANDARD))

    game = bo.join(lobby, "Bo")
    assert (game["step"], game["events"]) == (1, [])
    assert squares(game) == squares(anna.view(lobby)) == squares(lobby)


def test_the_board_follows_the_lobbys_options(anna, bo):
    lobby = anna.create("ordkamp", HERE, INVITE)
    assert squares(lobby) == STANDARD

    def choose(board):
        return anna.put(f"/api/games/{lobby['id']}/options", json={"board": board})

    assert squares(choose("random").json()) != STANDARD
    assert refusal(choose("round"))[0] == 422
    assert squares(choose("standard").json()) == STANDARD
    assert squares(bo.join(lobby, "Bo")) == STANDARD


@pytest.mark.parametrize("level", [*Ordkamp.levels, "rung-1", "rung-9"])
def test_tip_and_each_level_play_on_it(anna, level):
    game = anna.create("ordkamp", HERE, computer(level), board="random")

    def both_have_played(view):
        return {event["seat"] for event in view["events"] if event["type"] == "play"} == {0, 1}

    assert squares(play_until(both_have_played, game, anna)) == squares(game) != STANDARD


def test_a_finished_game_is_reviewed_retried_uploaded_and_played_again(anna, bo):
    game = play_to_the_end(anna.create("ordkamp", HERE, computer("hard"), board="random"), anna)
    path = f"/api/games/{game['id']}"

    own = anna.get(f"{path}/review").json()
    uploaded = bo.post("/api/records/review", content=anna.get(f"{path}/gcg").content).json()
    for report in (own, uploaded):
        assert (report["rules"], report["totals"]) == (game["rules"], game["scores"])

    plays = [turn for turn in uploaded["turns"] if turn["played"]["tiles"]]
    assert plays
    for turn in plays[:10]:
        attempt = {"cgp": turn["cgp"], "tiles": turn["played"]["tiles"]}
        assert bo.post("/api/attempts", json=attempt).json()["option"] == turn["played"]

    rematch = anna.post(f"{path}/rematch").json()
    assert rematch["options"]["board"] == "random"
    assert squares(rematch) not in (squares(game), STANDARD)


def test_an_upload_with_a_broken_board_is_refused_with_its_line(anna):
    reply = anna.post(
        "/api/records/review", content="#player1 a a\n#description ordspil-rule board ..T"
    )
    assert refusal(reply) == (422, "broken_record")
    assert "linje 2: Antallet af rækker på brættet er 1" in reply.json()["message"]
