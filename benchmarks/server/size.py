"""Whether an action and the list of games slow down as the database grows.

python -m benchmarks.server.size [--postgres] [--sizes 10000 100000]

The games are copies of twenty that were played action by action, ten to a browser. A server runs
on each size, and they are asked in turn, so that noise falls on all alike. No game is used twice,
so none is in a server's cache.
"""

import json
from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random
from statistics import median
from typing import Any, NamedTuple

import sqlalchemy as sql

from benchmarks.server import common
from benchmarks.server.copies import copy_games, play_originals, settle
from ordspil import ids
from ordspil.storage.database import Database
from ordspil.storage.schema import log
from ordspil.tables import codes
from ordspil.tables.table import Table
from ordspil.tables.views import table_view
from ordspil.web.api.encoding import ViewEncoder
from tests.support.api import Player
from tests.support.bots import next_action

GAMES_TO_A_BROWSER = 10
REQUESTS = 500


class Turn(NamedTuple):
    """An action that can be taken in a stored game."""

    game_id: str
    cookie: str
    body: dict[str, Any]


def fill(url: str, size: int) -> list[Turn]:
    chance = Random(0)
    cookie = common.new_cookie()
    with closing(Database.open(url)) as database:
        originals = play_originals(database, cookie, chance)
        bodies = {t.id: _next_request(t, chance) for t in originals if t.status == "playing"}
        cookies = [common.new_cookie() for _ in range(size // GAMES_TO_A_BROWSER)]
        owners = cookies * GAMES_TO_A_BROWSER
        copies = [(codes.new_game_id(), chance.choice(originals).id, owner) for owner in owners]
        with database.write() as connection:
            if database.file:
                connection.exec_driver_sql("PRAGMA cache_size = -500000")
            copy_games(connection, copies, cookie)
            rows = connection.scalar(sql.select(sql.func.count()).select_from(log))
        settle(database)
    print(f"{size:,} games are stored, in {rows:,} entries", flush=True)
    turns = [Turn(id_, owner, bodies[of]) for id_, of, owner in copies if of in bodies]
    return chance.sample(turns, REQUESTS)


def _next_request(table: Table, chance: Random) -> dict[str, Any]:
    (browser,) = table.holders
    view = json.loads(
        ViewEncoder().encode(table_view(table, ids.Player.alone(browser), None, (), 0, str))
    )
    return {"key": "next", "step": view["step"], "action": next_action(view, chance)}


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
