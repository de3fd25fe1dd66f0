"""The engine's board, which keeps its cross-sets up to date as tiles are laid."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.variant import Variant

_EMPTY_CROSS_SETS = [c.LETTERS if square % c.LINE else 0 for square in range(c.SQUARES)]


class Grid:
    """For each empty square, `cross_sets` has the letters that the word across its line allows,
    and `cross_points` the points of that word's tiles. `occupied` has a bit for each square.

    For a run of two tiles or more, `extensions` has the letters that can go before it, at its first
    square, and at its last those that can go after it in a word that it begins.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.tiles = c.zeros(c.SQUARES)
        self.cross_sets = list(_EMPTY_CROSS_SETS)
        self.cross_points = c.zeros(c.SQUARES)
        self.extensions = c.zeros(c.SQUARES)
        self.occupied = c.zeros(c.LINES + 1)
        self.is_empty = True

    def copy_from(self, other: "Grid") -> None:
        self.tiles[:] = other.tiles
        self.cross_sets[:] = other.cross_sets
        self.cross_points[:] = other.cross_points
        self.extensions[:] = other.extensions
        self.occupied[:] = other.occupied
        self.is_empty = other.is_empty

    def hooks(self, line: int) -> int:
        """The squares of a line where a tile would form a cross-word."""
        return (self.occupied[line - 1] | self.occupied[line + 1]) & ~self.occupied[line]

    def anchors(self, line: int) -> int:
        """The empty squares of a line of which every play along it must cover one."""
        if self.is_empty:
            start = self.variant.start if line < c.LINE else c.transposed(self.variant.start)
            return 1 << start % c.LINE if start // c.LINE == line else 0
        occupied = self.occupied[line]
        return (self.hooks(line) | occupied << 1 | occupied >> 1) & ~occupied & c.INSIDE

    def place(self, move: int) -> None:
        """Lay the tiles of a packed move, which must be a play that fits."""
        square = packed.square(move)
        for index in range(packed.count(move)):
            while self.tiles[square]:
                square += 1
            self._put(square, packed.tile(move, index))
            self._update_ends(c.transposed(square))
        self._update_ends(square)

    def set_up(self, tiles: dict[int, int]) -> None:
        """Lay tiles anywhere on an empty grid, whatever they spell."""
        for square, tile in tiles.items():
            self._put(square, tile)
        for square in tiles:
            self._update_ends(square)
            self._update_ends(c.transposed(square))

    def _put(self, square: int, tile: int) -> None:
        other = c.transposed(square)
        self.tiles[square] = self.tiles[other] = tile
        self.occupied[square // c.LINE] |= 1 << square % c.LINE
        self.occupied[other // c.LINE] |= 1 << other % c.LINE
        self.is_empty = False

    def _update_ends(self, square: int) -> None:
        """A run of tiles decides the cross-sets of only the square at each of its ends."""
        before = after = square
        while self.tiles[before]:
            before -= 1
        while self.tiles[after]:
            after += 1
        if after - before > 2:
            self.extensions[before + 1] = self.variant.graph.letters_before(self.tiles, after - 1)
            self.extensions[after - 1] = self.variant.graph.letters_after(self.tiles, after - 1)
        if before % c.LINE:
            self._update(before)
        if after % c.LINE:
            self._update(after)

    def _update(self, square: int) -> None:
        crossing = c.transposed(square)
        tier = self.variant.tier
        self.cross_sets[crossing] = self.variant.graph.cross_set(self.tiles, square, tier)
        self.cross_points[crossing] = self.points_beside(square, -1) + self.points_beside(square, 1)

    def points_beside(self, square: int, step: int) -> int:
        """The points of the run of tiles next to a square, on one side."""
        points = 0
        while self.tiles[square + step]:
            square += step
            points += self.variant.points[self.tiles[square]]
        return points
