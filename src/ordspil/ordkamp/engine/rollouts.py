"""Batches of rollouts, run while other threads go on."""

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.playout import Playout
from ordspil.ordkamp.engine.state import State


class Rollouts:
    """Rollouts from one state, of `plies` best moves after the move to be judged."""

    def __init__(self, start: State, plies: int) -> None:
        self._start = start
        self._plies = plies
        self._playout = Playout(self._start.setting)
        self._leads = c.zeros(c.MAX_BATCH)
        self._tiles_left = c.zeros(c.MAX_BATCH)

    def run(
        self, move: int, score: int, seed: int, count: int, deadline: float
    ) -> list[tuple[float, int]]:
        """For `count` seeds from `seed` on: the mover's lead, and the tiles still to be played.

        Gives fewer if the clock passes the deadline.
        """
        done = 0
        thread = c.release_gil()
        while done < min(count, c.MAX_BATCH) and c.clock() < deadline:
            lead = self._playout.roll_out(self._start, move, score, seed + done, self._plies)
            self._leads[done] = lead
            self._tiles_left[done] = self._unplayed(self._playout.state)
            done += 1
        c.acquire_gil(thread)
        return [(self._leads[n] / float(c.POINT), self._tiles_left[n]) for n in range(done)]

    def _unplayed(self, state: State) -> int:
        return 0 if state.over else state.bag_size + state.rack_sizes[0] + state.rack_sizes[1]
