"""Whether an action and the list of games slow down as the database grows.

python -m benchmarks.server.size [--postgres] [--sizes 10000 100000]

The games are copies of twenty that were played action by action, ten to a browser. A server runs
on each size, and they are asked in turn, so that noise falls on all alike. No game is used twice,
so none is in a server's cache.
"""

import json
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random
from statistics import median
from typing import Any, NamedTuple

import sqlalchemy as sql

from benchmarks.server import common
from ordspil import ids
from ordspil.storage.database import Database
from ordspil.storage.schema import games, holders, log
from ordspil.storage.signals import signals_for
from ordspil.tables import codes
from ordspil.tables.store import Store
from ordspil.tables.table import Table, TimedContext
from ordspil.tables.views import table_view
from ordspil.web.api.encoding import ViewEncoder
from ordspil.words import builtin
from tests.support.api import Player
from tests.support.bots import next_action

# The game, and the actions after which it is left. Most are played to the end.
ORIGINALS = [("ordkamp", 1000)] * 12 + [("backword", 1000)] * 3
ORIGINALS += [("ordkamp", 6)] * 4 + [("backword", 10)]
GAMES_TO_A_BROWSER = 10
REQUESTS = 500

_COPIES = sql.Table(
    "copies",
    sql.MetaData(),
    *(sql.Column(name, sql.Text) for name in ("id", "original", "browser")),
    prefixes=["TEMPORARY"],
)


class Turn(NamedTuple):
    """An action that can be taken in a stored game."""

    game_id: str
    cookie: str
    body: dict[str, Any]


def fill(url: str, size: int) -> list[Turn]:
    chance = Random(0)
    cookie = common.new_cookie()
    with closing(Database.open(url)) as database:
        store = Store(database, signals_for(database))
        originals = [_played(store, cookie, *original, chance) for original in ORIGINALS]
        bodies = {t.id: _next_request(t, chance) for t in originals if t.status == "playing"}
        cookies = [common.new_cookie() for _ in range(size // GAMES_TO_A_BROWSER)]
        owners = cookies * GAMES_TO_A_BROWSER
        copies = [(codes.new_game_id(), chance.choice(originals).id, owner) for owner in owners]
        with database.write() as connection:
            if database.is_sqlite:
                connection.exec_driver_sql("PRAGMA cache_size = -500000")
            _copy(connection, copies, common.browser_of(cookie))
            rows = connection.scalar(sql.select(sql.func.count()).select_from(log))
        with database.read() as connection:  # What would have happened by itself over time.
            tidying = ["PRAGMA wal_checkpoint"] if database.is_sqlite else ["ANALYZE", "CHECKPOINT"]
            for statement in tidying:
                connection.exec_driver_sql(statement)
    print(f"{size:,} games are stored, in {rows:,} entries", flush=True)
    turns = [Turn(id_, owner, bodies[of]) for id_, of, owner in copies if of in bodies]
    return chance.sample(turns, REQUESTS)


def _played(store: Store, cookie: str, game: str, actions: int, chance: Random) -> Table:
    context = TimedContext(builtin(), chance, time.time())
    table = common.seated(common.new_table(game, 1, 1, context), [cookie])
    (table,) = store.save([table], context.now)
    while table.status == "playing" and table.version <= actions:
        (table,) = store.save([common.after_an_action(table, context, chance)], context.now)
    return table


def _next_request(table: Table, chance: Random) -> dict[str, Any]:
    (browser,) = table.holders
    view = json.loads(
        ViewEncoder().encode(table_view(table, ids.Player.alone(browser), None, (), 0, str))
    )
    return {"key": "next", "step": view["step"], "action": next_action(view, chance)}


def _copy(connection: sql.Connection, copies: list[tuple[str, str, str]], browser: str) -> None:
    _COPIES.create(connection)
    rows = [{"id": i, "original": o, "browser": common.browser_of(c)} for i, o, c in copies]
    connection.execute(sql.insert(_COPIES), rows)
    copy = _COPIES.c
    seats = sql.func.replace(games.c.seats, browser, copy.browser)
    for table, key, changed in [
        (games, games.c.id, {"id": copy.id, "seats": seats}),
        (holders, holders.c.game_id, {"game_id": copy.id, "browser": copy.browser}),
        (log, log.c.game_id, {"game_id": copy.id}),
    ]:
        values = sql.select(*(changed.get(column.name, column) for column in table.c))
        connection.execute(
            sql.insert(table).from_select(table.c, values.where(key == copy.original))
        )


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    chosen = flags.parse_args()
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as running:
        sites = {}
        for size in chosen.sizes:
            server = running.enter_context(common.new_server(postgres=chosen.postgres))
            turns = fill(server.database, size)
            sites[size] = running.enter_context(Player(server.start())), turns
        for _ in range(REQUESTS):
            for size, (player, turns) in sites.items():
                game_id, cookie, body = turns.pop()
                player.headers["Cookie"] = cookie
                listed = player.get("/api/games").raise_for_status()
                assert listed.json()["total"] == GAMES_TO_A_BROWSER
                acted = player.post(f"/api/games/{game_id}/actions", json=body).raise_for_status()
                times["list"][size].append(listed.elapsed.total_seconds())
                times["action"][size].append(acted.elapsed.total_seconds())
    for name, by_size in times.items():
        for size, seconds in by_size.items():
            ratio = median(seconds) / median(by_size[chosen.sizes[0]])
            print(f"{name:7}{size:>8,}  {common.spread(seconds)}; {ratio:.2f} times the first")


if __name__ == "__main__":
    main()
