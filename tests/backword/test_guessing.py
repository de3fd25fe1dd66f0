import pytest

from ordspil.backword import refusals
from ordspil.backword.news import SECONDS_TO_SHOW
from ordspil.game import NotYourTurn
from ordspil.words import Lexicon
from tests.backword.playing import Playing

FIVE_WRONG = [f"{letter * 3}LEN" for letter in "ABCDE"]


@pytest.mark.parametrize(
    ("direction", "seen"), [("backward", ["N", "EN", "LEN"]), ("forward", ["S", "SK", "SKO"])]
)
def test_cards_are_turned_one_a_step_from_the_chosen_end(direction, seen):
    game = Playing.guessing("SKOLEN", "SOL", direction=direction)
    for step, turned in enumerate(seen, 2):
        assert (game.standing.step, game.view().word.turned) == (step, turned)
        game.turn()


def test_a_forward_guess_must_begin_with_the_turned_letters():
    game = Playing.guessing("SKOLEN", "SOL", direction="forward")
    with pytest.raises(refusals.ContradictsCards):
        game.guess(1, "KJOLEN")
    game.guess(1, "SKOLER")
    assert game.view().tokens[1] == 4


def test_the_youngest_goes_first_in_every_round_and_then_it_goes_by_seat():
    game = Playing.guessing("EN", "ER", "IS", youngest=1, any_word=True)
    makers = []
    for _ in range(3):
        makers.append(game.view().word.maker)
        game.turn()
    assert (makers, game.view().round, game.view().phase) == ([1, 2, 0], 2, "laying")
    for seat in range(3):
        game.lay(seat, game.view(seat).hand[:2])
    assert game.view().word.maker == 1


def test_five_tokens_last_for_the_whole_word_and_come_back_for_the_next():
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.guess(2, *FIVE_WRONG[:3])
    game.turn()
    game.guess(2, *FIVE_WRONG[3:])
    with pytest.raises(refusals.NoTokens):
        game.guess(2, "SKOLEN")
    game.guess(1, "SKOLEN")
    assert game.view().tokens == (5, 5, 5)


def test_the_maker_and_those_with_no_token_count_as_finished():
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.guess(2, *FIVE_WRONG)
    assert game.waiting_for == (1,)


def test_everybody_sees_every_guess():
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.guess(1, "stolen")
    assert [game.view(seat).word.wrong for seat in (0, 2, None)] == [("STOLEN",)] * 3


@pytest.mark.parametrize(
    ("seat", "word", "refusal"),
    [
        (1, "SOLEN", refusals.WrongLength),
        (1, "SKOLER", refusals.ContradictsCards),
        (1, "stolen", refusals.AlreadyGuessed),
        (1, "SK0LEN", refusals.NotLetters),
        (0, "SKOLEN", refusals.OwnWord),
    ],
)
def test_an_impossible_guess_is_refused(seat, word, refusal):
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.guess(2, "STOLEN")
    with pytest.raises(refusal):
        game.guess(seat, word)


def test_a_guess_outside_the_word_list_costs_a_token():
    game = Playing.guessing("SKOLEN", "SOL")
    game.guess(1, "QQQQQN")
    assert game.view().tokens == (5, 4)


def test_nothing_can_be_guessed_while_words_are_laid():
    game = Playing("SKOLEN", "SOL")
    with pytest.raises(refusals.NothingToGuess):
        game.guess(1, "SKOLEN")
    with pytest.raises(refusals.NothingToGuess):
        game.wait(1)


def test_a_person_who_has_finished_may_guess_until_the_last_person_has():
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.wait(1)
    with pytest.raises(refusals.AlreadyFinished):
        game.wait(1)
    game.guess(1, "STOLEN")
    assert (game.waiting_for, game.view().guessers) == ((2,), (1, 2))


def test_computers_guess_after_the_people_who_then_have_no_second_chance():
    game = Playing.guessing("SKOLEN", "SOL", "IS", "EN", computers=[2, 3])
    assert game.waiting_for == (1,)
    with pytest.raises(NotYourTurn):
        game.guess(2, "SKOLEN")
    game.wait(1)
    assert game.waiting_for == (2, 3)
    with pytest.raises(refusals.TooLateToGuess):
        game.guess(1, "SKOLEN")


def test_only_a_computers_wrong_rude_guess_is_masked():
    words = Lexicon.of(["SKOLEN"], rude=["SKOLEN", "STOLEN", "KJOLEN"])
    game = Playing.guessing("SKOLEN", "SOL", "IS", computers=[2], words=words)
    game.guess(1, "KJOLEN")
    game.wait(1)
    game.guess(2, "STOLEN")
    assert game.view(1).word.wrong == ("KJOLEN", "••••••")
    game.guess(2, "SKOLEN")
    guesses = [news.word for news in game.view(1).events if news.type == "guess"]
    assert guesses == ["KJOLEN", "••••••", "SKOLEN"]


def test_a_guess_stays_masked_for_a_person_whose_seat_has_a_stand_in():
    words = Lexicon.of(["SKOLEN"], rude=["STOLEN"])
    game = Playing.guessing("SKOLEN", "SOL", "IS", words=words)
    game.drop(2)
    game.wait(1)
    game.guess(2, "STOLEN")
    game.wait(2)
    assert game.view(2).word.wrong == ("••••••",)


def test_there_is_no_time_limit_unless_the_table_sets_one():
    assert Playing.guessing("SKOLEN", "SOL").standing.time_limit is None
    assert Playing("SKOLEN", "SOL", seconds=10).standing.time_limit is None


def test_when_time_runs_out_the_people_have_finished_with_the_letter():
    game = Playing.guessing("SKOLEN", "SOL", "IS", "EN", computers=[3], seconds=10)
    game.expire()
    assert game.waiting_for == (3,)
    game.wait(3)
    assert (game.view().word.turned, game.waiting_for) == ("EN", (1, 2))
    assert game.view().tokens == (5, 5, 5, 5)


def test_the_clock_allows_for_what_the_page_must_show_before_the_card():
    game = Playing.guessing("SKOLEN", "SOL", "IS", computers=[2], seconds=10)
    game.turn()
    assert game.standing.time_limit == pytest.approx(10 + SECONDS_TO_SHOW["turn"])
    game.wait(1)
    game.guess(2, *FIVE_WRONG[:3])
    game.wait(2)
    limit = 10 + 3 * SECONDS_TO_SHOW["guess"] + SECONDS_TO_SHOW["turn"]
    assert game.standing.time_limit == pytest.approx(limit)
    game.guess(1, "STOLEN")
    assert game.standing.time_limit == pytest.approx(limit)


def test_a_dropped_seat_is_played_by_a_computer_and_keeps_its_tokens():
    game = Playing.guessing("SKOLEN", "SOL", "IS")
    game.guess(1, "STOLEN")
    game.drop(1)
    assert game.waiting_for == (2,)
    game.rejoin(1)
    assert (game.waiting_for, game.view(1).tokens[1], game.view(1).own_word) == ((1, 2), 4, "SOL")


def test_a_maker_gains_nothing_when_the_only_guesser_drops_out():
    game = Playing.guessing("SKOLEN", "SOL")
    game.drop(1)
    assert (game.scores, game.waiting_for, game.view().word.turned) == ((0, 0), (1,), "N")
