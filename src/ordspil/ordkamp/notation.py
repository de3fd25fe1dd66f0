"""Moves as players write them: `8D HUS.T` runs across, `D8` down, `-ABC` exchanges, `-` passes."""

from collections.abc import Collection
from string import ascii_uppercase

from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.placement import main_run
from ordspil.ordkamp.ruleset import SIZE

COLUMNS = ascii_uppercase[:SIZE]
PLAYED_THROUGH = "."


def square_name(row: int, column: int, *, across: bool) -> str:
    return f"{row + 1}{COLUMNS[column]}" if across else f"{COLUMNS[column]}{row + 1}"


def write_move(board: Board, tiles: Collection[Tile], exchanged: str = "") -> str:
    """A legal move on the board as it was before the move."""
    if not tiles:
        return f"-{exchanged}"
    run, across = main_run(board.with_tiles(tiles), tiles)
    word = "".join(tile.letter if tile in tiles else PLAYED_THROUGH for tile in run)
    return f"{square_name(run[0].row, run[0].column, across=across)} {word}"
