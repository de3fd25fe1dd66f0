"""Rules in a game's log."""

import json
from functools import reduce
from random import Random

from ordspil.game import Context
from ordspil.ordkamp.actions import Options
from ordspil.ordkamp.events import RulesChosen
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.ruleset import ORIGINAL_RULES
from ordspil.words import Lexicon
from tests.support.ordkamp import other_rules

GAME = Ordkamp(other_rules())
STORED = {
    "type": "rules",
    "ruleset": {
        "name": "Prøve",
        "board": "dtqDTQ........." + "/..............." * 14,
        "start": "3,4",
        "tiles": "A9:2,B2:3,C1:8,D5:2,E11:1,F2:4,G4:2,H2:4,I5:1,J1:5,K4:2,L5:2,M3:3,N6:1,O5:2,"
        "P2:4,Q0:0,R7:1,S6:1,T6:1,U3:3,V3:3,W0:0,X1:10,Y1:5,Z1:10,Æ2:5,Ø2:5,Å1:6,?3:0",
        "bingo-bonus": "50",
        "exchange-minimum": "1",
        "wordless-turn-limit": "4",
        "letter-words": "on",
    },
}


def context(seed=1):
    return Context(Lexicon.of([]), Random(seed))


def after(state, events):
    return reduce(GAME.apply, events, state)


def test_the_stored_form_keeps_its_meaning():
    event = GAME.events.validate_python(STORED)
    rules = event.ruleset
    assert (rules.name, rules.start) == ("Prøve", (3, 4))
    assert rules.squares[0][:7] == ("2B", "3B", "4B", "2O", "3O", "4O", "")
    assert (rules.counts["A"], rules.points["A"], rules.counts["?"]) == (9, 2, 3)
    assert (rules.bingo_bonus, rules.exchange_minimum, rules.wordless_turn_limit) == (50, 1, 4)
    assert rules.letter_words
    assert json.loads(GAME.events.dump_json(event)) == STORED


def test_logs_with_equal_rules_share_one_ruleset():
    stored = GAME.events.dump_json(RulesChosen(other_rules()))
    first, second = (GAME.events.validate_json(stored).ruleset for _ in range(2))
    assert first is second
    assert {first} == {other_rules()}


def test_a_log_that_names_no_rules_has_the_original_ones():
    assert GAME.initial(Options(), 2).ruleset == ORIGINAL_RULES != GAME.ruleset


def test_the_last_rules_before_the_deal_count_and_are_no_step_or_open_event():
    state = GAME.initial(Options(board="random"), 2)
    state = after(state, GAME.set_up(state, context(1)))
    (last,) = GAME.set_up(state, context(2))
    assert last.ruleset != state.ruleset

    state = after(state, [last])
    assert (state.ruleset, state.bag) == (last.ruleset, other_rules().tiles)
    assert GAME.standing(state).step == 0

    state = after(state, GAME.begin(state, frozenset(), context()))
    assert (GAME.standing(state).step, GAME.view(state, 0).events) == (1, ())
