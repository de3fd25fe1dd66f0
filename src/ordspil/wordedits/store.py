"""The host's word edits in the database."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, select

from ordspil.storage.database import Database
from ordspil.storage.schema import suggestions, word_edits
from ordspil.storage.upsert import upsert
from ordspil.wordedits.edits import Edit


class WordEdits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Edit]:
        query = select(*(word_edits.c[name] for name in Edit._fields))
        with self._database.read() as connection:
            return [Edit(*row) for row in connection.execute(query)]

    def revision(self) -> int:
        """A number that rises with every edit, in whatever order the edits are committed."""
        with self._database.read() as connection:
            return connection.scalar(select(func.sum(word_edits.c.revision))) or 0

    def store(self, edits: Collection[Edit]) -> None:
        """Store all of them or none, and settle the suggestions of their words."""
        with self._database.write() as connection:
            insert = upsert(connection, word_edits)
            old, new = word_edits.c, insert.excluded
            changes = {
                "valid": new.valid,
                "common": func.coalesce(new.common, old.common),
                "rude": func.coalesce(new.rude, old.rude),
                "revision": old.revision + 1,
            }
            statement = insert.on_conflict_do_update(index_elements=["word"], set_=changes)
            connection.execute(statement, _rows(edits))
            _settle_suggestions(connection, edits)

    def store_new(self, edits: Collection[Edit]) -> None:
        """As `store`, but a word that has an edit already keeps that."""
        with self._database.write() as connection:
            connection.execute(
                upsert(connection, word_edits).on_conflict_do_nothing(), _rows(edits)
            )
            _settle_suggestions(connection, edits)


def _rows(edits: Collection[Edit]) -> list[dict[str, object]]:
    return [{**edit._asdict(), "revision": 1} for edit in sorted(edits)]


def _settle_suggestions(connection: Connection, edits: Collection[Edit]) -> None:
    waiting = set(connection.scalars(select(suggestions.c.word)))
    if settled := [{"settled": edit.word} for edit in sorted(edits) if edit.word in waiting]:
        statement = delete(suggestions).where(suggestions.c.word == bindparam("settled"))
        connection.execute(statement, settled)
