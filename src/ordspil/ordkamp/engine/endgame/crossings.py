"""One side's cross-sets in an endgame, worked out when needed and remembered by their tiles."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.variant import Variant


class Crossings:
    """What is remembered holds for any square of any position, so it is never cleared."""

    def __init__(self, variant: Variant, capacity: int) -> None:
        """`capacity` is a power of two."""
        self._variant = variant
        self._mask = capacity - 1
        keys, sets = array("Q", [0]) * capacity, array("i", [0]) * capacity
        self._owned = (keys, sets)
        self._keys, self._sets = c.uint64s(keys), c.int32s(sets)

    def update(self, grid: Grid, square: int) -> None:
        """Set the cross-set and the cross-points of an empty square."""
        middle = c.transposed(square)
        across = middle
        while grid.tiles[across - 1]:
            across -= 1
        key = points = 0
        while grid.tiles[across] or across == middle:
            key = c.next_random(key) ^ grid.tiles[across] & c.LETTER
            points += self._variant.points[grid.tiles[across]]
            across += 1
        key = c.scrambled(key)
        slot = key & self._mask
        if self._keys[slot] != key:
            self._keys[slot] = key
            self._sets[slot] = self._variant.graph.cross_set(grid.tiles, middle, self._variant.tier)
        grid.cross_sets[square], grid.cross_points[square] = self._sets[slot], points
