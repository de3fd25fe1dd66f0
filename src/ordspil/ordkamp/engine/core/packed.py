"""A move in one integer: its first square, how many tiles it has, and those tiles in order.

The tiles go on the empty squares from the first one onwards. An exchange has square 0 and the
tiles that it gives up, so a pass is 0.
"""

from ordspil.ordkamp.engine.core import native as c


def move(square: int, count: int, tiles: int) -> int:
    """`tiles` holds `TILE_BITS` for each tile, the first in the lowest."""
    return tiles << 12 | count << 9 | square


def square(move: int) -> int:
    return move & 511


def count(move: int) -> int:
    return move >> 9 & 7


def tile(move: int, index: int) -> int:
    return move >> (12 + index * c.TILE_BITS) & c.TILE


def rack_tile(move: int, index: int) -> int:
    """A tile of the move, as it was on the rack."""
    played = tile(move, index)
    return c.BLANK if played & c.BLANKED else played
