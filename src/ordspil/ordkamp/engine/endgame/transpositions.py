"""The endgame search's transposition table: results for positions that it meets again."""

from array import array

from ordspil.ordkamp.engine.core import native as c


class Transpositions:
    """An entry holds a position's best move, and bounds on its value from a search of some width.

    `find` leaves them in `move`, `low`, `high` and `width`. Proven bounds are those with the
    width `FULL_WIDTH`. Entries come in pairs: the first keeps the search that took most
    work, and the second the latest.
    """

    def __init__(self, capacity: int) -> None:
        """`capacity` is a power of two."""
        self._pair_mask = capacity - 2
        self.move = self.low = self.high = self.width = self._age = 0
        # Four words to an entry, so that it is read from memory in one go.
        self._owned = array("Q", [0]) * (4 * capacity)
        self._words = c.uint64s(self._owned)

    def forget(self) -> None:
        """Entries of an earlier age match nothing, and are the first to be replaced."""
        self._age += 1

    def find(self, key: int) -> bool:
        entry = self._entry(key)
        if entry < 0:
            return False
        self.move = self._words[entry + 1]
        bounds = self._words[entry + 2]
        self.low, self.high = (bounds >> 32) + c.WORST, (bounds & c.bit(32) - 1) + c.WORST
        self.width = self._words[entry + 3] & 255
        return True

    def store(self, key: int, move: int, low: int, high: int, width: int, nodes: int) -> None:
        weight = self._age << 32 | min(nodes, 0xFFFFFF) * c.bit(8)
        entry = self._entry(key)
        if entry < 0:
            entry = 4 * (key & self._pair_mask)
            if self._words[entry + 3] > weight:
                entry += 4
        else:
            self.find(key)
            weight = max(weight, self._words[entry + 3] >> 8 << 8)
            if width == self.width == c.FULL_WIDTH:
                low, high = max(low, self.low), min(high, self.high)
        self._words[entry], self._words[entry + 1] = key, move
        self._words[entry + 2] = (low - c.WORST) * c.bit(32) + (high - c.WORST)
        self._words[entry + 3] = weight | width

    def _entry(self, key: int) -> int:
        first = 4 * (key & self._pair_mask)
        for entry in range(first, first + 8, 4):
            if self._words[entry] == key and self._words[entry + 3] >> 32 == self._age:
                return entry
        return -1
