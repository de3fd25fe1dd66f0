"""The opponent's ways to go out, and which of them a move leaves open."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.grid import Grid


class Threats:
    """The best few plays that would take the opponent out, by falling score.

    A threat's zone is the empty squares on which a tile could spoil it or change its score. After
    a move that stays outside the zone, the threat can certainly be played.
    """

    def __init__(self) -> None:
        self.count = self._zoned = 0
        self._scores = c.zeros(c.MAX_THREATS)
        self._lines = c.zeros(c.MAX_THREATS)
        self._covers = c.zeros(c.MAX_THREATS)
        self._zones = c.zeros(c.MAX_THREATS * c.LINES)

    def clear(self) -> None:
        self.count = self._zoned = 0

    def add(self, score: int, line: int, covers: int) -> None:
        """Of plays on the same squares only the best counts, as they have the same zone."""
        index = 0
        while index < self.count and (self._covers[index] != covers or self._lines[index] != line):
            index += 1
        if index == self.count < c.MAX_THREATS:
            self.count += 1
        else:
            index = min(index, c.MAX_THREATS - 1)
            if score <= self._scores[index]:
                return
        while index and self._scores[index - 1] < score:
            self._put(
                index, self._scores[index - 1], self._lines[index - 1], self._covers[index - 1]
            )
            index -= 1
        self._put(index, score, line, covers)

    def _put(self, index: int, score: int, line: int, covers: int) -> None:
        self._scores[index], self._lines[index], self._covers[index] = score, line, covers

    def surviving(self, grid: Grid, line: int, covers: int) -> int:
        """The score of the best threat that a move leaves untouched, or -1."""
        for index in range(self.count):
            if index == self._zoned:
                self._mark_zone(grid, index)
            if not self._zones[index * c.LINES + line] & covers:
                return self._scores[index]
        return -1

    def _mark_zone(self, grid: Grid, index: int) -> None:
        """Its own squares, and those just past the ends of each word that it forms."""
        self._zoned += 1
        zone = index * c.LINES
        for line in range(c.LINES):
            self._zones[zone + line] = 0
        start, covers = self._lines[index] * c.LINE, self._covers[index]
        square = start + c.lowest_bit(covers)
        self._mark_next_empty(grid, zone, square, -1)
        while covers:
            square = start + c.lowest_bit(covers)
            covers &= covers - 1
            self._mark(zone, square)
            self._mark_next_empty(grid, zone, c.transposed(square), -1)
            self._mark_next_empty(grid, zone, c.transposed(square), 1)
        self._mark_next_empty(grid, zone, square, 1)

    def _mark_next_empty(self, grid: Grid, zone: int, square: int, step: int) -> None:
        square += step
        while grid.tiles[square]:
            square += step
        if square % c.LINE:
            self._mark(zone, square)

    def _mark(self, zone: int, square: int) -> None:
        other = c.transposed(square)
        self._zones[zone + square // c.LINE] |= 1 << square % c.LINE
        self._zones[zone + other // c.LINE] |= 1 << other % c.LINE
