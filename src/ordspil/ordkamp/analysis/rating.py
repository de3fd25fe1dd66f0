"""A worth and a chance of winning for any move of a position.

A few moves are measured by the judge of reviews, so the two agree. The rest are estimated.
"""

import time
from statistics import fmean
from typing import NamedTuple

from ordspil.ordkamp.analysis.endings import search_work
from ordspil.ordkamp.analysis.moves import RatingMethod
from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import Judge, option, scale
from ordspil.ordkamp.review.midgame import contenders

# Blanks on a known rack slow the work. Stopping leaves fewer moves measured, and none changed.
_MOST_CPU_SECONDS = 3

_SEARCHED = 5
_NODES_EACH = 30_000

# The estimates continue from the simulated moves of least equity, which are most like them.
_ANCHORS = 6


class Rating(NamedTuple):
    """Ratings compare as their moves are listed: by chance of winning, and then by worth."""

    win_chance: float
    worth: float
    method: RatingMethod


class Ratings:
    """`measured` holds the moves that were simulated or searched. `effort` scales a search."""

    def __init__(self, engine: Engine, judge: Judge, position: Position, effort: float) -> None:
        self._position = position
        self.measured = _measured(judge, position, _promising(engine, position, effort))
        if position.bag:
            self._ceiling = max(self.measured.values())
            surplus = {move: rating.worth - move.equity for move, rating in self.measured.items()}
            self._surplus = fmean(list(surplus.values())[-_ANCHORS:])
            self._surplus_by_squares = {_squares(move): surplus[move] for move in surplus}
        else:
            # The search found no other play to be better than the weakest that it gave.
            plays = [rating for move, rating in self.measured.items() if move.tiles]
            self._ceiling = min(plays or self.measured.values())
            best = engine.moves(position, len(self.measured) + 1)
            equity = next((move.equity for move in best if move not in self.measured), 0)
            self._surplus = self._ceiling.worth - equity
            self._surplus_by_squares = {}

    def close_estimate(self, move: Move) -> Rating:
        """From a simulated move on the same squares, if there is one: it opens the same."""
        surplus = self._surplus_by_squares.get(_squares(move), self._surplus)
        return self._estimated(move.equity + surplus)

    def estimate(self, move: Move) -> Rating:
        """By equity alone, so it never rises as equity falls."""
        return self._estimated(move.equity + self._surplus)

    def _estimated(self, worth: float) -> Rating:
        worth = round(min(worth, self._ceiling.worth), 2)
        win_chance = round(scale.chance(self._position, worth), 4)
        return Rating(min(win_chance, self._ceiling.win_chance), worth, "estimate")


def _promising(engine: Engine, position: Position, effort: float) -> list[Move]:
    """The moves that are worth measuring, the most promising first."""
    if position.bag:
        return engine.candidates(position, contenders(position).most)
    seconds, nodes = search_work(_SEARCHED * _NODES_EACH, effort)
    solutions = engine.best_solutions(position, _SEARCHED, seconds, nodes=nodes)
    # The search leaves out the pass unless it is best.
    firsts = dict.fromkeys([*(solution.line[0].tiles for solution in solutions), ()])
    return [engine.move(position, tiles) for tiles in firsts]


def _measured(judge: Judge, position: Position, moves: list[Move]) -> dict[Move, Rating]:
    deadline = time.thread_time() + _MOST_CPU_SECONDS
    measured = {}
    for move in moves:
        rated = judge.rate(position, option(position, move.tiles, move.exchanged))
        in_an_ending: RatingMethod = "endgame" if rated.exact else "endgame_estimate"
        method = "simulation" if position.bag else in_an_ending
        measured[move] = Rating(rated.win_chance, rated.worth, method)
        if time.thread_time() > deadline:
            break
    return measured


def _squares(move: Move) -> tuple[tuple[int, int], ...]:
    return tuple((row, column) for row, column, _ in move.tiles)
