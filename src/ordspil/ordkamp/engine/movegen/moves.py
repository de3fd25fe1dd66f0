"""Single moves as the rest of the program sees them: unpacked, with their equity in points."""

from collections.abc import Collection
from typing import NamedTuple

from ordspil.errors import BadInput
from ordspil.ordkamp.board import Board, Tile, rack_tiles, without
from ordspil.ordkamp.engine.core import native as c
from ordspil.ordkamp.engine.core import packed
from ordspil.ordkamp.engine.core.codes import TILE_CODES, TILE_LETTERS, row_and_column, square_at
from ordspil.ordkamp.engine.game.positions import state_of
from ordspil.ordkamp.engine.game.variant import Variant
from ordspil.ordkamp.engine.movegen.rack import Rack
from ordspil.ordkamp.engine.movegen.search import Search
from ordspil.ordkamp.placement import place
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
        while board.holds_tile(*(spot := row_and_column(square))):
            square += 1
        tiles.append(Tile(*spot, letter))
        square += 1
    return Move(tuple(tiles), score, equity / c.POINT, without(rack, rack_tiles(tiles)))


def pack(position: Position, move: Move) -> int:
    """Raises BadInput or a Refusal for a move that the position does not allow."""
    given = move_of(position, move.tiles, move.exchanged)
    if not given.tiles:
        return pack_rack(given.exchanged)
    first, last = given.tiles[0], given.tiles[-1]
    square = square_at(first.row, first.column)
    if first.row != last.row:
        square = c.DOWN + square_at(first.column, first.row)
    return _packed(square, "".join(tile.letter for tile in given.tiles))


def pack_rack(letters: str) -> int:
    """As an exchange of those tiles."""
    return _packed(0, letters)


def _packed(square: int, letters: str) -> int:
    codes = (TILE_CODES[letter] << index * c.TILE_BITS for index, letter in enumerate(letters))
    return packed.move(square, len(letters), sum(codes))


def move_of(position: Position, tiles: Collection[Tile], exchanged: str) -> Move:
    """Any move that fits the board and the rack, whatever it spells. Its equity is its score."""
    spent = rack_tiles(tiles) if tiles else exchanged
    if missing := without(spent, position.rack):
        raise BadInput(f"the rack lacks {missing}")
    kept = in_order(without(position.rack, spent))
    if not tiles:
        return Move((), 0, 0, kept, in_order(exchanged))
    play = place(position.ruleset, position.board, tiles)
    return Move(play.tiles, play.score, play.score, kept)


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
