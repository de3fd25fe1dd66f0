"""A board with its bonus squares placed by chance."""

from dataclasses import replace
from random import Random

from ordspil.ordkamp.ruleset.limits import MAX_LINE_FACTOR, highest_line_factor
from ordspil.ordkamp.ruleset.model import SIZE, Ruleset, Squares

# The standard bonuses nearly always fit at the first try.
_MAX_TRIES = 1000


def with_random_board(ruleset: Ruleset, chance: Random) -> Ruleset:
    """The same bonus squares placed anew, with none on the start square."""
    bonuses = [bonus for row in ruleset.squares for bonus in row if bonus]
    places = [(row, column) for row in range(SIZE) for column in range(SIZE)]
    places.remove(ruleset.start)
    for _ in range(_MAX_TRIES):
        placed = dict(zip(chance.sample(places, len(bonuses)), bonuses, strict=True))
        squares: Squares = tuple(
            tuple(placed.get((row, column), "") for column in range(SIZE)) for row in range(SIZE)
        )
        if highest_line_factor(squares) <= MAX_LINE_FACTOR:
            return replace(ruleset, squares=squares)
    raise LookupError(f"{_MAX_TRIES} random boards broke the limits: too many word bonuses")
