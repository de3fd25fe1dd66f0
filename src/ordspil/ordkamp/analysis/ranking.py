"""Every move of a position, the best first."""

import heapq
from collections.abc import Iterator
from itertools import islice

from ordspil.ordkamp.analysis.moves import MoveNames, RatedMove
from ordspil.ordkamp.analysis.rating import Rating, Ratings
from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import Judge

# Past so many, moves are rated by equity alone. They are then in order as they come, and a page
# of the list needs none of the tens of thousands after it unpacked.
_RATED_CLOSELY = 300


class Ranking:
    """The slow part of an analysis. It holds no engine, so a cache of these keeps no word list."""

    def __init__(self, engine: Engine, judge: Judge, position: Position, effort: float) -> None:
        self._position = position
        self._names = MoveNames(position.board)
        self._ratings = ratings = Ratings(engine, judge, position, effort)
        moves = engine.ranked_moves(position)
        self.total = len(moves)
        self._head = dict(ratings.measured)
        for rank in range(min(self.total, _RATED_CLOSELY)):
            self._head.setdefault(move := moves[rank], ratings.close_estimate(move))

    def moves(self, engine: Engine, start: int, stop: int | None) -> Iterator[RatedMove]:
        """Those with the ranks from `start` to before `stop`, by the engine that ranked them."""
        moves = engine.ranked_moves(self._position)
        rest = (moves[rank] for rank in range(_RATED_CLOSELY, self.total))
        tail = ((move, self._ratings.estimate(move)) for move in rest if move not in self._head)
        head = sorted(self._head.items(), key=_worth, reverse=True)
        ranked = heapq.merge(head, tail, key=_worth, reverse=True)
        return (self._listed(*rated) for rated in islice(ranked, start, stop))

    def rated(self, move: Move) -> RatedMove:
        """Any legal move, with the figures that it has in the list."""
        return self._listed(move, self._head.get(move) or self._ratings.estimate(move))

    def _listed(self, move: Move, rating: Rating) -> RatedMove:
        notation, word = self._names.of(move.tiles, move.exchanged)
        return RatedMove(
            notation=notation,
            word=word,
            tiles=move.tiles,
            exchanged=move.exchanged,
            score=move.score,
            kept=move.kept,
            equity=move.equity,
            worth=rating.worth,
            win_chance=rating.win_chance,
            method=rating.method,
        )


def _worth(rated: tuple[Move, Rating]) -> tuple[float, float]:
    """Sorting is stable, so of two equal moves a measured one comes before an estimated one."""
    return rated[1].win_chance, rated[1].worth
