"""The pruned search and the full listing share no method, so each checks the other."""

from dataclasses import replace
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordspil.ordkamp.board import without
from ordspil.ordkamp.engine import COMPILED, Vocabulary, engine_for
from ordspil.ordkamp.engine.lexicon.anagrams import sized_for
from ordspil.ordkamp.ruleset import RACK_SIZE, standard
from ordspil.words import builtin
from tests.ordkamp.engine.positions import made_up_game, positions_of_game


def assert_best_is_best(engine, position):
    for greedy in (False, True):
        best = engine.best(position, greedy=greedy)
        top = engine.moves(position, top=12, greedy=greedy)
        assert best.equity == top[0].equity
        assert best in top or best in engine.moves(position, greedy=greedy)


@settings(max_examples=60 if COMPILED else 3)
@given(st.integers(0, 10**6), st.sampled_from(Vocabulary))
def test_pruning_loses_nothing_under_any_words_and_rules(seed, vocabulary):
    words, ruleset = made_up_game(seed)
    for position in positions_of_game(engine_for(words, ruleset), seed):
        assert_best_is_best(engine_for(words, ruleset, vocabulary), position)


@pytest.mark.slow
@pytest.mark.parametrize("vocabulary", Vocabulary)
def test_pruning_loses_nothing_in_danish_games(vocabulary):
    engine = engine_for(builtin(), standard(), vocabulary)
    for seed in range(15 if COMPILED else 1):
        for position in positions_of_game(engine_for(builtin(), standard()), seed):
            assert_best_is_best(engine, position)


@pytest.mark.slow
def test_pruning_loses_nothing_with_two_blanks():
    engine = engine_for(builtin(), standard())
    games = [position for seed in range(6) for position in positions_of_game(engine, seed)]
    blanks_unplayed = [p for p in games if (p.unseen + p.rack).count("?") == 2]
    assert len(blanks_unplayed) > 10
    for position in blanks_unplayed[: 30 if COMPILED else 1]:
        rack = "??" + without(position.rack, "??")[:5]
        assert_best_is_best(engine, replace(position, rack=rack))


def test_no_two_sets_of_as_many_letters_as_a_rack_holds_share_an_anagram_key():
    """The search relies on this: it takes a word with the right key to have the right letters."""
    sums = [np.zeros(1, np.uint64)] + [np.zeros(0, np.uint64)] * RACK_SIZE
    for key in sized_for({}).keys[1:]:
        for size in range(1, RACK_SIZE + 1):
            sums[size] = np.concatenate([sums[size], sums[size - 1] + np.uint64(key)])
    # Two smaller sets with one key would give two of this size too, with the same letters added.
    assert len(sums[RACK_SIZE]) == comb(29 + RACK_SIZE - 1, RACK_SIZE)
    assert np.diff(np.sort(sums[RACK_SIZE])).all()
