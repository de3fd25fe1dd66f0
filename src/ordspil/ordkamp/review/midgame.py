"""Moves rated while the bag holds tiles: by their equity, or by simulation."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from ordspil.ordkamp.board import without
from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import scale
from ordspil.ordkamp.review.options import SUGGESTIONS, distinct, is_bingo, is_same_idea, option
from ordspil.ordkamp.review.report import Option, Rated

# Many of the top moves are one word in several places, or with the blank moved.
_MOVES_LOOKED_AT = 40
_LAST_BAG = 7

# Rollouts for each move. The first round only picks the finalists. They are rated on other racks,
# or the luck that picked them would count against the move that was played.
_FIRST_ROUND, _FIRST_SEED = 40, 1_000_000
_FINAL_ROUND, _FINAL_SEED = 340, 0
# How many rollouts a move's equity counts for, which keeps a short simulation from straying.
_EQUITY_AS_ROLLOUTS = 40
# Points by which the final round must favour a move that equity does not.
_NOISE = 3


class Contenders(NamedTuple):
    """How many moves are simulated at most, and how far below the best equity."""

    most: int
    margin: int


def contenders(position: Position) -> Contenders:
    """Equity tells little in a small bag, so more contend then."""
    return Contenders(30, 45) if position.bag <= _LAST_BAG else Contenders(14, 25)


class ByEquity:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def rate(self, position: Position, moves: Sequence[Option]) -> list[Rated]:
        equities = [self._engine.equity(position, move.score, move.kept) for move in moves]
        return [
            _rated(position, move, equity, equity)
            for move, equity in zip(moves, equities, strict=True)
        ]

    def compare(self, position: Position, played: Option) -> list[Rated]:
        """The played move, and then the best few others."""
        found = self._engine.moves(position, _MOVES_LOOKED_AT)
        others = (move for move in _options(position, found) if not is_same_idea(move, played))
        return self.rate(position, [played, *islice(distinct(others), SUGGESTIONS)])


class BySimulation:
    """The seeds and the work are fixed, and a move's rating does not depend on its company."""

    def __init__(self, engine: Engine, opponent: Engine, effort: float) -> None:
        self._engine = engine
        self._opponent = opponent
        self._effort = effort

    def rate(self, position: Position, moves: Sequence[Option]) -> list[Rated]:
        return self._round(position, moves, _FINAL_ROUND, _FINAL_SEED)

    def compare(self, position: Position, played: Option) -> list[Rated]:
        """The played move, and then the best few others."""
        own, *others = self.rate(position, [played, *self._finalists(position, played)])
        return [own, *(other for other in others if not _leads_by_luck(other, own))]

    def _finalists(self, position: Position, played: Option) -> list[Option]:
        def others(moves: list[Move]) -> list[Option]:
            options = _options(position, moves)
            return [move for move in options if not _is_twin(position, move, played)]

        count, margin = contenders(position)
        found = self._engine.candidates(position, _MOVES_LOOKED_AT)
        least = found[0].equity - margin
        close = others([move for move in found[:count] if move.equity >= least])
        rated = self._round(position, close, _FIRST_ROUND, _FIRST_SEED)
        ranked = [each.option for each in sorted(rated, key=lambda each: -each.worth)]
        # Weaker moves fill up a short list.
        finalists = list(islice(distinct(ranked + others(found)), SUGGESTIONS))
        bingo = next(filter(is_bingo, ranked), None)
        if bingo and not any(map(is_bingo, [played, *finalists])):
            finalists[-1] = bingo
        return finalists

    def _round(
        self, position: Position, options: Sequence[Option], rollouts: int, seed: int
    ) -> list[Rated]:
        if not options:
            return []
        rollouts = ceil(rollouts * self._effort)
        trust = rollouts / (rollouts + _EQUITY_AS_ROLLOUTS)
        moves = [self._move(position, each) for each in options]
        outlooks = self._engine.outlooks(position, moves, rollouts, seed, self._opponent)
        rated = []
        for each, move, outlook in zip(options, moves, outlooks, strict=True):
            worth = trust * scale.worth_of(position, outlook) + (1 - trust) * move.equity
            rated.append(_rated(position, each, move.equity, worth, round(outlook.reply, 1)))
        return rated

    def _move(self, position: Position, move: Option) -> Move:
        exchanged = "" if move.tiles else without(position.rack, move.kept)
        return self._engine.move(position, move.tiles, exchanged)


def _options(position: Position, moves: Sequence[Move]) -> list[Option]:
    """A pass is suggested only if it is the best."""
    return [
        option(position, move.tiles, move.exchanged)
        for rank, move in enumerate(moves)
        if move.tiles or move.exchanged or rank == 0
    ]


def _is_twin(position: Position, move: Option, played: Option) -> bool:
    """On an empty board, the same word elsewhere may be its mirror image."""
    return move == played or (position.board.is_empty and is_same_idea(move, played))


def _leads_by_luck(other: Rated, own: Rated) -> bool:
    has_more_equity = other.option.score + other.leave > own.option.score + own.leave
    return 0 < other.worth - own.worth < _NOISE and not has_more_equity


def _rated(
    position: Position, move: Option, equity: float, worth: float, reply: float | None = None
) -> Rated:
    worth = round(worth, 2)
    chance = round(scale.chance(position, worth), 4)
    return Rated(move, worth, chance, round(equity - move.score, 2), reply)
