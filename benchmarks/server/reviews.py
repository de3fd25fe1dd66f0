"""How long a whole game's review takes over HTTP, and what it does to another player's moves.

python -m benchmarks.server.reviews
"""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import Any, NamedTuple

from benchmarks.server.common import judge, new_server, p95, parser, spread
from tests.support.api import HERE, PASS, Player, computer
from tests.support.autoplay import play_to_the_end
from tests.support.server import Server

SECONDS_BETWEEN_MOVES = 0.03
SECONDS_BETWEEN_POLLS = 0.25
STORED_READS = 10


class Timing(NamedTuple):
    quick: float
    deep: float
    stored: list[float]
    methods: list[str]


def timed_get(player: Player, path: str, **query: bool) -> tuple[float, dict[str, Any]]:
    start = time.perf_counter()
    reply = player.get(path, params=query).raise_for_status()
    return time.perf_counter() - start, reply.json()


def review(player: Player, game_id: str) -> Timing:
    """Asks as the page does, but more often."""
    path, start = f"/api/games/{game_id}/review", time.perf_counter()
    quick, report = timed_get(player, path, wait=False)
    while report["progress"]["done"] < report["progress"]["total"]:
        time.sleep(SECONDS_BETWEEN_POLLS)
        _, report = timed_get(player, path, wait=False)
    deep = time.perf_counter() - start
    stored = [timed_get(player, path)[0] for _ in range(STORED_READS)]
    return Timing(quick, deep, stored, [turn["verdict"]["method"] for turn in report["turns"]])


@contextmanager
def another_playing(server: Server) -> Iterator[list[float]]:
    """Collects the time of each move against Svær, its answer included."""
    times: list[float] = []
    done = Event()

    def play() -> None:
        with Player(server) as player:
            view = {"status": "over"}
            while not done.wait(SECONDS_BETWEEN_MOVES):
                if view["status"] == "over":
                    view = player.create("ordkamp", HERE, computer("hard"))
                start = time.perf_counter()
                view = player.act(view, PASS)
                times.append(time.perf_counter() - start)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            yield times
        finally:
            done.set()
        playing.result()


def measure(server: Server, games: int, at_once: int) -> list[tuple[str, bool]]:
    with Player(server) as player:
        begun = (player.create("ordkamp", HERE, computer("hard")) for _ in range(games))
        ids = [play_to_the_end(view, player)["id"] for view in begun]
        with another_playing(server) as moves, ThreadPoolExecutor(at_once) as reviewers:
            timings = list(reviewers.map(lambda game_id: review(player, game_id), ids))
    quick, deep = [each.quick for each in timings], [each.deep for each in timings]
    stored = [taken for each in timings for taken in each.stored]
    methods = Counter(method for each in timings for method in each.methods)
    endgames = methods["endgame"] + methods["endgame_estimate"]
    print(f"{at_once} at once: {games} games, {methods.total()} turns")
    print(f"  quick review:     {spread(quick)}")
    print(f"  deep review:      {spread(deep)}")
    print(f"  stored review:    {spread(stored)}")
    print(f"  another's move:   {spread(moves)}")
    print(f"  endgames proven:  {methods['endgame']} of {endgames} turns")
    findings = [(f"{at_once} at once: another's move within 50 ms (p95)", p95(moves) < 50)]
    if at_once == 1:
        findings += [
            ("every quick review within 1 s", max(quick) < 1),
            ("every deep review within 15 s", max(deep) < 15),
            ("a stored review within 50 ms (p95)", p95(stored) < 50),
        ]
    return findings


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--games", type=int, default=12, help="for each number at once; at least 2")
    flags.add_argument("--at-once", type=int, nargs="+", default=[1, 4])
    arguments = flags.parse_args()
    with new_server(postgres=arguments.postgres) as server, server:
        with another_playing(server) as moves:
            time.sleep(3)
        print(f"No reviews\n  another's move:   {spread(moves)}")
        findings = [measure(server, arguments.games, at_once) for at_once in arguments.at_once]
    judge(*(finding for each in findings for finding in each))


if __name__ == "__main__":
    main()
