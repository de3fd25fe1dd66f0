"""One player on a server with nothing else to do: start-up, a move, a preview, and memory.

python -m benchmarks.server.single [--postgres] [--games 20]

A move is timed over HTTP, from the request to the reply that holds Svær's committed answer.
"""

import os
import tempfile
import time
from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.server import common
from tests.support.api import HERE, Player, computer, pushed
from tests.support.bots import next_action
from tests.support.server import Server

RESTARTS = 5


def seconds_to_start(server: Server) -> float:
    """From the command until /healthz answers."""
    start = time.perf_counter()
    server.start()
    return time.perf_counter() - start


def print_memory(server: Server, after: str) -> None:
    print(f"Most memory after {after}: {common.megabytes(server):.0f} MB", flush=True)


def play(player: Player, game: str, opponents: int, times: dict[str, list[float]]) -> None:
    chance = Random(0)
    view = player.create(game, HERE, *[computer("hard")] * opponents)
    while view["status"] != "over":
        action = next_action(view, chance)
        if action["type"] in ("play", "lay"):
            draft = {name: value for name, value in action.items() if name != "type"}
            reply = player.post(f"/api/games/{view['id']}/preview", json=draft).raise_for_status()
            times[f"{game} preview"].append(reply.elapsed.total_seconds())
        reply = player.submit(view, action).raise_for_status()
        times[f"{game} action"].append(reply.elapsed.total_seconds())
        view = reply.json()


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--games", type=int, default=20, help="of Ordkamp")
    chosen = flags.parse_args()
    with (
        tempfile.TemporaryDirectory(prefix="ordspil-") as cache,
        common.new_server(postgres=chosen.postgres) as server,
    ):
        os.environ["ORDSPIL_CACHE_DIR"] = cache
        print(f"First start: {seconds_to_start(server):.1f} s")
        print_memory(server, "the first start")
        starts = []
        for _ in range(RESTARTS):
            server.stop()
            starts.append(seconds_to_start(server))
        print(f"Later starts: median {median(starts):.2f} s, most {max(starts):.2f} s")

        times: dict[str, list[float]] = defaultdict(list)
        with Player(server) as player:
            for _ in range(chosen.games):
                play(player, "ordkamp", 1, times)
            print_memory(server, "Ordkamp")
            for opponents in range(1, 5):
                play(player, "backword", opponents, times)
            print_memory(server, "Backword")
            use_the_rest(player)
            print_memory(server, "Mester, a review, the puzzle and the dictionary")
        for name, seconds in times.items():
            print(f"  {name:18}{common.spread(seconds)}")


def use_the_rest(player: Player) -> None:
    view = player.create("ordkamp", HERE, computer("master"))
    with player.live(view) as page:
        while view["status"] != "over":
            version = player.act(view, next_action(view, Random(0)))["version"]
            while view["version"] < version or view["waiting_for"] == [1]:
                view = pushed(page)
    review = f"games/{view['id']}/review"
    for route in (review, "puzzle", "words/check?word=hus", "words/letters?query=ser??"):
        player.get(f"/api/{route}").raise_for_status()


if __name__ == "__main__":
    main()
