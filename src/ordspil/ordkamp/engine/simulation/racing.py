"""Picks the move with the best chance of winning, by playing each candidate against likely racks.

This is a racing algorithm. In each round all candidates get the same racks and draws, so that luck
cancels between them. Those that are clearly behind are dropped, and more as the time runs short.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import dist, sqrt
from typing import NamedTuple

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.movelist import MoveList
from ordspil.ordkamp.engine.movegen.moves import Move
from ordspil.ordkamp.engine.simulation.candidates import Heat, Plan, plan_for, varied
from ordspil.ordkamp.engine.simulation.chances import winning_chance
from ordspil.ordkamp.engine.simulation.inference import likely_leaves
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.ordkamp.position import Position


class Choice(NamedTuple):
    move: Move
    rollouts: int
    """How many were played, over all the candidates."""


_SMALLEST_ROUND = 4
_PART_FOR_INFERENCE = 0.2
_STANDARD_ERRORS_TO_DROP_OUT = 2.2

# So that the move with more points is still preferred in a game that is as good as decided.
_WORTH_OF_A_POINT = 0.0002
# What Mester gains on `equity` in an endgame, and a rollout without a search leaves out.
_POINTS_FOR_SEARCHING = 12


@dataclass
class _Candidate:
    index: int
    play: tuple[int, int]
    """The packed move and its score."""
    equity: float
    leads: list[float] = field(default_factory=list)
    outcomes: list[float] = field(default_factory=list)

    def add(self, rollouts: Sequence[tuple[int, int, int]], bonus: int) -> None:
        for hundredths, tiles_left, _ in rollouts:
            lead = hundredths / c.POINT + bonus
            self.leads.append(lead)
            self.outcomes.append(winning_chance(lead, tiles_left) + _WORTH_OF_A_POINT * lead)


def simulate(
    variant: Variant, opponent: Variant, position: Position, seed: int, seconds: float
) -> Choice:
    """The best of the mover's moves, with later turns played by the `opponent`'s vocabulary."""
    started = c.clock()
    plan, moves = plan_for(position.bag), MoveList(variant, position)
    racing = _candidates(moves, plan, _needs_a_word(position))
    if len(racing) == 1:
        return Choice(moves.move(racing[0].index), 0)

    # The mover's vocabulary, since it says nothing of a rack that a rude word was not laid.
    leaves = likely_leaves(variant, position, seed, started + seconds * _PART_FOR_INFERENCE)
    state, total = state_of(opponent, position), 0
    for heat in plan.heats:
        deadline = started + seconds * heat.until
        rollouts = Rollouts(state, plan.plies, deadline, leaves, heat.widths)
        entrants = [_Candidate(one.index, one.play, one.equity) for one in racing]
        racing = _race(entrants, rollouts, heat, seed + total, deadline)
        total += sum(len(one.outcomes) for one in entrants)
    return Choice(moves.move(racing[0].index), total)


def _race(
    racing: list[_Candidate], rollouts: Rollouts, heat: Heat, seed: int, deadline: float
) -> list[_Candidate]:
    """Those that go on, the leader first. With no time for a round, that is all, as they came."""
    each = total = 0
    started = c.clock()
    while len(racing) > heat.going_on and each < heat.most_rollouts:
        plays = [one.play for one in racing]
        results = rollouts.run(plays, seed + each, max(_SMALLEST_ROUND, each // 4))
        if not results[0]:
            break
        for candidate, result in zip(racing, results, strict=True):
            candidate.add(result, 0 if heat.widths else _POINTS_FOR_SEARCHING)
            total += len(result)
        each += len(results[0])
        racing = _still_racing(racing, heat)
        # Keep only as many candidates as there is time to give three times their rollouts.
        now = c.clock()
        seconds_each = 2 * each * (now - started) / total
        while len(racing) > max(2, heat.going_on) and len(racing) * seconds_each > deadline - now:
            racing.pop()
    return racing


def _needs_a_word(position: Position) -> bool:
    """Whether a wordless turn would let the opponent end the game, which rollouts never try."""
    return position.wordless + 2 == position.ruleset.wordless_turn_limit


def _candidates(moves: MoveList, plan: Plan, plays_only: bool) -> list[_Candidate]:
    indexes = islice(varied(moves, plays_only=plays_only), plan.candidates)
    found = [
        _Candidate(
            index, (moves.packed[index], moves.scores[index]), moves.equities[index] / c.POINT
        )
        for index in indexes
    ]
    return [one for one in found if one.equity >= found[0].equity - plan.margin]


def _still_racing(racing: list[_Candidate], heat: Heat) -> list[_Candidate]:
    """The leader, and then those that may yet overtake it."""
    count = len(racing[0].outcomes)
    point = _worth_of_a_point(racing[0])

    def estimate(candidate: _Candidate) -> float:
        evidence = sum(candidate.outcomes) + heat.prior_weight * point * candidate.equity
        return evidence / (count + heat.prior_weight)

    def may_overtake(candidate: _Candidate) -> bool:
        mean = (sum(leader.outcomes) - sum(candidate.outcomes)) / count
        variance = dist(leader.outcomes, candidate.outcomes) ** 2 / count - mean**2
        error = sqrt((variance + heat.prior_spread**2 / count) / (count + heat.prior_weight))
        return estimate(leader) - estimate(candidate) < _STANDARD_ERRORS_TO_DROP_OUT * error

    leader, *others = sorted(racing, key=estimate, reverse=True)
    safe = heat.going_on - 1
    return [leader, *others[:safe], *filter(may_overtake, others[safe:])]


def _worth_of_a_point(candidate: _Candidate) -> float:
    """How much an outcome rises with a point of lead, in this position."""
    spread = _deviation(candidate.leads)
    return _deviation(candidate.outcomes) / spread if spread > 1 else _WORTH_OF_A_POINT


def _deviation(values: list[float]) -> float:
    """As `statistics.pstdev`, whose exact arithmetic is too slow here."""
    return dist(values, [sum(values) / len(values)] * len(values)) / sqrt(len(values))
