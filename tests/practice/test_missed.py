from dataclasses import replace

import pytest

from ordspil.game import NotAWord
from ordspil.ordkamp import gcg
from ordspil.ordkamp.review import Judge, review
from ordspil.ordkamp.ruleset import ORIGINAL_RULES
from ordspil.practice.missed import missed_moves
from ordspil.words import builtin
from tests.support.ordkamp import across, down


def reviewed(*lines):
    text = "\n".join(["#player1 Anna Anna", "#player2 Bo Bo", *lines])
    return review(gcg.replay(gcg.read(text), ORIGINAL_RULES), builtin(), common=True)


@pytest.fixture(scope="module")
def short_word():
    return reviewed(">Anna: AEKNNOR 8H ER +2 2")


def tried(missed, tiles):
    return missed.judge(tiles, builtin(), Judge(builtin(), ORIGINAL_RULES, common=True))


def test_only_a_players_own_costliest_turns_are_set():
    game = reviewed(
        ">Anna: AEKNNOR -AEKNNOR +0 0",
        ">Bo: EEHKRSU -EEHKRSU +0 0",
        ">Anna: ADEMNNS -ADEMNNS +0 0",
        ">Bo: ABEILRV -ABEILRV +0 0",
    )
    assert set(missed_moves(game, [0], builtin())) == {0, 2}
    assert set(missed_moves(game, [1], builtin())) == {1, 3}
    costs = sorted(turn.verdict.cost for turn in game.turns)
    both = missed_moves(game, [0, 1], builtin()).values()
    assert sorted(each.reason.gain for each in both) == costs[1:]


def test_a_word_that_is_missed_twice_is_set_once():
    game = reviewed(">Anna: AEKNNOR - +0 0", ">Bo: EEHKRSU - +0 0", ">Anna: AEKNNOR 8H ER +2 2")
    assert len(missed_moves(game, [0], builtin())) == 1


def test_the_best_move_is_not_set(short_word):
    best = missed_moves(short_word, [0], builtin())[0].answer
    game = reviewed(f">Anna: AEKNNOR {best.notation} +{best.score} {best.score}")
    assert missed_moves(game, [0], builtin()) == {}


def test_a_move_is_set_only_if_its_words_are_a_familys(short_word):
    better = {each.option.word for each in short_word.turns[0].verdict.options} - {"ER"}
    assert missed_moves(short_word, [0], builtin())[0].answer.word in better
    for common, rude in ((dict.fromkeys(better, False), {}), ({}, dict.fromkeys(better, True))):
        assert missed_moves(short_word, [0], builtin().marked(common, rude)) == {}


def test_a_gain_that_only_a_simulation_shows_is_not_set(short_word):
    (turn,) = short_word.turns
    reasons = [each and replace(each, points=2, kept=2) for each in turn.verdict.reasons]
    turn = replace(turn, verdict=replace(turn.verdict, reasons=reasons))
    assert missed_moves(replace(short_word, turns=(turn,)), [0], builtin()) == {}


def test_any_move_that_is_about_as_good_has_found_it(short_word):
    missed = missed_moves(short_word, [0], builtin())[0]
    row, column, _ = missed.answer.tiles[0]
    mirrored = (down if row == 7 else across)(column, row, missed.answer.word)
    assert mirrored != missed.answer.tiles
    assert tried(missed, mirrored).nearness == 1
    assert tried(missed, missed.played.tiles).nearness == 0
    assert 0 < tried(missed, across(7, 3, "KANON")).nearness < 1


def test_the_move_from_the_game_comes_no_nearer_by_the_deep_rating(short_word):
    missed = missed_moves(short_word, [0], builtin())[0]
    judge = Judge(builtin(), ORIGINAL_RULES, common=True, effort=0.05)
    answer, played = judge.rate_all(missed.position, [missed.answer, missed.played])
    deep = replace(missed, reason=judge.reason(missed.position, answer, played))
    assert deep.judge(missed.played.tiles, builtin(), judge).nearness <= 0.01


def test_the_answer_stands_even_if_the_host_removes_its_word(short_word):
    missed = missed_moves(short_word, [0], builtin())[0]
    word, judge = missed.answer.word, Judge(builtin(), ORIGINAL_RULES, common=True)
    without = builtin().edited([], [word])
    assert missed.judge(missed.answer.tiles, without, judge).nearness == 1
    with pytest.raises(NotAWord):
        missed.judge(across(7, 7, word), without, judge)
