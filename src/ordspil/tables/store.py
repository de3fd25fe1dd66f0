"""Tables in the database: a row that tells how each stands, and a log of what happened."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy
from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from ordspil.ids import DeviceId, Player
from ordspil.storage.database import Conflict, Database
from ordspil.storage.schema import challenges, games, holders, log, screens
from ordspil.storage.signals import Signals, caused_by
from ordspil.tables import codes, refusals, rows
from ordspil.tables.table import Table

_CACHED_TABLES = 1000
_DUE_AT_ONCE = 100

# Built once, since nearly every request runs them.
_GAME = select(games).where(games.c.id == bindparam("game_id"))
_ENTRIES = (
    select(log)
    .where(log.c.game_id == bindparam("game_id"))
    .where(log.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(log.c.version)
)
_UPDATE_GAME = update(games).where(games.c.id == bindparam("game_id"))
_VERSION = text("SELECT version FROM games WHERE id = :game_id")
_APPEND = insert(log)
_DUE = (
    select(games.c.id)
    .where(games.c.due_at <= bindparam("now"))
    .order_by(games.c.due_at)
    .limit(_DUE_AT_ONCE)
)


class Commit(NamedTuple):
    """A table that is being stored, for those who write rows in the same transaction."""

    table: Table
    """It still has its `unsaved_events`."""
    now: float
    actor: Player | None
    """The player whose request it is, if it is a player's."""


class Store:
    """Every load asks the database for the version; the cache only spares folding the log again.

    A change between people is also signalled under each player's id, for their lists of games.
    """

    def __init__(self, database: Database, signals: Signals) -> None:
        self.in_commit: list[Callable[[Connection, Commit], None]] = []
        """Called in the transaction that stores each table."""
        self._database = database
        self._signals = signals
        self._cache = LRUCache[str, Table](_CACHED_TABLES)
        self._cache_lock = threading.Lock()

    def load(self, game_id: str) -> Table | None:
        known = self._cached(game_id)
        if known and (known.version,) in self._database.peek(_VERSION, game_id=game_id):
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

    def save(self, tables: Sequence[Table], now: float, actor: Player | None = None) -> list[Table]:
        """Store the next version of every table, or of none. Raises Conflict if one is stale."""
        saved = [_next_version(table) for table in tables]
        writes = [
            (table, rows.game_row(following, now), rows.log_row(table, following.version, now))
            for table, following in zip(tables, saved, strict=True)
        ]
        with self._database.write() as connection:
            for table, game_row, log_row in writes:
                self._write(connection, table, game_row, log_row)
                for write_more in self.in_commit:
                    write_more(connection, Commit(table, now, actor))
        return [self._remember(table) for table in saved]

    def delete(self, table: Table) -> None:
        """Raises Conflict if the table is stale."""
        current = (games.c.id == table.id) & (games.c.version == table.version)
        with self._database.write() as connection:
            audience = {*_indexed(connection, holders, table.id), *table.invited}
            if not connection.execute(delete(games).where(current)).rowcount:
                raise Conflict
            self._signals.broadcast(connection, audience)
            self._signals.send(connection, table.id)
        self._forget(table.id)

    def due(self, now: float) -> Sequence[str]:
        """The games with a time limit that has run out, or a computer that has yet to act."""
        with self._database.read() as connection:
            return connection.scalars(_DUE, {"now": now}).all()

    def postpone(self, game_id: str, until: float) -> None:
        with self._database.write() as connection:
            connection.execute(_UPDATE_GAME, {"game_id": game_id, "due_at": until})

    def clear_unplayed(self, before: float) -> None:
        """Delete the games in which no person has acted, and that were last changed before then."""
        stale = (games.c.created_at < before) & (games.c.updated_at < before)
        with self._database.write() as connection:
            connection.execute(delete(games).where(~games.c.played & stale))

    def _load_where(self, condition: sqlalchemy.ColumnElement[bool]) -> Table | None:
        with self._database.read() as connection:
            game_id = connection.scalar(select(games.c.id).where(condition))
        return self.load(game_id) if game_id else None

    def _write(
        self, connection: Connection, table: Table, game_row: dict[str, Any], entry: dict[str, Any]
    ) -> None:
        if table.version == 0:
            connection.execute(insert(games), {"id": table.id, **game_row})
            connection.execute(_APPEND, entry)
        else:
            connection.execute(_APPEND, entry)
            connection.execute(_UPDATE_GAME, {"game_id": table.id, **game_row})
        before = self._cached(table.id)
        audience = table.holders | table.invited
        if not (before and before.version == table.version and _same_players(before, table)):
            audience |= _reindex(connection, holders, table.id, table.holders)
            audience |= _reindex(connection, challenges, table.id, table.invited)
            _reindex(connection, screens, table.id, table.screen_devices)
        if table.status == "over":
            ended = update(holders).where(holders.c.game_id == table.id)
            connection.execute(ended.values(ended_at=game_row["updated_at"]))
        self._signals.send(connection, table.id)
        if table.is_between_people or len(audience) > len(table.holders):
            self._signals.broadcast(connection, caused_by(table.id, audience))

    def _cached(self, game_id: str) -> Table | None:
        with self._cache_lock:
            return self._cache.get(game_id)

    def _remember(self, table: Table) -> Table:
        with self._cache_lock:
            self._cache[table.id] = table
        return table

    def _forget(self, game_id: str) -> Table | None:
        with self._cache_lock:
            self._cache.pop(game_id, None)
        return None


def _same_players(before: Table, after: Table) -> bool:
    same_seated = before.holders == after.holders and before.invited == after.invited
    return same_seated and before.screens == after.screens


def _indexed(connection: Connection, index: sqlalchemy.Table, game_id: str) -> set[DeviceId]:
    return set(connection.scalars(select(index.c.browser).where(index.c.game_id == game_id)))


def _reindex(
    connection: Connection, index: sqlalchemy.Table, game_id: str, ids: frozenset[DeviceId]
) -> set[DeviceId]:
    """Gives the ids taken out. Other rows are left alone, since messages are deleted with them."""
    before = _indexed(connection, index, game_id)
    if gone := before - ids:
        connection.execute(
            delete(index).where(index.c.game_id == game_id, index.c.browser.in_(gone))
        )
    if new := ids - before:
        connection.execute(insert(index), [{"browser": each, "game_id": game_id} for each in new])
    return gone


def _next_version(table: Table) -> Table:
    receipts = table.receipts
    if new := table.unsaved_receipt:
        receipts = {**receipts, (new.seat, new.key_digest): new.action_digest}
    return replace(
        table, version=table.version + 1, receipts=receipts, unsaved_events=(), unsaved_receipt=None
    )
