from contextlib import ExitStack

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


@pytest.fixture
def new_browser(server):
    with ExitStack() as browsers:
        yield lambda **options: browsers.enter_context(Player(server, **options))
