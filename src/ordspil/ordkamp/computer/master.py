"""Mester, who simulates while the bag holds tiles, and then searches the endgame."""

import time

from ordspil.game import Context
from ordspil.ordkamp.engine import ALL, COMPILED, POLITE, Move, engine_for
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import BLANK

# Time for the step that is under way at the deadline.
_RESERVE = 0.01
# Uncompiled, a step is a hundred times as long, and holds the GIL.
_PART_WHEN_UNCOMPILED = 1 / 3
# The rest is for a trap, in an endgame that is lost or not proved.
_PART_FOR_A_PROOF = 0.8


def considered_move(position: Position, context: Context, seconds: float) -> Move:
    """The best move found in `seconds` of wall time. With too little, the highest equity."""
    usable = _usable_seconds(position, seconds)
    deadline = time.perf_counter() + usable
    polite = engine_for(context.words, position.ruleset, POLITE)
    if usable < _RESERVE:
        return polite.best(position)
    # A person may lay a rude word, so the opponent's replies may use every word.
    opponent = engine_for(context.words, position.ruleset, ALL)
    left = deadline - time.perf_counter()
    if position.bag:
        return polite.simulate(position, left, context.chance.getrandbits(62), opponent)
    solution = polite.solve(position, left * _PART_FOR_A_PROOF, opponent)
    own, other = position.scores
    if solution.exact and own + solution.spread >= other:
        return solution.line[0]
    return polite.trap(position, solution.line[0], deadline - time.perf_counter(), opponent)


def _usable_seconds(position: Position, seconds: float) -> float:
    if COMPILED:
        return seconds - _RESERVE
    # Listing a blank's moves cannot be cut short, and may alone take more than a second.
    listed_racks = position.rack if position.bag else position.rack + position.unseen
    return 0 if BLANK in listed_racks else seconds * _PART_WHEN_UNCOMPILED - _RESERVE
