"""1,000 connected players of both games, acting at a set rate with three previews to an action.

python -m benchmarks.server.load [--postgres] [--seconds 30] [--rates 100 150 200]

The load is open: requests are due at random times whatever the server does, and each is timed
from when it was due. Games start at random depths, and one that ends is followed by a rematch.
Every page also asks for its view every 25 seconds, as real ones do.
"""

import asyncio
import gc
import json
import re
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Coroutine
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from random import Random
from typing import Any

import uvloop

from benchmarks.server import common
from benchmarks.server.wire import Client
from ordspil.storage.database import Database
from ordspil.storage.signals import signals_for
from ordspil.tables import codes
from ordspil.tables.store import Store
from ordspil.tables.table import TimedContext
from ordspil.web.server import allow_many_connections
from ordspil.words import builtin
from tests.support.bots import next_action
from tests.support.server import Server

# The game, its people and computers, and how many tables.
TABLES = (
    ("ordkamp", 1, 1, 200),
    ("ordkamp", 2, 0, 150),
    ("backword", 2, 1, 100),
    ("backword", 3, 0, 100),
)
GAMES_TO_START_FROM = 5
PREVIEWS_TO_AN_ACTION = 3
PING_EVERY_SECONDS = 25

_VERSION = re.compile(rb'"version":(\d+)')


class Party:
    """The people at one table, each with a page open."""

    def __init__(self, run: "Run", game_id: str, cookies: list[str]) -> None:
        self.run = run
        self.id = game_id
        self.clients = [Client(run.server.port, cookie) for cookie in cookies]
        self.followers: list[asyncio.Task[None]] = []
        self.pushed: dict[int, tuple[int, bytes]] = {}
        self.news = asyncio.Event()
        self.view: dict[str, Any] = {}
        self.action: dict[str, Any] = {}

    async def open_pages(self) -> None:
        for follower in self.followers:
            follower.cancel()
        self.pushed.clear()
        self.followers = [self.run.spawn(self._follow(seat)) for seat in range(len(self.clients))]
        for client in self.clients:
            await client.request("GET", f"/api/games/{self.id}")
        await self._all_have_seen(1)
        await self._plan()

    async def act(self, due: float) -> None:
        seat = self.view["seat"]
        body = {"key": str(next(self.run.keys)), "step": self.view["step"], "action": self.action}
        reply = await self._post(seat, "actions", body)
        self.run.times["action"].append(time.perf_counter() - due)
        await self._all_have_seen(_version(reply))
        self.run.times["seen by all"].append(time.perf_counter() - due)
        await self._plan()

    async def preview(self, due: float) -> None:
        """Part of the move that is to come, as it stands while it is being laid."""
        name = "tiles" if self.action["type"] == "play" else "word"
        draft = self.action[name][: self.run.chance.randint(2, 7)]
        await self._post(self.view["seat"], "preview", {name: draft})
        self.run.times["preview"].append(time.perf_counter() - due)

    async def _plan(self) -> None:
        view = json.loads(self.pushed[0][1])
        if view["status"] == "over":
            self.id = json.loads(await self._post(0, "rematch", {}))["id"]
            return await self.open_pages()
        seat = self.run.chance.choice(view["waiting_for"])
        self.view = json.loads(self.pushed[seat][1]) if seat else view
        self.action = next_action(self.view, self.run.chance)
        return self.run.ready.append(self)

    async def _post(self, seat: int, route: str, body: dict[str, Any]) -> bytes:
        path = f"/api/games/{self.id}/{route}"
        status, reply = await self.clients[seat].request("POST", path, json.dumps(body).encode())
        if status != 200:
            raise ConnectionError(f"{route}: {status} {reply[:60]!r}")
        return reply

    async def _follow(self, seat: int) -> None:
        async for message in self.clients[seat].follow(f"/api/games/{self.id}/live"):
            self.pushed[seat] = (_version(message), message)
            self.news.set()

    async def _all_have_seen(self, version: int) -> None:
        while sum(seen >= version for seen, _ in self.pushed.values()) < len(self.clients):
            self.news.clear()
            await self.news.wait()


