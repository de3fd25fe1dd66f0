"""One side's plays in an endgame, remembered line by line.

A move changes few lines, and a search meets the same line with the same tiles over and over. So
most of a position's plays are looked up rather than generated.
"""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.endgame.crossings import Crossings
from ordspil.ordkamp.engine.endgame.layout import Layout
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.generation import Generator


class PlayCache:
    """`look_up` leaves a line's plays in `moves`, `scores`, `kept` and `covers`, `start` to `end`.

    Tiles held and kept are subsets of `rack`, which is the side's rack as the endgame begins.
    `covers` has a bit for each square of the line that a play puts a tile on.
    """

    def __init__(self, variant: Variant, capacity: int) -> None:
        """There is room for `capacity` plays, a power of two."""
        self._generator = Generator(variant)
        self._crossings = Crossings(variant, min(capacity, 1 << 13))
        self.rack = self._generator.rack
        self.start = self.end = self.work = self._used = self._epoch = 0
        self.overflowed = False
        self._capacity = capacity
        self._slot_mask = capacity - 2

        moves, scores, kept, covers, slots = (array(kind, [0]) * capacity for kind in "QiBiQ")
        self._owned = (moves, scores, kept, covers, slots)
        self.moves, self.scores, self.kept = c.uint64s(moves), c.int32s(scores), c.uint8s(kept)
        self.covers = c.int32s(covers)
        # In pairs: a key, and then where its plays start and end.
        self._slots = c.uint64s(slots)

    def load(self, state: State) -> None:
        """Take the mover's rack, and forget the plays of any other."""
        self.rack.load(state, True)
        self.overflowed = False
        self._forget()

    def _forget(self) -> None:
        """Keys of an earlier epoch match nothing."""
        self._used = 0
        self._epoch = c.next_random(self._epoch)

    def look_up(self, layout: Layout, line: int, held: int) -> None:
        """The line's key is at hand. Its digest takes longer, but is the same in more positions."""
        key = layout.line_keys[layout.top + line] ^ c.next_random(held)
        if self._recall(key):
            return
        digest = self._digest(layout.grid, line, held)
        if not digest:
            self.start = self.end = 0
        elif not self._recall(digest):
            self._generate(layout.grid, line, held)
            self._remember(digest)
        self._remember(key)

    def _recall(self, key: int) -> bool:
        slot = key >> 32 & self._slot_mask
        self.start, self.end = self._slots[slot + 1] >> 32, self._slots[slot + 1] & c.bit(32) - 1
        return self._slots[slot] == key ^ self._epoch

    def _remember(self, key: int) -> None:
        slot = key >> 32 & self._slot_mask
        self._slots[slot], self._slots[slot + 1] = (
            key ^ self._epoch,
            self.start * c.bit(32) + self.end,
        )

    def _digest(self, grid: Grid, line: int, held: int) -> int:
        """A hash of all that decides the line's plays, or 0 if no held tile fits an anchor.

        It brings the cross-sets of the line's hooks up to date.
        """
        self.work += 4
        letters = self.rack.letters[held]
        if letters & 1 << c.BLANK:
            letters = c.LETTERS
        hooks = grid.hooks(line)
        playable = grid.anchors(line) & ~hooks
        digest = c.scrambled(c.bit(63) | hooks << 12 | held << 5 | line)
        while hooks:
            square = line * c.LINE + c.lowest_bit(hooks)
            hooks &= hooks - 1
            self._crossings.update(grid, square)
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
        hooks = grid.hooks(line)
        for column in range(1, c.LINE):
            if not hooks >> column & 1:
                grid.cross_sets[line * c.LINE + column] = c.LETTERS
        self._generator.count = 0
        self._generator.list_line(grid, line, held)
        count = self._generator.count
        self.work += 12 + 4 * count
        if count > self._capacity:
            count = self._capacity
            self.overflowed = True
        if self._used + count > self._capacity:
            self._forget()
        self.start = self._used
        for index in range(count):
            self._add(
                self._generator.moves[index],
                self._generator.scores[index],
                held,
                ~grid.occupied[line],
            )
        self.end = self._used

    def _add(self, move: int, score: int, held: int, empty: int) -> None:
        empty &= -(1 << packed.square(move) % c.LINE)
        beyond = empty
        for index in range(packed.count(move)):
            places = held & self.rack.places[packed.rack_tile(move, index)]
            held ^= places & -places
            beyond &= beyond - 1
        self.moves[self._used], self.scores[self._used] = move, score
        self.kept[self._used], self.covers[self._used] = held, empty ^ beyond
        self._used += 1
