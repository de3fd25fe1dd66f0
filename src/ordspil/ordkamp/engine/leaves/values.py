"""The value of a leave: the tiles that a move keeps.

A leave's value is a sum of learnt terms: one for each of its tiles, pairs and triples, and one for
its balance of vowels, consonants and blanks. Some thousands of terms so give a value to each of
nearly a million leaves, from a table small enough to stay in the processor's cache.
"""

from array import array

from ordspil.ordkamp.engine.core import native as c


def term_index(first: int, second: int, third: int) -> int:
    """Where the term of up to three tiles, in rising order, is kept. -1 stands for no tile."""
    return ((first + 1) * 32 + second + 1) * 32 + third + 1


def balance_index(vowels: int, consonants: int, blanks: int) -> int:
    return blanks * 64 + vowels * 8 + consonants


def stage_after(kept: int, bag: int) -> int:
    """How near the end a move leaves the game. The last stage is all that is far from it."""
    return min(c.RACK_SIZE + kept + bag, c.STAGES - 1) if bag else kept


class Leaves:
    """The values assume a full bag, far from the end. A `Rack` adapts them to the position.

    For that, `singles` has each tile's value, `pairs` what two tiles are worth together beyond
    that, and `stages` three weights for each stage.
    """

    def __init__(
        self, terms: c.Numbers, balances: c.Numbers, vowels: int, stages: list[int]
    ) -> None:
        """`terms` has 32³ entries and `balances` 8³. `vowels` is a set of letters.

        With no `stages`, a leave has the same value in every position.
        """
        self._owned = (terms, balances)
        self._terms = c.int32s(terms)
        self._balances = c.int32s(balances)
        self._balance_steps = [
            balance_index(1, 0, 0) if vowels >> tile & 1 else balance_index(0, 1, 0)
            for tile in range(c.KINDS)
        ]
        self._balance_steps[c.BLANK] = balance_index(0, 0, 1)

        self.adapts = len(stages) > 0
        self.stages = stages + [0] * (3 * c.STAGES - len(stages))
        self.singles = [self.value([tile]) for tile in range(c.KINDS)]
        self.pairs = [
            self.value(sorted([one, other])) - self.singles[one] - self.singles[other]
            for one in range(c.KINDS)
            for other in range(c.KINDS)
        ]

    def value(self, tiles: list[int]) -> int:
        """The value of one leave of sorted tiles."""
        codes, values = array("i", [*tiles, 0]), array("i", [0]) * c.SUBRACKS
        scratch = array("i", values)
        self.evaluate(c.int32s(codes), len(tiles), c.int32s(values), c.int32s(scratch))
        return values[(1 << len(tiles)) - 1]

    def evaluate(self, tiles: c.Numbers, size: int, values: c.Numbers, scratch: c.Numbers) -> None:
        """Set `values[mask]` for every subset of `size` sorted tiles."""
        for mask in range(c.SUBRACKS):
            values[mask] = 0
        for third in range(size):
            values[1 << third] = self._terms[term_index(-1, -1, tiles[third])]
            for second in range(third):
                pair = 1 << third | 1 << second
                values[pair] = self._terms[term_index(-1, tiles[second], tiles[third])]
                for first in range(second):
                    term = term_index(tiles[first], tiles[second], tiles[third])
                    values[pair | 1 << first] = self._terms[term]

        # Each subset gathers the terms of its own subsets, one tile at a time.
        for index in range(c.RACK_SIZE):
            half = 1 << index
            for block in range(c.SUBRACKS >> (index + 1)):
                for mask in range(2 * half * block, 2 * half * block + half):
                    values[mask + half] += values[mask]

        scratch[0] = 0
        for index in range(size):
            step = self._balance_steps[tiles[index]]
            for mask in range(1 << index):
                scratch[(1 << index) + mask] = scratch[mask] + step
        for mask in range(1 << size):
            values[mask] += self._balances[scratch[mask]]
