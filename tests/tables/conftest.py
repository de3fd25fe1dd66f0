from contextlib import closing

import pytest

from tests.support.nodes import Node


@pytest.fixture
def one(database_url):
    with closing(Node(database_url)) as node:
        yield node


@pytest.fixture
def other(database_url):
    """A second server on the same database."""
    with closing(Node(database_url)) as node:
        yield node
