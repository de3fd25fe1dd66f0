"""The words that players have asked the host to add."""

import time
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from ordspil.storage.database import Database
from ordspil.storage.schema import suggestions
from ordspil.storage.upsert import upsert
from ordspil.wordedits.refusals import AlreadyAWord, SuggestionsFull, UnplayableWord
from ordspil.words import Lexicon, is_playable, normalise

MAX_SUGGESTIONS = 10_000


class Suggestion(NamedTuple):
    word: str
    times: int
    last_at: float


class Suggestions:
    """A count for each word. Who suggested it is not kept."""

    def __init__(self, database: Database, limit: int = MAX_SUGGESTIONS) -> None:
        self._database = database
        self._limit = limit

    def suggest(self, typed: str, words: Lexicon) -> None:
        """Count a player's word, if it could be played and the list lacks it."""
        word = normalise(typed)
        if not is_playable(word):
            raise UnplayableWord
        if word in words:
            raise AlreadyAWord(word)
        self.add(word, time.time())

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
