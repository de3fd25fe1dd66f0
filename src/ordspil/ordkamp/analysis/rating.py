"""A chance of winning for any move of a position.

A few moves are simulated, or searched once the bag is empty. The rest are estimated from those.
"""

import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ordspil.ordkamp.analysis.endings import search_work
from ordspil.ordkamp.analysis.moves import RatingMethod
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.engine import Engine, Move, Outlook, Solution, winning_chance
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import RACK_SIZE

_SEED = 1
_ROLLOUTS = 4800
# Equity ranks moves poorly when the bag is nearly empty, so more are simulated then.
_CANDIDATES, _LATE_CANDIDATES = 16, 40
_ROUND = 10
# Only a position that states unusual tiles comes near this.
_MOST_CPU_SECONDS = 3

_SEARCHED = 5
_NODES_EACH = 30_000

# The estimates continue from the simulated moves of least equity, which are most like them.
_ANCHORS = 6


class Rating(NamedTuple):
    """Ratings compare as their moves are listed: by chance of winning, and then by spread."""

    win_chance: float
    spread: float
    method: RatingMethod


class _Anchor(NamedTuple):
    """What an estimate starts from."""

    equity: float
    win_chance: float
    spread: float


class Ratings:
    """`measured` holds the moves that were simulated or searched. `effort` scales that work."""

    def __init__(self, engine: Engine, opponent: Engine, position: Position, effort: float) -> None:
        self._lead = position.scores[0] - position.scores[1]
        self._tiles_left = len(position.unseen) + len(position.rack) if position.bag else 0
        if position.bag:
            self.measured = _simulated(engine, opponent, position, effort)
            self._ceiling = max(self.measured.values())
            self._anchor = _mean(list(self.measured.items())[-_ANCHORS:])
            self._by_squares = {
                _squares(move.tiles): _mean([(move, rating)])
                for move, rating in self.measured.items()
            }
        else:
            self.measured = _searched(engine, position, effort)
            # The search found no other play to be better than the weakest that it gave.
            plays = [rating for move, rating in self.measured.items() if move.tiles]
            self._ceiling = win_chance, spread, _ = min(plays or self.measured.values())
            best = engine.moves(position, len(self.measured) + 1)
            equity = next((move.equity for move in best if move not in self.measured), 0)
            self._anchor = _Anchor(equity, min(win_chance, self._model(spread)), spread)
            self._by_squares = {}

    def close_estimate(self, move: Move) -> Rating:
        """From a simulated move on the same squares, if there is one: it opens the same."""
        return self._from(self._by_squares.get(_squares(move.tiles), self._anchor), move)

    def estimate(self, move: Move) -> Rating:
        """By equity alone, so it never rises as equity falls."""
        return self._from(self._anchor, move)

    def _from(self, anchor: _Anchor, move: Move) -> Rating:
        spread = anchor.spread + move.equity - anchor.equity
        scale = anchor.win_chance / (self._model(anchor.spread) or 1)
        win_chance = min(self._model(spread) * scale, self._ceiling.win_chance)
        return _rounded(win_chance, min(spread, self._ceiling.spread), "estimate")

    def _model(self, spread: float) -> float:
        return winning_chance(self._lead + spread, self._tiles_left)


def _simulated(
    engine: Engine, opponent: Engine, position: Position, effort: float
) -> dict[Move, Rating]:
    """By falling equity."""
    count = _CANDIDATES if position.bag > RACK_SIZE else _LATE_CANDIDATES
    moves = engine.candidates(position, count)
    each = max(1, round(_ROLLOUTS * effort / count))
    deadline = time.thread_time() + _MOST_CPU_SECONDS
    rounds: list[list[Outlook]] = []
    size = min(each, _ROUND)
    for seed in range(_SEED, _SEED + each, size):
        rounds.append(engine.outlooks(position, moves, size, seed, opponent))
        if time.thread_time() > deadline:
            break
    return {
        move: _rounded(
            fmean(outlook.win_chance for outlook in outlooks),
            fmean(outlook.spread for outlook in outlooks),
            "simulation",
        )
        for move, outlooks in zip(moves, zip(*rounds, strict=True), strict=True)
    }


def _searched(engine: Engine, position: Position, effort: float) -> dict[Move, Rating]:
    seconds, nodes = search_work(_SEARCHED * _NODES_EACH, effort)
    solutions = engine.best_solutions(position, _SEARCHED, seconds, nodes=nodes)
    # The search leaves out the pass unless it is best.
    if all(solution.line[0].tiles for solution in solutions):
        solutions.append(
            engine.solve_after(position, (), seconds / _SEARCHED, nodes=nodes // _SEARCHED)
        )
    lead = position.scores[0] - position.scores[1]
    return {
        engine.move(position, solution.line[0].tiles): _of_solution(solution, lead)
        for solution in solutions
    }


def _of_solution(solution: Solution, lead: int) -> Rating:
    margin = lead + solution.spread
    if not solution.exact:
        return _rounded(winning_chance(margin, 0), solution.spread, "endgame_estimate")
    return _rounded(0.5 if margin == 0 else float(margin > 0), solution.spread, "endgame")


def _rounded(win_chance: float, spread: float, method: RatingMethod) -> Rating:
    """Before any sorting, so that the order agrees with the figures that are given."""
    return Rating(round(win_chance, 3), round(spread, 1), method)


def _mean(rated: Sequence[tuple[Move, Rating]]) -> _Anchor:
    return _Anchor(
        fmean(move.equity for move, _ in rated),
        fmean(rating.win_chance for _, rating in rated),
        fmean(rating.spread for _, rating in rated),
    )


def _squares(tiles: Sequence[Tile]) -> tuple[tuple[int, int], ...]:
    return tuple((row, column) for row, column, _ in tiles)
