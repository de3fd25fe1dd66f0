import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import ordspil
from ordspil.errors import BadInput
from ordspil.storage.database import Database, Unavailable
from tests.support.nodes import PASS, Node

# Each needs a later SQLite than `OLDEST_VERSION`. RHEL 9 has 3.34.
TOO_NEW = re.compile(r"\.returning\(|\.return_defaults\(|\.over\(|\.nulls_(first|last)\(|full=True")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "ordspil.sqlite3"


def test_no_query_needs_a_recent_sqlite():
    sources = list(Path(ordspil.__file__).parent.rglob("*.py"))
    queries = [each for each in sources if "sqlalchemy" in each.read_text(encoding="utf-8")]
    assert queries
    assert [each.name for each in queries if TOO_NEW.search(each.read_text(encoding="utf-8"))] == []


def test_a_sqlite_that_is_too_old_is_told_which_is_needed(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(BadInput, match=r"needs 3\.24"):
        Database.open(f"sqlite:///{file}")


def test_a_commit_waits_for_the_drive_on_macos_too(file):
    with closing(Database.open(f"sqlite:///{file}")) as database, database.read() as connection:
        pragmas = ("synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in pragmas] == [2, 1]


@pytest.mark.parametrize("name", ["", "ordspil.sqlite3", "ordspil.sqlite3-wal"])
def test_no_move_is_stored_while_the_folder_or_a_file_is_taken_away(file, tmp_path, name):
    with closing(Node(f"sqlite:///{file}")) as node:
        table = node.create("ordkamp", "here", "here")
        taken = (file.parent / name).rename(tmp_path / "elsewhere")
        with pytest.raises(Unavailable, match="deleted or replaced"):
            node.act(table, PASS)
        taken.rename(file.parent / name)
        assert node.act(table, PASS).version == table.version + 1
