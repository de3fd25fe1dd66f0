from dataclasses import replace

import pytest

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import ALL, Engine, engine_for, leave_values
from ordspil.ordkamp.engine.leaves.terms import leaves_from
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon
from tests.support.ordkamp import across

NO_PLAYS = Lexicon.of(["QW"])


def with_tiles(**counts):
    return replace(standard(), counts=dict.fromkeys(standard().counts, 0) | counts)


def values(engine, rack, played=""):
    """The worth of each leave, which is the equity of the exchange that keeps it."""
    board = Board().with_tiles(across(7, 0, played))
    moves = engine.moves(Position(engine.ruleset, board, rack))
    return {move.kept: move.equity for move in moves if move.exchanged}


def test_a_leave_is_worth_its_tiles_pairs_triples_and_balance():
    terms = {"E": 1, "?": 20, "EE": -4, "ER": 0.5, "?ER": 0.25, "2v1c1b": 100}
    found = values(Engine(NO_PLAYS, standard(), ALL, leaves_from(terms)), "EEERXZ?")
    assert (found[""], found["E"], found["EEE"]) == (0, 1, 3 - 3 * 4)
    assert found["EER?"] == 2 + 20 - 4 + 2 * 0.5 + 2 * 0.25 + 100


@pytest.mark.parametrize(
    ("better", "worse"), [("?", "S"), ("S", ""), ("", "X"), ("ERS", "IIU"), ("ER", "RX")]
)
def test_the_learnt_values_agree_with_what_players_know(better, worse):
    engine = engine_for(NO_PLAYS, standard())
    found = values(engine, "EIIRSU?") | values(engine, "ARX")
    assert found[better] > found[worse] + 3


def test_a_hopeless_rack_is_exchanged_unless_the_player_is_greedy():
    engine = engine_for(Lexicon.of(["NU"]), standard())
    position = Position(standard(), Board(), "IIINUVV")
    assert engine.best(position).exchanged
    assert engine.best(position, greedy=True).tiles


def test_going_out_is_worth_the_other_rack_twice():
    ruleset = with_tiles(N=1, U=1, X=1, Z=1)
    best = engine_for(Lexicon.of(["NU"]), ruleset).best(Position(ruleset, Board(), "NU"))
    assert best.equity == best.score + 2 * (10 + 10)


def test_each_draw_counts_what_the_unseen_tiles_are_worth_beside_those_kept():
    leaves = leaves_from({"S": 8, "AS": 4}, adapting=True)
    engine = Engine(NO_PLAYS, with_tiles(A=1, B=1, S=10, V=30), ALL, leaves)
    assert values(engine, "AB") == {"": 0, "A": 0, "B": 0}
    # With eight Vs gone, a draw is an S 10 times in 32 rather than in 40: 1 in 16 more.
    assert values(engine, "AB", "V" * 8) == {"": 2 * 8 / 16, "A": (8 + 4) / 16, "B": 8 / 16}


def test_a_stage_adds_its_own_worth_and_weighs_the_value_and_the_points():
    terms = {"X": -8, "15:stage": 3, "15:value": -0.25, "15:points": -0.5}
    engine = Engine(NO_PLAYS, with_tiles(A=1, X=1, V=14), ALL, leaves_from(terms, adapting=True))
    # Stage 15 is eight tiles kept or in the bag, which here holds seven.
    assert values(engine, "AX") == {"": 0, "A": 3 - 0.5, "X": -8 + 3 + 2 - 5}


def test_the_value_of_a_leave_does_not_depend_on_the_other_rack():
    engine, board = engine_for(NO_PLAYS, standard()), Board().with_tiles(across(7, 0, "SSSEEE"))
    told, untold = (Position(standard(), board, "AERSX", other) for other in ("??SSEEE", ""))
    assert engine.moves(told) == engine.moves(untold)


def test_the_export_lists_each_leave_that_the_tiles_allow_once():
    ruleset = replace(standard(), counts={"Æ": 7, "?": 1})
    assert [leave for leave, _ in leave_values(ruleset)] == [
        *("?" + "Æ" * count for count in range(6)),
        *("Æ" * count for count in range(1, 7)),
    ]
