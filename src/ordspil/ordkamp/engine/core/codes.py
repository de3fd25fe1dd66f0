"""Between the game's letters and squares, and the engine's numbers for them."""

from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.ruleset import BLANK
from ordspil.words import ALPHABET

TILE_CODES = {
    BLANK: c.BLANK,
    **{letter: code for code, letter in enumerate(ALPHABET, 1)},
    **{letter.lower(): code + c.BLANKED for code, letter in enumerate(ALPHABET, 1)},
}
TILE_LETTERS = {code: letter for letter, code in TILE_CODES.items()}


def square_at(row: int, column: int) -> int:
    """The square, as part of its row."""
    return (row + 1) * c.LINE + column + 1


def row_and_column(square: int) -> tuple[int, int]:
    row, column = divmod(c.transposed(square) if square >= c.DOWN else square, c.LINE)
    return row - 1, column - 1
