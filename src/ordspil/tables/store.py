"""Tables in the database: a row that tells how each stands, and a log of what happened."""

import threading
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import chain, compress
from weakref import WeakValueDictionary

import sqlalchemy
from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, delete, select, update

from ordspil.ids import Player
from ordspil.storage.database import Conflict, Database
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import games, log
from ordspil.storage.signals import Signals
from ordspil.tables import codes, refusals, rows, saving
from ordspil.tables.saving import Commit, Write
from ordspil.tables.table import Table

_CACHED_TABLES = 1000
_DUE_AT_ONCE = 100
_ONE_BY_ONE_SECONDS = 2

# Built once, since nearly every request runs them.
_VERSIONS = Prepared(select(games.c.id, games.c.version).where(games.c.id.in_(IDS)))
_GAME = select(games).where(games.c.id == bindparam("game_id"))
_ENTRIES = (
    select(log)
    .where(log.c.game_id == bindparam("game_id"))
    .where(log.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(log.c.version)
)
_DUE = Prepared(
    select(games.c.id)
    .where(games.c.due_at <= bindparam("now"))
    .order_by(games.c.due_at)
    .limit(_DUE_AT_ONCE)
)


class Store:
    """Every load asks the database for the version; the cache only spares folding the log again.

    A change between people is also signalled under each player's id, for their lists of games.
    """

    def __init__(self, database: Database, signals: Signals) -> None:
        self.in_commit: list[Callable[[Connection, Sequence[Commit]], None]] = []
        """Called in each transaction, with the tables that it stores."""
        self._database = database
        self._signals = signals
        self._cache = LRUCache[str, Table](_CACHED_TABLES)
        self._in_use = WeakValueDictionary[str, Table]()
        """Also those that the cache has no room for, while a page follows them."""
        self._cache_lock = threading.Lock()

    def versions(self, game_ids: Collection[str]) -> dict[str, int]:
        """Of those that exist."""
        if not game_ids:
            return {}
        with self._database.read() as connection:
            return dict(_VERSIONS.run(connection, game_ids).all())

    def load(self, game_id: str, version: int | None = None) -> Table | None:
        """`version` is the stored one, if the caller has just asked for it."""
        known = self._cached(game_id)
        if known and known.version == (version or self.versions([game_id]).get(game_id)):
            return known
        with self._database.read() as connection:
            row = connection.execute(_GAME, {"game_id": game_id}).first()
            if row is None:
                return self._forget(game_id)
            # In the lobby, the state that the log starts from can still change.
            if known and (known.status == "waiting" or known.version >= row.version):
                known = None
            first = known.version + 1 if known else 1
            span = {"game_id": game_id, "first": first, "last": row.version}
            entries = connection.execute(_ENTRIES, span).all()
        if not entries:  # Deleted between the two reads.
            return self._forget(game_id)
        return self._remember(rows.read_table(row, entries, known))

    def get(self, game_id: str) -> Table:
        """Like `load`, for an id from outside. Raises NoSuchGame."""
        table = self.load(game_id) if codes.is_game_id(game_id) else None
        if table is None:
            raise refusals.NoSuchGame
        return table

    def load_by_invite(self, code: str) -> Table | None:
        return self._load_where(games.c.invite == code)

    def load_by_creation_key(self, digest: str) -> Table | None:
        return self._load_where(games.c.creation_key == digest)

    def save_group(self, changes: Sequence[Sequence[Commit]]) -> list[list[Table] | Exception]:
        """Store the changes in one transaction, and give each one's tables or its own error.

        A change is stored whole or not at all. It gets a Conflict if one of its tables is stale.
        """
        if not any(changes):
            return [[] for _ in changes]
        may_be_one_games_fault = True
        try:
            writes = [[Write.of(c, self._cached(c.table.id)) for c in each] for each in changes]
            may_be_one_games_fault = False
            with self._database.write() as connection:
                may_be_one_games_fault = True
                are_current = self._write(connection, writes)
                may_be_one_games_fault = False  # A commit that fails may still be stored.
        except Exception as error:
            if may_be_one_games_fault and sum(map(bool, changes)) > 1:
                return self._save_one_by_one(changes)
            return [error if each else [] for each in changes]
        return [
            [self._remember(each.saved) for each in change] if is_current else Conflict()
            for change, is_current in zip(writes, are_current, strict=True)
        ]

    def save(self, tables: Sequence[Table], now: float, actor: Player | None = None) -> list[Table]:
        """One change by itself. Raises its error."""
        (saved,) = self.save_group([[Commit(table, now, actor) for table in tables]])
        if isinstance(saved, Exception):
            raise saved
        return saved

    def delete(self, table: Table) -> None:
        """Raises Conflict if the table is stale."""
        seats = tuple(replace(seat, holders=frozenset()) for seat in table.seats)
        self.save([replace(table, seats=seats, screens=())], time.time())

    def due(self, now: float) -> Sequence[str]:
        """The games with a time limit that has run out, or a computer that has yet to act."""
        with self._database.read() as connection:
            return _DUE.run(connection, now=now).scalars().all()

    def postpone(self, game_id: str, until: float) -> None:
        with self._database.write() as connection:
            connection.execute(update(games).where(games.c.id == game_id).values(due_at=until))

    def clear_unplayed(self, before: float) -> None:
        """Delete the games in which no person has acted, and that were last changed before then."""
        stale = (games.c.created_at < before) & (games.c.updated_at < before)
        with self._database.write() as connection:
            connection.execute(delete(games).where(~games.c.played & stale))

    def _load_where(self, condition: sqlalchemy.ColumnElement[bool]) -> Table | None:
        with self._database.read() as connection:
            game_id = connection.scalar(select(games.c.id).where(condition))
        return self.load(game_id) if game_id else None

    def _write(self, connection: Connection, changes: Sequence[Sequence[Write]]) -> list[bool]:
        are_current = saving.lock_current(connection, changes)
        writes = list(chain.from_iterable(compress(changes, are_current)))
        topics = saving.write(connection, writes)
        for write_more in self.in_commit:
            write_more(connection, [w.commit for w in writes if not w.saved.is_abandoned])
        self._signals.send(connection, *(each.saved.id for each in writes))
        self._signals.broadcast(connection, topics)
        return are_current

    def _save_one_by_one(
        self, changes: Sequence[Sequence[Commit]]
    ) -> list[list[Table] | Exception]:
        """So that only the game at fault fails. If that takes long, the rest are judged again."""
        deadline = time.monotonic() + _ONE_BY_ONE_SECONDS
        return [
            Conflict() if each and time.monotonic() > deadline else self.save_group([each])[0]
            for each in changes
        ]

    def _cached(self, game_id: str) -> Table | None:
        with self._cache_lock:
            return self._cache.get(game_id) or self._in_use.get(game_id)

    def _remember(self, table: Table) -> Table:
        if table.is_abandoned:
            self._forget(table.id)
        else:
            with self._cache_lock:
                self._cache[table.id] = self._in_use[table.id] = table
        return table

    def _forget(self, game_id: str) -> Table | None:
        with self._cache_lock:
            self._cache.pop(game_id, None)
            self._in_use.pop(game_id, None)
        return None
