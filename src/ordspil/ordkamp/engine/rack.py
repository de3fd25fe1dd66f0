"""The mover's rack, with what a search needs to know of its subsets worked out once."""

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine import packed
from ordspil.ordkamp.engine.state import State


class Rack:
    """A subset is a mask with a bit for each of the sorted `tiles`.

    For each subset, `letters` is the set of its tiles and `points` their sum. `values` is the
    equity of keeping it. Of equal tiles, a move plays the first.
    """

    def __init__(self) -> None:
        self.size = self.whole = self.repeats = 0
        self.can_exchange = False
        self.tiles = c.zeros(c.RACK_SIZE)
        self.places = c.zeros(c.KINDS)
        self.letters = c.zeros(c.SUBRACKS)
        self.points = c.zeros(c.SUBRACKS)
        self.values = c.zeros(c.SUBRACKS)
        self._scratch = c.zeros(c.SUBRACKS)

    def load(self, state: State, greedy: bool) -> None:
        """Take the mover's tiles. To a greedy player, what a move keeps is worth nothing."""
        self.size = state.rack_sizes[state.mover]
        self.whole = (1 << self.size) - 1
        self.can_exchange = state.bag_size >= state.setting.exchange_minimum
        self.repeats = 0
        for tile in range(c.KINDS):
            self.places[tile] = 0
        for index in range(self.size):
            tile = self.tiles[index] = state.racks[state.mover * c.RACK_SIZE + index]
            points = state.setting.points[tile]
            place = 1 << index
            if self.places[tile]:
                self.repeats |= place
            self.places[tile] |= place
            for rest in range(place):
                self.letters[place + rest] = self.letters[rest] | 1 << tile
                self.points[place + rest] = self.points[rest] + points

        if greedy:
            for kept in range(self.whole + 1):
                self.values[kept] = 0
            return
        state.setting.leaves.evaluate(self.tiles, self.size, self.values, self._scratch)
        if not state.bag_size:
            self._value_endings(state)
        # A pass gains nothing on keeping all but one tile, whichever that is.
        for index in range(self.size):
            almost = self.values[self.whole ^ 1 << index]
            self.values[self.whole] = min(self.values[self.whole], almost)

    def _value_endings(self, state: State) -> None:
        """Going out wins the other's rack twice over.

        Staying in costs ten points, and more for dear tiles that are hard to play. The weights are
        fitted to endgames from self-play.
        """
        for kept in range(1, self.whole + 1):
            # Shifted rather than divided: C and Python round a negative quotient differently.
            playable = self.values[kept] * 5 >> 3
            self.values[kept] = playable - self.points[kept] * c.POINT * 6 // 5 - 10 * c.POINT
        self.values[0] = c.POINT * 2 * state.rack_points(1 - state.mover)

    def is_distinct(self, played: int) -> bool:
        """Whether this is the one subset, among those with the same tiles, that a move plays."""
        return not (played & self.repeats) >> 1 & ~played

    def exchange(self, played: int) -> int:
        """The packed move that gives up a subset."""
        tiles = 0
        for index in range(self.size - 1, -1, -1):
            if played >> index & 1:
                tiles = tiles << c.TILE_BITS | self.tiles[index]
        return packed.move(0, c.count_bits(played), tiles)
