"""The moves that each ply of an endgame search has yet to try, the most promising first."""

from array import array

from ordspil.ordkamp.engine.core import native as c


class MoveStack:
    """A ply's moves lie on top of those of the ply before it.

    `queue` has the indices of those that need a search, from the same place on. It is ordered as a
    binary heap, because most plies are cut off after a move or two.
    """

    def __init__(self, capacity: int) -> None:
        self.size = 0
        self.overflowed = False
        self._capacity = capacity
        # With room to spare for each ply's pass, so that no ply is ever left without a move.
        size = capacity + c.MAX_PLIES
        moves, scores, kept, covers, queue = (array(kind, [0]) * size for kind in "QiBiQ")
        self._owned = (moves, scores, kept, covers, queue)
        self.moves, self.scores, self.kept = c.uint64s(moves), c.int32s(scores), c.uint8s(kept)
        self.covers, self.queue = c.int32s(covers), c.uint64s(queue)

    def push(self, move: int, score: int, kept: int, covers: int) -> None:
        if self.size >= self._capacity and move != c.PASS:
            self.overflowed = True
            return
        self.moves[self.size], self.scores[self.size], self.kept[self.size] = move, score, kept
        self.covers[self.size] = covers
        self.size += 1

    def rank(self, place: int, priority: int) -> None:
        self.queue[place] += (priority - c.WORST) * c.bit(32)

    def order(self, first: int, count: int) -> None:
        """Make a heap of one ply's moves, once each is ranked."""
        for node in range(count // 2 - 1, -1, -1):
            self._sink(first, count, node, self.queue[first + node])

    def pop(self, first: int, count: int) -> int:
        """The index of the best of the `count` moves that a ply has left."""
        best = self.queue[first] & (c.bit(32) - 1)
        self._sink(first, count - 1, 0, self.queue[first + count - 1])
        return best

    def _sink(self, first: int, count: int, node: int, item: int) -> None:
        child = 2 * node + 1
        while child < count:
            if child + 1 < count and self.queue[first + child + 1] > self.queue[first + child]:
                child += 1
            if item >= self.queue[first + child]:
                break
            self.queue[first + node] = self.queue[first + child]
            node, child = child, 2 * child + 1
        self.queue[first + node] = item
