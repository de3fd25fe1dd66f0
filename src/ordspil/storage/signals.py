"""Telling the other servers that a game has changed. A signal is sent only if its commit is."""

import secrets
import time
from typing import TYPE_CHECKING, Protocol

from sqlalchemy import Connection, Text, bindparam, delete, func, insert, select

from ordspil.storage.database import Database
from ordspil.storage.schema import signals

if TYPE_CHECKING:
    import psycopg

_WAIT_SECONDS = 0.05
_KEEP_SECONDS = 60
_CHANNEL = "ordspil"

_SEND = insert(signals)
_SINCE = select(signals).where(signals.c.id > bindparam("last"))
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload", type_=Text)))


class Signals(Protocol):
    server: str
    """This process's name among the servers."""

    def send(self, connection: Connection, game_id: str) -> None: ...

    def receive(self) -> set[str] | None:
        """Wait briefly for the games that others have changed. None: any game may have."""

    def tidy(self) -> None: ...

    def close(self) -> None: ...


def signals_for(database: Database) -> Signals:
    return _PolledSignals(database) if database.is_sqlite else _NotifiedSignals(database)


class _PolledSignals:
    def __init__(self, database: Database) -> None:
        self.server = secrets.token_hex(8)
        self._database = database
        self._last: int | None = None

    def send(self, connection: Connection, game_id: str) -> None:
        row = {"server": self.server, "game_id": game_id, "at": time.time()}
        connection.execute(_SEND, row)

    def receive(self) -> set[str] | None:
        time.sleep(_WAIT_SECONDS)
        last, self._last = self._last, None  # Stays None if the database is out.
        with self._database.read() as connection:
            if last is None:
                self._last = connection.scalar(select(func.max(signals.c.id))) or 0
                return None
            rows = connection.execute(_SINCE, {"last": last}).all()
        self._last = max((row.id for row in rows), default=last)
        return {row.game_id for row in rows if row.server != self.server}

    def tidy(self) -> None:
        with self._database.write() as connection:
            connection.execute(delete(signals).where(signals.c.at < time.time() - _KEEP_SECONDS))

    def close(self) -> None:
        """Polling holds no connection."""


class _NotifiedSignals:
    def __init__(self, database: Database) -> None:
        self.server = secrets.token_hex(8)
        self._database = database
        self._listener: psycopg.Connection | None = None

    def send(self, connection: Connection, game_id: str) -> None:
        connection.execute(_NOTIFY, {"payload": f"{self.server} {game_id}"})

    def receive(self) -> set[str] | None:
        import psycopg

        try:
            if self._listener is None:
                self._listener = psycopg.connect(
                    autocommit=True, **self._database.driver_arguments()
                )
                self._listener.execute(f"LISTEN {_CHANNEL}")
                return None
            notices = list(self._listener.notifies(timeout=0.25, stop_after=1))
        except psycopg.Error as error:
            self.close()
            raise self._database.unavailable(error) from error
        parts = (notice.payload.partition(" ") for notice in notices)
        return {game_id for server, _, game_id in parts if server != self.server}

    def tidy(self) -> None:
        """Notifications leave nothing behind."""

    def close(self) -> None:
        if self._listener is not None:
            self._listener.close()
            self._listener = None
