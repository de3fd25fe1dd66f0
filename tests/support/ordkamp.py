"""Ordkamp positions, written the way players would."""

from dataclasses import replace
from random import Random

from ordspil.game import Context
from ordspil.ordkamp import rules
from ordspil.ordkamp.board import Board, Tile, rack_tiles, without
from ordspil.ordkamp.events import Dealt
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import TILE_ORDER, standard
from ordspil.ordkamp.ruleset.random_board import with_random_board
from ordspil.ordkamp.state import apply, initial


def random_board(seed):
    """The standard rules, on a random board."""
    return with_random_board(standard(), Random(seed))


def other_rules():
    """Rules that differ from the standard ones in everything but the name."""
    rules = random_board(1)
    return replace(
        rules,
        start=(6, 8),
        counts=rules.counts | {"E": 14, "Q": 1},
        points=rules.points | {"A": 3, "Q": 12},
        bingo_bonus=55,
        exchange_minimum=3,
        wordless_turn_limit=4,
    )


def across(row, column, letters):
    """Tiles from a square rightwards. A dot skips a square."""
    return tuple(Tile(row, column + i, c) for i, c in enumerate(letters) if c != ".")


def down(row, column, letters):
    return tuple(Tile(row + i, column, c) for i, c in enumerate(letters) if c != ".")


def board_with(*words):
    return Board().with_tiles(tile for word in words for tile in word)


def game_at(racks, board=None, bag=None):
    """A game with these racks. The bag holds all the other tiles unless it is given."""
    board = board or Board()
    state = apply(initial(standard()), Dealt(racks))
    if bag is None:
        bag = without(state.bag, rack_tiles(board.tiles()))
    return replace(state, board=board, bag=bag)


def with_unseen(board, rack, unseen, **other_rules):
    """A position under rules that have no tiles but these."""
    tiles = rack_tiles(board.tiles()) + rack + unseen
    counts = {letter: tiles.count(letter) for letter in TILE_ORDER}
    return Position(replace(standard(), counts=counts, **other_rules), board, rack)


def endgame_at(board, rack, other_rack, **other_rules):
    return replace(with_unseen(board, rack, other_rack, **other_rules), other_rack=other_rack)


def after(state, words, *actions):
    """The state once the players have taken these actions in turn."""
    for action in actions:
        for event in rules.decide(state, state.to_move, action, Context(words, Random(1))):
            state = apply(state, event)
    return state
