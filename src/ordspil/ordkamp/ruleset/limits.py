"""The limits on a ruleset, wherever it is read from. The compiled engine relies on them.

Stored games are read through these checks, so a limit may be widened but never narrowed.
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from math import prod

from ordspil.errors import BadInput
from ordspil.ordkamp.ruleset.model import BLANK, RACK_SIZE, SIZE, WORD_FACTORS, Bonus, Squares

MIN_TILES = 2 * RACK_SIZE
MAX_TILES = 200
MAX_BLANKS = 4
MAX_TILE_COUNT = 50
MAX_TILE_POINTS = 50
MAX_BINGO_BONUS = 500
MAX_WORDLESS_TURNS = 20
# With these limits no move's score comes near the end of a 32-bit integer.
MAX_LINE_FACTOR = 256


class Flaw(Enum):
    """What can be wrong with a ruleset, and its wording."""

    UNKNOWN_RULE = "{!r} is not a rule that this release knows"
    RULE_REPEATED = "the rule {} is given twice"
    BOARD_HEIGHT = "the board has {} rows, not {}"
    BOARD_WIDTH = "row {} of the board has {} squares, not {}"
    UNKNOWN_BONUS = "row {} of the board has the unknown square {!r}"
    LINE_FACTOR = "a line of the board multiplies by more than {}"
    BAD_START = "{!r} is not a row and a column, such as 7,7"
    BAD_TILE_ENTRY = "{!r} is not a tile with its count and points, such as A7:1"
    TILE_NOT_ONCE = "the tile {} is listed {} times, not once"
    TILE_TOTAL = "there are {} tiles; a game needs {} to {}"
    BAD_BLANKS = "there may be at most {} blanks, and they score 0"
    BAD_NUMBER = "{!r} is not a number from {} to {}"
    BAD_SWITCH = "{!r} is neither on nor off"


class BadRules(BadInput):
    """`values` fill in the flaw's wording."""

    def __init__(self, flaw: Flaw, *values: str | int) -> None:
        super().__init__(flaw.value.format(*values))
        self.flaw = flaw
        self.values = values


def checked_squares(rows: Sequence[Sequence[str]], bonuses: Mapping[str, Bonus]) -> Squares:
    """The board that rows of signs stand for. `bonuses` gives each sign's meaning."""
    if len(rows) != SIZE:
        raise BadRules(Flaw.BOARD_HEIGHT, len(rows), SIZE)
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE:
            raise BadRules(Flaw.BOARD_WIDTH, number, len(row), SIZE)
        if unknown := set(row) - set(bonuses):
            raise BadRules(Flaw.UNKNOWN_BONUS, number, min(unknown))
    squares = tuple(tuple(bonuses[sign] for sign in row) for row in rows)
    if highest_line_factor(squares) > MAX_LINE_FACTOR:
        raise BadRules(Flaw.LINE_FACTOR, MAX_LINE_FACTOR)
    return squares


def highest_line_factor(squares: Squares) -> int:
    """The most that the word bonuses of one row or column multiply by."""
    lines = (*squares, *zip(*squares, strict=True))
    return max(prod(WORD_FACTORS.get(bonus, 1) for bonus in line) for line in lines)


def check_tiles(counts: Mapping[str, int], points: Mapping[str, int]) -> None:
    if not MIN_TILES <= (total := sum(counts.values())) <= MAX_TILES:
        raise BadRules(Flaw.TILE_TOTAL, total, MIN_TILES, MAX_TILES)
    if counts[BLANK] > MAX_BLANKS or points[BLANK]:
        raise BadRules(Flaw.BAD_BLANKS, MAX_BLANKS)
