import pytest

from tests.support.api import Player


@pytest.fixture
def anna(server):
    with Player(server) as player:
        yield player


@pytest.fixture
def bo(server):
    with Player(server) as player:
        yield player
