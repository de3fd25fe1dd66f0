from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import insert, select

from ordspil.errors import BadInput
from ordspil.players import transfers
from ordspil.players.alerts.keys import SiteKey
from ordspil.players.chat import Chat
from ordspil.storage import copying, schema
from ordspil.storage.database import Database
from ordspil.wordedits.suggestions import Suggestions
from tests.support.nodes import ANNA, PASS, Node

pytestmark = pytest.mark.slow


def silently(table, rows):
    pass


def contents(node):
    kept = [table for table in schema.metadata.sorted_tables if table.name != "signals"]
    with node.database.read() as connection:
        return {table.name: set(connection.execute(select(table))) for table in kept}


@pytest.fixture
def game(one):
    """A game under way, in a database with a little of everything."""
    one.create("backword", "here", "invite")
    with one.database.write() as connection:
        transfers.offer(connection, ANNA.id, one.now)
    Suggestions(one.database).add("BLÅBÆRØL", one.now)
    tried = {"day": date(2030, 1, 2), "number": 1, "placement": "", "solved": True}
    with one.database.write() as connection:
        connection.execute(insert(schema.puzzle_tries), {"browser": ANNA.id, **tried})
    table = one.create("ordkamp", "here", "easy")
    Chat(one.database, one.signals, one.tables).post(table.id, ANNA, None, "key", "Flot ord!")
    return one.act(table, PASS)


@pytest.fixture(params=["to sqlite", "to postgresql"])
def target_url(request, tmp_path):
    if request.param == "to sqlite":
        return copying.sqlite_url(tmp_path / "target.sqlite3")
    return request.getfixturevalue("postgres").new_database()


def test_a_copy_holds_every_row_and_its_games_go_on(one, game, target_url, monkeypatch):
    monkeypatch.setattr(copying, "_BATCH", 2)
    with closing(Database(target_url)) as target:
        counts = copying.copy(one.database, target, silently)
    assert (counts["games"], counts["log"]) == (2, 3)
    with closing(Node(target_url)) as moved:
        assert contents(moved) == contents(one)
        assert moved.act(game, PASS).version == game.version + 1


def test_a_copy_has_the_sources_push_key_although_a_server_was_tried_on_the_target(one, tmp_path):
    key = SiteKey(one.database)
    with closing(Database.open(copying.sqlite_url(tmp_path / "target.sqlite3"))) as target:
        assert SiteKey(target).public != key.public
        copying.copy(one.database, target, silently)
        assert SiteKey(target).public == key.public


def test_a_copy_is_of_one_instant_although_play_goes_on(one, other, game, tmp_path):
    before = contents(one)
    url = copying.sqlite_url(tmp_path / "target.sqlite3")

    def play_on(table, rows):
        if table == "games":
            other.act(game, PASS)

    with closing(Database(url)) as target:
        copying.copy(one.database, target, play_on)
    with closing(Node(url)) as copied:
        assert contents(copied) == before != contents(one)


def test_a_copy_never_goes_on_top_of_other_games(one, game, target_url):
    with closing(Node(target_url)) as target:
        target.create("ordkamp", "here", "invite")
        before = contents(target)
        with pytest.raises(BadInput, match="not empty"):
            copying.copy(one.database, target.database, silently)
        assert contents(target) == before


def test_a_copy_that_is_cut_off_leaves_nothing_and_can_be_made_again(one, game, target_url):
    def cut_off(table, rows):
        if table == "log":
            raise KeyboardInterrupt

    with closing(Database(target_url)) as target:
        with pytest.raises(KeyboardInterrupt):
            copying.copy(one.database, target, cut_off)
        assert copying.copy(one.database, target, silently)["games"] == 2


@pytest.mark.parametrize("name", ["kopi.sqlite3", "sikkerhedskopi på 100%41 ?#.db"])
def test_a_backup_is_one_private_file_that_a_server_can_open(one, game, tmp_path, name):
    folder = tmp_path / "backups"
    folder.mkdir()
    assert copying.back_up(one.database, folder / name, silently, overwrite=False) == 2
    assert [(f.name, f.stat().st_mode & 0o077) for f in folder.iterdir()] == [(name, 0)]
    with closing(Node(copying.sqlite_url(folder / name))) as restored:
        assert contents(restored) == contents(one)


def test_a_backup_replaces_a_file_only_when_told_and_never_a_database_in_use(one, tmp_path):
    file = tmp_path / "backup.sqlite3"
    file.write_text("last week's")
    with pytest.raises(BadInput, match="--overwrite"):
        copying.back_up(one.database, file, silently, overwrite=False)
    assert file.read_text() == "last week's"
    assert copying.back_up(one.database, file, silently, overwrite=True) == 0
    with closing(Node(copying.sqlite_url(file))), pytest.raises(BadInput, match="in use"):
        copying.back_up(one.database, file, silently, overwrite=True)
