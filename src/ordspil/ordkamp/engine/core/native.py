"""The constants and machine operations that the engine is written in, imported as `c`.

This module is never compiled. Compiled code gets the same names from `native.pxd`, where they
cost nothing; a test checks that both play the same games.
"""

import time
from array import array
from typing import TypeAlias

Numbers: TypeAlias = "array[int]"

COMPILED = 0

# A tile is 1 to 29. Zero is the blank on a rack, and no tile on the board.
BLANK = 0
TURN = 0  # in the word graph, the step from spelling backwards to spelling forwards
TIER_BITS = 3
TIER = 7  # the bits of an arc that give the tier of its word
KINDS = 30
LETTERS = (1 << KINDS) - 2  # the set of every letter, a bit for each
BLANKED = 32  # added to the letter that a blank is played as
LETTER = 31  # the bits of a played tile that give its letter
TILE_BITS = 6
TILE = 63

RACK_SIZE = 7
SUBRACKS = 1 << RACK_SIZE
MAX_TILES = 200

# The board is kept twice, so that every word runs along a line: lines 1 to 15 are the rows, and
# 17 to 31 the columns. Square 0 of each line, and lines 0, 16 and 32, are an empty border.
LINE = 16
LINES = 32
DOWN = 256  # the first square of the columns
SQUARES = LINE * (LINES + 1)
INSIDE = 0xFFFE  # the squares of a line that are not border

# The low bits of an anagram key are its shape: one for each tile, and ONE_BLANK for each blank.
SHAPE = 127
ONE_BLANK = 16

MAX_SPANS = 1 + 30 * 15 * RACK_SIZE  # by line, first square and number of tiles
QUEUES = 128
MEMOS = 512
STAGES = 26

POINT = 100  # equity is counted in hundredths of a point
# Fractions are scaled by a power of two, since C and Python divide negative numbers differently.
FRACTION_BITS = 12
WORST = -(1 << 30)
PASS = 0
MAX_PLIES = 32  # more than an endgame can last: 13 plays, a pass before each, and two after
MAX_EXCLUDED = 16  # first moves that an endgame search can be told to leave out
MAX_THREATS = 16  # the opponent's ways out that it keeps in mind
FULL_WIDTH = 255  # stands for a search of every move
UNBOUNDED = 1 << 29
NO_MOVE = 1  # where 0 would be the pass

_UINT64 = (1 << 64) - 1

clock = time.perf_counter
count_bits = int.bit_count


def lowest_bit(bits: int) -> int:
    """The position of the lowest set bit. There must be one."""
    return (bits & -bits).bit_length() - 1


def bit(position: int) -> int:
    """`1 << position`, 64 bits wide."""
    return 1 << position


def transposed(square: int) -> int:
    """The same square in the line that crosses this one."""
    return (~square & DOWN) | (square & 15) << 4 | (square >> 4 & 15)


def next_random(state: int) -> int:
    """One step of Knuth's 64-bit linear congruential generator. Use the high bits."""
    return (state * 6364136223846793005 + 1442695040888963407) & _UINT64


def scrambled(seed: int) -> int:
    """SplitMix64, which makes neighbouring seeds unrelated."""
    seed = (seed + 1) * 0x9E3779B97F4A7C15 & _UINT64
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _UINT64
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EB & _UINT64
    return seed ^ seed >> 31


def zeros(count: int) -> Numbers:
    """The first value of an attribute that is a C array when compiled."""
    return array("q", [0]) * count


def _view(numbers: Numbers) -> Numbers:
    """In C, a pointer into an array: the caller keeps the array alive, and its size unchanged."""
    return numbers


uint8s = int32s = uint64s = _view


def release_gil() -> int:
    """Let other threads run, until `acquire_gil`. Call only `nogil` functions in between."""
    return 0


def acquire_gil(thread: int) -> None:
    pass
