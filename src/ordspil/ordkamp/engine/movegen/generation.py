"""Lists every legal move, by spelling outwards from each anchor through the word graph."""

from array import array

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.state import State
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.rack import Rack


class Generator:
    """One thread's list of moves: the first `count` of `moves`, `scores` and `equities`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._nodes = self.variant.graph.nodes
        self._sizes = [c.count_bits(subrack) for subrack in range(c.SUBRACKS)]
        self.rack = Rack()
        self.count = 0
        self.arrays = (array("Q", [0]) * 256, array("i", [0]) * 256, array("i", [0]) * 256)
        self._grow()
        self._held = self._hooks = self._free = self._anchor = self._resume = self._first = 0

    def list_moves(self, state: State, greedy: bool) -> None:
        """As `generate`, from Python, while other threads run."""
        thread = c.release_gil()
        self.generate(state, greedy)
        c.acquire_gil(thread)

    def generate(self, state: State, greedy: bool) -> None:
        """List the mover's plays, each once, then the exchanges, and last the pass."""
        self.count = 0
        self.rack.load(state, greedy)
        for line in range(1, c.LINES):
            if line != c.LINE:
                self.list_line(state.grid, line, self.rack.whole)
        for played in range(self.rack.whole if self.rack.can_exchange else 0, -1, -1):
            if self.rack.is_distinct(played):
                self._record(self.rack.exchange(played), 0, self.rack.whole ^ played)

    def list_line(self, grid: Grid, line: int, held: int) -> None:
        """Add the plays along one line, for a subset of the tiles that `rack` has loaded."""
        self._held = held
        anchors = grid.anchors(line)
        self._hooks = grid.hooks(line)
        # A play belongs to the first anchor that it covers, so it never grows back over another.
        self._free = c.INSIDE & ~anchors
        while anchors:
            anchor = line * c.LINE + c.lowest_bit(anchors)
            anchors &= anchors - 1
            end = anchor
            while grid.tiles[end + 1]:
                end += 1
            self._anchor, self._resume = anchor, end + 1
            arc = self.variant.graph.follow_tiles(self.variant.graph.root, grid.tiles, end, -1)
            self._extend(grid, anchor, arc, held, 0, grid.points_beside(anchor, 1), 1, 0)

    def _extend(
        self, grid: Grid, square: int, arc: int, kept: int, laid: int, main: int, factor: int,
        crossed: int,
    ) -> None:  # fmt: skip
        """Try each tile that fits an empty square, after the `laid` ones that led to `arc`.

        So far the main word has `main` points, to be multiplied by `factor`, and the cross-words
        have scored `crossed`.
        """
        nodes = self._nodes
        onward = nodes[arc >> c.TIER_BITS]
        held = self.rack.letters[kept]
        # In the order of their codes: the letters, and then the blank as each letter.
        choices = fitting = onward & grid.cross_sets[square]
        choices &= held
        if held & 1 << c.BLANK:
            choices |= fitting << c.BLANKED
        if not choices:
            return

        word_factor = self.variant.word_factors[square]
        cross_factor = word_factor if self._hooks >> square % c.LINE & 1 else 0
        while choices:
            tile = c.lowest_bit(choices)
            choices &= choices - 1
            places = kept & self.rack.places[c.BLANK if tile & c.BLANKED else tile]
            points = self.variant.points[tile] * self.variant.letter_factors[square]
            self._lay(
                grid,
                square,
                tile,
                nodes[(arc >> c.TIER_BITS) + c.count_bits(onward & ((2 << (tile & c.LETTER)) - 1))],
                kept ^ (places & -places),
                laid,
                main + points,
                factor * word_factor,
                crossed + cross_factor * (grid.cross_points[square] + points),
            )

    def _lay(
        self, grid: Grid, square: int, tile: int, arc: int, kept: int, laid: int, main: int,
        factor: int, crossed: int,
    ) -> None:  # fmt: skip
        """Go on from a tile just chosen: through the tiles beside it, and to the next square."""
        nodes = self._nodes
        backwards = square <= self._anchor
        step = -1 if backwards else 1
        beyond = square + step
        while grid.tiles[beyond]:
            # `Graph.follow`, written out: a call to another module is not inlined.
            letter, node = grid.tiles[beyond] & c.LETTER, arc >> c.TIER_BITS
            if not nodes[node] >> letter & 1:
                return
            arc = nodes[node + c.count_bits(nodes[node] & ((2 << letter) - 1))]
            main += self.variant.points[grid.tiles[beyond]]
            beyond += step

        count = self._sizes[self._held ^ kept]
        if backwards:
            laid = laid << c.TILE_BITS | tile
            self._first = square
        else:
            laid += tile * c.bit((count - 1) * c.TILE_BITS)

        # A single tile that forms words both ways is listed with the rows.
        if arc & c.TIER >= self.variant.tier and not (
            count == 1 and square >= c.DOWN and self._hooks >> square % c.LINE & 1
        ):
            bonus = self.variant.bingo_bonus if count == c.RACK_SIZE else 0
            self._record(
                packed.move(self._first, count, laid), main * factor + crossed + bonus, kept
            )

        if not kept:
            return
        if not backwards:
            self._extend(grid, beyond, arc, kept, laid, main, factor, crossed)
            return
        if nodes[arc >> c.TIER_BITS] & 1 << c.TURN:
            turned = nodes[(arc >> c.TIER_BITS) + 1]
            self._extend(grid, self._resume, turned, kept, laid, main, factor, crossed)
        if self._free >> beyond % c.LINE & 1:
            self._extend(grid, beyond, arc, kept, laid, main, factor, crossed)

    def _record(self, move: int, score: int, kept: int) -> None:
        if self.count == self._capacity:
            self._grow()
        if self.count < self._capacity:
            self.moves[self.count] = move
            self.scores[self.count] = score
            self.equities[self.count] = score * c.POINT + self.rack.values[kept]
            self.count += 1

    def _grow(self) -> None:
        moves, scores, equities = self.arrays
        self.arrays = moves, scores, equities = (moves * 2, scores * 2, equities * 2)
        self.moves = c.uint64s(moves)
        self.scores = c.int32s(scores)
        self.equities = c.int32s(equities)
        self._capacity = len(moves)
