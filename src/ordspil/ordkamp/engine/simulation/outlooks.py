"""What a fixed number of rollouts tell of given moves, whatever the clock says."""

from collections.abc import Sequence
from math import inf
from statistics import fmean
from typing import NamedTuple

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.moves import Move, pack, pack_rack
from ordspil.ordkamp.engine.simulation.candidates import plan_for
from ordspil.ordkamp.engine.simulation.chances import winning_chance
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.ordkamp.position import Position


class Outlook(NamedTuple):
    """The means of a move's rollouts."""

    win_chance: float
    spread: float
    """How many points the mover's lead has grown by the end of a rollout, tiles kept included."""
    reply: float
    """The score of the opponent's next move."""


def outlooks(
    variant: Variant, position: Position, moves: Sequence[Move], count: int, seed: int
) -> list[Outlook]:
    plies, known = plan_for(position.bag).plies, pack_rack(position.other_rack)
    rollouts = Rollouts(state_of(variant, position), plies, inf, [known])
    plays = [(pack(position, move), move.score) for move in moves]
    lead = position.scores[0] - position.scores[1]
    return [_outlook(results, lead) for results in rollouts.run(plays, seed, max(1, count))]


def _outlook(results: list[tuple[int, int, int]], lead_before: int) -> Outlook:
    return Outlook(
        win_chance=fmean(winning_chance(lead / c.POINT, left) for lead, left, _ in results),
        spread=fmean(lead for lead, _, _ in results) / c.POINT - lead_before,
        reply=fmean(reply for _, _, reply in results),
    )
