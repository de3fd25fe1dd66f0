from dataclasses import replace

import pytest

from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import ALL, Engine, engine_for
from ordspil.ordkamp.engine.leavefile import leaves_from
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon

NO_PLAYS = Lexicon.of(["QW"])


def values(engine, rack):
    """The worth of each leave, which is the equity of the exchange that keeps it."""
    moves = engine.moves(Position(standard(), Board(), rack))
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
    ruleset = replace(
        standard(), counts=dict.fromkeys(standard().counts, 0) | dict.fromkeys("NUXZ", 1)
    )
    best = engine_for(Lexicon.of(["NU"]), ruleset).best(Position(ruleset, Board(), "NU"))
    assert best.equity == best.score + 2 * (10 + 10)
