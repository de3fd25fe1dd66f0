"""Builds the word graph in two passes, each of which takes its paths in sorted order.

What follows a prefix and `TURN` is that prefix's node in the plain, forward graph of the words.
So the first pass builds the forward graph and notes every prefix's arc, and the second adds each
prefix backwards. That is a fifth of the paths that the definition suggests.
"""

from array import array

from ordspil.ordkamp.engine.core import native as c

_NOTE_END = b"\0"
_ARC_BYTES = 4


class GraphBuilder:
    """Call `add_word` in alphabetical order, `turn`, `add_prefixes` for each letter, `finish`."""

    def __init__(self) -> None:
        self._nodes_array = array("i", [0]) * 1024
        self._nodes = c.int32s(self._nodes_array)
        self._size = 1
        self._node_count = 0
        self._make_register(1024)

        # The nodes along the latest path can still gain arcs. Each has a row of 32 in `_open`.
        self._path = b""
        self._depth = 0
        self._open = c.zeros(32 * c.LINE)
        self._arc_counts = c.zeros(c.LINE)
        self._tiers = c.zeros(c.LINE)

        self._noting = True
        self._prefixes = [bytearray() for _ in range(c.KINDS)]

    def add_word(self, letters: bytes, tier: int) -> None:
        self._move_to(letters)
        self._tiers[self._depth] = tier

    def turn(self) -> None:
        self._move_to(b"")
        self._open[0] = self._arc_counts[0] = 0
        self._noting = False

    def add_prefixes(self, last_letter: int) -> None:
        """One letter's at a time, to keep few objects in memory."""
        notes, self._prefixes[last_letter] = bytes(self._prefixes[last_letter]), bytearray()
        entries = []
        start = 0
        while start < len(notes):
            end = notes.index(_NOTE_END, start) + 1 + _ARC_BYTES
            entries.append(notes[start:end])
            start = end
        entries.sort()
        for entry in entries:
            length = len(entry) - 1 - _ARC_BYTES
            forward = int.from_bytes(entry[length + 1 :], "big")
            self.add_word(entry[:length], forward & c.TIER)
            if forward >> c.TIER_BITS:
                self._add_arc(c.TURN, forward & ~c.TIER)

    def finish(self) -> c.Numbers:
        self._move_to(b"")
        root = self._register_node() << c.TIER_BITS
        self._nodes_array[self._size :] = array("i", [root])
        return self._nodes_array

    def _move_to(self, path: bytes) -> None:
        """Close the nodes that the new path does not share with the last."""
        last = self._path
        shared = 0
        while shared < self._depth and shared < len(path) and path[shared] == last[shared]:
            shared += 1
        while self._depth > shared:
            depth = self._depth
            arc = self._register_node() << c.TIER_BITS | self._tiers[depth]
            self._open[32 * depth] = self._arc_counts[depth] = self._tiers[depth] = 0
            if self._noting:
                self._note(last[depth - 1 :: -1], arc)
            self._depth -= 1
            self._add_arc(last[depth - 1], arc)
        self._path = path
        self._depth = len(path)

    def _note(self, backwards: bytes, arc: int) -> None:
        self._prefixes[backwards[0]] += backwards + _NOTE_END + arc.to_bytes(_ARC_BYTES, "big")

    def _add_arc(self, letter: int, arc: int) -> None:
        depth = self._depth
        self._arc_counts[depth] += 1
        self._open[32 * depth] |= 1 << letter
        self._open[32 * depth + self._arc_counts[depth]] = arc

    def _register_node(self) -> int:
        """Store the deepest open node, unless an equal one is stored already."""
        row = 32 * self._depth
        width = self._arc_counts[self._depth] + 1
        if width == 1:
            return 0
        if self._size + width > len(self._nodes_array):
            self._nodes_array *= 2
            self._nodes = c.int32s(self._nodes_array)
        for index in range(width):
            self._nodes[self._size + index] = self._open[row + index]

        slot = self._slot_for(self._size, width)
        node = self._register[slot]
        if not node:
            node = self._register[slot] = self._size
            self._size += width
            self._node_count += 1
            if self._node_count * 2 > self._slot_mask:
                self._make_register(2 * (self._slot_mask + 1))
        return node

    def _slot_for(self, node: int, width: int) -> int:
        """The slot of the register that holds an equal node, or else a free one."""
        nodes = self._nodes
        digest = 0
        for index in range(width):
            digest = c.next_random(digest + nodes[node + index])
        slot = digest >> 32 & self._slot_mask
        while self._register[slot]:
            other = self._register[slot]
            index = 0
            while index < width and nodes[other + index] == nodes[node + index]:
                index += 1
            if index == width:
                break
            slot = (slot + 1) & self._slot_mask
        return slot

    def _make_register(self, slots: int) -> None:
        self._register_array = array("i", [0]) * slots
        self._register = c.int32s(self._register_array)
        self._slot_mask = slots - 1
        node = 1
        while node < self._size:
            width = c.count_bits(self._nodes[node]) + 1
            self._register[self._slot_for(node, width)] = node
            node += width
