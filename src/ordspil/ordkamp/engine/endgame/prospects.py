"""What one side could do in its next turns, judged by the plays that it has now."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.movegen.rack import Rack


class Prospects:
    """For each subset of the tiles: the best play that lays it, and the best somewhere else.

    These are only estimates, so a play's place is just its area: a bit for each of its rows, and
    for each of its columns. A score of -1 means that there is no such play.
    """

    def __init__(self, rack: Rack) -> None:
        self._rack = rack
        self._held = self.ways = 0
        self._usual = c.zeros(c.SUBRACKS)
        self._best, self._best_areas = c.zeros(c.SUBRACKS), c.zeros(c.SUBRACKS)
        self._spare, self._spare_areas = c.zeros(c.SUBRACKS), c.zeros(c.SUBRACKS)
        self.gains, self.in_two = c.zeros(c.SUBRACKS), c.zeros(c.SUBRACKS)

    def load(self) -> None:
        """Take up a new rack. Subsets with the same tiles share the entries of the usual one."""
        for subset in range(self._rack.whole + 1):
            kept = self._rack.whole
            for index in range(self._rack.size):
                if not subset >> index & 1:
                    places = kept & self._rack.places[self._rack.tiles[index]]
                    kept ^= places & -places
            self._usual[subset] = kept

    def clear(self, held: int) -> None:
        self._held = subset = held
        while subset:
            self._best[subset] = self._spare[subset] = -1
            self.gains[subset] = c.WORST
            subset = (subset - 1) & held

    def note(self, score: int, kept: int, line: int, covers: int) -> None:
        laid = self._usual[self._held ^ kept]
        if score <= self._spare[laid]:
            return
        area = self._area(line, covers)
        apart = self._best[laid] >= 0 and not self._clash(area, self._best_areas[laid])
        if score > self._best[laid]:
            if apart:
                self._spare[laid] = self._best[laid]
                self._spare_areas[laid] = self._best_areas[laid]
            self._best[laid], self._best_areas[laid] = score, area
        elif apart:
            self._spare[laid], self._spare_areas[laid] = score, area

    def out_after(self, kept: int, line: int, covers: int) -> int:
        """The score of going out after a move, or -1. It sets `ways`: how many places, up to 2."""
        area = self._area(line, covers)
        score = self._out_beside(kept, area)
        self.ways = score >= 0
        if score >= 0 and self._spare[kept] >= 0:
            self.ways = 2 - self._clash(area, self._best_areas[kept])
            self.ways -= self._clash(area, self._spare_areas[kept])
        return score

    def plan(self, tiles: int) -> None:
        """Work out two figures for a subset, unless that is done.

        `gains` is its best score less twice the points left. `in_two` is its best score for going
        out in two turns, or -1.
        """
        if self.gains[tiles] != c.WORST:
            return
        gain, in_two = -2 * self._rack.points[tiles], -1
        subset = tiles
        while subset:
            laid, rest = self._usual[subset], self._usual[tiles ^ subset]
            score = self._best[laid]
            if score >= 0:
                gain = max(gain, score - 2 * self._rack.points[rest])
                if rest and self._best[rest] >= 0:
                    out = self._out_beside(rest, self._best_areas[laid])
                    if out >= 0:
                        in_two = max(in_two, score + out)
            subset = (subset - 1) & tiles
        self.gains[tiles], self.in_two[tiles] = gain, in_two

    def _out_beside(self, tiles: int, area: int) -> int:
        if self._best[tiles] < 0 or not self._clash(area, self._best_areas[tiles]):
            return self._best[tiles]
        return -1 if self._clash(area, self._spare_areas[tiles]) else self._spare[tiles]

    def _area(self, line: int, covers: int) -> int:
        """Rows are bits 1 to 15, and columns 16 to 30."""
        return 1 << line | covers << 15 if line < c.LINE else covers | 1 << line - 1

    def _clash(self, area: int, other: int) -> bool:
        """Whether two areas overlap or touch."""
        shared = area & (other | other >> 1) | area >> 1 & other
        return shared & c.INSIDE != 0 and shared >> 16 != 0
