"""How long a whole game's review takes over HTTP, and what it does to another player's moves.

python -m benchmarks.server.reviews
"""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from benchmarks.server.common import new_server, parser, spread
from ordspil.ordkamp import gcg
from tests.support.api import HERE, PASS, Player, computer
from tests.support.random_games import random_game
from tests.support.server import Server

CROWD = 8
SECONDS_BETWEEN_MOVES = 0.03


def whole_games(count: int) -> list[bytes]:
    """Records of games that end with a player going out, so each has an endgame to search."""
    records: list[bytes] = []
    seed = 0
    while len(records) < count:
        *_, game = random_game(seed := seed + 1)
        if game.ending.cause == "out":
            records.append(gcg.write(game, ("A", "B")).encode())
    return records


def review(server: Server, record: bytes) -> tuple[float, list[str]]:
    """The time taken, and how each turn was judged."""
    with Player(server) as player:
        start = time.perf_counter()
        reply = player.post("/api/records/review", content=record).raise_for_status()
        taken = time.perf_counter() - start
    return taken, [turn["verdict"]["method"] for turn in reply.json()["turns"]]


def play_until(server: Server, done: Event) -> list[float]:
    """The time of each move against Svær, its answer included."""
    times = []
    with Player(server) as player:
        view = {"status": "over"}
        while not done.wait(SECONDS_BETWEEN_MOVES):
            if view["status"] == "over":
                view = player.create("ordkamp", HERE, computer("hard"))
            start = time.perf_counter()
            view = player.act(view, PASS)
            times.append(time.perf_counter() - start)
    return times


def measure(server: Server, records: list[bytes], at_once: int) -> None:
    done = Event()
    with ThreadPoolExecutor(1) as bystander, ThreadPoolExecutor(at_once) as reviewers:
        moves = bystander.submit(play_until, server, done)
        try:
            results = list(reviewers.map(lambda record: review(server, record), records))
        finally:
            done.set()
    methods = Counter(method for _, judged in results for method in judged)
    endgames = methods["endgame"] + methods["endgame_estimate"]
    print(f"{at_once} at once: {len(records)} games, {methods.total()} turns")
    print(f"  a review:         {spread([taken for taken, _ in results])}")
    print(f"  another's move:   {spread(moves.result())}")
    print(f"  endgames proven:  {methods['endgame']} of {endgames} turns")


def main() -> None:
    flags = parser(__doc__)
    flags.add_argument("--games", type=int, default=24)
    arguments = flags.parse_args()
    records = whole_games(arguments.games)
    with new_server(postgres=arguments.postgres) as server, server, ThreadPoolExecutor(1) as pool:
        done = Event()
        moves = pool.submit(play_until, server, done)
        time.sleep(3)
        done.set()
        print(f"No reviews\n  another's move:   {spread(moves.result())}")
        for at_once in (1, CROWD):
            measure(server, records, at_once)


if __name__ == "__main__":
    main()
