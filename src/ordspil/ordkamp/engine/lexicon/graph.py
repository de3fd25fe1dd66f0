"""The word graph: a minimal GADDAG in one array of integers.

Each word has a path for each of its prefixes: the prefix backwards, `TURN`, then the rest. So a
word can be spelt outwards from any of its letters.

A node is the set of letters that leave it, followed by an arc for each, in order. An arc is
`node << 3 | tier`: where it leads, and the tier of the word that it completes, or 0 for none.
Node 0 has no arcs, which makes arc 0 a dead end that is safe to follow.
"""

from ordspil.ordkamp.engine.core import native as c


class Graph:
    def __init__(self, nodes: c.Numbers) -> None:
        """The last integer of `nodes` is the arc to the root."""
        self._owned = nodes
        self.nodes = c.int32s(nodes)
        self.root = nodes[len(nodes) - 1]

    def follow(self, arc: int, letter: int) -> int:
        node = arc >> c.TIER_BITS
        letters = self.nodes[node]
        if not letters >> letter & 1:
            return 0
        return self.nodes[node + c.count_bits(letters & ((2 << letter) - 1))]

    def follow_tiles(self, arc: int, tiles: c.Numbers, square: int, step: int) -> int:
        """Follow the letters on the board, from a square to the end of its run."""
        while tiles[square] and arc:
            arc = self.follow(arc, tiles[square] & c.LETTER)
            square += step
        return arc

    def letters_before(self, tiles: c.Numbers, end: int) -> int:
        """The letters that precede a run of tiles in some word. `end` is the run's last square."""
        return self.nodes[self.follow_tiles(self.root, tiles, end, -1) >> c.TIER_BITS] & c.LETTERS

    def letters_after(self, tiles: c.Numbers, end: int) -> int:
        """The letters that follow a run of tiles in the words that begin with it."""
        return self.nodes[
            self.follow(self.follow_tiles(self.root, tiles, end, -1), c.TURN) >> c.TIER_BITS
        ]

    def cross_set(self, tiles: c.Numbers, square: int, tier: int) -> int:
        """The letters that make a word on an empty square, with the tiles on either side of it."""
        if tiles[square + 1]:
            end = square + 1
            while tiles[end + 1]:
                end += 1
            arc = self.follow_tiles(self.root, tiles, end, -1)
            joins = tiles[square - 1] != 0
        else:
            arc = self.follow(self.follow_tiles(self.root, tiles, square - 1, -1), c.TURN)
            joins = False

        index = arc >> c.TIER_BITS
        letters = self.nodes[index]
        found = 0
        while letters:
            index += 1
            arc = self.nodes[index]
            if joins:
                arc = self.follow_tiles(arc, tiles, square - 1, -1)
            found |= (arc & c.TIER >= tier) << c.lowest_bit(letters)
            letters &= letters - 1
        return found & c.LETTERS
