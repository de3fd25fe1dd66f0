"""The board of an endgame search, on which plays are laid and lifted again."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.grid import Grid


class Layout:
    """Only the grid's tiles are kept up to date. Its cross-sets wait until a line needs them.

    `line_keys[top + line]` changes whenever the plays along that line may have changed.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.top = 0
        self._began_empty = False
        self._owned = array("Q", [0]) * (c.MAX_PLIES * c.LINES)
        self.line_keys = c.uint64s(self._owned)
        for line in range(c.LINES):
            self.line_keys[line] = c.scrambled(c.bit(60) | line)

    def lay(self, move: int, covers: int) -> None:
        """`covers` has a bit for each square of its line that the play puts a tile on."""
        if not self.top:
            self._began_empty = self.grid.is_empty
        for line in range(self.top, self.top + c.LINES):
            self.line_keys[line + c.LINES] = self.line_keys[line]
        self.top += c.LINES
        start = packed.square(move) & -c.LINE
        for index in range(packed.count(move)):
            square = start + c.lowest_bit(covers)
            covers &= covers - 1
            self._set(self.grid, square, packed.tile(move, index))
            self._rekey(c.transposed(square))
        self._rekey(packed.square(move))
        self.grid.is_empty = False

    def lift(self, move: int, covers: int) -> None:
        """Take back the last play."""
        self.top -= c.LINES
        start = packed.square(move) & -c.LINE
        while covers:
            self._set(self.grid, start + c.lowest_bit(covers), 0)
            covers &= covers - 1
        self.grid.is_empty = not self.top and self._began_empty

    def _set(self, grid: Grid, square: int, tile: int) -> None:
        other = c.transposed(square)
        grid.tiles[square] = grid.tiles[other] = tile
        grid.occupied[square // c.LINE] ^= 1 << square % c.LINE
        grid.occupied[other // c.LINE] ^= 1 << other % c.LINE

    def _rekey(self, square: int) -> None:
        """A run of tiles bears on its own line, and on the lines that cross just past its ends."""
        while self.grid.tiles[square - 1]:
            square -= 1
        before = square - 1
        key = square
        while self.grid.tiles[square]:
            key = c.next_random(key) ^ self.grid.tiles[square]
            square += 1
        key = c.scrambled(key)
        self.line_keys[self.top + before // c.LINE] ^= key
        self.line_keys[self.top + c.transposed(before) // c.LINE] ^= key
        self.line_keys[self.top + c.transposed(square) // c.LINE] ^= key
