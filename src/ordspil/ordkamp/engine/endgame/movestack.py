"""The moves that each ply of an endgame search has yet to try, the most promising first."""

from array import array

from ordspil.ordkamp.engine.core import native as c


class MoveStack:
    """A ply's moves lie on top of those of the ply before it.

    Their order is a binary heap, because most plies are cut off after a move or two.
    """

    def __init__(self, capacity: int) -> None:
        self.size = 0
        self.overflowed = False
        self._capacity = capacity
        # With room to spare for each ply's pass, so that no ply is ever left without a move.
        moves, scores, kept, heap = (array(k, [0]) * (capacity + c.MAX_PLIES) for k in "QiBQ")
        self._owned = (moves, scores, kept, heap)
        self.moves, self.scores, self.kept = c.uint64s(moves), c.int32s(scores), c.uint8s(kept)
        self._heap = c.uint64s(heap)

    def push(self, move: int, score: int, kept: int) -> None:
        if self.size >= self._capacity and move != c.PASS:
            self.overflowed = True
            return
        self.moves[self.size], self.scores[self.size], self.kept[self.size] = move, score, kept
        self.size += 1

    def set_priority(self, index: int, priority: int) -> None:
        self._heap[index] = (priority - c.WORST) * c.bit(32) + index

    def order(self, first: int, count: int) -> None:
        """Make a heap of one ply's moves, once each has its priority."""
        for node in range(count // 2 - 1, -1, -1):
            self._sink(first, count, node, self._heap[first + node])

    def pop(self, first: int, count: int) -> int:
        """The index of the best of the `count` moves that a ply has left."""
        best = self._heap[first] & (c.bit(32) - 1)
        self._sink(first, count - 1, 0, self._heap[first + count - 1])
        return best

    def _sink(self, first: int, count: int, node: int, item: int) -> None:
        child = 2 * node + 1
        while child < count:
            if child + 1 < count and self._heap[first + child + 1] > self._heap[first + child]:
                child += 1
            if item >= self._heap[first + child]:
                break
            self._heap[first + node] = self._heap[first + child]
            node, child = child, 2 * child + 1
        self._heap[first + node] = item
