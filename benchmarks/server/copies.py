"""Filling a database quickly, with copies of twenty games that were played action by action."""

import time
from random import Random

import sqlalchemy as sql

from benchmarks.server import common
from ordspil.storage.database import Database
from ordspil.storage.schema import games, holders, log
from ordspil.storage.signals import signals_for
from ordspil.tables.store import Store
from ordspil.tables.table import Table, TimedContext
from ordspil.words import builtin

# The game, and the actions after which it is left. Most are played to the end.
ORIGINALS = [("ordkamp", 1000)] * 12 + [("backword", 1000)] * 3
ORIGINALS += [("ordkamp", 6)] * 4 + [("backword", 10)]

_COPIES = sql.Table(
    "copies",
    sql.MetaData(),
    *(sql.Column(name, sql.Text) for name in ("id", "original", "browser")),
    prefixes=["TEMPORARY"],
)


def play_originals(database: Database, cookie: str, chance: Random) -> list[Table]:
    store = Store(database, signals_for(database))
    return [_played(store, cookie, *original, chance) for original in ORIGINALS]


def copy_games(connection: sql.Connection, copies: list[tuple[str, str, str]], cookie: str) -> None:
    """A copy is its id, its original's id, and its owner's cookie. `cookie` owns the originals."""
    _COPIES.create(connection)
    rows = [{"id": i, "original": o, "browser": common.browser_of(c)} for i, o, c in copies]
    connection.execute(sql.insert(_COPIES), rows)
    copy = _COPIES.c
    seats = sql.func.replace(games.c.seats, common.browser_of(cookie), copy.browser)
    for table, key, changed in [
        (games, games.c.id, {"id": copy.id, "seats": seats}),
        (holders, holders.c.game_id, {"game_id": copy.id, "browser": copy.browser}),
        (log, log.c.game_id, {"game_id": copy.id}),
    ]:
        values = sql.select(*(changed.get(column.name, column) for column in table.c))
        connection.execute(
            sql.insert(table).from_select(table.c, values.where(key == copy.original))
        )


def settle(database: Database) -> None:
    """What would have happened by itself over time."""
    tidying = ["PRAGMA wal_checkpoint"] if database.file else ["VACUUM ANALYZE", "CHECKPOINT"]
    with database.read() as connection:
        for statement in tidying:
            connection.exec_driver_sql(statement)


def _played(store: Store, cookie: str, game: str, actions: int, chance: Random) -> Table:
    context = TimedContext(builtin(), chance, time.time())
    table = common.seated(common.new_table(game, 1, 1, context), [cookie])
    (table,) = store.save([table], context.now)
    while table.status == "playing" and table.version <= actions:
        (table,) = store.save([common.after_an_action(table, context, chance)], context.now)
    return table
