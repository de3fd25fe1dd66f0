"""Picks the move with the best chance of winning, by playing each candidate against random racks.

The candidates run a race. In each round they all meet the same racks and draws, so that luck
cancels between them, and those that are clearly behind drop out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist, erf, sqrt
from typing import NamedTuple

from ordspil.ordkamp.engine import native as c
from ordspil.ordkamp.engine.facade import Engine, Move
from ordspil.ordkamp.engine.listing import Listing
from ordspil.ordkamp.engine.rollouts import Rollouts
from ordspil.ordkamp.position import Position


class _Stage(NamedTuple):
    plies: int
    candidates: int
    margin: int
    """How many points of equity a candidate may lie below the best."""
    trust: int
    """How many rollouts a move's equity is worth as evidence."""


_MIDDLE = _Stage(plies=2, candidates=15, margin=20, trust=40)
# What a move keeps says little when few tiles are left, so more moves are played to the very end.
_LATE = _Stage(plies=100, candidates=40, margin=35, trust=12)
_LATE_BAG = 14

_ROUND = 24
_MOST_ROLLOUTS = 2400
_STANDARD_ERRORS_TO_DROP_OUT = 2.0
# Rollouts that happen to agree do not make a difference certain.
_LEAST_DEVIATION = 8

# Fitted to self-play: what having the turn is worth, and how far a lead may yet swing.
_POINTS_FOR_THE_TURN = 22
_VARIANCE_FOR_A_TILE = 90
# A rollout's endgame is played without search, so its result is a little in doubt too.
_VARIANCE_AT_THE_END = 80
# Keeps a game that is as good as decided being played for points.
_WORTH_OF_A_POINT = 0.0002


def winning_chance(lead: float, tiles_left: int) -> float:
    """For a player who has just moved, with so many tiles in the bag and on the racks."""
    if tiles_left:
        lead -= _POINTS_FOR_THE_TURN
    variance = _VARIANCE_AT_THE_END + _VARIANCE_FOR_A_TILE * tiles_left
    return (1 + erf(lead / sqrt(2 * variance))) / 2


@dataclass
class _Candidate:
    index: int
    equity: float
    leads: list[float] = field(default_factory=list)
    outcomes: list[float] = field(default_factory=list)

    def add(self, rollouts: Sequence[tuple[float, int]]) -> None:
        for lead, tiles_left in rollouts:
            self.leads.append(lead)
            self.outcomes.append(winning_chance(lead, tiles_left) + _WORTH_OF_A_POINT * lead)


def simulate(
    engine: Engine,
    opponent: Engine,
    position: Position,
    seed: int,
    deadline: float,
    *,
    plays_only: bool = False,
) -> Move:
    """The best of the engine's moves, with later turns played by the `opponent` engine.

    Returns when the choice is clear, or `time.perf_counter()` passes the deadline. Short of that,
    the seed decides the result.
    """
    stage = _LATE if position.bag <= _LATE_BAG else _MIDDLE
    listing = Listing(engine, position)
    racing = _candidates(listing, stage, plays_only)
    rollouts = Rollouts(opponent.state(position), stage.plies)
    for first in range(seed, seed + _MOST_ROLLOUTS, _ROUND):
        if len(racing) == 1:
            break
        results = [
            rollouts.run(
                listing.packed[one.index], listing.scores[one.index], first, _ROUND, deadline
            )
            for one in racing
        ]
        if len(results[-1]) < _ROUND:
            break
        for candidate, result in zip(racing, results, strict=True):
            candidate.add(result)
        racing = _still_racing(racing, stage)
    return listing.move(racing[0].index)


def _candidates(listing: Listing, stage: _Stage, plays_only: bool) -> list[_Candidate]:
    indexes = listing.best(stage.candidates, plays_only=plays_only and listing.plays > 0)
    found = [_Candidate(index, listing.equities[index] / c.POINT) for index in indexes]
    return [one for one in found if one.equity >= found[0].equity - stage.margin]


def _still_racing(racing: list[_Candidate], stage: _Stage) -> list[_Candidate]:
    """The leader, and then those that may yet overtake it."""
    count = len(racing[0].outcomes)
    point = _worth_of_a_point(racing[0])

    def estimate(candidate: _Candidate) -> float:
        evidence = sum(candidate.outcomes) + stage.trust * point * candidate.equity
        return evidence / (count + stage.trust)

    def may_overtake(candidate: _Candidate) -> bool:
        mean = (sum(leader.outcomes) - sum(candidate.outcomes)) / count
        variance = dist(leader.outcomes, candidate.outcomes) ** 2 / count - mean**2
        error = sqrt(max(variance, (_LEAST_DEVIATION * point) ** 2) / (count + stage.trust))
        return estimate(leader) - estimate(candidate) < _STANDARD_ERRORS_TO_DROP_OUT * error

    leader, *others = sorted(racing, key=estimate, reverse=True)
    return [leader, *filter(may_overtake, others)]


def _worth_of_a_point(candidate: _Candidate) -> float:
    """How much an outcome rises with a point of lead, in this position."""
    spread = _deviation(candidate.leads)
    return _deviation(candidate.outcomes) / spread if spread > 1 else _WORTH_OF_A_POINT


def _deviation(values: list[float]) -> float:
    """As `statistics.pstdev`, whose exact arithmetic is too slow here."""
    return dist(values, [sum(values) / len(values)] * len(values)) / sqrt(len(values))
