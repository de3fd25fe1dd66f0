"""The board, drawn for a terminal."""

from collections.abc import Collection

from rich.text import Text

from ordspil.ordkamp.board import EMPTY, Board, Tile
from ordspil.ordkamp.notation import COLUMNS
from ordspil.ordkamp.ruleset import Ruleset

_BONUS_STYLES = {"2B": "blue", "3B": "green", "2O": "yellow", "3O": "red"}
_TILE_STYLE = "bold black on wheat1"
_NEW_TILE_STYLE = "bold white on dark_green"


def draw_board(ruleset: Ruleset, board: Board, new: Collection[Tile] = ()) -> Text:
    """The board with its bonuses. `new` tiles are laid on it, in brackets and another colour."""
    drawing = Text("   " + "".join(f" {column} " for column in COLUMNS), no_wrap=True)
    for row, letters in enumerate(board.with_tiles(new).rows):
        drawing.append(f"\n{row + 1:>2} ")
        for column, letter in enumerate(letters):
            if Tile(row, column, letter) in new:
                drawing.append(f"[{letter}]", _NEW_TILE_STYLE)
            elif letter != EMPTY:
                drawing.append(f" {letter} ", _TILE_STYLE)
            elif bonus := ruleset.squares[row][column]:
                drawing.append(f" {bonus}", _BONUS_STYLES.get(bonus, "magenta"))
            else:
                drawing.append(" * " if (row, column) == ruleset.start else " · ", "dim")
    return drawing
