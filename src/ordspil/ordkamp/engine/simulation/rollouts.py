"""Rounds of rollouts. Each releases the GIL only once, as getting it back is slow under load."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.simulation.playout import Playout


class Rollouts:
    """Rollouts from one state, of `plies` best moves after the move to be judged."""

    def __init__(self, start: State, plies: int, deadline: float) -> None:
        self._start = start
        self._plies = plies
        self._deadline = deadline
        self._playout = Playout(self._start.variant)

    def run(
        self, plays: list[tuple[int, int]], seed: int, count: int
    ) -> list[list[tuple[int, int]]]:
        """Roll out each packed move, given with its score, with `count` seeds from `seed` on.

        A rollout gives the mover's lead in hundredths of a point, and the tiles still to be played.
        If the clock passes the deadline, the moves get fewer rollouts, but equally many.
        """
        width = len(plays)
        packed = array("Q", [play[0] for play in plays])
        points = array("i", [play[1] for play in plays])
        found = array("i", [0]) * (2 * width * count)
        moves, scores, results = c.uint64s(packed), c.int32s(points), c.int32s(found)

        done = 0
        thread = c.release_gil()
        while done < count and self._run_each(
            moves, scores, width, seed + done, results, 2 * width * done
        ):
            done += 1
        c.acquire_gil(thread)

        pairs = list(zip(found[::2], found[1::2], strict=True))
        return [pairs[index : width * done : width] for index in range(width)]

    def _run_each(
        self, moves: c.Numbers, scores: c.Numbers, width: int, seed: int, results: c.Numbers,
        first: int,
    ) -> bool:  # fmt: skip
        """Whether there was time to roll out every move with this seed."""
        for index in range(width):
            if c.clock() > self._deadline:
                return False
            results[first + 2 * index] = self._playout.roll_out(
                self._start, moves[index], scores[index], seed, self._plies
            )
            results[first + 2 * index + 1] = self._unplayed(self._playout.state)
        return True

    def _unplayed(self, state: State) -> int:
        return 0 if state.over else state.bag_size + state.rack_sizes[0] + state.rack_sizes[1]
