"""The host's word edits, and the words that players have suggested."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update

from ordspil.game import Refusal
from ordspil.tables.storage.database import Database
from ordspil.tables.storage.schema import suggestions, word_edits
from ordspil.tables.storage.upsert import upsert
from ordspil.tables.word_edits import Edit

MAX_SUGGESTIONS = 10_000


class SuggestionsFull(Refusal):
    """As many words wait for the host as may."""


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
        rows = [{**edit._asdict(), "revision": 1} for edit in sorted(edits)]
        with self._database.write() as connection:
            insert = upsert(connection, word_edits)
            old, new = word_edits.c, insert.excluded
            changes = {
                "valid": new.valid,
                "common": func.coalesce(new.common, old.common),
                "rude": func.coalesce(new.rude, old.rude),
                "revision": old.revision + 1,
            }
            connection.execute(
                insert.on_conflict_do_update(index_elements=["word"], set_=changes), rows
            )
            settled = delete(suggestions).where(suggestions.c.word == bindparam("settled"))
            connection.execute(settled, [{"settled": row["word"]} for row in rows])


class Suggestion(NamedTuple):
    word: str
    times: int
    last_at: float


class Suggestions:
    """A count for each word. Who suggested it is not kept."""

    def __init__(self, database: Database, limit: int = MAX_SUGGESTIONS) -> None:
        self._database = database
        self._limit = limit

    def add(self, word: str, now: float) -> None:
        once_more = {"times": suggestions.c.times + 1, "last_at": now}
        known = update(suggestions).where(suggestions.c.word == word).values(once_more)
        with self._database.write() as connection:
            if connection.execute(known).rowcount:
                return
            waiting = connection.execute(select(func.count()).select_from(suggestions)).scalar_one()
            if waiting >= self._limit:
                raise SuggestionsFull
            first = upsert(connection, suggestions).values(word=word, times=1, last_at=now)
            connection.execute(first.on_conflict_do_update(index_elements=["word"], set_=once_more))

    def all(self) -> list[Suggestion]:
        """The most wanted first."""
        query = select(suggestions).order_by(
            suggestions.c.times.desc(), suggestions.c.last_at.desc()
        )
        with self._database.read() as connection:
            return [Suggestion(*row) for row in connection.execute(query)]

    def dismiss(self, until: float) -> None:
        """Forget the words that were last suggested no later than then."""
        with self._database.write() as connection:
            connection.execute(delete(suggestions).where(suggestions.c.last_at <= until))
