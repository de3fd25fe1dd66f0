from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import asdict
from datetime import date, datetime

import pytest

from ordspil.game import Refusal
from ordspil.puzzle.daily import DailyPuzzle
from ordspil.puzzle.refusals import PuzzleExpired, PuzzleFinished
from ordspil.puzzle.store import PuzzleStore
from ordspil.storage.database import Database
from ordspil.words import Lexicon, builtin
from tests.support.puzzles import best_tries

DAY = 24 * 60 * 60


class Clock:
    def __init__(self, time="2027-03-01T12:00Z"):
        self.now = datetime.fromisoformat(time).timestamp()

    def __call__(self):
        return self.now


@pytest.fixture
def store(database_url):
    with closing(Database.open(database_url)) as database:
        yield PuzzleStore(database)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def daily(store, clock):
    return DailyPuzzle(store, builtin, clock)


def play(daily, browser, *ranks):
    """Try the moves of these ranks, 0 being the answer, and give the view after."""
    view = daily.view(browser)
    for rank in ranks:
        daily.attempt(browser, view.day, best_tries(asdict(view))[rank])
    return daily.view(browser)


def test_the_day_turns_at_midnight_in_copenhagen(store):
    def view_at(time):
        return DailyPuzzle(store, builtin, Clock(time)).view("anna")

    # Summer time begins on 28 March, which therefore has 23 hours.
    evening, night = view_at("2027-03-27T22:59:59Z"), view_at("2027-03-27T23:00Z")
    assert (evening.day, evening.seconds_left) == (date(2027, 3, 27), 1)
    assert (night.day, night.seconds_left) == (date(2027, 3, 28), DAY - 3600)
    assert evening.board != night.board == view_at("2027-03-28T21:59:59Z").board
    assert view_at("2027-03-28T22:00Z").day == date(2027, 3, 29)


def test_a_server_with_another_word_list_shows_the_puzzle_that_was_stored_first(
    store, clock, daily
):
    first = daily.view("anna")
    assert DailyPuzzle(store, lambda: Lexicon.of(["HUS"]), clock).view("bo") == first
    clock.now += DAY
    other = store.puzzle(daily.view("anna").day)
    store.offer(first.day, other)
    assert store.puzzle(first.day).board == first.board


def test_the_answer_is_shown_only_to_one_who_has_spent_every_try(daily):
    view = play(daily, "anna", 4, 3, 2)
    assert (view.answer, len(view.tries)) == (None, 3)
    view = play(daily, "anna", 1)
    assert (set(view.answer.tiles), view.solved) == (set(best_tries(asdict(view))[0]), False)
    assert daily.view("bo").answer is None
    with pytest.raises(PuzzleFinished):
        play(daily, "anna", 0)


def test_a_refused_or_repeated_move_spends_no_try(daily):
    view = play(daily, "anna", 1, 1)
    daily.attempt("anna", view.day, reversed(best_tries(asdict(view))[1]))
    with pytest.raises(Refusal):
        daily.attempt("anna", view.day, [])
    assert [each.rank for each in daily.view("anna").tries] == [2]


def test_tries_sent_at_once_do_not_pass_the_limit(daily):
    view = daily.view("anna")

    def attempt(tiles):
        with suppress(PuzzleFinished):
            daily.attempt("anna", view.day, tiles)

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(attempt, best_tries(asdict(view))[1:]))
    assert len(daily.view("anna").tries) == 4


def test_yesterdays_puzzle_takes_no_try(daily, clock):
    view = daily.view("anna")
    clock.now += DAY
    with pytest.raises(PuzzleExpired):
        daily.attempt("anna", view.day, best_tries(asdict(view))[0])


def test_a_streak_grows_by_the_day_and_ends_with_a_failed_or_missed_day(daily, clock):
    morning_and_evening = []
    for ranks in ([0], [1, 0], [1, 2, 3, 4], [0], [1], [0], [], [0]):
        clock.now += DAY
        before, after = daily.view("anna"), play(daily, "anna", *ranks)
        morning_and_evening.append((before.streak, after.streak))
    assert morning_and_evening == [(0, 1), (1, 2), (2, 0), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1)]
    assert after.best_streak == 2
    assert [day.solved for day in after.week] == [True, False, True, False, True, None, True]


def test_a_transfer_keeps_the_best_of_each_day_and_one_browser_can_forget(daily, store, clock):
    for laptop, phone in (([0], []), ([1, 2], [0]), ([3, 0], [1])):
        clock.now += DAY
        play(daily, "laptop", *laptop)
        play(daily, "phone", *phone)
    store.share("laptop", "phone")
    assert (daily.view("phone").streak, daily.view("laptop").streak) == (3, 1)
    assert daily.view("phone").tries == daily.view("laptop").tries
    store.forget("laptop")
    assert daily.view("laptop") == daily.view("stranger")
    assert daily.view("phone").streak == 3
