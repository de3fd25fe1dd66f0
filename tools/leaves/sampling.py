"""Measures leaves: on boards from self-play, keep some tiles, draw, and find the best move."""

from collections.abc import Iterator, Mapping
from random import Random

import numpy as np
from numpy.typing import NDArray

from ordspil.ordkamp.engine import POLITE, Engine
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.leaves.terms import leaves_from
from ordspil.ordkamp.engine.movegen.rack import Rack
from ordspil.ordkamp.engine.movegen.search import Search
from ordspil.ordkamp.engine.simulation.playout import Playout
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin

SAMPLE = np.dtype([("leave", np.int32), ("gain", np.float32)])
"""A leave has five bits for each tile, which hold its code plus one; the last tile is lowest."""
Samples = NDArray[np.void]

_TRIALS_PER_BOARD = 16
# Nearer the end, the next move's equity is no longer a score plus a leave.
_SMALLEST_BAG = 2 * c.RACK_SIZE
# Long leaves have the most terms to learn.
_LEAVE_SIZES = (0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6)
_SUBSETS = [
    [mask for mask in range(c.SUBRACKS) if mask.bit_count() == size] for size in range(c.RACK_SIZE)
]


def sample(terms: Mapping[str, float], games: int, seed: str) -> Samples:
    """A leave's gain is the equity of the move after it, over that of others on the same board."""
    engine, random = Engine(builtin(), standard(), POLITE, leaves_from(terms)), Random(seed)
    trial = _Trial(engine, random)
    samples = []
    for state in _boards(engine, games, random):
        results = [trial.run(state) for _ in range(_TRIALS_PER_BOARD)]
        total = sum(equity for _, equity in results)
        for leave, equity in results:
            others = (total - equity) / (_TRIALS_PER_BOARD - 1)
            samples.append((leave, (equity - others) / c.POINT))
    return np.array(samples, SAMPLE)


def _boards(engine: Engine, games: int, random: Random) -> Iterator[State]:
    playout = Playout(engine.variant)
    for _ in range(games):
        playout.deal(random.getrandbits(64))
        while True:
            playout.take_turn(False)
            if playout.state.over or playout.state.bag_size < _SMALLEST_BAG:
                break
            yield playout.state


class _Trial:
    def __init__(self, engine: Engine, random: Random) -> None:
        self._random = random
        self._state = State(engine.variant)
        self._search = Search(engine.variant)
        self._rack = Rack()

    def run(self, board: State) -> tuple[int, int]:
        """Keep part of a random rack and fill it up. Returns the leave, and the best equity."""
        state, seat = self._state, board.mover
        state.copy_from(board)
        state.redeal(seat, self._random.getrandbits(64), 0)
        self._rack.load(state, False)
        kept = self._choose_leave()
        leave = 0
        for place, tile in enumerate(state.racks[seat * c.RACK_SIZE :][: c.RACK_SIZE]):
            if kept >> place & 1:
                leave = leave << 5 | tile + 1

        state.play(self._rack.exchange(c.SUBRACKS - 1 - kept), 0)
        state.play(c.PASS, 0)
        self._search.find_best(state, False)
        return leave, self._search.equity

    def _choose_leave(self) -> int:
        """Half are any leave. The rest are good ones, since those are what players weigh up."""
        subsets = _SUBSETS[self._random.choice(_LEAVE_SIZES)]
        if self._random.random() < 0.5:
            return self._random.choice(subsets)
        return max(self._random.choices(subsets, k=8), key=self._rack.values.__getitem__)
