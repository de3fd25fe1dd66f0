"""The engine, the computers and the review, held to the readable rules on random boards."""

from functools import cache, reduce
from itertools import cycle
from random import Random

import pytest

from ordspil.game import Context
from ordspil.ordkamp import cgp, gcg
from ordspil.ordkamp.actions import Options
from ordspil.ordkamp.board import Board
from ordspil.ordkamp.engine import COMMON, engine_for
from ordspil.ordkamp.game import Ordkamp
from ordspil.ordkamp.placement import judge
from ordspil.ordkamp.position import Position
from ordspil.ordkamp.review import review
from ordspil.ordkamp.ruleset import BLANK, ORIGINAL_RULES
from ordspil.words import Lexicon, builtin
from tests.ordkamp.engine.brute_force import brute_force
from tests.support.ordkamp import random_board

GAME = Ordkamp()
each_seed = pytest.mark.parametrize("seed", range(4))


@cache
def few_words():
    """Enough to fill a board with, and few enough to try each one everywhere."""
    common = sorted(builtin().words(common_only=True, polite_only=True))
    short = [word for word in common if len(word) == 2]
    longer = Random(0).sample([word for word in common if 2 < len(word) < 6], 200)
    return Lexicon.of(short + longer, short + longer)


@cache
def game_of(seed, words):
    """Each state of a game in which the levels take turns. The rules judge every move."""
    context = Context(words, Random(seed))
    state = GAME.initial(Options(board="random"), 2)
    state = reduce(GAME.apply, GAME.set_up(state, context), state)
    states = [reduce(GAME.apply, GAME.begin(state, frozenset(), context), state)]
    levels = cycle(GAME.levels)
    while not (state := states[-1]).ending:
        action = GAME.choose(GAME.view(state, state.to_move), next(levels), context, 0)
        states.append(reduce(GAME.apply, GAME.decide(state, state.to_move, action, context), state))
    return states


def views_of(seed, words):
    return [GAME.view(state, state.to_move) for state in game_of(seed, words)[:-1]]


def score_by_the_rules(position, tiles):
    return judge(position.ruleset, position.board, position.rack, tiles, builtin()).score


@pytest.mark.slow
@each_seed
def test_the_engine_lists_exactly_the_plays_that_the_rules_allow(seed):
    words = few_words()
    positions = [view.position() for view in views_of(seed, words) if BLANK not in view.rack]
    assert len(positions) > 10
    for position in positions[seed::8]:
        moves = engine_for(words, position.ruleset).moves(position)
        listed = sorted((move.tiles, move.score) for move in moves if move.tiles)
        assert listed == sorted(brute_force(position, set(words.words())).items())


@each_seed
def test_the_best_move_is_the_best_of_all_and_scores_by_the_rules(seed):
    for position in (view.position() for view in views_of(seed, builtin())):
        engine = engine_for(builtin(), position.ruleset)
        for greedy in (False, True):
            best, top = (
                engine.best(position, greedy=greedy),
                engine.moves(position, 5, greedy=greedy),
            )
            assert best.equity == top[0].equity
            for move in (move for move in (best, *top) if move.tiles):
                assert move.score == score_by_the_rules(position, move.tiles)


def test_an_opening_is_sought_both_across_and_down():
    words, best_directions = Lexicon.of(["HUSET", "HUS"]), set()
    for seed in range(12):
        position = Position(random_board(seed), Board(), "EHSTU")
        engine, allowed = (
            engine_for(words, position.ruleset),
            brute_force(position, {"HUSET", "HUS"}),
        )
        assert {move.tiles: move.score for move in engine.moves(position) if move.tiles} == allowed
        best = engine.best(position, greedy=True)
        assert best.score == allowed[best.tiles] == max(allowed.values())
        best_directions.add("across" if best.tiles[0].row == best.tiles[1].row else "down")
    assert best_directions == {"across", "down"}


@each_seed
def test_a_tip_is_a_best_common_play_and_scores_what_it_says(seed):
    for view in views_of(seed, builtin())[:15]:
        hint, position = GAME.hint(view, builtin()), view.position()
        assert hint.score == score_by_the_rules(position, hint.tiles)
        moves = engine_for(builtin(), view.rules, COMMON).moves(position, 200)
        equities = {move.tiles: move.equity for move in moves if move.tiles}
        assert equities[hint.tiles] == max(equities.values())


@each_seed
def test_master_makes_a_legal_move_when_it_has_time_to_think(seed):
    context = Context(builtin(), Random(seed))
    for state in game_of(seed, builtin())[-2::-10]:
        action = GAME.choose(GAME.view(state, state.to_move), "master", context, 0.05)
        assert GAME.decide(state, state.to_move, action, context)


@pytest.mark.parametrize("seed", range(2))
def test_a_review_needs_only_the_record_and_scores_by_the_games_board(seed):
    last = game_of(seed, builtin())[-1]
    game = gcg.replay(gcg.read(gcg.write(last, ("Anna", "Bo"))), ORIGINAL_RULES)
    report = review(game, builtin(), seconds=0.1)
    assert (report.rules, report.totals) == (last.ruleset, last.scores)
    for turn in report.turns:
        position = cgp.parse(turn.cgp, ORIGINAL_RULES)
        assert position.ruleset == last.ruleset != ORIGINAL_RULES
        for option in (rated.option for rated in turn.verdict.options if rated.option.tiles):
            assert option.score == score_by_the_rules(position, option.tiles)


def test_a_view_is_serialised_as_its_type_says():
    last = game_of(0, builtin())[-1]
    for seat in (0, None):
        view = GAME.views.dump_python(GAME.view(last, seat), mode="json", warnings="error")
        assert ("rack" in view) == (seat is not None)
        assert view["events"][-1]["type"] == "end"
