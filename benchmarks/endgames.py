"""Measures the endgame solver on the endgames that self-play reaches, by the tiles left.

python benchmarks/endgames.py [GAMES] [SECONDS]
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import Engine, engine_for
from ordspil.ordkamp.engine.endgame import solve
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

_GROUPS = (range(2, 9), range(9, 12), range(12, 15))


def first_endgames(engine: Engine, games: int) -> Iterator[Position]:
    """The first position with an empty bag of each game."""
    for game in engine.self_play(range(games), with_turns=True):
        board = Board()
        for turn in game.turns:
            position = Position(engine.ruleset, board, turn.rack)
            if not position.bag:
                yield position
                break
            board = board.with_tiles(turn.move.tiles)


def main(games: int = 100, seconds: float = 1) -> None:
    engine = engine_for(builtin(), standard())
    results = defaultdict(list)
    for position in first_endgames(engine, games):
        started = time.perf_counter()
        exact = solve(engine, position, seconds).exact
        tiles = len(position.rack + position.unseen)
        group = next(group for group in _GROUPS if tiles in group)
        results[group].append((exact, time.perf_counter() - started))
    for group in filter(results.__contains__, _GROUPS):
        exact, times = zip(*results[group], strict=True)
        print(
            f"{group[0]} to {group[-1]} tiles: {sum(exact)} of {len(exact)} exact in {seconds:g} s;"
            f" median {1000 * median(times):.0f} ms, most {1000 * max(times):.0f} ms"
        )


if __name__ == "__main__":
    main(*(read(text) for read, text in zip((int, float), sys.argv[1:], strict=False)))
