from dataclasses import replace

import pytest

from ordspil.backword import refusals
from ordspil.backword.events import Dealt, Won
from ordspil.backword.state import LAST_ROUND
from ordspil.game import BestWord, GameOver
from tests.backword.playing import GAME, Playing


def test_skolen_guessed_with_two_cards_turned():
    game = Playing.guessing("SKOLEN", "SOL")
    game.turn()
    game.guess(1, "SKOLEN")
    assert game.scores == (2, 4)
    assert GAME.best_word(game.state, 1) == BestWord("SKOLEN", 4)


def test_skolen_guessed_with_one_card_turned():
    game = Playing.guessing("SKOLEN", "SOL")
    game.guess(1, "skolen")
    assert game.scores == (1, 5)


def test_skolen_with_all_tokens_spent_at_three_cards():
    game = Playing.guessing("SKOLEN", "SOL")
    game.turn(2)
    game.guess(1, *(f"{letter * 3}LEN" for letter in "ABCDE"))
    assert (game.scores, game.view().word.maker) == ((6, 0), 1)


def test_skolen_turned_to_the_end():
    game = Playing.guessing("SKOLEN", "SOL")
    game.turn(4)
    assert (game.scores, game.view().word.turned) == ((0, 0), "KOLEN")
    game.turn()
    assert game.scores == (6, 0)


def test_skoeln_never_guessed():
    game = Playing.guessing("SKOELN", "SOL")
    game.turn(5)
    game.vote(1, False)
    assert game.scores == (-6, 0)
    assert GAME.best_word(game.state, 0) is None


def test_skoeln_named_exactly_with_four_cards_turned():
    game = Playing.guessing("SKOELN", "SOL")
    game.turn(3)
    game.guess(1, "SKOELN")
    game.vote(1, False)
    assert game.scores == (-6, 2)


def test_with_any_word_everything_counts_without_a_vote():
    game = Playing.guessing("SKOELN", "SOL", any_word=True)
    game.turn(5)
    assert game.scores == (6, 0)


@pytest.fixture
def voting():
    game = Playing.guessing("LS", "SOL", "IS", "EN", computers=[3])
    game.turn()
    return game


def test_a_vote_is_a_new_step_for_the_other_people(voting):
    assert (voting.view().phase, voting.view().word.turned) == ("voting", "LS")
    assert (voting.standing.step, voting.waiting_for) == (3, (1, 2))
    with pytest.raises(refusals.OwnWord):
        voting.vote(0, True)
    with pytest.raises(refusals.NothingToGuess):
        voting.guess(1, "LS")


def test_a_word_that_all_accept_scores_as_a_real_one(voting):
    voting.vote(1, True)
    with pytest.raises(refusals.AlreadyVoted):
        voting.vote(1, True)
    voting.vote(2, True)
    assert voting.scores == (2, 0, 0, 0)
    with pytest.raises(refusals.NoVote):
        voting.vote(2, True)


def test_one_no_settles_the_vote(voting):
    voting.vote(2, False)
    assert voting.scores == (-2, 0, 0, 0)


def test_a_vote_unanswered_for_a_minute_accepts(voting):
    assert voting.standing.time_limit == 60
    voting.expire()
    assert voting.scores == (2, 0, 0, 0)


def test_the_voters_who_remain_decide(voting):
    voting.vote(1, True)
    voting.drop(2)
    assert voting.scores == (2, 0, 0, 0)


def test_a_word_is_not_accepted_by_its_voters_dropping_out(voting):
    voting.drop(1)
    voting.drop(2)
    assert voting.scores == (-2, 0, 0, 0)


def test_with_no_other_person_the_word_is_misspelt():
    game = Playing.guessing("LS", "SOL", computers=[1])
    game.turn()
    assert game.scores == (-2, 0)


def near_the_end(*scores):
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.state = replace(game.state, scores=scores)
    return game


def test_reaching_24_wins_at_once_in_mid_round():
    game = near_the_end(0, 19, 0)
    game.guess(1, "SKOLEN")
    assert (game.standing.over, game.standing.winners, game.waiting_for) == (True, (1,), ())
    with pytest.raises(GameOver):
        game.guess(2, "SKOLEN")


def test_23_does_not_win():
    game = near_the_end(0, 18, 0)
    game.guess(1, "SKOLEN")
    assert not game.standing.over


def test_of_two_who_reach_24_the_higher_wins():
    game = near_the_end(23, 20, 0)
    game.guess(1, "SKOLEN")
    assert (game.scores, game.standing.winners) == ((24, 25, 0), (1,))


def test_two_who_are_level_play_on_until_one_leads():
    game = near_the_end(23, 19, 0)
    game.guess(1, "SKOLEN")
    assert (game.scores, game.standing.over) == ((24, 24, 0), False)
    game.guess(0, "SOL")
    assert (game.scores, game.standing.winners) == ((26, 25, 0), (0,))


def _misspell_a_round(game):
    """Both lay two cards that are no word, and lose two points by it."""
    game.record([Dealt(("ZZ", "ZZ"))])
    for seat in (0, 1):
        game.lay(seat, "ZZ")
    for voter in (1, 0):
        game.turn()
        game.vote(voter, accept=False)


@pytest.mark.parametrize(("scores", "winners"), [((0, 0), (0, 1)), ((-3, 5), (1,))])
def test_the_highest_score_wins_after_the_last_round(scores, winners):
    game = Playing("ZZ", "ZZ")
    game.state = GAME.initial(game.state.options, 2)
    game.record(GAME.begin(game.state, frozenset(), game.context)[:1])
    game.state = replace(game.state, round=LAST_ROUND - 2, scores=scores)
    _misspell_a_round(game)
    assert not game.standing.over
    game.state = replace(game.state, round=LAST_ROUND - 1)
    _misspell_a_round(game)
    assert game.standing.winners == winners
    assert game.view().events[-1] == Won(winners[0])


def test_a_log_that_names_no_last_round_has_none():
    game = Playing("ZZ", "ZZ")
    game.record([GAME.events.validate_python({"type": "begin", "computers": []})])
    game.state = replace(game.state, round=LAST_ROUND - 1)
    _misspell_a_round(game)
    assert (game.standing.over, game.view().round) == (False, LAST_ROUND + 1)
