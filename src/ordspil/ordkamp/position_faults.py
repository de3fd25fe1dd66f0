"""What can be wrong with a position, or with the line of CGP that gives it."""

from enum import Enum

from ordspil.errors import BadInput


class PositionFault(Enum):
    """Each cause, and its wording."""

    LONG_LINE = "a CGP line has at most {} characters"
    MISSING_FIELDS = "a CGP line needs four fields: rows rack/rack score/score wordless-turns"
    CUT_OFF = "the option {!r} is cut off: it has no ;"
    LONG_ROW = "row {} has more than {} squares"
    UNPAIRED_RACKS = "the two racks need one / between them, not {!r}"
    UNPAIRED_SCORES = "the two scores need one / between them, not {!r}"
    BAD_SCORE = "{!r} is not a score"
    BAD_WORDLESS = "{!r} is not a count of wordless turns"

    ROW_COUNT = "the board has {} rows, not {}"
    ROW_WIDTH = "row {} has {} squares, not {}"
    NOT_A_LETTER = "row {} holds {!r}, which is not a letter"
    LONG_RACK = "a rack holds {} tiles; the most is {}"
    NOT_A_TILE = "a rack holds {!r}, which is not a tile"
    TOO_MANY = "too many of {}: the position has {}, the game {}"
    TOO_MANY_BLANKS = "too many of the blank: the position has {}, the game {}"
    HUGE_SCORE = "a score is beyond {:,}"
    NEGATIVE_WORDLESS = "the count of wordless turns is negative"
    OVER = "the game is over after {} wordless turns"

    # Only the analysis board refuses these.
    SEVERAL = "the text holds {} positions, not one"
    EMPTY_START = "the board has tiles, but none on the start square {}"
    LONE_TILE = "the board has one tile, and a word has at least two"
    DETACHED = "the tile {} on {} is not connected to the start square"
    EMPTY_RACK = "the player to move has no tiles"
    BLANKS_ON_RACK = "a rack holds {} blanks; the most that can be analysed is {}"


class BadPosition(BadInput):
    """`values` fill in the fault's wording."""

    def __init__(self, fault: PositionFault, *values: str | int) -> None:
        super().__init__(fault.value.format(*values))
        self.fault = fault
        self.values = values
