"""Rounds of rollouts. Each releases the GIL only once, as getting it back is slow under load."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.simulation.playout import Playout


class Rollouts:
    """Rollouts from one state, of `plies` best moves after the move to be judged.

    The seed of a rollout picks what the opponent holds from `leaves`, which are packed exchanges.
    """

    def __init__(self, start: State, plies: int, deadline: float, leaves: list[int]) -> None:
        self._start = start
        self._plies = plies
        self._deadline = deadline
        self._leaves = array("Q", leaves)
        self._playout = Playout(self._start.variant)

    def run(
        self, plays: list[tuple[int, int]], seed: int, count: int
    ) -> list[list[tuple[int, int, int]]]:
        """Roll out each packed move, given with its score, with `count` seeds from `seed` on.

        A rollout gives the mover's lead in hundredths of a point, the tiles still to be played, and
        the reply's score. Past the deadline, the moves get fewer rollouts, but equally many.
        """
        width = len(plays)
        packed = array("Q", [play[0] for play in plays])
        points = array("i", [play[1] for play in plays])
        found = array("i", [0]) * (3 * width * count)
        moves, scores, results = c.uint64s(packed), c.int32s(points), c.int32s(found)
        leaves, kinds = c.uint64s(self._leaves), len(self._leaves)

        done = 0
        thread = c.release_gil()
        while done < count and self._run_each(
            moves, scores, width, seed + done, leaves[(seed + done) % kinds], results,
            3 * width * done,
        ):  # fmt: skip
            done += 1
        c.acquire_gil(thread)

        rollouts = list(zip(found[::3], found[1::3], found[2::3], strict=True))
        return [rollouts[index : width * done : width] for index in range(width)]

    def _run_each(
        self, moves: c.Numbers, scores: c.Numbers, width: int, seed: int, held: int,
        results: c.Numbers, first: int,
    ) -> bool:  # fmt: skip
        """Whether there was time to roll out every move with this seed."""
        for index in range(width):
            if c.clock() > self._deadline:
                return False
            results[first + 3 * index] = self._playout.roll_out(
                self._start, moves[index], scores[index], seed, self._plies, held
            )
            results[first + 3 * index + 1] = self._unplayed(self._playout.state)
            results[first + 3 * index + 2] = self._playout.reply
        return True

    def _unplayed(self, state: State) -> int:
        return 0 if state.over else state.bag_size + state.rack_sizes[0] + state.rack_sizes[1]
