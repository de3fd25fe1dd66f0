"""Rounds of rollouts. Each releases the GIL only once, as getting it back is slow under load."""

from array import array
from collections.abc import Sequence

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.simulation.lookahead import Lookahead
from ordspil.ordkamp.engine.simulation.playout import Playout

_ENDINGS_KEPT = 1 << 13


class Rollouts:
    """Rollouts from one state, of `plies` best moves after the move to be judged.

    The seed of a rollout picks what the opponent holds from `leaves`, which are packed exchanges.
    With `widths`, the mover plays the endgame by a `Lookahead`.

    Once a move has emptied the bag, the opponent's rack decides the rest. Such endings are played
    once and remembered, so with few tiles left the rollouts soon cover every draw exactly.
    """

    def __init__(
        self, start: State, plies: int, deadline: float, leaves: Sequence[int] = (0,),
        widths: tuple[int, ...] = (),
    ) -> None:  # fmt: skip
        self._start = start
        self._plies = plies
        self._deadline = deadline
        lookahead = Lookahead(self._start.variant, widths, deadline) if widths else None
        self._playout = Playout(self._start.variant, lookahead)
        self._leave_count = len(leaves)
        self._slots = _ENDINGS_KEPT if self._start.bag_size <= c.RACK_SIZE else 1
        # The arrays are kept, since compiled code holds only pointers into them.
        self._arrays = (
            array("Q", leaves), array("Q", [0]) * self._slots, array("i", [0]) * (3 * self._slots)
        )  # fmt: skip
        self._leaves = c.uint64s(self._arrays[0])
        self._keys = c.uint64s(self._arrays[1])
        self._results = c.int32s(self._arrays[2])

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

        done = 0
        thread = c.release_gil()
        while done < width * count and c.clock() <= self._deadline:
            slot = self._roll_out(moves[done % width], scores[done % width], seed + done // width)
            for part in range(3):
                results[3 * done + part] = self._results[3 * slot + part]
            done += 1
        c.acquire_gil(thread)

        rollouts = list(zip(found[::3], found[1::3], found[2::3], strict=True))
        return [rollouts[index : done - done % width : width] for index in range(width)]

    def _roll_out(self, move: int, score: int, seed: int) -> int:
        """Returns the slot of `_results` that holds the result."""
        held = self._leaves[seed % self._leave_count]
        self._playout.begin(self._start, move, score, seed, held)
        key = 0 if self._playout.state.bag_size else self._key(move, self._playout.state)
        slot = key % self._slots
        if not key or self._keys[slot] != key:
            self._keys[slot] = key
            self._results[3 * slot] = self._playout.play_on(self._plies)
            self._results[3 * slot + 1] = self._unplayed(self._playout.state)
            self._results[3 * slot + 2] = self._playout.reply
        return slot

    def _key(self, move: int, state: State) -> int:
        rack = 0
        for index in range(state.rack_sizes[state.mover]):
            rack = rack << c.TILE_BITS | state.racks[state.mover * c.RACK_SIZE + index]
        return c.scrambled(c.scrambled(move) ^ rack)

    def _unplayed(self, state: State) -> int:
        return 0 if state.over else state.bag_size + state.rack_sizes[0] + state.rack_sizes[1]
