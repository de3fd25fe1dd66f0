"""One side's plays in an endgame, remembered line by line.

A move changes few lines, and a search meets the same line with the same tiles over and over. So
most of a position's plays are looked up rather than generated.
"""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.generation import Generator


class PlayCache:
    """`look_up` leaves a line's plays in `moves`, `scores` and `kept`, from `start` to `end`.

    Tiles held and kept are subsets of `rack`, which is the side's rack as the endgame begins.
    """

    def __init__(self, variant: Variant, capacity: int) -> None:
        """There is room for `capacity` plays, a power of two."""
        self._generator = Generator(variant)
        self.rack = self._generator.rack
        self.start = self.end = self._used = self._epoch = 0
        self.overflowed = False
        self._capacity = capacity
        self._slots = capacity // 4

        moves, scores, kept = (array(kind, [0]) * capacity for kind in "QiB")
        keys, starts, ends = (array(kind, [0]) * self._slots for kind in "Qii")
        self._owned = (moves, scores, kept, keys, starts, ends)
        self.moves, self.scores, self.kept = c.uint64s(moves), c.int32s(scores), c.uint8s(kept)
        self._keys, self._starts, self._ends = c.uint64s(keys), c.int32s(starts), c.int32s(ends)

    def load(self, state: State) -> None:
        """Take the mover's rack, and forget the plays of any other."""
        self.rack.load(state, True)
        self.overflowed = False
        self._forget()

    def _forget(self) -> None:
        """Keys of an earlier epoch match nothing."""
        self._used = 0
        self._epoch = c.next_random(self._epoch)

    def look_up(self, grid: Grid, line: int, held: int) -> None:
        digest = self._digest(grid, line, held)
        if not digest:
            self.end = self.start
            return
        slot = digest & (self._slots - 1)
        if self._keys[slot] != digest ^ self._epoch:
            self._generate(grid, line, held)
            self._keys[slot] = digest ^ self._epoch
            self._starts[slot], self._ends[slot] = self.start, self.end
        self.start, self.end = self._starts[slot], self._ends[slot]

    def _digest(self, grid: Grid, line: int, held: int) -> int:
        """A hash of all that decides the line's plays, or 0 if no held tile fits an anchor."""
        letters = self.rack.letters[held]
        if letters & 1 << c.BLANK:
            letters = c.LETTERS
        hooks = grid.hooks(line)
        playable = grid.anchors(line) & ~hooks
        digest = c.scrambled(c.bit(63) | hooks << 12 | held << 5 | line)
        while hooks:
            square = line * c.LINE + c.lowest_bit(hooks)
            hooks &= hooks - 1
            facts = grid.cross_sets[square] & letters
            if facts:
                playable = 1
                facts = facts << 16 | grid.cross_points[square]
                digest ^= c.scrambled(facts << 16 | square)
        if not playable:
            return 0
        occupied = grid.occupied[line]
        while occupied:
            square = line * c.LINE + c.lowest_bit(occupied)
            occupied &= occupied - 1
            digest ^= c.scrambled(c.bit(62) | grid.tiles[square] << 16 | square)
        return digest

    def _generate(self, grid: Grid, line: int, held: int) -> None:
        self._generator.count = 0
        self._generator.list_line(grid, line, held)
        count = self._generator.count
        if count > self._capacity:
            count = self._capacity
            self.overflowed = True
        if self._used + count > self._capacity:
            self._forget()
        self.start = self._used
        for index in range(count):
            move = self.moves[self._used] = self._generator.moves[index]
            self.scores[self._used] = self._generator.scores[index]
            self.kept[self._used] = self._kept_after(move, held)
            self._used += 1
        self.end = self._used

    def _kept_after(self, move: int, held: int) -> int:
        for index in range(packed.count(move)):
            places = held & self.rack.places[packed.rack_tile(move, index)]
            held ^= places & -places
        return held
