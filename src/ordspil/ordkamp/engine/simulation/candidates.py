"""The moves that are worth simulating, and how far to play each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.movegen.movelist import MoveList

# With a blank, dozens of plays may differ by a letter, and would fill the list of candidates.
_MOST_ON_THE_SAME_SQUARES = 3
_MOST_LOOKED_AT = 1000


class Plan(NamedTuple):
    plies: int
    candidates: int
    margin: int
    """How many points of equity a candidate may lie below the best."""
    prior_weight: int
    """How many rollouts a move's equity is worth as evidence."""
    prior_spread: float
    """A prior for the spread between two candidates' outcomes, in chance of winning."""


# More plies than two add more variance than accuracy.
_MIDDLE = Plan(plies=2, candidates=14, margin=22, prior_weight=20, prior_spread=0.15)
# Leave values are poor when few tiles are left, so more candidates are played, and to the end.
_TO_THE_END = 100
_LATE = Plan(_TO_THE_END, candidates=20, margin=25, prior_weight=24, prior_spread=0.5)
_LAST = Plan(_TO_THE_END, candidates=50, margin=45, prior_weight=6, prior_spread=0.5)
_LATE_BAG, _LAST_BAG = 13, 7


def plan_for(bag: int) -> Plan:
    return _LAST if bag <= _LAST_BAG else _LATE if bag <= _LATE_BAG else _MIDDLE


def varied(moves: MoveList, *, plays_only: bool = False) -> Iterator[int]:
    """The moves' indexes by falling equity, but only a few on the same squares."""
    taken: Counter[tuple[int, int]] = Counter()
    for index in moves.best(_MOST_LOOKED_AT, plays_only=plays_only and moves.plays > 0):
        move = moves.packed[index]
        squares = packed.square(move), packed.count(move)
        taken[squares] += 1
        if taken[squares] <= _MOST_ON_THE_SAME_SQUARES:
            yield index
