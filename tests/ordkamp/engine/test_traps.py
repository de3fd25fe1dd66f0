from dataclasses import replace
from math import inf
from random import Random

import pytest

from ordspil.game import Context
from ordspil.ordkamp import computer
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.engine.movegen.moves import pack
from ordspil.ordkamp.engine.simulation.rollouts import Rollouts
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon, builtin
from tests.ordkamp.computer.test_master import PLAIN
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.ordkamp import across, board_with, endgame_at


@pytest.fixture(scope="module")
def engine():
    """With short words only, so that the plain search below is quick."""
    return engine_for(Lexicon.of(word for word in builtin() if len(word) <= 3), standard())


@pytest.fixture(scope="module")
def endgames(engine):
    games = (positions_of_game(engine, seed) for seed in range(40))
    small = (next((p for p in game if not p.bag and len(p.rack) <= 3), None) for game in games)
    return [position for position in small if position and "?" not in position.rack]


def gain_after(engine, position, move, *, searching):
    """What a move gains to the end, when one side tries everything and the other plays equity."""
    value = position.ruleset.value
    wordless = 0 if move.tiles else position.wordless + 1
    if not move.kept:
        return move.score + 2 * value(position.unseen)
    if wordless == position.ruleset.wordless_turn_limit:
        return value(position.unseen) - value(position.rack)
    board = position.board.with_tiles(move.tiles)
    other = Position(position.ruleset, board, position.unseen, wordless=wordless)
    replies = [engine.best(other)] if searching else engine.moves(other)
    return move.score - max(gain_after(engine, other, r, searching=not searching) for r in replies)


def test_a_lookahead_that_tries_everything_agrees_with_a_plain_search(engine, endgames):
    assert len(endgames) > 5
    for position in endgames[:6]:
        moves = engine.moves(position, 2)
        rollouts = Rollouts(engine.state(position), 100, inf, widths=(1000,) * 8)
        results = rollouts.run([(pack(position, move), move.score) for move in moves], 0, 1)
        expected = [gain_after(engine, position, move, searching=True) for move in moves]
        assert [lead // 100 for ((lead, _, _),) in results] == expected


@pytest.mark.parametrize(("lead", "row"), [(0, 7), (-30, 2), (-300, 7)])
def test_mester_sets_a_trap_only_where_nothing_else_wins(lead, row):
    """ENB scores most. SOB tempts the opponent to lay END, which makes a place for Z."""
    words = Lexicon.of(["EN", "ENB", "END", "ENDZ", "SO", "SOB"])
    points = PLAIN["points"] | {"E": 5, "B": 20, "D": 10, "Z": 30}
    board = board_with(across(7, 7, "EN"), across(2, 2, "SO"))
    position = endgame_at(board, "BZ", "DX", **PLAIN | {"points": points})
    position = replace(position, scores=(400 + lead, 400))
    action = computer.choose(position, "master", Context(words, Random(1)), 120)
    assert [(tile.row, tile.letter) for tile in action.laid] == [(row, "B")]


def test_remembered_endings_are_those_that_would_be_played():
    engine = engine_for(builtin(), standard())
    positions = (p for seed in range(20) for p in positions_of_game(engine, seed))
    position = next(p for p in positions if p.bag == 2)
    plays = [(pack(position, move), move.score) for move in engine.moves(position, 3)]

    def rollouts(seed, count):
        return Rollouts(engine.state(position), 100, inf).run(plays, seed, count)

    afresh = [rollouts(seed, 1) for seed in range(60)]
    assert rollouts(0, 60) == [[each[index][0] for each in afresh] for index in range(3)]
