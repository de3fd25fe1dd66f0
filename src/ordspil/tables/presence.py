"""Which browsers follow which games live, across all servers."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ordspil.ids import Browser
from ordspil.storage.database import Database, Unavailable
from ordspil.storage.schema import presence
from ordspil.storage.signals import Signals

_RENEW_SECONDS = 10
_LEASE_SECONDS = 25
"""So long after a server dies, the players who were connected to it show as away."""

_Visit = tuple[str, Browser]

_BROWSERS = select(presence.c.browser).where(presence.c.game_id == bindparam("game_id"))
_LEAVE = delete(presence).where(
    presence.c.game_id == bindparam("game_id"), presence.c.browser == bindparam("browser")
)


class Presence:
    """Connections are counted in memory, and `publish` writes the changes in batches."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals
        self._own = presence.c.server == signals.server
        self._lock = threading.Lock()
        self._connections: Counter[_Visit] = Counter()
        self._published: set[_Visit] = set()
        self._renewed_at = 0.0

    @contextmanager
    def visiting(self, game_id: str, browser: Browser) -> Iterator[None]:
        """Count a connection while it lasts. With two tabs, closing one changes nothing."""
        visit = (game_id, browser)
        with self._lock:
            self._connections[visit] += 1
        try:
            yield
        finally:
            with self._lock:
                self._connections[visit] -= 1
                if not self._connections[visit]:
                    del self._connections[visit]

    def at(self, game_id: str) -> frozenset[Browser]:
        with self._database.read() as connection:
            return frozenset(connection.scalars(_BROWSERS, {"game_id": game_id}))

    def publish(self, now: float) -> set[str]:
        """Store who has come and gone, and name the games that it concerns."""
        with self._lock:
            visits = set(self._connections)
        renewing = now - self._renewed_at >= _RENEW_SECONDS
        if visits == self._published and not renewing:
            return set()
        with self._database.write() as connection:
            # Read when renewing, since another server deletes the rows of an expired lease.
            stored = self._stored(connection) if renewing else self._published
            # If the commit seems to fail, it may still be stored, so the next call must read too.
            renewed_at, self._renewed_at = self._renewed_at, 0.0
            changed = self._store(connection, stored, visits, now)
            if renewing:
                changed |= self._renew(connection, now)
            for game_id in changed:
                self._signals.send(connection, game_id)
        self._published = visits
        self._renewed_at = now if renewing else renewed_at
        return changed

    def withdraw(self) -> None:
        """Tell the other servers that this one's players are gone. If it cannot, the lease will."""
        if self._published:
            with suppress(Unavailable), self._database.write() as connection:
                for game_id in self._store(connection, self._published, set(), 0):
                    self._signals.send(connection, game_id)

    def _stored(self, connection: Connection) -> set[_Visit]:
        query = select(presence.c.game_id, presence.c.browser).where(self._own)
        return {(game_id, browser) for game_id, browser in connection.execute(query)}

    def _store(
        self, connection: Connection, stored: set[_Visit], visits: set[_Visit], now: float
    ) -> set[str]:
        if gone := [{"game_id": g, "browser": b} for g, b in stored - visits]:
            connection.execute(_LEAVE.where(self._own), gone)
        lease = {"server": self._signals.server, "expires_at": now + _LEASE_SECONDS}
        if come := [{"game_id": g, "browser": b, **lease} for g, b in visits - stored]:
            connection.execute(insert(presence), come)
        return {game_id for game_id, _ in stored ^ visits}

    def _renew(self, connection: Connection, now: float) -> set[str]:
        connection.execute(update(presence).where(self._own), {"expires_at": now + _LEASE_SECONDS})
        expired = delete(presence).where(presence.c.expires_at < now)
        return set(connection.scalars(expired.returning(presence.c.game_id)))
