"""Measures how far Mester gets in a given time, on the positions that self-play reaches.

python benchmarks/master.py simulation [GAMES] [SECONDS]
"""

import sys
import time
from collections.abc import Iterator
from itertools import pairwise, takewhile
from statistics import mean, median

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import Engine, engine_for
from ordspil.ordkamp.engine.simulation.racing import simulate
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin


def positions(engine: Engine, seed: int) -> Iterator[Position]:
    (game,) = engine.self_play([seed], with_turns=True)
    position = Position(engine.ruleset, Board(), game.turns[0].rack)
    for turn, following in pairwise(game.turns):
        yield position
        tiles, (own, other) = turn.move.tiles, position.scores
        board, scores = position.board.with_tiles(tiles), (other, own + turn.move.score)
        position = Position(engine.ruleset, board, following.rack, scores=scores, last_play=tiles)


def simulation(games: int = 10, seconds: float = 0.95) -> None:
    engine, rollouts, times = engine_for(builtin(), standard()), [], []
    for seed in range(games):
        for position in takewhile(lambda position: position.bag, positions(engine, seed)):
            started = time.perf_counter()
            choice = simulate(engine.variant, engine.variant, position, seed, seconds)
            rollouts.append(choice.rollouts)
            times.append(time.perf_counter() - started)
    print(
        f"{len(times)} moves, {mean(spent < seconds for spent in times):.0%} decided in time;"
        f" rollouts: mean {mean(rollouts):,.0f}, most {max(rollouts):,}; {_summary(times)}"
    )


def _summary(times: list[float]) -> str:
    return f"median {1000 * median(times):.0f} ms, most {1000 * max(times):.0f} ms"


if __name__ == "__main__":
    numbers = (read(text) for read, text in zip((int, float), sys.argv[2:], strict=False))
    {"simulation": simulation}[sys.argv[1]](*numbers)
