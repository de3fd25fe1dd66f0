"""Every move of a position, left packed: most callers look at a handful of the thousands."""

import heapq
from collections.abc import Iterator
from random import Random

from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.generation import Generator
from ordspil.ordkamp.engine.movegen.moves import Move, unpack
from ordspil.ordkamp.position import Position


class MoveList:
    """A move is known by its index into `packed`, `scores` and `equities`."""

    def __init__(self, variant: Variant, position: Position, *, greedy: bool = False) -> None:
        generator = Generator(variant)
        generator.list_moves(state_of(variant, position), greedy)
        self._position = position
        self._count = generator.count
        self.packed, self.scores, self.equities = generator.arrays
        # Exchanges and the pass come last.
        self.plays = self._count
        while self.plays and not packed.square(self.packed[self.plays - 1]):
            self.plays -= 1

    def move(self, index: int) -> Move:
        board, rack = self._position.board, self._position.rack
        return unpack(board, rack, self.packed[index], self.scores[index], self.equities[index])

    def best(self, count: int | None, *, plays_only: bool = False) -> list[int]:
        """The indexes of the `count` moves of highest equity, or of all, the best first."""
        indexes = range(self.plays if plays_only else self._count)
        count = len(indexes) if count is None else count
        return heapq.nlargest(count, indexes, key=self.equities.__getitem__)

    def random_plays(self, count: int, chance: Random) -> Iterator[Move]:
        """Up to `count` different plays, in random order."""
        return map(self.move, chance.sample(range(self.plays), min(count, self.plays)))


class RankedPlays:
    """Every play, by falling equity. Each is unpacked when it is asked for."""

    def __init__(self, moves: MoveList, *, plays_only: bool = True) -> None:
        self._moves = moves
        self._indexes = moves.best(None, plays_only=plays_only)

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, rank: int) -> Move:
        return self._moves.move(self._indexes[rank])
