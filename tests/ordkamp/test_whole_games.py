"""Properties of games played at random."""

from functools import reduce
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.game import Context
from ordspil.ordkamp import cgp
from ordspil.ordkamp.actions import Options
from ordspil.ordkamp.board import rack_tiles
from ordspil.ordkamp.events import Played
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.ruleset import in_order
from ordspil.words import builtin
from tests.support.random_games import random_game

GAME = Ordkamp()
seeds = st.integers(0, 2**32)


@settings(max_examples=15)
@given(seeds)
def test_a_game_always_has_its_100_tiles_and_scores_that_add_up(seed):
    states = list(random_game(seed))
    for state in states:
        tiles = state.bag + "".join(state.racks) + rack_tiles(state.board.tiles())
        assert in_order(tiles) == state.ruleset.tiles
    last = states[-1]
    assert GAME.standing(last).over
    for seat in (0, 1):
        plays = [e for e in last.history if isinstance(e, Played) and e.seat == seat]
        assert last.scores[seat] == sum(p.score for p in plays) + last.ending.adjustments[seat]


@settings(max_examples=15)
@given(seeds)
def test_loading_the_stored_log_gives_the_same_state(seed):
    *_, last = random_game(seed)
    stored = [GAME.events.dump_json(event) for event in last.history]
    loaded = reduce(GAME.apply, map(GAME.events.validate_json, stored), GAME.initial(Options(), 2))
    assert loaded == last


@settings(max_examples=5)
@given(seeds)
def test_every_position_survives_cgp(seed):
    for state in list(random_game(seed))[:-1]:
        position = GAME.view(state, state.to_move).position()
        assert cgp.parse(cgp.write(position), state.ruleset) == position
        assert position.bag == len(state.bag)


def test_the_same_chance_deals_the_same_racks():
    def deal(seed):
        return GAME.begin(GAME.initial(Options(), 2), frozenset(), Context(builtin(), Random(seed)))

    assert deal(1) == deal(1) != deal(2)
