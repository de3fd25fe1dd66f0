"""Tries random racks behind a play, and keeps the leaves of those that had no better move."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.movegen.search import Search


class Sampler:
    def __init__(self, start: State, move: int, score: int) -> None:
        """The mover of `start` made the packed `move`."""
        self._state = start
        self._move = move
        self._score = score
        self._search = Search(self._state.variant)

    def run(
        self, played: int, seed: int, most: int, enough: int, deadline: float
    ) -> tuple[list[int], int]:
        """The leaves, and how many racks were tried. `played` is the move's tiles as a rack's."""
        found = array("Q", [0]) * enough
        leaves = c.uint64s(found)
        tried = count = 0
        thread = c.release_gil()
        while tried < most and count < enough and c.clock() < deadline:
            self._state.redeal(self._state.mover, seed + tried, played)
            tried += 1
            if not self._search.finds_better(self._state, self._move, self._score):
                leaves[count] = self._search.leave_of(self._move)
                count += 1
        c.acquire_gil(thread)
        return list(found[:count]), tried
