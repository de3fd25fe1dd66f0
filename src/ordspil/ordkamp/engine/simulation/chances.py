"""From a lead in points to a chance of winning."""

from math import erf, sqrt

# Fitted to self-play: what having the turn is worth, and how far a lead may yet swing.
_POINTS_FOR_THE_TURN = 22
_VARIANCE_FOR_A_TILE = 95
# A rollout's endgame is played without search, so its result is a little in doubt too.
_VARIANCE_AT_THE_END = 80


def winning_chance(lead: float, tiles_left: int) -> float:
    """For a player who has just moved, with so many tiles in the bag and on the racks."""
    if tiles_left:
        lead -= _POINTS_FOR_THE_TURN
    variance = _VARIANCE_AT_THE_END + _VARIANCE_FOR_A_TILE * tiles_left
    return (1 + erf(lead / sqrt(2 * variance))) / 2
