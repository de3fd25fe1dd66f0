"""What every test shares."""

import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from ordspil.storage.database import Database
from tests.support.api import Player
from tests.support.forked import ForkedServer
from tests.support.nodes import Node
from tests.support.postgres import Postgres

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
    with ForkedServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def anna(server):
    with Player(server) as player:
        yield player


@pytest.fixture
def bo(server):
    with Player(server) as player:
        yield player


@pytest.fixture
def own_server(tmp_path):
    with ForkedServer(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "ordspil.sqlite3"
    Database.open(f"sqlite:///{file}").close()
    return file


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    url = postgres.new_database()
    Database.open(url).close()
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def empty_database_url(request, database_kind, tmp_path):
    """Runs the test on a database of each kind, with no tables."""
    if database_kind == "sqlite":
        return f"sqlite:///{tmp_path / 'ordspil.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database_url(request, database_kind, tmp_path):
    """Runs the test on a new database of each kind. It is a copy, since migrating is slow."""
    if database_kind == "sqlite":
        return f"sqlite:///{shutil.copy(request.getfixturevalue('migrated_sqlite'), tmp_path)}"
    migrated = request.getfixturevalue("migrated_postgres")
    return request.getfixturevalue("postgres").new_database(like=migrated)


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
