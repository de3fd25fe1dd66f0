from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from datetime import date

import pytest

from ordspil.game import Refusal
from ordspil.ids import Player
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.puzzle.refusals import PuzzleExpired, PuzzleFinished
from ordspil.puzzle.store import forget_tries, share_tries
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.words import Lexicon, builtin
from tests.support.nodes import ANNA, BO, CILLE
from tests.support.puzzles import DAY, Clock, best_tries

pytestmark = pytest.mark.slow


def play(daily, player, *ranks):
    """Try the moves of these ranks, 0 being the answer, and give the view after."""
    view = daily.view(player)
    for rank in ranks:
        daily.attempt(player, view.day, best_tries(asdict(view))[rank])
    return daily.view(player)


def test_the_day_turns_at_midnight_in_copenhagen(store):
    def view_at(time):
        return DailyPuzzle(PuzzleSupply(store, builtin), Clock(time)).view(ANNA)

    # Summer time begins on 28 March, which therefore has 23 hours.
    evening, night = view_at("2027-03-27T22:59:59Z"), view_at("2027-03-27T23:00Z")
    assert (evening.day, evening.seconds_left) == (date(2027, 3, 27), 1)
    assert (night.day, night.seconds_left) == (date(2027, 3, 28), DAY - 3600)
    assert evening.board != night.board == view_at("2027-03-28T21:59:59Z").board
    assert view_at("2027-03-28T22:00Z").day == date(2027, 3, 29)


def test_a_server_with_another_word_list_shows_the_puzzle_that_was_stored_first(
    store, clock, daily
):
    first = daily.view(ANNA)
    other_list = PuzzleSupply(store, lambda: Lexicon.of(["HUS"]))
    assert DailyPuzzle(other_list, clock).view(BO) == first
    clock.now += DAY
    other = store.puzzle(daily.view(ANNA).day)
    store.offer(first.day, other)
    assert store.puzzle(first.day).board == first.board


def test_the_answer_is_shown_only_to_one_who_has_spent_every_try(daily):
    view = play(daily, ANNA, 4, 3, 2)
    assert (view.answer, len(view.tries)) == (None, 3)
    view = play(daily, ANNA, 1)
    assert (set(view.answer.tiles), view.solved) == (set(best_tries(asdict(view))[0]), False)
    assert daily.view(BO).answer is None
    with pytest.raises(PuzzleFinished):
        play(daily, ANNA, 0)


def test_a_refused_or_repeated_move_spends_no_try(daily):
    view = play(daily, ANNA, 1, 1)
    daily.attempt(ANNA, view.day, reversed(best_tries(asdict(view))[1]))
    with pytest.raises(Refusal):
        daily.attempt(ANNA, view.day, [])
    assert [each.rank for each in daily.view(ANNA).tries] == [2]


def test_tries_sent_at_once_do_not_pass_the_limit(daily):
    view = daily.view(ANNA)

    def attempt(tiles):
        with suppress(PuzzleFinished):
            daily.attempt(ANNA, view.day, tiles)

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(attempt, best_tries(asdict(view))[1:]))
    assert len(daily.view(ANNA).tries) == 4


def test_yesterdays_puzzle_takes_no_try(daily, clock):
    view = daily.view(ANNA)
    clock.now += DAY
    with pytest.raises(PuzzleExpired):
        daily.attempt(ANNA, view.day, best_tries(asdict(view))[0])


def test_a_streak_grows_by_the_day_and_ends_with_a_failed_or_missed_day(daily, clock):
    morning_and_evening = []
    for ranks in ([0], [1, 0], [1, 2, 3, 4], [0], [1], [0], [], [0]):
        clock.now += DAY
        before, after = daily.view(ANNA), play(daily, ANNA, *ranks)
        morning_and_evening.append((before.streak, after.streak))
    assert morning_and_evening == [(0, 1), (1, 2), (2, 0), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1)]
    assert after.best_streak == 2
    assert [day.solved for day in after.week] == [True, False, True, False, True, None, True]


def play_four_days(daily, clock):
    """Each is best on two of them."""
    for annas, bos in (([0], []), ([1, 2], [0]), ([3, 0], [1]), ([2, 1, 0], [0])):
        clock.now += DAY
        play(daily, ANNA, *annas)
        play(daily, BO, *bos)


def test_a_transfer_keeps_the_best_of_each_day_and_gives_nothing_back(daily, database, clock):
    play_four_days(daily, clock)
    with database.write() as connection:
        share_tries(connection, ANNA, BO)
    assert (daily.view(BO).streak, daily.view(ANNA).streak) == (4, 2)
    assert len(daily.view(BO).tries) == 1
    with database.write() as connection:
        forget_tries(connection, ANNA)
    assert daily.view(ANNA) == daily.view(CILLE)
    assert daily.view(BO).streak == 4


def test_linked_players_have_one_streak_and_go_on_with_the_tries_that_are_spent(daily, clock):
    play_four_days(daily, clock)
    linked = Player(ANNA.id, ANNA.ids | BO.ids)
    assert (daily.view(linked).streak, len(daily.view(linked).tries)) == (4, 1)
    clock.now += DAY
    play(daily, ANNA, 4)
    play(daily, BO, 1, 2)
    assert [each.rank for each in play(daily, linked, 0).tries][::2] == [2, 1]
    assert daily.streak(linked) == 5
