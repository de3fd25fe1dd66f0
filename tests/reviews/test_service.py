"""Stored reviews, on a real database."""

import asyncio
import threading
from contextlib import ExitStack, closing

import pytest

from ordspil.reviews.service import Reviews
from ordspil.reviews.store import ReviewStore
from ordspil.reviews.workers import Workers
from ordspil.storage import schema
from ordspil.tables.refusals import NoSuchGame
from ordspil.words import builtin
from tests.support.nodes import ANNA, PASS
from tests.support.records import first_lines
from tests.support.server import REVIEW_EFFORT


@pytest.fixture
def reviews_on():
    with ExitStack() as stack:

        def new(node, words=builtin, effort=REVIEW_EFFORT):
            workers = stack.enter_context(closing(Workers()))
            reviews = Reviews(ReviewStore(node.database), words, workers, effort)
            return stack.enter_context(closing(reviews))

        yield new


@pytest.fixture
def table(one):
    return one.act(one.act(one.create("ordkamp", "here", "easy"), PASS), {"type": "resign"})


def job_of(reviews, table, common=False):
    return reviews.of_game(table.id, table.state, common=common, admit=lambda: None)


def deep(job):
    return asyncio.run(job.review(deep=True))


def held_back(gate):
    """A word list that a review has to wait for."""
    return lambda: gate.wait(60) and builtin()


def test_the_first_review_to_be_stored_is_every_servers(one, other, table, reviews_on):
    gate = threading.Event()
    late = job_of(reviews_on(other, held_back(gate), effort=2 * REVIEW_EFFORT), table)
    first = deep(job_of(reviews_on(one), table))
    gate.set()
    assert deep(late) == first
    assert deep(job_of(reviews_on(other, words=None), table)) == first
    assert first.progress.done == len(first.turns) > 0


def test_common_words_have_a_review_of_their_own_and_both_go_with_the_game(one, table, reviews_on):
    reviews = reviews_on(one)
    deep(job_of(reviews, table))
    assert reviews.prepare(table.id, table.state, common=True) is None
    common = deep(job_of(reviews, table, common=True))
    assert reviews.prepare(table.id, table.state, common=True) == common
    assert one.count(schema.reviews) == 2
    one.tables.leave(table.id, ANNA)
    assert one.count(schema.reviews) == 0


@pytest.mark.parametrize("is_told", [True, False], ids=["on this server", "on another"])
def test_a_game_that_is_deleted_meanwhile_has_no_review(one, table, reviews_on, is_told):
    gate = threading.Event()
    reviews = reviews_on(one, held_back(gate))
    job = job_of(reviews, table)
    one.tables.leave(table.id, ANNA)
    if is_told:
        reviews.forget(table.id)
    gate.set()
    with pytest.raises(NoSuchGame):
        deep(job)
    assert one.count(schema.reviews) == 0


def test_a_file_is_reviewed_once_and_not_stored(one, reviews_on):
    reviews, admitted = reviews_on(one), []
    for _ in range(2):
        deep(
            reviews.of_file(first_lines(5).encode(), common=False, admit=lambda: admitted.append(1))
        )
    assert (len(admitted), one.count(schema.reviews)) == (1, 0)
