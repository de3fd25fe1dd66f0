from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from ordspil.game import Refusal
from ordspil.ids import Player
from ordspil.practice.cards import CardId
from ordspil.practice.refusals import NoSuchCard, StaleCard
from ordspil.practice.service import Practice
from ordspil.practice.store import CardStore
from ordspil.reviews.service import Reviews
from ordspil.reviews.store import ReviewStore
from ordspil.reviews.workers import Workers
from ordspil.storage.schema import practice_cards, practice_games
from ordspil.tables.bulk import share_seats
from ordspil.words import builtin
from tests.support.api import RESIGN
from tests.support.nodes import ANNA, BO
from tests.support.practice import PLAYED, RACKS, WEAK_MOVES
from tests.support.puzzles import DAY
from tests.support.rigging import rig
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def reviews(one):
    with (
        closing(Workers()) as workers,
        closing(Reviews(ReviewStore(one.database), builtin, workers, 0.02)) as service,
    ):
        yield service


@pytest.fixture
def practice(one, reviews):
    store = CardStore(one.database)
    return Practice(store, one.tables, one.lists, reviews, builtin, lambda: one.now)


def collected(practice, player):
    eventually(lambda: practice.collect(player) or not practice.view(player).games_waiting)
    return practice.view(player)


@pytest.fixture
def card(one, practice, database_url):
    """Anna's only card."""
    new = one.create("ordkamp", "here", "easy")
    site = SimpleNamespace(database=database_url)
    game_id = rig(site, new.id, lambda events: [events[0], {**events[1], "racks": RACKS}])
    played = {"type": "play", "tiles": [list(tile) for tile in PLAYED]}
    one.act(one.act(one.tables.get(game_id, ANNA), played), RESIGN)
    assert collected(practice, ANNA).due == 1
    return CardId(game_id, 0)


def test_a_card_comes_back_at_growing_intervals_until_it_is_found_without_help(one, practice, card):
    waits = []
    for showing in range(1, 7):
        assert practice.view(ANNA).card.showing == showing
        shown = practice.give_up(ANNA, card, showing)
        waits.append(shown.back_in_days)
        one.now += (shown.back_in_days - 1) * DAY
        assert (practice.view(ANNA).card, practice.view(ANNA).back_in_days) == (None, 1)
        one.now += DAY
    assert waits == [1, 3, 7, 14, 30, 30]

    practice.hint(ANNA, card, 7, 1)
    assert practice.attempt(ANNA, card, 7, shown.answer.tiles).outcome == "helped"
    one.now += 30 * DAY
    assert practice.view(ANNA).card.hint_squares == ()
    assert practice.attempt(ANNA, card, 8, shown.answer.tiles).outcome == "found"
    one.now += 365 * DAY
    view = collected(practice, ANNA)
    assert (view.due, view.later, view.found, view.card) == (0, 0, 1, None)


def test_a_step_that_is_refused_repeated_or_late_counts_for_nothing(one, practice, card):
    with pytest.raises(Refusal):
        practice.attempt(ANNA, card, 1, [])
    for tiles in (WEAK_MOVES[0], reversed(WEAK_MOVES[0])):
        practice.attempt(ANNA, card, 1, tiles)
        view = practice.hint(ANNA, card, 1, 1)
    assert (len(view.tries), view.hints, view.hint_letters, view.answer) == (1, 1, "", None)

    shown = practice.give_up(ANNA, card, 1)
    assert practice.give_up(ANNA, card, 1) == shown
    assert practice.attempt(ANNA, card, 1, shown.answer.tiles) == shown
    one.now += DAY
    with pytest.raises(StaleCard):
        practice.attempt(ANNA, card, 1, shown.answer.tiles)
    assert practice.view(ANNA).card.tries == ()


def test_tries_sent_at_once_count_once_each_and_the_last_shows_the_answer(practice, card):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda tiles: practice.attempt(ANNA, card, 1, tiles), WEAK_MOVES[:3] * 2))
    assert len(practice.view(ANNA).card.tries) == 3
    last = practice.attempt(ANNA, card, 1, WEAK_MOVES[3])
    assert (last.outcome, len(last.answer.tiles), last.back_in_days) == ("shown", 7, 1)


def test_a_card_is_only_its_players_and_is_one_card_to_linked_devices(one, practice, card):
    with pytest.raises(NoSuchCard):
        practice.give_up(BO, card, 1)
    with one.database.write() as connection:
        share_seats(connection, ANNA, BO, one.now)
    assert collected(practice, BO).due == 1
    linked = Player(BO.id, ANNA.ids | BO.ids)
    assert collected(practice, linked).due == 1
    practice.give_up(linked, card, 1)
    assert (practice.view(linked).due, practice.view(linked).later) == (0, 1)


def test_a_card_goes_with_its_game(one, practice, card):
    one.tables.leave(card.game_id, ANNA)
    assert one.count(practice_cards) == one.count(practice_games) == 0
    with pytest.raises(NoSuchCard):
        practice.give_up(ANNA, card, 1)


def test_only_the_latest_games_are_reviewed_and_only_two_at_a_time(one, practice, reviews):
    for _ in range(6):
        one.now += 1
        one.act(one.create("ordkamp", "here", "easy"), RESIGN)
    one.create("ordkamp", "here", "easy")
    asked = []
    reviews.prepare = lambda game_id, state, common: asked.append(game_id)
    practice.collect(ANNA)
    assert (len(asked), practice.view(ANNA).games_waiting) == (2, 5)
    del reviews.prepare
    assert collected(practice, ANNA).games_searched == 5
