"""A site's database as the word commands reach it: quickly, and with no server."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ordspil.errors import BadInput
from ordspil.folders import default_database

if TYPE_CHECKING:
    from ordspil.storage.database import Database
    from ordspil.wordedits.edits import Edit
    from ordspil.words import Lexicon


def site_words(database: str | None) -> "Lexicon":
    """The built-in list, with the edits in the database if that exists. Creates nothing."""
    from ordspil.wordedits.edits import edited
    from ordspil.words import builtin

    file = _sqlite_file(database)
    if file is None:
        return edited(builtin(), site_edits(database))
    if file.exists():
        return edited(builtin(), _edits_in(file))
    if database:
        print(f"ordspil: there is no database at {file}, so no word is edited", file=sys.stderr)
    return builtin()


def site_edits(database: str | None) -> "list[Edit]":
    """It only reads, and creates no database where there is none."""
    from ordspil.storage.database import FIRST_RELEASE, Database
    from ordspil.wordedits.store import WordEdits

    if file := _sqlite_file(database):
        return _edits_in(file) if file.exists() else []
    with _using(Database(database)) as storage:
        return WordEdits(storage).all() if storage.has_reached(FIRST_RELEASE) else []


def opened(
    database: str | None, *, must_exist: bool = False, needs_latest: bool = False
) -> "AbstractContextManager[Database]":
    """Never migrates one that is in use. The tables of words are the same in every release."""
    from ordspil.storage.database import FIRST_RELEASE, Database, latest_revision

    if must_exist and (file := _sqlite_file(database)) and not file.exists():
        raise BadInput(f"there is no database at {file}. Name the server's with --database")
    needs = latest_revision() if needs_latest else FIRST_RELEASE
    return _using(Database.open(database, needs=needs))


@contextmanager
def _using(storage: "Database") -> "Iterator[Database]":
    from ordspil.storage.database import Unavailable

    with closing(storage):
        try:
            yield storage
        except Unavailable as error:
            raise BadInput(f"cannot use the database {storage}: {error}") from error


def _sqlite_file(database: str | None) -> Path | None:
    """None for any other database."""
    if not database:
        return default_database()
    if database.startswith("sqlite:///") and not set(database) & set("?%"):
        return Path(database.removeprefix("sqlite:///"))
    from ordspil.storage.connections import read_url

    url = read_url(database)
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def _edits_in(file: Path) -> "list[Edit]":
    # Importing SQLAlchemy and Alembic would take several times as long as a look-up does.
    import sqlite3

    from ordspil.wordedits.edits import Edit

    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            if not connection.execute("PRAGMA table_info(word_edits)").fetchall():
                return []
            query = f"SELECT {', '.join(Edit._fields)} FROM word_edits"
            return [Edit(*row) for row in connection.execute(query)]
    except sqlite3.Error as error:
        raise BadInput(f"cannot read the word edits in {file}: {error}") from error
