"""Mester, who simulates while the bag holds tiles, and then searches the endgame."""

import time

from ordspil.game import Context
from ordspil.ordkamp.engine import ALL, COMPILED, POLITE, Move, endgame, engine_for
from ordspil.ordkamp.engine.simulation import simulate
from ordspil.ordkamp.position import Position

# Time for what cannot be interrupted, such as listing the moves of a rack with two blanks.
_RESERVE = 0.025
_LEAST_SECONDS = 2 * _RESERVE


def considered_move(position: Position, context: Context, seconds: float) -> Move:
    """The best move found in `seconds` of wall time. Svær's, where that is too little to help."""
    deadline = time.perf_counter() + seconds - _RESERVE
    polite = engine_for(context.words, position.ruleset, POLITE)
    if seconds < _LEAST_SECONDS or not COMPILED:
        return polite.best(position)
    # A person may lay a rude word, so Mester reckons with them.
    opponent = engine_for(context.words, position.ruleset, ALL)
    if not position.bag:
        return endgame.solve(polite, position, deadline - time.perf_counter(), opponent).line[0]
    seed = context.chance.getrandbits(62)
    # One more wordless turn would end the game, or let the opponent end it.
    plays_only = position.wordless + 2 >= position.ruleset.wordless_turn_limit
    return simulate(polite, opponent, position, seed, deadline, plays_only=plays_only)
