"""Telling the servers that something has changed. A signal is sent only if its commit is.

A signal names topics. A topic is a game's id, or another string with no space in it.
"""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Connection, Text, bindparam, delete, func, insert, select

from ordspil.storage.database import Database
from ordspil.storage.prepared import Prepared
from ordspil.storage.schema import signals

if TYPE_CHECKING:
    import psycopg

_WAIT_SECONDS = 0.05
_KEEP_SECONDS = 60
_CHANNEL = "ordspil"
_NO_SERVER = "-"
_TOPICS_AT_ONCE = 100  # NOTIFY takes 8,000 bytes.

_SEND = Prepared(insert(signals).inline())
_SINCE = Prepared(select(signals).where(signals.c.id > bindparam("last")))
_NOTIFY = Prepared(select(func.pg_notify(_CHANNEL, bindparam("payload", type_=Text))))


def caused_by(game_id: str, topics: Iterable[str]) -> set[str]:
    """The topics, marked with the game whose change they tell of."""
    return {f"{topic}/{game_id}" for topic in topics}


def split_cause(marked: str) -> tuple[str, str | None]:
    """A topic, and the game that it was marked with."""
    topic, _, game_id = marked.partition("/")
    return topic, game_id or None


class Signals(ABC):
    def __init__(self, database: Database) -> None:
        self.server = secrets.token_hex(8)
        """This process's name among the servers."""
        self._database = database

    def send(self, connection: Connection, *topics: str) -> None:
        """To the other servers."""
        self._send_all(connection, self.server, topics)

    def broadcast(self, connection: Connection, topics: Collection[str]) -> None:
        """To every server, this one too."""
        self._send_all(connection, _NO_SERVER, list(topics))

    @abstractmethod
    def receive(self) -> set[str] | None:
        """Wait briefly for the topics that have changed. None: any may have."""

    def tidy(self) -> None:  # noqa: B027
        """Delete what old signals have left behind."""

    def close(self) -> None:  # noqa: B027
        """Stop listening."""

    @abstractmethod
    def _send(self, connection: Connection, sender: str, topics: str) -> None: ...

    def _send_all(self, connection: Connection, sender: str, topics: Sequence[str]) -> None:
        for first in range(0, len(topics), _TOPICS_AT_ONCE):
            self._send(connection, sender, " ".join(topics[first : first + _TOPICS_AT_ONCE]))

    def _heard(self, signals: Iterable[tuple[str, str]]) -> set[str]:
        others = (topics for sender, topics in signals if sender != self.server)
        return {topic for topics in others for topic in topics.split()}


def signals_for(database: Database) -> Signals:
    return _PolledSignals(database) if database.is_sqlite else _NotifiedSignals(database)


class _PolledSignals(Signals):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._last: int | None = None

    def _send(self, connection: Connection, sender: str, topics: str) -> None:
        _SEND.run(connection, server=sender, game_id=topics, at=time.time())

    def receive(self) -> set[str] | None:
        time.sleep(_WAIT_SECONDS)
        last, self._last = self._last, None  # Stays None if the database is out.
        with self._database.read() as connection:
            if last is None:
                self._last = connection.scalar(select(func.max(signals.c.id))) or 0
                return None
            rows = _SINCE.run(connection, last=last).all()
        self._last = max((row.id for row in rows), default=last)
        return self._heard((row.server, row.game_id) for row in rows)

    def tidy(self) -> None:
        with self._database.write() as connection:
            connection.execute(delete(signals).where(signals.c.at < time.time() - _KEEP_SECONDS))


class _NotifiedSignals(Signals):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._listener: psycopg.Connection | None = None

    def _send(self, connection: Connection, sender: str, topics: str) -> None:
        _NOTIFY.run(connection, payload=f"{sender} {topics}")

    def receive(self) -> set[str] | None:
        import psycopg

        from ordspil.storage.postgres import LimitedConnection

        try:
            if self._listener is None:
                self._listener = LimitedConnection.connect(
                    autocommit=True, **self._database.driver_arguments()
                )
                self._listener.execute(f"LISTEN {_CHANNEL}")
                return None
            notices = list(self._listener.notifies(timeout=0.25, stop_after=1))
        except psycopg.Error as error:
            self.close()
            raise self._database.unavailable(error) from error
        parts = (notice.payload.partition(" ") for notice in notices)
        return self._heard((sender, topics) for sender, _, topics in parts)

    def close(self) -> None:
        if self._listener is not None:
            self._listener.close()
            self._listener = None
