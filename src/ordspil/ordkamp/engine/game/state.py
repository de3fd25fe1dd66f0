"""A game in progress: the grid, both racks, the bag and the scores."""

from ordspil.ordkamp.board import without
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.core.codes import TILE_CODES, square_at
from ordspil.ordkamp.engine.game.grid import Grid
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.position import Position


class State:
    """Seat `s` holds `racks[s * RACK_SIZE:][:rack_sizes[s]]`, in rising order.

    The bag has no order: each draw picks a tile at random.
    """

    def __init__(self, variant: Variant) -> None:
        """The start of a game, with every tile in the bag. Call `deal`, `set_up` or `copy_from`."""
        self.variant = variant
        self.grid = Grid(variant)
        self.racks = c.zeros(2 * c.RACK_SIZE)
        self.rack_sizes = [0, 0]
        self.scores = [0, 0]
        self.mover = self.wordless = self.random = self.bag_size = 0
        self.over = False
        self.bag = c.zeros(c.MAX_TILES)
        for tile in range(c.KINDS):
            for _ in range(self.variant.counts[tile]):
                self._put_in_bag(tile)

    def set_up(self, position: Position) -> None:
        """Make a new state this position, with the mover in seat 0.

        What is not known of the other rack is drawn from the unseen tiles.
        """
        tiles = position.board.tiles()
        self.grid.set_up({square_at(t.row, t.column): TILE_CODES[t.letter] for t in tiles})
        for seat, rack in enumerate((position.rack, position.other_rack)):
            self.scores[seat] = position.scores[seat]
            for letter in rack:
                self._give(seat, TILE_CODES[letter])
        self.bag_size = 0
        for letter in without(position.unseen, position.other_rack):
            self._put_in_bag(TILE_CODES[letter])
        self.wordless = position.wordless
        self.refill(1)

    def copy_from(self, other: "State") -> None:
        self.grid.copy_from(other.grid)
        self.racks[:] = other.racks
        self.rack_sizes[:] = other.rack_sizes
        self.scores[:] = other.scores
        self.bag[:] = other.bag
        self.bag_size = other.bag_size
        self.mover = other.mover
        self.wordless = other.wordless
        self.over = other.over
        self.random = other.random

    def deal(self, seed: int) -> None:
        """Seed the draws, and fill the mover's rack and then the other."""
        self.random = c.scrambled(seed)
        self.refill(self.mover)
        self.refill(1 - self.mover)

    def redeal(self, seat: int, seed: int, held: int) -> None:
        """Seed the draws, put a rack back and draw another. Its old tiles have no effect on it.

        The new rack starts with the tiles of `held`, a packed exchange of tiles that are unseen.
        """
        self.random = c.scrambled(seed)
        for index in range(self.rack_sizes[seat]):
            self._put_in_bag(self.racks[seat * c.RACK_SIZE + index])
        self.rack_sizes[seat] = 0
        self._sort_bag()
        for index in range(packed.count(held)):
            self._take_from_bag(packed.tile(held, index))
            self._give(seat, packed.tile(held, index))
        self.refill(seat)

    def refill(self, seat: int) -> None:
        while self.rack_sizes[seat] < c.RACK_SIZE and self.bag_size:
            self.random = c.next_random(self.random)
            index = (self.random >> 32) * self.bag_size >> 32
            self._give(seat, self.bag[index])
            self.bag_size -= 1
            self.bag[index] = self.bag[self.bag_size]

    def rack_points(self, seat: int) -> int:
        points = 0
        for index in range(self.rack_sizes[seat]):
            points += self.variant.points[self.racks[seat * c.RACK_SIZE + index]]
        return points

    def count_unseen(self, counts: c.Numbers) -> int:
        """Add to `counts` each tile that the mover cannot see. Returns how many there are."""
        other = 1 - self.mover
        for index in range(self.bag_size):
            counts[self.bag[index]] += 1
        for index in range(self.rack_sizes[other]):
            counts[self.racks[other * c.RACK_SIZE + index]] += 1
        return self.bag_size + self.rack_sizes[other]

    def play(self, move: int, score: int) -> None:
        """Take the mover's turn with a legal packed move. If that ends the game, settle it."""
        seat = self.mover
        for index in range(packed.count(move)):
            self._take(seat, packed.rack_tile(move, index))
        self.refill(seat)
        if packed.square(move):
            self.grid.place(move)
            self.scores[seat] += score
            self.wordless = 0
            self.over = self.rack_sizes[seat] == 0
            if self.over:
                self.scores[seat] += self.rack_points(1 - seat)
        else:
            for index in range(packed.count(move)):
                self._put_in_bag(packed.rack_tile(move, index))
            self.wordless += 1
            self.over = self.wordless >= self.variant.wordless_turn_limit
        if self.over:
            self.scores[0] -= self.rack_points(0)
            self.scores[1] -= self.rack_points(1)
        self.mover = 1 - seat

    def _give(self, seat: int, tile: int) -> None:
        start = seat * c.RACK_SIZE
        index = start + self.rack_sizes[seat]
        while index > start and self.racks[index - 1] > tile:
            self.racks[index] = self.racks[index - 1]
            index -= 1
        self.racks[index] = tile
        self.rack_sizes[seat] += 1

    def _take(self, seat: int, tile: int) -> None:
        start = seat * c.RACK_SIZE
        self.rack_sizes[seat] -= 1
        for index in range(start, start + self.rack_sizes[seat]):
            self.racks[index] = self.racks[index + (self.racks[index] >= tile)]

    def _put_in_bag(self, tile: int) -> None:
        self.bag[self.bag_size] = tile
        self.bag_size += 1

    def _take_from_bag(self, tile: int) -> None:
        self.bag_size -= 1
        for index in range(self.bag_size):
            if self.bag[index] == tile:
                self.bag[index] = self.bag[self.bag_size]
                return

    def _sort_bag(self) -> None:
        for end in range(1, self.bag_size):
            tile = self.bag[end]
            index = end
            while index and self.bag[index - 1] > tile:
                self.bag[index] = self.bag[index - 1]
                index -= 1
            self.bag[index] = tile
