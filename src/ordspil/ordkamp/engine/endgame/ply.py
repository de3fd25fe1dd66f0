"""One level of an endgame search: the position being looked at there, and what was found."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.endgame.estimator import Estimator
from ordspil.ordkamp.engine.endgame.playcache import PlayCache
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.variant import Variant


class Ply:
    """Each side has a grid of its own, because cross-sets depend on the vocabulary.

    `passes` is how many passes in a row would end the game from here. Two are as good as any more:
    a player who passed once, and got the same position back, has no new choice.
    """

    next: "Ply"

    def __init__(self, plays: PlayCache, variant: Variant, other_variant: Variant) -> None:
        self.plays = plays
        self.grid, self.other_grid = Grid(variant), Grid(other_variant)
        self.estimator = Estimator()
        self.held = self.other_held = self.other_points = self.passes = 0
        self.seat = self.move = self.board_key = 0

        self.value = self.line_length = 0
        self.proven = False
        self.line = c.zeros(c.MAX_PLIES)
        self.killer = 1  # No move, where 0 would be the pass.
        self.killer_line = 0
        self._excluded = c.zeros(c.MAX_EXCLUDED)
        self._excluded_count = 0

    def follow(self, before: "Ply", move: int, kept: int) -> None:
        """Set up the position after a move. The grids wait, as the table may have its value."""
        self.move = move
        self.held, self.other_held = before.other_held, kept
        self.other_points = before.plays.rack.points[kept]
        self.estimator.other_out = before.estimator.outs[kept]
        self.estimator.other_gain = before.estimator.gains[kept]
        self.passes = min(2, self.grid.variant.wordless_turn_limit) if move else before.passes - 1

        self.board_key = before.board_key
        square = packed.square(move)
        for index in range(packed.count(move)):
            while before.grid.tiles[square]:
                square += 1
            across = min(square, c.transposed(square))
            self.board_key ^= c.scrambled(c.bit(62) | packed.tile(move, index) << 16 | across)
            square += 1

    def exclude(self, move: int) -> None:
        if self._excluded_count < c.MAX_EXCLUDED:
            self._excluded[self._excluded_count] = move
            self._excluded_count += 1

    def allows(self, move: int) -> bool:
        index = 0
        while index < self._excluded_count and self._excluded[index] != move:
            index += 1
        return index == self._excluded_count

    def key(self) -> int:
        turn = self.held << 10 | self.other_held << 3 | self.passes << 1 | self.seat
        return self.board_key ^ c.scrambled(c.bit(63) | turn)

    def lay(self, grid: Grid, before: Grid) -> None:
        """Bring one of the grids up to date with the move that led here."""
        grid.copy_from(before)
        if self.move:
            grid.place(self.move)

    def prefer(self, move: int, value: int, continues: bool) -> None:
        """Make a move the best so far. If its line `continues`, the next ply has the rest."""
        self.value = value
        self.line[0] = move
        self.line_length = 1 + self.next.line_length if continues else 1
        for index in range(1, self.line_length):
            self.line[index] = self.next.line[index - 1]
