"""The moves that are worth simulating, and how far to play each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.movegen.movelist import MoveList

# With a blank, dozens of plays may differ by a letter, and would fill the list of candidates.
_MOST_ON_THE_SAME_SQUARES = 3
_MOST_LOOKED_AT = 1000


TO_THE_END = 100


class Heat(NamedTuple):
    """One race between the candidates."""

    prior_weight: int
    """How many rollouts a move's equity is worth as evidence."""
    prior_spread: float
    """A prior for the spread between two candidates' outcomes, in chance of winning."""
    most_rollouts: int = 1000
    going_on: int = 1
    """How many candidates it passes on, at least."""
    until: float = 1
    """The part of the move's time by which it must end."""
    widths: tuple[int, ...] = ()
    """Those of the `Lookahead` that plays the mover's endgames, if one does."""


class Plan(NamedTuple):
    plies: int
    candidates: int
    margin: int
    """How many points of equity a candidate may lie below the best."""
    heats: tuple[Heat, ...]


# More plies than two add more variance than accuracy.
_MIDDLE = Plan(plies=2, candidates=14, margin=22, heats=(Heat(20, 0.15),))
# Leave values are poor when few tiles are left, so more candidates are played, and to the end.
_LATE = Plan(TO_THE_END, candidates=20, margin=25, heats=(Heat(24, 0.5),))
# Searching each rollout's endgame takes several times as long, so only the finalists get that.
_LAST = Plan(
    TO_THE_END,
    candidates=150,
    margin=70,
    heats=(Heat(6, 0.5, most_rollouts=300, going_on=12, until=0.45), Heat(1, 0.5, widths=(10,))),
)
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
