"""Single moves as the rest of the program sees them: unpacked, with their equity in points."""

from typing import NamedTuple

from ordspil.ordkamp.board import Board, Tile, rack_tiles, without
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.core.codes import TILE_CODES, TILE_LETTERS, row_and_column
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.rack import Rack
from ordspil.ordkamp.engine.movegen.search import Search
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import in_order


class Move(NamedTuple):
    """A play, in reading order; or with no tiles, an exchange or a pass."""

    tiles: tuple[Tile, ...]
    score: int
    equity: float
    """The score, and the worth in points of what is kept."""
    kept: str
    exchanged: str = ""


def unpack(board: Board, rack: str, move: int, score: int, equity: int) -> Move:
    """A packed move, on the board and from the rack as they were before it."""
    letters = [TILE_LETTERS[packed.tile(move, index)] for index in range(packed.count(move))]
    square = packed.square(move)
    if not square:
        exchanged = in_order(letters)
        return Move((), 0, equity / c.POINT, without(rack, exchanged), exchanged)
    tiles = []
    for letter in letters:
        while board.holds_tile(*(place := row_and_column(square))):
            square += 1
        tiles.append(Tile(*place, letter))
        square += 1
    return Move(tuple(tiles), score, equity / c.POINT, without(rack, rack_tiles(tiles)))


def best_move(variant: Variant, position: Position, *, greedy: bool) -> Move:
    search = Search(variant)
    search.find_best(state_of(variant, position), greedy)
    return unpack(position.board, position.rack, search.move, search.score, search.equity)


def equity_of(variant: Variant, position: Position, score: int, kept: str) -> float:
    """What the generator gives a move with this score that keeps these tiles of the rack."""
    rack = Rack()
    rack.load(state_of(variant, position), False)
    mask = 0
    for index, letter in enumerate(sorted(position.rack, key=TILE_CODES.__getitem__)):
        if letter in kept:
            kept = kept.replace(letter, "", 1)
            mask |= 1 << index
    return (score * c.POINT + rack.values[mask]) / c.POINT
