from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from ordspil.ordkamp.board import Board, rack_tiles, without
from ordspil.ordkamp.engine import COMPILED, POLITE, engine_for
from ordspil.ordkamp.engine.game.positions import rack_of
from ordspil.ordkamp.engine.movegen.search import Search
from ordspil.ordkamp.engine.simulation.playout import Playout
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.ruleset import standard
from ordspil.words import Lexicon, builtin
from tests.ordkamp.engine.positions import made_up_game, positions_of_game

pytestmark = pytest.mark.slow

GAMES = 150 if COMPILED else 4


@pytest.fixture
def engine():
    return engine_for(builtin(), standard(), POLITE)


def replay(game, words, ruleset):
    """Follow a game by the readable rules. Returns its final scores."""
    board, scores, kept, wordless = Board(), [0, 0], ["", ""], 0
    for number, (seat, rack, move) in enumerate(game.turns):
        assert seat == number % 2
        assert wordless < ruleset.wordless_turn_limit
        assert not without(kept[seat], rack)
        position = Position(ruleset, board, rack)
        assert len(rack) == 7 or not position.bag
        if move.tiles:
            placement = judge(ruleset, board, rack, move.tiles, words)
            assert not any(words.is_rude(formed.word) for formed in placement.words)
            scores[seat] += placement.score
        elif move.exchanged:
            assert position.bag >= ruleset.exchange_minimum
        assert Counter(move.kept + move.exchanged + rack_tiles(move.tiles)) == Counter(rack)
        board, kept[seat] = board.with_tiles(move.tiles), move.kept
        wordless = 0 if move.tiles else wordless + 1

    left = [ruleset.value(rack) for rack in game.racks]
    if wordless < ruleset.wordless_turn_limit:
        assert game.racks[seat] == ""
        assert Counter(rack_tiles(board.tiles()) + game.racks[1 - seat]) == Counter(ruleset.tiles)
        scores[seat] += left[1 - seat]
    return scores[0] - left[0], scores[1] - left[1]


def test_self_play_follows_the_rules_and_forms_no_rude_word(engine):
    for game in engine.self_play(range(GAMES), (False, True), with_turns=True):
        assert replay(game, builtin(), standard()) == game.scores


@pytest.mark.parametrize("seed", range(20))
def test_self_play_follows_other_rules_too(seed):
    words, ruleset = made_up_game(seed)
    for game in engine_for(words, ruleset, POLITE).self_play(range(3), with_turns=True):
        assert replay(game, words, ruleset) == game.scores


def test_a_game_with_no_words_ends_after_six_turns():
    (game,) = engine_for(Lexicon.of([]), standard()).self_play([1], with_turns=True)
    assert len(game.turns) == 6
    assert game.scores == tuple(-standard().value(rack) for rack in game.racks)


def test_a_seed_is_one_bag_whoever_plays_and_whether_or_not_turns_are_kept(engine):
    (told,) = engine.self_play([-7], (False, True), with_turns=True)
    (swapped,) = engine.self_play([-7], (True, False), with_turns=True)
    assert [turn.rack for turn in told.turns[:2]] == [turn.rack for turn in swapped.turns[:2]]
    assert list(engine.self_play([3, -7], (False, True)))[1] == told._replace(turns=())


def test_threads_that_share_an_engine_play_the_same_games_as_one(engine):
    alone = list(engine.self_play(range(GAMES)))
    with ThreadPoolExecutor(4) as pool:
        together = pool.map(lambda _: list(engine.self_play(range(GAMES))), range(4))
    assert list(together) == [alone] * 4


@pytest.mark.skipif(not COMPILED, reason="takes minutes uncompiled")
def test_counting_the_kept_tiles_beats_taking_the_top_score(engine):
    first = [game.scores for game in engine.self_play(range(500), (False, True))]
    second = [game.scores[::-1] for game in engine.self_play(range(500), (True, False))]
    assert sum(hard > greedy for hard, greedy in first + second) > 580


def rolled_out(engine, position, seed, plies):
    state, search, playout = engine.state(position), Search(engine.variant), Playout(engine.variant)
    search.find_best(state, False)
    return playout.roll_out(state, search.move, search.score, seed, plies), playout.state


def test_a_rollout_is_the_lead_after_two_best_replies_with_what_they_keep(engine):
    position = replace(list(positions_of_game(engine, 1))[5], scores=(100, 130))
    board, lead = position.board, -30
    for ply, sign in enumerate((1, -1, 1)):
        rack = (
            rack_of(rolled_out(engine, position, 9, ply - 1)[1], ply % 2) if ply else position.rack
        )
        move = engine.best(Position(standard(), board, rack))
        board = board.with_tiles(move.tiles)
        lead += sign * (move.equity if ply else move.score)
    assert rolled_out(engine, position, 9, 2)[0] == round(lead * 100)


def test_a_rollout_depends_on_its_seed_and_not_on_the_other_rack(engine):
    position = list(positions_of_game(engine, 1))[5]
    told = replace(position, other_rack=position.unseen[:7])
    leads = [rolled_out(engine, position, seed, 2)[0] for seed in range(8)]
    assert [rolled_out(engine, told, seed, 2)[0] for seed in range(8)] == leads
    assert len(set(leads)) > 4
