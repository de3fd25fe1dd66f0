"""Mellem and Tip, which choose by a move's own value without looking ahead."""

from random import Random

from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.engine.listing import Listing
from ordspil.ordkamp.position import Position

# How often Mellem takes the highest score, the next highest, and so on.
_MEDIUM_WEIGHTS = (1, 1, 1, 1)


def one_of_the_best(engine: Engine, position: Position, chance: Random) -> Move:
    """One of the four plays that score most."""
    top = engine.moves(position, len(_MEDIUM_WEIGHTS), greedy=True)
    if plays := [move for move in top if move.tiles]:
        return chance.choices(plays, _MEDIUM_WEIGHTS[: len(plays)])[0]
    return engine.best(position)


def best_play(engine: Engine, position: Position) -> Move | None:
    listing = Listing(engine, position)
    return next(map(listing.move, listing.best(1, plays_only=True)), None)
