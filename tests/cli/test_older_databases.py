"""A newer release's commands, on a database that an older release's servers still use."""

from contextlib import closing

from ordspil.storage.database import FIRST_RELEASE, Database
from tests.support.cli import ordspil


def revision(url):
    with closing(Database(url)) as database, database.read() as connection:
        return database.revision(connection)


def test_only_a_server_migrates(empty_database_url, tmp_path):
    def run(*arguments):
        return ordspil(*arguments, "--database", empty_database_url)

    with closing(Database(empty_database_url)) as database, database.write() as connection:
        database.migrate(connection, FIRST_RELEASE)
    (tmp_path / "more.txt").write_text("HUSØ\n", encoding="utf-8")
    for command in (
        ["add", "blørf"],
        ["remove", "hus"],
        ["import", tmp_path / "more.txt"],
        ["edits"],
        ["suggestions", "--clear"],
        ["letters", "hus"],
    ):
        assert run("words", *command).status == 0
    assert run("words", "check", "blørf", "--json").items[0]["valid"]
    run("players", "list").assert_refused("Start this version's server first")
    assert revision(empty_database_url) == FIRST_RELEASE


def test_a_look_up_leaves_an_empty_postgresql_empty(postgres):
    url = postgres.new_database()
    assert ordspil("words", "check", "hus", "--database", url).status == 0
    assert revision(url) is None
