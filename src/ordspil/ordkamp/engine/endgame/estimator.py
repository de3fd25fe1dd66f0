"""Estimates an endgame by who goes out first: for move ordering, and at the depth limit."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.movegen.rack import Rack


class Estimator:
    """What each subset of the mover's tiles could score next turn, judged by this turn's plays.

    `outs` is the best score that lays all of a subset, or -1. `gains` is the best score less
    twice the points that the play leaves.
    """

    def __init__(self) -> None:
        self.outs = c.zeros(c.SUBRACKS)
        self.gains = c.zeros(c.SUBRACKS)
        self.other_out = -1
        self.other_gain = 0
        self._scores = c.zeros(c.SUBRACKS)
        self._held = 0

    def clear(self, held: int) -> None:
        self._held = held
        for kept in range(held + 1):
            self._scores[kept] = -1

    def note(self, score: int, kept: int) -> None:
        self._scores[kept] = max(self._scores[kept], score)

    def conclude(self, rack: Rack) -> None:
        """Work out `outs` and `gains` from the plays noted, small subsets first."""
        subset = self.gains[0] = 0
        while subset != self._held:
            subset = (subset - self._held) & self._held
            kept = self._held
            gain = c.WORST
            tiles = subset
            while tiles:
                tile = tiles & -tiles
                tiles ^= tile
                gain = max(gain, self.gains[subset ^ tile] - 2 * rack.points[tile])
                places = kept & rack.places[rack.tiles[c.lowest_bit(tile)]]
                kept ^= places & -places
            out = self.outs[subset] = self._scores[kept]
            self.gains[subset] = gain if out < 0 else max(gain, out)

    def after(self, rack: Rack, kept: int) -> int:
        """The mover's likely gain from the opponent's next turn on, holding the kept tiles."""
        if self.other_out >= 0:
            return -self.other_out - 2 * rack.points[kept]
        lead = self.gains[kept] - self.other_gain
        # Unless the mover goes out next, the opponent has one more turn than is counted here.
        return lead if self.outs[kept] >= 0 else lead - 12
