"""What every test shares."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.nodes import Node
from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test touches the user's own folders. Word graphs are kept between runs: they check themselves.
os.environ["ORDSPIL_CACHE_DIR"] = str(Path(__file__).parent.parent / ".test_cache")
_data = tempfile.TemporaryDirectory(prefix="ordspil-tests-")
os.environ["ORDSPIL_DATA_DIR"] = _data.name
os.environ.pop("ORDSPIL_DATABASE", None)

SLOW_FIXTURES = {"server", "own_server", "postgres"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is slow if it is marked so, or needs a server or PostgreSQL."""
    for item in items:
        parameters = item.name.removeprefix(item.originalname)
        if SLOW_FIXTURES & set(item.fixturenames) or "postgresql" in parameters:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests. A test that kills or reconfigures one starts its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Runs the test on an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'ordspil.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def one(database_url):
    """A server's tables, without the web around them."""
    with closing(Node(database_url)) as node:
        yield node


@pytest.fixture
def other(database_url):
    """A second server on the same database."""
    with closing(Node(database_url)) as node:
        yield node
