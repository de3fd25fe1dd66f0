"""Mester, who looks ahead."""

from ordspil.game import Context
from ordspil.ordkamp.computer import static
from ordspil.ordkamp.engine import POLITE, Move, engine_for
from ordspil.ordkamp.position import Position


def considered_move(position: Position, context: Context, seconds: float) -> Move:
    return static.best_move(engine_for(context.words, position.ruleset, POLITE), position)
