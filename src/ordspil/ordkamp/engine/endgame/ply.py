"""One level of an endgame search: the position being looked at there, and what was found."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.endgame.playcache import PlayCache
from ordspil.ordkamp.engine.endgame.prospects import Prospects
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant


class Ply:
    """`passes` is how many passes in a row would end the game from here.

    Two are as good as any more: a player who passed once, and got the same position back, has no
    new choice.

    `is_scout` says that the search has a null window. `killer` is the last move to cause a cut-off
    at this level, and `killer_line` the last line in which going out did.
    """

    next: "Ply"

    def __init__(self, plays: PlayCache, prospects: Prospects, seat: int, variant: Variant) -> None:
        self.plays, self.prospects = plays, prospects
        self._seat, self._most_passes = seat, min(2, variant.ruleset.wordless_turn_limit)
        self.held = self.other_held = self.other_points = self.passes = 0
        self.move = self.covers = self.board_key = 0

        self.value = self.line_length = 0
        self.proven = self.is_scout = self.may_go_out = False
        self.line = c.zeros(c.MAX_PLIES)
        self.killer = self.killer_line = self.excluded_count = 0
        self._excluded = c.zeros(c.MAX_EXCLUDED)

    def begin(self, state: State) -> None:
        """Set up the first position, once both sides' plays have their racks."""
        self.held, self.other_held = self.plays.rack.whole, self.next.plays.rack.whole
        self.other_points = self.next.plays.rack.points[self.other_held]
        self.passes = min(2, state.variant.wordless_turn_limit - state.wordless)
        self.excluded_count = 0
        self._forget_killers(c.MAX_PLIES)

    def _forget_killers(self, plies: int) -> None:
        """So that the answer does not depend on what was solved before."""
        self.killer = self.killer_line = 0
        if plies > 1:
            self.next._forget_killers(plies - 1)

    def follow(self, before: "Ply", move: int, kept: int, covers: int) -> None:
        """Set up the position after a move. The board waits, as the table may have its value."""
        self.move, self.covers = move, covers
        self.held, self.other_held = before.other_held, kept
        self.other_points = before.plays.rack.points[kept]
        self.passes = self._most_passes if move else before.passes - 1

        self.board_key = before.board_key
        start = packed.square(move) & -c.LINE
        for index in range(packed.count(move)):
            square = start + c.lowest_bit(covers)
            covers &= covers - 1
            across = min(square, c.transposed(square))
            self.board_key ^= c.scrambled(c.bit(62) | packed.tile(move, index) << 16 | across)

    def exclude(self, move: int) -> None:
        if self.excluded_count < c.MAX_EXCLUDED:
            self._excluded[self.excluded_count] = move
            self.excluded_count += 1

    def allows(self, move: int) -> bool:
        index = 0
        while index < self.excluded_count and self._excluded[index] != move:
            index += 1
        return index == self.excluded_count

    def key(self) -> int:
        turn = self.held << 10 | self.other_held << 3 | self.passes << 1 | self._seat
        return self.board_key ^ c.scrambled(c.bit(63) | turn)

    def prefer(self, move: int, value: int, continues: bool) -> None:
        """Make a move the best so far. If its line `continues`, the next ply has the rest."""
        self.value = value
        self.line[0] = move
        self.line_length = 1 + self.next.line_length if continues else 1
        for index in range(1, self.line_length):
            self.line[index] = self.next.line[index - 1]
