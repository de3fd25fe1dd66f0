"""The statements that store a group of tables. Their number does not grow with the group."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from ordspil.ids import DeviceId, Player
from ordspil.storage.prepared import IDS, Prepared
from ordspil.storage.schema import challenges, games, holders, log, screens
from ordspil.storage.signals import caused_by
from ordspil.tables import rows
from ordspil.tables.table import Table

# A game that another server is writing is left out, and holds up no other.
_LOCK = Prepared(
    select(games.c.id, games.c.version)
    .where(games.c.id.in_(IDS))
    .with_for_update(key_share=True, skip_locked=True)
)
_INSERT_GAME = Prepared(insert(games))
_UPDATE_GAME = Prepared(update(games).where(games.c.id == bindparam("game_id")))
_APPEND = Prepared(insert(log))
_END = Prepared(update(holders).where(holders.c.game_id == bindparam("game")))
_INDEXED = {
    index: Prepared(select(index.c.browser).where(index.c.game_id == bindparam("game")))
    for index in (holders, challenges, screens)
}


class Commit(NamedTuple):
    """A table that is being stored. One that is abandoned is deleted."""

    table: Table
    """It still has its `unsaved_events`."""
    now: float
    actor: Player | None
    """The player whose request it is, if it is a player's."""


class Write(NamedTuple):
    """A commit with its rows, which are made before the transaction begins."""

    commit: Commit
    saved: Table
    game_row: dict[str, Any]
    log_row: dict[str, Any]
    has_same_players: bool

    @classmethod
    def of(cls, commit: Commit, before: Table | None) -> "Write":
        """`before` is a stored version of the table, if one is at hand."""
        table, now, _ = commit
        saved = _next_version(table)
        same = before is not None and before.version == table.version and _same(before, table)
        game_row = rows.game_row(saved, now)
        indexed = rows.indexed_columns(saved)
        if same and before and rows.indexed_columns(before) == indexed:
            # SQLite writes an index anew if its column is set, even to the value that it has.
            for name in indexed:
                del game_row[name]
        return cls(commit, saved, game_row, rows.log_row(table, saved.version, now), same)


def lock_current(connection: Connection, changes: Sequence[Sequence[Write]]) -> list[bool]:
    """Whether each change was made from the stored versions. Those are locked until the commit."""
    wanted = [
        {each.saved.id: each.commit.table.version for each in change if each.commit.table.version}
        for change in changes
    ]
    ids = [game_id for versions in wanted for game_id in versions]
    stored = dict(_LOCK.run(connection, ids).all()) if ids else {}
    # Taken out, so that only one change in the group gets each game.
    return [
        all(stored.pop(game_id, None) == version for game_id, version in versions.items())
        for versions in wanted
    ]


def write(connection: Connection, writes: Collection[Write]) -> set[str]:
    """Gives the topics of the players whose lists of games with others have changed."""
    topics: set[str] = set()
    kept = [each for each in writes if not each.saved.is_abandoned]
    new = [{"id": w.saved.id, **w.game_row} for w in kept if w.saved.version == 1]
    old = [{"game_id": w.saved.id, **w.game_row} for w in kept if w.saved.version > 1]
    _INSERT_GAME.run_each(connection, new)
    _UPDATE_GAME.run_each(connection, old)
    _APPEND.run_each(connection, [each.log_row for each in kept])
    for each in writes:
        audience = (_delete if each.saved.is_abandoned else _index)(connection, each)
        topics.update(caused_by(each.saved.id, audience))
    return topics


def _index(connection: Connection, write: Write) -> frozenset[DeviceId]:
    table = write.saved
    audience = table.holders | table.invited
    if not write.has_same_players:
        audience |= _reindex(connection, holders, table.id, table.holders)
        audience |= _reindex(connection, challenges, table.id, table.invited)
        _reindex(connection, screens, table.id, table.screen_devices)
    if table.status == "over":
        _END.run(connection, game=table.id, ended_at=write.game_row["updated_at"])
    is_shared = table.is_between_people or len(audience) > len(table.holders)
    return audience if is_shared else frozenset()


def _delete(connection: Connection, write: Write) -> frozenset[DeviceId]:
    table = write.saved
    audience = table.invited | _indexed(connection, holders, table.id)
    connection.execute(delete(games).where(games.c.id == table.id))
    return audience


def _same(before: Table, after: Table) -> bool:
    same_seated = before.holders == after.holders and before.invited == after.invited
    return same_seated and before.screens == after.screens


def _indexed(connection: Connection, index: sqlalchemy.Table, game_id: str) -> set[DeviceId]:
    return set(_INDEXED[index].run(connection, game=game_id).scalars())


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
