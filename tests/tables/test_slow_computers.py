"""Mester's turns, with a search that the test holds and lets go."""

import threading
from contextlib import closing

import pytest

from ordspil.storage import schema
from ordspil.tables import play
from ordspil.tables.slow_computers import SECONDS_TO_THINK, SlowComputers
from tests.support.nodes import PASS
from tests.support.waiting import eventually


class HeldSearch:
    def __init__(self):
        self.go = threading.Event()
        self.seconds = []
        """The time that each search was given."""
        self._search = play.computer_action

    def __call__(self, table, seat, context, seconds=0):
        if play.slow_computer_to_act(table) is not None:
            self.seconds.append(seconds)
            assert self.go.wait(60)
        return self._search(table, seat, context)


@pytest.fixture
def search(monkeypatch):
    held = HeldSearch()
    monkeypatch.setattr(play, "computer_action", held)
    return held


def mesters_turn(node):
    return node.act(node.create("ordkamp", "here", "master"), PASS)


def test_a_turn_that_two_servers_think_about_is_made_once(one, other, search):
    table = mesters_turn(one)
    with (
        closing(SlowComputers(one.tables)) as first,
        closing(SlowComputers(other.tables)) as second,
    ):
        for computers in (first, second, first, second):
            computers.attend(table)
        eventually(lambda: len(search.seconds) == 2)
        search.go.set()
    assert len(search.seconds) == 2
    assert [turn.seat for turn in one.store.load(table.id).state.history[1:]] == [0, 1]


def test_thinking_holds_up_neither_other_games_nor_a_resignation_in_its_own(one, search):
    table = mesters_turn(one)
    with closing(SlowComputers(one.tables)) as computers:
        computers.attend(table)
        eventually(lambda: search.seconds)
        assert one.act(one.create("ordkamp", "here", "hard"), PASS).standing.waiting_for == (0,)
        resigned = one.act(table, {"type": "resign"})
        search.go.set()
    assert one.store.load(table.id) == resigned
    assert one.count(schema.log) == 5


def test_a_crowd_shares_the_time_so_that_the_queue_cannot_grow(one, search):
    crowd = [mesters_turn(one) for _ in range(40)]
    with closing(SlowComputers(one.tables)) as computers:
        for table in crowd:
            computers.attend(table)
        search.go.set()
        eventually(lambda: not one.store.due(one.now + 60))
    assert len(search.seconds) == len(crowd)
    assert sorted(search.seconds)[len(crowd) // 2] < SECONDS_TO_THINK / 4
