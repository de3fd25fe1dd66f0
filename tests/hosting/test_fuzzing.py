"""A short run of Schemathesis. benchmarks/server/fuzz.py makes a long one."""

from tests.support.api import Player
from tests.support.fuzzing import ACTIONS, NEW_GAMES, Fuzzer


def test_no_request_gets_a_500(server):
    with Player(server) as player:
        fuzzer = Fuzzer(player, seed=1).run(examples=5)
    assert fuzzer.faults == []
    assert fuzzer.accepted(ACTIONS)
    assert fuzzer.accepted(NEW_GAMES)
    assert set(fuzzer.statuses["POST /api/games/{game_id}/preview"]) - {404, 422}
