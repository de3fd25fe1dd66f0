from dataclasses import asdict
from datetime import date, timedelta
from random import Random

import pytest

from ordspil.ids import Player
from ordspil.ordkamp.puzzle import compose
from ordspil.puzzle.archive import Archive
from ordspil.puzzle.refusals import NoSuchPuzzle, PuzzleFinished
from ordspil.puzzle.store import forget_tries
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.puzzle.view import DayResult
from ordspil.words import builtin
from tests.support.nodes import ANNA, BO
from tests.support.puzzles import DAY, best_tries

pytestmark = pytest.mark.slow

YESTERDAY = "2027-02-28"


@pytest.fixture
def supply(store):
    return PuzzleSupply(store, builtin)


@pytest.fixture
def archive(supply, clock):
    return Archive(supply, clock)


def play(archive, player, name, *ranks):
    tries = best_tries(asdict(archive.view(player, name)))
    for rank in ranks:
        archive.attempt(player, name, tries[rank])
    return archive.view(player, name)


def test_other_puzzles_touch_neither_the_streak_nor_todays_tries(archive, daily, database):
    before = daily.view(ANNA)
    assert play(archive, ANNA, YESTERDAY, 1, 1, 0).solved
    assert play(archive, ANNA, "1", 0).solved
    assert play(archive, ANNA, "2", 1).answer is None
    assert daily.view(ANNA) == before

    overview = archive.overview(Player(BO.id, ANNA.ids | BO.ids))
    assert overview.days == (DayResult(date(2027, 2, 28), solved=True),)
    assert (overview.next_extra, overview.extras_solved) == (3, 1)
    with database.write() as connection:
        forget_tries(connection, ANNA)
    assert archive.overview(ANNA) == archive.overview(BO)


def test_a_day_goes_on_with_the_tries_that_were_made_on_it(archive, daily, clock):
    view = daily.view(ANNA)
    for tiles in best_tries(asdict(view))[1:4]:
        daily.attempt(ANNA, view.day, tiles)
    clock.now += DAY
    assert archive.overview(ANNA).days == (DayResult(view.day, None),)
    later = play(archive, ANNA, str(view.day), 1, 4)
    assert (later.board, len(later.tries), later.solved) == (view.board, 4, False)
    assert later.answer
    assert archive.overview(ANNA).days == (DayResult(view.day, solved=False),)
    with pytest.raises(PuzzleFinished):
        play(archive, ANNA, str(view.day), 0)


def test_today_tomorrow_and_what_is_no_puzzle_are_refused(archive, store):
    days = ["2027-03-01", "2027-03-02", "2027-W09-2", "20270302", "2026-02-28", "2027-02-30"]
    for name in [*days, "0", "-1", "5001", "9" * 5000, "", "en", "\0"]:
        with pytest.raises(NoSuchPuzzle):
            archive.view(ANNA, name)
        with pytest.raises(NoSuchPuzzle):
            archive.attempt(ANNA, name, [])
    assert store.answers(date.min, date.max) == set()


@pytest.mark.parametrize("days", [-365, 365])
def test_no_answer_comes_again_within_a_year(supply, store, days):
    first, second = date(2027, 1, 2), date(2027, 1, 2) + timedelta(days)
    alone = compose(builtin(), Random(first.toordinal()))
    store.offer(second, alone)
    assert supply.get(first).answer.words[0].word != alone.answer.words[0].word
    assert supply.get(second) == alone
