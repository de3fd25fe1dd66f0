"""A paced game of Backword over HTTP."""

import pytest

from tests.support.api import HERE, Player, computer, game_between, refusal
from tests.support.backword import WAIT, deal, lay
from tests.support.forked import ForkedServer
from tests.support.rigging import age


def guessing(server, anna, bo, **options):
    """Bo's view of the first card of Anna's word."""
    begun = game_between(anna, bo, game="backword", **options)
    game = {"id": deal(server, begun["id"], "SKOLEN", "HUSET", laid=[0])}
    return bo.act(bo.view(game), lay("HUSET"))


def post(player, view, tail):
    reply = player.post(f"/api/games/{view['id']}/{tail}", json={"step": view["step"]})
    return reply.raise_for_status().json()


def test_a_page_ends_the_count_unless_someone_is_typing(server, anna, bo):
    view = guessing(server, anna, bo, paced=True, seconds=600)
    assert post(anna, view, "next")["version"] == view["version"]
    age(server, view["id"], view["seconds_left"])
    post(bo, view, "typing")
    held = post(anna, view, "next")
    assert (held["word"]["turned"], held["players"][1]["typing_for"] > 0) == ("N", True)
    age(server, view["id"], held["seconds_left"])
    assert post(anna, view, "next")["word"]["turned"] == "EN"


def test_only_those_at_the_table_reach_its_clock(server, anna, bo, new_browser):
    view = guessing(server, anna, bo, paced=True)
    stranger, path = new_browser(), f"/api/games/{view['id']}"
    replies = [stranger.put(f"{path}/pause"), stranger.delete(f"{path}/pause")]
    replies += [stranger.post(f"{path}/{tail}", json={"step": 2}) for tail in ("next", "typing")]
    assert {refusal(reply) for reply in replies} == {(404, "no_such_game")}
    assert refusal(anna.put(f"{path}/pause?seat=1")) == (403, "not_your_seat")


@pytest.mark.slow
def test_a_pause_outlasts_a_restart_and_adds_no_event(tmp_path):
    with ForkedServer(tmp_path) as server, Player(server) as anna, Player(server) as bo:
        view = guessing(server, anna, bo, paced=True)
        path = f"/api/games/{view['id']}/pause"
        anna.put(path).raise_for_status()
        server.kill()
        server.start()
        paused = bo.view(view)
        assert (paused["paused_by"], paused["seconds_left"]) == ([0], None)
        assert refusal(bo.submit(view, WAIT)) == (409, "game_paused")
        resumed = bo.delete(path).json()
        assert (resumed["paused_by"], resumed["events"]) == (None, view["events"])
        assert bo.act(view, WAIT)["word"]["turned"] == "EN"


def test_the_default_has_no_count_and_no_pause(server, anna, bo):
    view = guessing(server, anna, bo)
    assert (view["count"], view["seconds_left"]) == (None, None)
    assert refusal(anna.put(f"/api/games/{view['id']}/pause")) == (409, "no_pause")


def test_tip_can_be_turned_off(anna):
    view = anna.create("backword", HERE, computer(), hints=False)
    assert refusal(anna.get(f"/api/games/{view['id']}/hint")) == (403, "hints_off")


def test_a_shared_screen_can_pause_and_end_the_count(server, anna, bo, new_browser):
    view, screen = guessing(server, anna, bo, paced=True, seconds=600), new_browser()
    screen.post("/api/join", json={"invite": view["screen_code"], "screen": True})
    assert screen.put(f"/api/games/{view['id']}/pause").json()["paused_by"] == []
    resumed = screen.delete(f"/api/games/{view['id']}/pause").json()
    assert post(screen, view, "typing")["version"] == resumed["version"]
    age(server, view["id"], resumed["seconds_left"])
    assert post(screen, view, "next")["word"]["turned"] == "EN"
