"""Moves as a review shows them, and the choice of a few that are worth showing."""

from collections.abc import Collection, Iterable, Iterator

from ordspil.ordkamp.board import Tile, rack_tiles, without
from ordspil.ordkamp.notation import write_move
from ordspil.ordkamp.placement import place
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review.report import Option
from ordspil.ordkamp.ruleset import RACK_SIZE, in_order

SUGGESTIONS = 3


def option(position: Position, tiles: Collection[Tile], exchanged: str = "") -> Option:
    notation = write_move(position.board, tiles, exchanged)
    kept = in_order(without(position.rack, rack_tiles(tiles) + exchanged))
    if not tiles:
        return Option(notation, "", (), len(exchanged), 0, kept)
    play = place(position.ruleset, position.board, tiles)
    return Option(notation, play.words[0].word, play.tiles, 0, play.score, kept)


def is_bingo(move: Option) -> bool:
    return len(move.tiles) == RACK_SIZE


def is_same_idea(move: Option, played: Option) -> bool:
    """The played word in another place, for no more points."""
    return (move.word, move.kept) == (played.word, played.kept) and move.score <= played.score


def distinct(moves: Iterable[Option]) -> Iterator[Option]:
    """The first of each word and leave, and one exchange."""
    seen: set[tuple[str, str]] = set()
    for move in moves:
        if (idea := (move.word, move.kept if move.tiles else "")) not in seen:
            seen.add(idea)
            yield move
