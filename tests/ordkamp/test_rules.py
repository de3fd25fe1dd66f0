from dataclasses import replace
from random import Random

import pytest

from ordspil.game import Context, GameOver, NotYourTurn
from ordspil.ordkamp import refusals, rules
from ordspil.ordkamp.actions import Exchange, Pass, Play, Resign
from ordspil.ordkamp.events import Ended
from ordspil.ordkamp.news import OpenExchange
from ordspil.ordkamp.state import apply
from ordspil.ordkamp.view import view
from ordspil.words import Lexicon
from tests.support.ordkamp import across, after, board_with, game_at

WORDS = Lexicon.of(["HUSET", "HUSETS", "SE", "ÅL", "IDE"])
CONTEXT = Context(WORDS, Random(1))
RACKS = ("HUSETAB", "XZAEEEE")
HUSET = Play(across(7, 5, "HUSET"))


def test_a_play_books_its_points_refills_the_rack_and_ends_the_turn():
    state = after(game_at(RACKS), WORDS, HUSET)
    assert state.scores == (15, 0)
    assert state.racks[0].startswith("AB")
    assert (len(state.racks[0]), len(state.bag), state.to_move) == (7, 81, 1)


def test_a_seat_cannot_move_out_of_turn():
    with pytest.raises(NotYourTurn):
        rules.decide(game_at(RACKS), 1, Pass(), CONTEXT)


def test_the_first_word_must_cover_the_star_also_after_a_pass():
    state = after(game_at(RACKS[::-1]), WORDS, Pass())
    with pytest.raises(refusals.MissesStar):
        after(state, WORDS, Play(across(0, 0, "SE")))
    assert after(state, WORDS, HUSET).scores == (0, 15)


def test_typed_tiles_are_normalised_and_keep_their_case():
    play = Play(((7, 7, "A\u030a"), (7, 8, "É"), (7, 9, "é"), (7, 10, "a\u030a")))
    assert [tile.letter for tile in play.laid] == ["Å", "E", "e", "å"]


def test_an_exchange_draws_before_the_old_tiles_go_back():
    state = after(game_at(RACKS, bag="NNNNNNR"), WORDS, Exchange("husetab"))
    assert sorted(state.racks[0]) == list("NNNNNNR")
    assert state.bag == "ABEHSTU"


def test_an_exchange_needs_seven_tiles_in_the_bag():
    with pytest.raises(refusals.BagTooSmall) as refused:
        after(game_at(RACKS, bag="NNNNNN"), WORDS, Exchange("H"))
    assert (refused.value.bag, refused.value.minimum) == (6, 7)


@pytest.mark.parametrize(
    ("letters", "refusal"), [("", refusals.NoTiles), ("HH", refusals.NotOnRack)]
)
def test_an_exchange_needs_tiles_from_the_rack(letters, refusal):
    with pytest.raises(refusal):
        after(game_at(RACKS), WORDS, Exchange(letters))


def test_going_out_ends_the_game_and_moves_the_racks_value_both_ways():
    state = after(game_at(("HUSET", "ZA?"), bag=""), WORDS, HUSET)
    assert state.ending == Ended("out", 0, ("", "AZ?"), (11, -11))
    assert state.scores == (15 + 11, -11)  # And no 40 for emptying a short rack.
    assert state.winners == (0,)
    with pytest.raises(GameOver):
        after(state, WORDS, Pass())


def test_the_second_seat_can_go_out_too():
    state = after(game_at(("X", "HUSET"), bag=""), WORDS, Pass(), HUSET)
    assert state.scores == (-10, 25)


def test_laying_the_last_tile_does_not_end_the_game_while_the_bag_holds_one():
    assert after(game_at(("HUSET", "X"), bag="A"), WORDS, HUSET).ending is None


def test_six_wordless_turns_cost_each_player_their_own_rack():
    state = after(game_at(RACKS), WORDS, *[Pass()] * 5)
    assert state.ending is None
    state = after(state, WORDS, Pass())
    assert state.ending.cause == "wordless"
    assert state.scores == (-14, -25)
    assert view(state, 0).events[-1].adjustments == (-14, -25)


def test_exchanges_count_as_wordless_turns():
    assert after(game_at(RACKS), WORDS, Exchange("H"), *[Pass()] * 5).ending.cause == "wordless"


def test_a_word_that_scores_nothing_resets_the_wordless_count():
    state = after(game_at(("??AAAAA", "EEEEEEE")), WORDS, *[Pass()] * 4, Play(across(7, 7, "se")))
    assert (state.scores, state.wordless) == ((0, 0), 0)


def test_equal_scores_are_a_draw():
    assert after(game_at(("A", "E"), bag=""), WORDS, *[Pass()] * 6).winners == (0, 1)


def test_resigning_loses_the_game_whatever_the_score_and_whoever_is_to_move():
    state = replace(game_at(RACKS), scores=(0, 300))
    (ending,) = rules.decide(state, 1, Resign(), CONTEXT)
    state = apply(state, ending)
    assert (state.winners, state.scores) == ((0,), (0, 300))


def test_a_view_is_the_same_however_the_hidden_tiles_lie():
    board = board_with(across(7, 5, "HUSET"))
    one = game_at(("ABC", "DEF"), board, bag="GGIIKKK")
    other = game_at(("ABC", "GIK"), board, bag="DEFGIKK")
    assert view(one, 0) == view(other, 0)
    assert view(one, 1) != view(other, 1)


def test_an_exchange_shows_only_how_many_tiles_went():
    state = after(game_at(RACKS), WORDS, Exchange("HU"))
    assert view(state, 1).events == (OpenExchange("exchange", seat=0, count=2),)
