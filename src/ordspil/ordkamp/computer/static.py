"""Mellem and Tip, which choose by a move's own value without looking ahead."""

from random import Random

from ordspil.ordkamp.engine import Engine, Move
from ordspil.ordkamp.position import Position

_CHOICES = 4
# For each time that Mellem leads by this much, a play is twice as likely as the one ranked above.
_LEAD_THAT_DOUBLES = 100
_MOST_DOUBLINGS = 3


def one_of_the_best(engine: Engine, position: Position, chance: Random) -> Move:
    """One of the four plays that score most: a higher one when behind, a lower one when ahead."""
    plays = [move for move in engine.moves(position, _CHOICES, greedy=True) if move.tiles]
    if not plays:
        return engine.best(position)
    own, other = position.scores
    doublings = max(-_MOST_DOUBLINGS, min(_MOST_DOUBLINGS, (own - other) / _LEAD_THAT_DOUBLES))
    return chance.choices(plays, [2 ** (doublings * rank) for rank in range(len(plays))])[0]


def best_play(engine: Engine, position: Position) -> Move | None:
    return next(iter(engine.moves(position, 1, plays_only=True)), None)
