"""The mover's rack, with what a search needs to know of its subsets worked out once."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.leaves.values import stage_after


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
        self._surplus = c.zeros(c.KINDS)

    def load(self, state: State, greedy: bool) -> None:
        """Take the mover's tiles. To a greedy player, what a move keeps is worth nothing."""
        self.size = state.rack_sizes[state.mover]
        self.whole = (1 << self.size) - 1
        self.can_exchange = state.bag_size >= state.variant.exchange_minimum
        self.repeats = 0
        for tile in range(c.KINDS):
            self.places[tile] = 0
        for index in range(self.size):
            tile = self.tiles[index] = state.racks[state.mover * c.RACK_SIZE + index]
            points = state.variant.points[tile]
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
        state.variant.leaves.evaluate(self.tiles, self.size, self.values, self._scratch)
        if state.variant.leaves.adapts:
            self._allow_for_the_draws(state)
            self._allow_for_the_end(state)
        if not state.bag_size:
            self.values[0] = c.POINT * 2 * state.rack_points(1 - state.mover)
        # Keeping the whole rack, as a pass does, is worth no more than keeping all but one tile.
        for index in range(self.size):
            almost = self.values[self.whole ^ 1 << index]
            self.values[self.whole] = min(self.values[self.whole], almost)

    def _allow_for_the_draws(self, state: State) -> None:
        """Add the worth of the tiles to be drawn: alone, and in pairs with the tiles kept."""
        if not state.bag_size:
            return
        self._compare_with_fresh_bag(state)
        per_draw = self._scratch
        per_draw[0] = 0
        for drawn in range(c.KINDS):
            per_draw[0] += self._surplus[drawn] * state.variant.leaves.singles[drawn]
        for index in range(self.size):
            row = self.tiles[index] * c.KINDS
            suits = 0
            for drawn in range(c.KINDS):
                suits += self._surplus[drawn] * state.variant.leaves.pairs[row + drawn]
            for rest in range(1 << index):
                per_draw[(1 << index) + rest] = per_draw[rest] + suits
        for kept in range(self.whole + 1):
            draws = min(self.size - c.count_bits(kept), state.bag_size)
            self.values[kept] += draws * (per_draw[kept] >> c.FRACTION_BITS)

    def _compare_with_fresh_bag(self, state: State) -> None:
        """Set `_surplus` to how much likelier each tile is now than in a game's first draw."""
        for tile in range(c.KINDS):
            self._surplus[tile] = 0
        unseen = state.count_unseen(self._surplus)
        fresh = state.variant.tile_count - self.size
        for tile in range(c.KINDS):
            at_first = state.variant.counts[tile] - c.count_bits(self.places[tile])
            now = (self._surplus[tile] << c.FRACTION_BITS) // unseen
            self._surplus[tile] = now - (at_first << c.FRACTION_BITS) // fresh

    def _allow_for_the_end(self, state: State) -> None:
        """Each stage has its own worth, since it decides who is likely to go out first.

        It also weighs the leave's value anew, and its points, which may be left on the rack.
        """
        if stage_after(0, state.bag_size) == c.STAGES - 1:
            return
        stages = state.variant.leaves.stages
        for kept in range(self.whole + 1):
            row = 3 * stage_after(c.count_bits(kept), state.bag_size)
            self.values[kept] += stages[row + 1] * self.values[kept] >> c.FRACTION_BITS
            self.values[kept] += stages[row] + stages[row + 2] * self.points[kept]

    def is_distinct(self, played: int) -> bool:
        """Whether this is the one subset, among those with the same tiles, that a move plays."""
        return not (played & self.repeats) >> 1 & ~played

    def kept_after(self, move: int) -> int:
        """The subset that a packed move keeps."""
        kept = self.whole
        for index in range(packed.count(move)):
            places = kept & self.places[packed.rack_tile(move, index)]
            kept ^= places & -places
        return kept

    def exchange(self, played: int) -> int:
        """The packed move that gives up a subset."""
        tiles = 0
        for index in range(self.size - 1, -1, -1):
            if played >> index & 1:
                tiles = tiles << c.TILE_BITS | self.tiles[index]
        return packed.move(0, c.count_bits(played), tiles)