class Run:
    def __init__(self, server: Server, seated: list[tuple[str, list[str]]]) -> None:
        self.server = server
        self.chance = Random(1)
        self.keys = count()
        self.parties = [Party(self, game_id, cookies) for game_id, cookies in seated]
        self.clients = [client for party in self.parties for client in party.clients]
        self.ready: deque[Party] = deque()
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.errors: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    async def play(self, rates: list[int], seconds: float) -> None:
        for first in range(0, len(self.parties), 25):
            await asyncio.gather(*(p.open_pages() for p in self.parties[first : first + 25]))
        gc.freeze()
        print(f"{len(self.clients)} players are connected, at {len(self.parties)} tables")
        for rate in rates:
            await self._measure(rate, seconds)
        for client in self.clients:
            client.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._note_failure)
        return task

    async def _measure(self, rate: int, seconds: float) -> None:
        self.times.clear()
        self.errors.clear()
        every = partial(self._at_random_times, seconds)
        cpu, own_cpu, start = self._cpu_seconds(), time.process_time(), time.perf_counter()
        await asyncio.gather(
            every(rate, self._act),
            every(rate * PREVIEWS_TO_AN_ACTION, self._preview),
            every(len(self.clients) / PING_EVERY_SECONDS, self._ping),
        )
        deadline = time.perf_counter() + 20
        while len(self.ready) < len(self.parties) and time.perf_counter() < deadline:
            await asyncio.sleep(0.01)
        took = time.perf_counter() - start
        self.errors["a table is stuck"] = len(self.parties) - len(self.ready)
        print(
            f"{rate} actions a second asked for, {len(self.times['action']) / took:.0f} made:"
            f" errors {dict(+self.errors) or 0}, memory {common.megabytes(self.server):.0f} MB,"
            f" cores {(self._cpu_seconds() - cpu) / took:.2f}"
            f" (and {(time.process_time() - own_cpu) / took:.2f} for this program)"
        )
        for name, times in sorted(self.times.items()):
            print(f"  {name:12}{common.spread(times)}", flush=True)

    async def _at_random_times(
        self, seconds: float, rate: float, job: Callable[[float], None]
    ) -> None:
        start = time.perf_counter()
        for offset in sorted(self.chance.uniform(0, seconds) for _ in range(round(rate * seconds))):
            while (early := start + offset - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            job(start + offset)

    def _act(self, due: float) -> None:
        if self.ready:
            self.spawn(self.ready.popleft().act(due))
        else:
            self.errors["every table is waiting for the server"] += 1

    def _preview(self, due: float) -> None:
        # From the tables that are far from their next action, which could end the game.
        while len(self.ready) > 50:
            party = self.ready[self.chance.randrange(len(self.ready) // 2, len(self.ready))]
            if party.action["type"] in ("play", "lay"):
                self.spawn(party.preview(due))
                return
        self.errors["no table is free for a preview"] += 1

    def _ping(self, _: float) -> None:
        self.chance.choice(self.clients).ping()

    def _cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in common.processes(self.server))

    def _note_failure(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            self.errors[repr(task.exception())] += 1


def seat_players(url: str) -> list[tuple[str, list[str]]]:
    """Store games at random depths, and give each one's id and its people's cookies."""
    chance = Random(0)
    context = TimedContext(builtin(), chance, time.time())
    tables, seated = [], []
    for game, people, computers, number in TABLES:
        stages = []
        for _ in range(GAMES_TO_START_FROM):
            table = common.new_table(game, people, computers, context)
            while table.status == "playing":
                stages.append(table)
                table = common.after_an_action(table, context, chance)
        for stage in chance.choices(stages, k=number):
            cookies = [common.new_cookie() for _ in range(people)]
            tables.append(replace(common.seated(stage, cookies), id=codes.new_game_id()))
            seated.append((tables[-1].id, cookies))
    with closing(Database.open(url)) as database:
        Store(database, signals_for(database)).save(tables, context.now)
    chance.shuffle(seated)
    return seated


def _version(view: bytes) -> int:
    found = _VERSION.match(view, view.rindex(b'"version":'))
    assert found
    return int(found[1])


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--rates", type=int, nargs="+", default=[100], help="actions a second")
    flags.add_argument("--seconds", type=float, default=30, help="at each rate")
    flags.add_argument("--workers", default="1")
    chosen = flags.parse_args()
    allow_many_connections()
    with common.new_server("--workers", chosen.workers, postgres=chosen.postgres) as server:
        seated = seat_players(server.database)
        uvloop.run(Run(server.start(), seated).play(chosen.rates, chosen.seconds))


if __name__ == "__main__":
    main()
