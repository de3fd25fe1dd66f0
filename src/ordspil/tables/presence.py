"""Who follows which games live, across all servers."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ordspil.ids import DeviceId, Player
from ordspil.storage.database import Database, Unavailable
from ordspil.storage.prepared import Prepared
from ordspil.storage.schema import presence
from ordspil.storage.signals import Signals
from ordspil.tables.table import Table

SCREEN, HOST = DeviceId("screen"), DeviceId("host")
ROLES = frozenset({SCREEN, HOST})
"""Present beside the holders' ids: a shared screen, and the host of a lobby."""
GRACE_SECONDS = 10
"""A role stays present for so long after its page has gone, as for a reload."""

_RENEW_SECONDS = 10
_LEASE_SECONDS = 25
"""So long after a server dies, the players who were connected to it show as away."""

_HOLDERS = Prepared(select(presence.c.browser).where(presence.c.game_id == bindparam("game_id")))
_COME = Prepared(insert(presence))
_LEAVE = Prepared(
    delete(presence).where(
        presence.c.game_id == bindparam("game"),
        presence.c.browser == bindparam("holder"),
        presence.c.server == bindparam("own"),
    )
)


@dataclass(eq=False, slots=True)
class Visit:
    """One live connection. It is changed through `Presence.update`."""

    game_id: str
    holders: frozenset[DeviceId] = frozenset()
    """The ids under which its player holds seats there, and its roles."""
    looking: bool = True
    """False while the page is hidden."""


def visitor_ids(table: Table, player: Player) -> frozenset[DeviceId]:
    """What a player's connection counts as. A screen does not stand in for its owner's phone."""
    if screen := table.screen_of(player):
        ids, is_host = frozenset({SCREEN}), screen.host
    else:
        ids = table.holders & player.ids
        is_host = any(table.seats[number].host for number in table.held_by(player))
    return ids | {HOST} if is_host and table.status == "waiting" else ids


class _Row(NamedTuple):
    game_id: str
    browser: DeviceId
    looking: bool


