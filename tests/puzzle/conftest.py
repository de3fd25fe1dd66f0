from contextlib import closing

import pytest

from ordspil.puzzle.daily import DailyPuzzle
from ordspil.puzzle.store import PuzzleStore
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.storage.database import Database
from ordspil.words import builtin
from tests.support.puzzles import Clock


@pytest.fixture
def database(database_url):
    with closing(Database.open(database_url)) as opened:
        yield opened


@pytest.fixture
def store(database):
    return PuzzleStore(database)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def daily(store, clock):
    return DailyPuzzle(PuzzleSupply(store, builtin), clock)
