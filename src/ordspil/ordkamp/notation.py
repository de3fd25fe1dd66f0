"""Moves as players write them: `8D HUS.T` runs across, `D8` down, `-ABC` exchanges, `-` passes."""

import re
from collections.abc import Collection
from string import ascii_uppercase

from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.placement import main_run
from ordspil.ordkamp.ruleset import SIZE

COLUMNS = ascii_uppercase[:SIZE]
PLAYED_THROUGH = "."

_PLAY = re.compile(rf"([0-9]{{1,2}}[{COLUMNS}]|[{COLUMNS}][0-9]{{1,2}}) (\S+)")


def square_name(row: int, column: int, *, across: bool) -> str:
    return f"{row + 1}{COLUMNS[column]}" if across else f"{COLUMNS[column]}{row + 1}"


def write_move(board: Board, tiles: Collection[Tile], exchanged: str = "") -> str:
    """A legal move on the board as it was before the move."""
    if not tiles:
        return f"-{exchanged}"
    run, across = main_run(board.with_tiles(tiles), tiles)
    word = "".join(tile.letter if tile in tiles else PLAYED_THROUGH for tile in run)
    return f"{square_name(run[0].row, run[0].column, across=across)} {word}"


def read_move(text: str) -> tuple[tuple[Tile, ...], str] | None:
    """The tiles laid and the tiles exchanged, legal or not. None if the text is no move."""
    if text.startswith("-"):
        return (), text[1:]
    if not (found := _PLAY.fullmatch(text)):
        return None
    square, word = found.groups()
    across = square[0].isdigit()
    row, column = int(square.strip(COLUMNS)) - 1, COLUMNS.index(square[-1 if across else 0])
    tiles = tuple(
        Tile(row, column + step, letter) if across else Tile(row + step, column, letter)
        for step, letter in enumerate(word)
        if letter != PLAYED_THROUGH
    )
    return (tiles, "") if tiles else None
