from dataclasses import replace

import pytest

from ordspil.errors import BadInput
from ordspil.game import Refusal
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.ruleset import standard
from ordspil.words import builtin
from tests.ordkamp.computer.test_master import HOOK_FOR_Z, gamble
from tests.ordkamp.engine.positions import positions_of_game
from tests.support.ordkamp import across


@pytest.fixture(scope="module")
def engine():
    return engine_for(builtin(), standard())


@pytest.fixture(scope="module")
def position(engine):
    return list(positions_of_game(engine, 3))[6]


def outlook_of(letter, position):
    engine = engine_for(HOOK_FOR_Z, position.ruleset)
    (outlook,) = engine.outlooks(position, [engine.move(position, across(7, 9, letter))], 400, 1)
    return outlook


def test_a_move_from_elsewhere_is_valued_as_the_engines_own(engine, position):
    for move in engine.moves(position)[::25]:
        given = engine.move(position, move.tiles[::-1], move.exchanged)
        assert given._replace(kept=sorted(given.kept)) == move._replace(kept=sorted(move.kept))


def test_a_move_that_the_position_does_not_allow_is_refused():
    position = gamble(20)
    engine = engine_for(HOOK_FOR_Z, position.ruleset)
    with pytest.raises(BadInput, match="lacks Z"):
        engine.move(position, across(7, 9, "Z"))
    with pytest.raises(Refusal):
        engine.move(position, across(0, 0, "A"))


def test_an_outlook_depends_on_the_seed_and_not_on_the_other_moves(engine, position):
    moves = engine.candidates(position, 4)
    together = engine.outlooks(position, moves, 10, 5)
    assert together[2:] == engine.outlooks(position, moves[2:], 10, 5)
    assert together != engine.outlooks(position, moves, 10, 50)


def test_an_outlook_shows_what_a_move_opens():
    opening, safe = (outlook_of(letter, gamble(20)) for letter in "AB")
    assert opening.reply == pytest.approx(60 * 7 / 8, abs=3)
    assert safe.reply == 0
    assert opening.win_chance < safe.win_chance


def test_what_is_known_of_the_other_rack_is_in_every_rollout():
    assert outlook_of("A", replace(gamble(20), other_rack="Z")).reply == 60
    assert outlook_of("A", replace(gamble(20), other_rack="XXXXXXX")).reply == 0
