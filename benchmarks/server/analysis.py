"""How long analysis takes over HTTP, and what it does to another player's moves.

python -m benchmarks.server.analysis
"""

import time
from dataclasses import replace
from typing import Any

from benchmarks.server.common import judge, new_server, p95, parser, spread
from benchmarks.server.reviews import another_playing
from ordspil.ordkamp import cgp
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.turns import gather, situations
from tests.support.api import Player
from tests.support.records import GAME, replayed
from tests.support.server import Server


def measure(
    server: Server, name: str, path: str, positions: list[Position], **options: Any
) -> tuple[str, bool]:
    times = []
    with Player(server) as player, another_playing(server) as moves:
        for position in positions:
            start = time.perf_counter()
            player.post(path, json={"cgp": cgp.write(position), **options}).raise_for_status()
            times.append(time.perf_counter() - start)
    print(f"{name}\n  the answer:       {spread(times)}\n  another's move:   {spread(moves)}")
    return f"{name}: another's move within 50 ms (p95)", p95(moves) < 50


def main() -> None:
    arguments = parser(__doc__).parse_args()
    game = replayed(GAME)
    positions = [situation.position for situation in situations(game, gather(game)[0])]
    endings = [position for position in positions if not position.bag]
    blanks = [replace(position, rack="AERST??") for position in positions[1:4]]
    with new_server(postgres=arguments.postgres) as server, server:
        findings = [
            measure(server, "The best 20 moves", "/api/analysis", positions, limit=20),
            measure(server, "Every move with two blanks", "/api/analysis", blanks),
            measure(server, "An ending", "/api/analysis/ending", endings),
        ]
    judge(*findings)


if __name__ == "__main__":
    main()
