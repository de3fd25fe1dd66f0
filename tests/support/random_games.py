"""Whole games of Ordkamp between players who move at random."""

from functools import reduce
from random import Random

from ordspil.game import Context
from ordspil.ordkamp import rules
from ordspil.ordkamp.actions import Exchange, Pass, Play
from ordspil.ordkamp.engine import engine_for
from ordspil.ordkamp.ruleset import standard
from ordspil.ordkamp.state import apply, initial
from ordspil.ordkamp.view import view
from ordspil.words import builtin


def random_game(seed, ruleset=None):
    """Every state of a game, from the deal. Some players dawdle, so both endings occur."""
    chance = Random(seed)
    context = Context(builtin(), chance)
    ruleset = ruleset or standard()
    engine = engine_for(builtin(), ruleset)
    dawdling = chance.choice([0.1, 0.7])
    state = initial(ruleset)
    state = apply(state, rules.deal(state, chance))
    yield state
    while not state.ending:
        position = view(state, state.to_move).position()
        plays = [move.tiles for move in engine.moves(position, top=30) if move.tiles]
        if plays and chance.random() > dawdling:
            action = Play(chance.choice(plays))
        elif len(state.bag) >= 7 and chance.random() < 0.5:
            action = Exchange("".join(chance.sample(position.rack, chance.randint(1, 7))))
        else:
            action = Pass()
        state = reduce(apply, rules.decide(state, state.to_move, action, context), state)
        yield state
