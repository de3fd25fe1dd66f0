"""One scale for points and chances: each worth in a position stands for a chance of winning."""

from ordspil.ordkamp.engine import Outlook, winning_chance
from ordspil.ordkamp.position import Position

# What a point counts for beside the chance of winning. In a decided game it is all that counts.
_CHANCE_FOR_A_POINT = 0.0005
_HALVINGS = 30


def chance(position: Position, worth: float) -> float:
    """The mover's chance of winning after a move of this worth."""
    own, other = position.scores
    return winning_chance(own - other + worth, len(position.unseen) if position.bag else 0)


def worth_of(position: Position, outlook: Outlook) -> float:
    """The plain gain in points that is as good as this outlook.

    That is more than its spread for a move that guards a lead, or gives a loser a chance.
    """
    wanted = outlook.win_chance + _CHANCE_FOR_A_POINT * outlook.spread
    low, high = (wanted - 1) / _CHANCE_FOR_A_POINT, wanted / _CHANCE_FOR_A_POINT
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if chance(position, middle) + _CHANCE_FOR_A_POINT * middle < wanted:
            low = middle
        else:
            high = middle
    return low