class Presence:
    """Connections are kept in memory, and `publish` writes the changes in batches."""

    def __init__(self, database: Database, signals: Signals) -> None:
        self._database = database
        self._signals = signals
        self._own = presence.c.server == signals.server
        self._lock = threading.Lock()
        self._visits: defaultdict[str, set[Visit]] = defaultdict(set)
        self._lingering: dict[Visit, float] = {}
        """Those of `_visits` whose page has gone, and until when they count."""
        self._touched: set[str] = set()
        """The games whose visits have changed since they were published."""
        self._published: dict[str, set[_Row]] = {}
        self._renewed_at = 0.0

    @contextmanager
    def visiting(self, visit: Visit) -> Iterator[None]:
        """Count a connection while it lasts. With two tabs, closing one changes nothing."""
        with self._lock:
            self._add(visit)
        try:
            yield
        finally:
            with self._lock:
                self._remove(visit)
                if roles := visit.holders & ROLES:
                    lingering = Visit(visit.game_id, roles, visit.looking)
                    self._add(lingering)
                    self._lingering[lingering] = time.time() + GRACE_SECONDS

    def update(self, visit: Visit, holders: frozenset[DeviceId], *, looking: bool) -> None:
        if (holders, looking) != (visit.holders, visit.looking):
            with self._lock:
                visit.holders, visit.looking = holders, looking
                self._touched.add(visit.game_id)

    def at(self, game_id: str) -> frozenset[DeviceId]:
        with self._database.read() as connection:
            return frozenset(_HOLDERS.run(connection, game_id=game_id).scalars())

    def is_looking_here(self, game_id: str, player: Player) -> bool:
        """Whether a page that is connected to this server shows the player the game now."""
        with self._lock:
            here = list(self._visits.get(game_id, ()))
        return any(visit.looking and player.is_among(visit.holders) for visit in here)

    def may_be_looking_elsewhere(self, game_id: str, player: Player, now: float) -> bool:
        """Whether another server has said so. It may since have died, or lost the page."""
        query = select(presence).where(
            presence.c.game_id == game_id,
            presence.c.browser.in_(player.ids),
            presence.c.looking,
            presence.c.expires_at > now,
            ~self._own,
        )
        with self._database.read() as connection:
            return connection.execute(query).first() is not None

    def publish(self, now: float) -> set[str]:
        """Store who has come and gone, and name the games that it concerns."""
        touched = self._take_touched(now)
        stored = _joined(self._published.pop(game_id, ()) for game_id in touched)
        rows = _joined(touched.values())
        self._published.update((game_id, each) for game_id, each in touched.items() if each)
        renewing = now - self._renewed_at >= _RENEW_SECONDS
        if rows == stored and not renewing:
            return set()
        # If this fails, it may or may not be stored, so the next call must renew.
        renewed_at, self._renewed_at = self._renewed_at, 0.0
        with self._database.write() as connection:
            if renewing:  # Another server deletes the rows of an expired lease.
                stored, rows = self._stored(connection), _joined(self._published.values())
            changed = self._store(connection, stored, rows, now)
            if renewing:
                changed |= self._renew(connection, now)
            self._signals.send(connection, *changed)
        self._renewed_at = now if renewing else renewed_at
        return changed

    def withdraw(self) -> None:
        """Tell the other servers that this one's players are gone. If it cannot, the lease will."""
        if self._published:
            with suppress(Unavailable), self._database.write() as connection:
                changed = self._store(connection, self._stored(connection), set(), 0)
                self._signals.send(connection, *changed)

    def _add(self, visit: Visit) -> None:
        self._visits[visit.game_id].add(visit)
        self._touched.add(visit.game_id)

    def _remove(self, visit: Visit) -> None:
        self._visits[visit.game_id].remove(visit)
        if not self._visits[visit.game_id]:
            del self._visits[visit.game_id]
        self._touched.add(visit.game_id)

    def _take_touched(self, now: float) -> dict[str, set[_Row]]:
        """The rows of each game whose visits have changed."""
        with self._lock:
            for visit in [visit for visit, until in self._lingering.items() if until <= now]:
                del self._lingering[visit]
                self._remove(visit)
            touched, self._touched = self._touched, set()
            return {game_id: _rows(self._visits.get(game_id, ())) for game_id in touched}

    def _stored(self, connection: Connection) -> set[_Row]:
        query = select(*(presence.c[name] for name in _Row._fields)).where(self._own)
        return set(map(_Row._make, connection.execute(query).all()))

    def _store(
        self, connection: Connection, stored: set[_Row], rows: set[_Row], now: float
    ) -> set[str]:
        own = self._signals.server
        gone = [{"game": row.game_id, "holder": row.browser, "own": own} for row in stored - rows]
        _LEAVE.run_each(connection, gone)
        lease = {"server": own, "expires_at": now + _LEASE_SECONDS}
        _COME.run_each(connection, [row._asdict() | lease for row in rows - stored])
        return {row.game_id for row in stored ^ rows}

    def _renew(self, connection: Connection, now: float) -> set[str]:
        connection.execute(update(presence).where(self._own), {"expires_at": now + _LEASE_SECONDS})
        expired = presence.c.expires_at < now
        game_ids = set(connection.scalars(select(presence.c.game_id).where(expired)))
        connection.execute(delete(presence).where(expired))
        return game_ids


def _rows(visits: Iterable[Visit]) -> set[_Row]:
    # A holder who looks through any connection is looking: those come last, and so count.
    in_order = sorted(visits, key=lambda visit: visit.looking)
    looking = {(v.game_id, holder): v.looking for v in in_order for holder in v.holders}
    return {_Row(*key, value) for key, value in looking.items()}


def _joined(groups: Iterable[Iterable[_Row]]) -> set[_Row]:
    return {row for group in groups for row in group}
