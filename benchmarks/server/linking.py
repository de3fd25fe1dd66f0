"""Linking a device to a player with many games, and that player's first page of them.

python -m benchmarks.server.linking [--postgres] [--games 3000]

Each round links such a player to one with a single game, and lists the games on that one's device.
"""

from collections import defaultdict
from contextlib import closing
from random import Random

from benchmarks.server import common
from benchmarks.server.copies import copy_games, play_originals, settle
from ordspil.storage.database import Database
from ordspil.tables import codes
from tests.support.api import HERE, Player, computer

ROUNDS = 5
LISTINGS = 20
# The first two are what Mine spil asks for, side by side, to draw its first page.
PAGES = ("over=false&limit=500", "over=true&limit=5", "limit=50")
OTHER_PATHS = ("/api/games", "/api/me", "/api/me/inbox", "/api/opponents", "/api/climbs/ordkamp")


def fill(url: str, cookies: list[str], each: int) -> None:
    chance = Random(0)
    with closing(Database.open(url)) as database:
        originals = play_originals(database, owner := common.new_cookie(), chance)
        finished = [table.id for table in originals if table.status == "over"]
        copies = [
            # As for a real player, all but a few are over.
            (codes.new_game_id(), originals[n].id if n < 20 else chance.choice(finished), cookie)
            for cookie in cookies
            for n in range(each)
        ]
        with database.write() as connection:
            copy_games(connection, copies, owner)
        settle(database)


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--games", type=int, default=3000)
    chosen = flags.parse_args()
    times: dict[str, list[float]] = defaultdict(list)
    with common.new_server(postgres=chosen.postgres) as server:
        cookies = [common.new_cookie() for _ in range(ROUNDS)]
        fill(server.database, cookies, chosen.games)
        server.start()
        for cookie in cookies:
            with Player(server, headers={"Cookie": cookie}) as old, Player(server) as new:
                new.create("ordkamp", HERE, computer())
                # The browser with the many games is the one that is joined to another.
                linked = new.link(old).raise_for_status()
                times["Linking"].append(linked.elapsed.total_seconds())
                assert new.get("/api/games?limit=1").json()["total"] == chosen.games + 1
                for path in [f"/api/games?{query}" for query in PAGES] * LISTINGS:
                    times[path].append(new.get(path).raise_for_status().elapsed.total_seconds())
                for path in OTHER_PATHS:
                    times[path].append(new.get(path).raise_for_status().elapsed.total_seconds())
                deleted = new.delete("/api/me").raise_for_status()
                times["Deleting it all"].append(deleted.elapsed.total_seconds())
    for name, seconds in times.items():
        print(f"{name:36}{common.spread(seconds)}")


if __name__ == "__main__":
    main()
