"""Moves rated by search, once the bag is empty."""

from collections.abc import Sequence
from math import inf

from ordspil.ordkamp.engine import Engine, Solution
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import scale
from ordspil.ordkamp.review.options import SUGGESTIONS, option
from ordspil.ordkamp.review.report import Option, Rated


class BySearch:
    """`nodes` is the work for each move, so the clock decides nothing."""

    def __init__(self, engine: Engine, opponent: Engine, nodes: int) -> None:
        self._engine = engine
        self._opponent = opponent
        self._nodes = nodes

    def rate(self, position: Position, moves: Sequence[Option]) -> list[Rated]:
        return [_rated(position, move, self._after(position, move)) for move in moves]

    def compare(self, position: Position, played: Option) -> list[Rated]:
        """The played move, and then the best few others."""
        best = self._engine.best_solutions(
            position, SUGGESTIONS, inf, self._opponent, nodes=SUGGESTIONS * self._nodes
        )
        found = {option(position, solution.line[0].tiles): solution for solution in best}
        rated = []
        for move in dict.fromkeys([played, *found]):
            solution = found.get(move)
            # Estimates can be compared only if they are made in the same way.
            if not solution or not solution.exact:
                solution = self._after(position, move)
            rated.append(_rated(position, move, solution))
        return rated

    def _after(self, position: Position, move: Option) -> Solution:
        return self._engine.solve_after(
            position, move.tiles, inf, self._opponent, nodes=self._nodes
        )


def _rated(position: Position, move: Option, solution: Solution) -> Rated:
    own, other = position.scores
    lead = own - other + solution.spread
    if solution.exact:
        chance = float(lead > 0) if lead else 0.5
    else:
        chance = round(scale.chance(position, solution.spread), 4)
    return Rated(move, solution.spread, chance, exact=solution.exact)
