"""A short run of Schemathesis. benchmarks/server/fuzz.py makes a long one."""

from tests.support.api import Player
from tests.support.fuzzing import Fuzzer


def test_no_request_gets_a_500(server):
    with Player(server) as player:
        fuzzer = Fuzzer(player, seed=1).run(examples=8)
    assert fuzzer.faults == []
    for route in ("actions", "preview"):
        assert set(fuzzer.statuses[f"POST /api/games/{{game_id}}/{route}"]) - {404, 422}
