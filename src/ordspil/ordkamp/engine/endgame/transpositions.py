"""The endgame search's transposition table: results for positions that it meets again."""

from array import array

from ordspil.ordkamp.engine.core import native as c


class Transpositions:
    """An entry holds a position's best move, and bounds on its value from a search of some depth.

    Proven bounds involve no estimate, so they hold at any depth. Entries come in pairs: the first
    keeps the deepest search, and the second the latest.
    """

    def __init__(self, capacity: int) -> None:
        """`capacity` is a power of two."""
        self._pair_mask = capacity - 2
        keys, moves, lows, highs, depths, proven = (array(k, [0]) * capacity for k in "QQiiBB")
        self._owned = (keys, moves, lows, highs, depths, proven)
        self._keys, self.moves = c.uint64s(keys), c.uint64s(moves)
        self.lows, self.highs = c.int32s(lows), c.int32s(highs)
        self.depths, self.proven = c.uint8s(depths), c.uint8s(proven)

    def find(self, key: int) -> int:
        """The position's entry, or -1."""
        entry = key & self._pair_mask
        if self._keys[entry] == key:
            return entry
        return entry + 1 if self._keys[entry + 1] == key else -1

    def store(self, key: int, move: int, low: int, high: int, depth: int, proven: bool) -> None:
        entry = self.find(key)
        if entry < 0:
            entry = key & self._pair_mask
            if self.depths[entry] > depth:
                entry += 1
        elif proven and self.proven[entry]:
            low, high = max(low, self.lows[entry]), min(high, self.highs[entry])
        self._keys[entry], self.moves[entry] = key, move
        self.lows[entry], self.highs[entry] = low, high
        self.depths[entry], self.proven[entry] = depth, proven
