"""What each release stored."""

import gzip
import json
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.server import ORDSPIL

HERE = Path(__file__).parent
RELEASES = ["1.0.0", "1.1.0"]
CLOCKS = ("created_at", "updated_at", "step_began_at", "due_at")


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def stored(release, tmp_path):
    """The release's database, with its clocks as if it had just been written."""
    file = tmp_path / "released.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.executescript(gzip.decompress((HERE / f"{release}.sql.gz").read_bytes()).decode())
        (written,) = database.execute("SELECT max(updated_at) FROM games").fetchone()
        shifts = ", ".join(f"{clock} = {clock} + :since" for clock in CLOCKS)
        database.execute(f"UPDATE games SET {shifts}", {"since": time.time() + 3600 - written})
    return f"sqlite:///{file}"


@pytest.fixture
def stored_or_copied(stored, database_kind, empty_database_url):
    """Runs the test on the release's database, and on a copy in PostgreSQL."""
    if database_kind == "sqlite":
        return stored
    subprocess.run([ORDSPIL, "database", "copy", stored, empty_database_url], check=True)
    return empty_database_url


@pytest.fixture
def people(release):
    """Each one's cookie, and the views that the release gave them."""
    return json.loads(gzip.decompress((HERE / f"{release}.json.gz").read_bytes()))
