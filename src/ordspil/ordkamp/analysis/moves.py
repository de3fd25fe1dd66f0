"""Moves as the analysis board gives them."""

from dataclasses import dataclass
from typing import Literal

from ordspil.ordkamp.board import Board, Tile
from ordspil.ordkamp.notation import PLAYED_THROUGH, square_name, write_move
from ordspil.ordkamp.placement import main_run

RatingMethod = Literal["simulation", "endgame", "endgame_estimate", "estimate"]


# These are not frozen, since that makes them several times as slow to create.
@dataclass
class WrittenMove:
    """A play; or with no tiles, an exchange or a pass."""

    notation: str
    word: str
    """The main word, with a blank in lower case."""
    tiles: tuple[Tile, ...]
    exchanged: str
    score: int
    kept: str


@dataclass
class RatedMove(WrittenMove):
    equity: float
    """The score, and the worth in points of what is kept."""
    worth: float
    """In points, as in a review. With an empty bag, how much the mover's lead will grow."""
    win_chance: float
    method: RatingMethod


class MoveNames:
    """Names the moves on one board. Thousands share their squares, and so all but their letters."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._templates: dict[tuple[tuple[int, ...], tuple[int, ...]], tuple[str, str]] = {}

    def of(self, tiles: tuple[Tile, ...], exchanged: str) -> tuple[str, str]:
        """The notation and the main word, of tiles in reading order."""
        if not tiles:
            return write_move(self._board, tiles, exchanged), ""
        rows, columns, letters = zip(*tiles, strict=True)
        if (rows, columns) not in self._templates:
            self._templates[rows, columns] = self._templates_for(tiles)
        notation, word = self._templates[rows, columns]
        return notation % letters, word % letters

    def _templates_for(self, tiles: tuple[Tile, ...]) -> tuple[str, str]:
        run, across = main_run(self._board.with_tiles(tiles), tiles)
        square = square_name(run[0].row, run[0].column, across=across)
        notation = "".join("%s" if tile in tiles else PLAYED_THROUGH for tile in run)
        word = "".join("%s" if tile in tiles else tile.letter for tile in run)
        return f"{square} {notation}", word


def written(
    board: Board, tiles: tuple[Tile, ...], exchanged: str, score: int, kept: str
) -> WrittenMove:
    return WrittenMove(*MoveNames(board).of(tiles, exchanged), tiles, exchanged, score, kept)
