"""Where a play could go, and the most that it could be worth there.

A span is a stretch of a line that one word could fill. Its bound supposes that the best tiles
happen to spell something, so a search can take the spans from the highest bound downwards, and
stop at the first that cannot beat the move it has.
"""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.rack import Rack


class Subracks:
    """The distinct sets of tiles that a rack can play.

    Those of `n` tiles have the indexes from `starts[n]` up to `ends[n]`. For each, `masks` has its
    place in the rack, `keys` its anagram key, and `top_points` its highest tile's points.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.starts = [0, 1, 8, 29, 64, 99, 120, 127]  # room for 7 choose n of each size
        self.ends = c.zeros(c.RACK_SIZE + 1)
        self.masks = c.zeros(c.SUBRACKS)
        self.keys = c.zeros(c.SUBRACKS)
        self.top_points = c.zeros(c.SUBRACKS)
        self._best_equity = c.zeros(c.RACK_SIZE + 1)
        self._best_points = c.zeros(c.RACK_SIZE + 1)

    def load(self, rack: Rack) -> None:
        for size in range(c.RACK_SIZE + 1):
            self.ends[size] = self.starts[size]
            self._best_equity[size] = c.WORST
            self._best_points[size] = 0
        self.ends[0] = 1
        for place in range(rack.size):
            key = self.variant.anagrams.keys[rack.tiles[place]]
            points = rack.points[1 << place]
            # A repeated tile joins only the sets that hold the one before it.
            needed = (rack.repeats & 1 << place) >> 1
            for size in range(place, -1, -1):
                end = self.ends[size + 1]
                for index in range(self.starts[size], self.ends[size]):
                    self.masks[end] = self.masks[index] | 1 << place
                    self.keys[end] = self.keys[index] + key
                    self.top_points[end] = max(self.top_points[index], points)
                    end += self.masks[index] & needed == needed
                self.ends[size + 1] = end
        for size in range(1, rack.size + 1):
            for index in range(self.starts[size], self.ends[size]):
                points = rack.points[self.masks[index]]
                equity = points * c.POINT + rack.values[rack.whole ^ self.masks[index]]
                self._best_equity[size] = max(self._best_equity[size], equity)
                self._best_points[size] = max(self._best_points[size], points)

    def bound(self, size: int, factor: int) -> int:
        """The most that `size` tiles can be worth, on plain squares of a multiplied word."""
        return self._best_equity[size] + (factor - 1) * self._best_points[size] * c.POINT


class Spans:
    """The spans of a position, queued by bound.

    Span `i` is `lengths[i]` squares from `starts[i]`, `sizes[i]` of them empty; `keys[i]` is the
    anagram key of the rest. Tiles with `p` points in all, the highest having `top`, score at most

        fixed[i] + factors[i] * p + min(premiums[i], weights[i] * top)

    where the last term is what letter bonuses and cross-words add to the tiles' own points.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.count = self._queue = self._floor = self._playable = 0
        if c.COMPILED:
            return  # C arrays begin as zeros, and to fill these would take longer than a search.
        self.keys = c.zeros(c.MAX_SPANS)
        self.starts = c.zeros(c.MAX_SPANS)
        self.lengths = c.zeros(c.MAX_SPANS)
        self.sizes = c.zeros(c.MAX_SPANS)
        self.fixed = c.zeros(c.MAX_SPANS)
        self.factors = c.zeros(c.MAX_SPANS)
        self.premiums = c.zeros(c.MAX_SPANS)
        self.weights = c.zeros(c.MAX_SPANS)
        self.bounds = c.zeros(c.MAX_SPANS)
        self._next = c.zeros(c.MAX_SPANS)
        self._queues = c.zeros(c.QUEUES)
        self._top_points = c.zeros(c.LINE)

    def find(self, grid: Grid, rack: Rack, subracks: Subracks, floor: int) -> None:
        """Queue the spans whose bound is above `floor`."""
        self.count = 1  # Span 0 marks the end of a queue.
        self._floor = floor
        held = rack.letters[rack.whole]
        self._playable = c.LETTERS if held & 1 << c.BLANK else held
        self._queue = c.QUEUES - 1
        for queue in range(c.QUEUES):
            self._queues[queue] = 0
        for line in range(1, c.LINES):
            anchors = grid.anchors(line) if line != c.LINE else 0
            if anchors:
                self._find_in_line(grid, rack, subracks, line, anchors)

    def pop(self, floor: int) -> int:
        """A span with about the highest bound, or 0 once no bound is above `floor`."""
        lowest = self._queue_for(floor)
        while self._queue >= lowest:
            span = self._queues[self._queue]
            if not span:
                self._queue -= 1
                continue
            self._queues[self._queue] = self._next[span]
            if self.bounds[span] > floor:
                return span
        return 0

    def _queue_for(self, bound: int) -> int:
        return min((bound - self._floor) >> 7, c.QUEUES - 1)

    def _find_in_line(
        self, grid: Grid, rack: Rack, subracks: Subracks, line: int, anchors: int
    ) -> None:
        origin = line * c.LINE
        occupied = grid.occupied[line]
        hooks = grid.hooks(line)
        dead_ends = self._dead_ends(grid, origin, occupied)
        usable = c.INSIDE & ~self._blocked_hooks(grid, rack, origin, hooks)
        usable &= ~(dead_ends & ~occupied)
        top = subracks.top_points[subracks.starts[rack.size]]

        near = anchors | occupied
        for _ in range(rack.size - 1):
            near |= near >> 1 & usable
        starts = near & usable & ~(occupied << 1) & ~dead_ends
        while starts:
            start = at = c.lowest_bit(starts)
            starts &= starts - 1
            key = size = through = crossed = 0
            letter_weight = letter_premium = cross_weight = cross_premium = 0
            factor = 1
            while usable >> at & 1:
                square = origin + at
                if occupied >> at & 1:
                    key += self.variant.anagrams.keys[grid.tiles[square] & c.LETTER]
                    through += self.variant.points[grid.tiles[square]]
                elif size == rack.size:
                    break
                else:
                    size += 1
                    letter_factor = self.variant.letter_factors[square]
                    word_factor = self.variant.word_factors[square]
                    factor *= word_factor
                    points = top
                    if hooks >> at & 1:
                        points = self._top_points[at]
                        crossed += word_factor * grid.cross_points[square]
                        cross_weight += word_factor * letter_factor
                        cross_premium += word_factor * letter_factor * points
                    letter_weight += letter_factor - 1
                    letter_premium += (letter_factor - 1) * points

                at += 1
                if occupied >> at & 1 or at - start < 2 or not anchors & ((1 << at) - (1 << start)):
                    continue
                fixed = factor * through + crossed
                if size == c.RACK_SIZE:
                    fixed += self.variant.bingo_bonus
                premium = factor * letter_premium + cross_premium
                bound = (fixed + premium) * c.POINT + subracks.bound(size, factor)
                if bound > self._floor:
                    span = self._add(bound)
                    self.keys[span] = key
                    self.starts[span] = origin + start
                    self.lengths[span] = at - start
                    self.sizes[span] = size
                    self.fixed[span] = fixed
                    self.factors[span] = factor
                    self.premiums[span] = premium
                    self.weights[span] = factor * letter_weight + cross_weight

    def _dead_ends(self, grid: Grid, origin: int, occupied: int) -> int:
        """Where the words along a line cannot be extended with this rack.

        That is the square before a word if nothing can precede it, and its own first square if
        nothing can follow it there.
        """
        firsts = occupied & occupied >> 1 & ~(occupied << 1)
        dead = 0
        while firsts:
            at = c.lowest_bit(firsts)
            firsts &= firsts - 1
            first = origin + at
            last = first + c.lowest_bit(~occupied >> at) - 1
            before = grid.extensions[first] & grid.cross_sets[first - 1] & self._playable
            after = grid.extensions[last] & grid.cross_sets[last + 1] & self._playable
            dead |= (before == 0) << (at - 1) | (after == 0) << at
        return dead

    def _blocked_hooks(self, grid: Grid, rack: Rack, origin: int, hooks: int) -> int:
        """The hooks that no tile of the rack fits. Notes the highest points that fit the others."""
        blocked = 0
        while hooks:
            at = c.lowest_bit(hooks)
            hooks &= hooks - 1
            allowed = grid.cross_sets[origin + at]
            blocked |= (allowed & self._playable == 0) << at
            points = 0
            for index in range(rack.size):
                points = max(points, (allowed >> rack.tiles[index] & 1) * rack.points[1 << index])
            self._top_points[at] = points
        return blocked

    def _add(self, bound: int) -> int:
        span = self.count
        self.count += 1
        queue = self._queue_for(bound)
        self.bounds[span] = bound
        self._next[span] = self._queues[queue]
        self._queues[queue] = span
        return span
