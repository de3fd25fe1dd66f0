import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import insert, text

from ordspil.errors import BadInput
from ordspil.storage import schema
from ordspil.storage.database import Conflict, Database
from tests.support.nodes import Node

OPEN_WHEN_TOLD = """
import sys, alembic.command
from ordspil.storage.database import Database
print(flush=True)
Database.open(input())
"""


def differences(database):
    with database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": True})
        return compare_metadata(context, schema.metadata)


def test_the_migrations_make_the_schema_that_the_code_uses(one):
    assert differences(one.database) == []


@pytest.mark.slow
def test_servers_that_start_together_all_get_a_migrated_database(empty_database_url):
    command = [sys.executable, "-c", OPEN_WHEN_TOLD]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    servers = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        print(empty_database_url, file=server.stdin, flush=True)
    for server in servers:
        server.communicate(timeout=120)
    assert [server.returncode for server in servers] == [0, 0, 0]
    with closing(Database(empty_database_url)) as database:
        assert differences(database) == []


def test_a_migration_that_is_cut_off_leaves_the_old_schema_to_start_from(empty_database_url):
    def cut_off(database):
        with database.write() as connection:
            database.migrate(connection)
            raise KeyboardInterrupt

    with closing(Database(empty_database_url)) as database:
        with database.write() as connection:
            database.migrate(connection, "0001")
        with pytest.raises(KeyboardInterrupt):
            cut_off(database)
        with database.read() as connection:
            assert database.revision(connection) == "0001"
    with closing(Node(empty_database_url)) as node:
        assert differences(node.database) == []


def test_a_database_from_a_later_version_is_refused(one, database_url):
    with one.database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadInput, match="newer Ordspil"):
        Database.open(database_url)


def test_a_transaction_that_loses_a_race_stores_nothing(one):
    def store(*codes):
        with one.database.write() as connection:
            for code in codes:
                row = {"code_digest": code, "browser": "", "expires_at": 0}
                connection.execute(insert(schema.transfers), row)

    store("taken")
    with pytest.raises(Conflict):
        store("free", "taken")
    assert one.count(schema.transfers) == 1


def test_the_event_loop_is_kept_from_waiting_for_the_database(one):
    with one.database.kept_from_this_thread():
        assert one.create("ordkamp", "here", "here").version == 1
        with pytest.raises(RuntimeError, match="event loop"):
            one.count(schema.games)
