from contextlib import ExitStack

import pytest

from tests.support.api import Player


@pytest.fixture
def new_browser(server):
    with ExitStack() as browsers:
        yield lambda **options: browsers.enter_context(Player(server, **options))
