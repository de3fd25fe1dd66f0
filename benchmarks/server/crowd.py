"""Connected players of both games, who act at a set rate with three previews to an action.

The load is open: requests are due at random times whatever the server does, and each is timed
from when it was due. Games start at random depths, and one that ends is followed by a rematch.
Every page also asks for its view every 25 seconds, as real ones do.
"""

import asyncio
import gc
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

import psutil

from benchmarks.server import common
from benchmarks.server.party import Party, Refused, Release
from ordspil.web.server import allow_many_connections
from tests.support.server import Server

# The game, its people and computers, and how many such tables there are for 1,000 players.
TABLES = (
    ("ordkamp", 1, 1, 200),
    ("ordkamp", 2, 0, 150),
    ("backword", 2, 1, 100),
    ("backword", 3, 0, 100),
)
PREVIEWS_TO_AN_ACTION = 3
PING_EVERY_SECONDS = 25
PROMPT_SECONDS = 0.1
"""What an action's 95th percentile must stay under."""
GIVE_UP_SECONDS = 15
"""On a request, as a page does."""

_SEATED_AT_ONCE = 8
_FAILURES = (Refused, OSError, EOFError)


@dataclass
class Trial:
    """What happened at one rate."""

    rate: float
    times: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """From when it was due, of each `action`, `preview` and `refusal`."""
    lateness: list[float] = field(default_factory=list)
    """How long after it was due this program sent each request."""
    errors: Counter[str] = field(default_factory=Counter)
    slow_actions: int = 0
    seconds: float = 0
    server_cpu: float = 0
    own_cpu: float = 0
    other_cpu: float = 0
    """PostgreSQL's, and that of whatever else the machine runs."""

    @property
    def action_p95(self) -> float:
        return common.p95(self.times["action"]) if len(self.times["action"]) > 1 else float("inf")

    @property
    def holds(self) -> bool:
        return not self.errors and self.action_p95 < 1000 * PROMPT_SECONDS

    @property
    def is_held_back(self) -> bool:
        """Whether this program, and not the server, may be what limits the rate."""
        return common.p95(self.lateness) > 20 or self.own_cpu > 0.8 * self.seconds

    @property
    def cpu_per_action(self) -> float:
        """The server's, in milliseconds, with an action's share of all else that pages ask."""
        return 1000 * self.server_cpu / max(1, len(self.times["action"]))

    def __str__(self) -> str:
        previews = self.times["preview"]
        return (
            f"{self.rate:4.0f}/s {'holds' if self.holds else 'fails'}:"
            f" p95 {self.action_p95:.0f} ms"
            f" (previews {common.p95(previews) if len(previews) > 1 else float('inf'):.0f}),"
            f" {self.cpu_per_action:.2f} ms of CPU to an action;"
            f" cores: server {self.server_cpu / self.seconds:.2f},"
            f" this program {self.own_cpu / self.seconds:.2f},"
            f" all else {self.other_cpu / self.seconds:.2f}"
            + (f"; errors {dict(self.errors)}" if self.errors else "")
            + (
                f"; THIS PROGRAM WAS {common.p95(self.lateness):.0f} MS LATE"
                if self.is_held_back
                else ""
            )
        )


class Crowd:
    def __init__(self, server: Server, release: Release, players: int) -> None:
        self._server = server
        self._chance = Random(1)
        self.parties = [
            Party(release, game, people, computers, self._chance)
            for game, people, computers, tables in TABLES
            for _ in range(tables * players // 1000)
        ]
        self._chance.shuffle(self.parties)
        self.pages = [page for party in self.parties for page in party.pages]
        self._ready: list[Party] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._trial = Trial(0)

    async def sit_down(self, most_actions: int) -> None:
        """Every table is made, and played for up to so many actions."""
        waiting = list(self.parties)

        async def seat_some() -> None:
            while waiting:
                party = waiting.pop()
                await _patiently(party.sit_down)
                for _ in range(self._chance.randint(0, most_actions)):
                    await _patiently(party.prepare)
                    await _patiently(party.act)
                await _patiently(party.prepare)
                self._ready.append(party)

        await asyncio.gather(*(seat_some() for _ in range(_SEATED_AT_ONCE)))

    async def play(self, rate: float, seconds: float, *, cut_short: bool = False) -> Trial:
        """With `cut_short`, it stops as soon as the rate is sure to fail."""
        self._trial = trial = Trial(rate)
        rates = {
            self._act: rate,
            self._preview: rate * PREVIEWS_TO_AN_ACTION,
            self._ping: len(self.pages) / PING_EVERY_SECONDS,
        }
        jobs = [
            (self._chance.uniform(0, seconds), job)
            for job, each_second in rates.items()
            for _ in range(round(each_second * seconds))
        ]
        jobs.sort(key=lambda job: job[0])
        gc.collect()
        gc.freeze()
        before, start = self._cpu_seconds(), time.perf_counter()
        for offset, job in jobs:
            due = start + offset
            # Timers count whole milliseconds. When behind, it still lets replies in.
            while (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            if len(trial.lateness) % 16 == 0:
                await asyncio.sleep(0)
            trial.lateness.append(time.perf_counter() - due)
            job(due)
            if cut_short and (trial.errors or trial.slow_actions > 0.05 * rate * seconds):
                break
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=2 * GIVE_UP_SECONDS)
        trial.seconds = time.perf_counter() - start
        server, own, in_all = (b - a for a, b in zip(before, self._cpu_seconds(), strict=True))
        trial.server_cpu, trial.own_cpu, trial.other_cpu = server, own, in_all - server - own
        if stuck := len(self.parties) - len(self._ready):
            trial.errors["a table is stuck"] = stuck
        return trial

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for page in self.pages:
            page.close()

    def _act(self, due: float) -> None:
        if not self._ready:
            self._trial.errors["every table waits for the server"] += 1
            return
        chosen = self._chance.randrange(len(self._ready))
        self._ready[chosen], self._ready[-1] = self._ready[-1], self._ready[chosen]
        self._spawn(self._take_turn(self._ready.pop(), due))

    def _preview(self, due: float) -> None:
        for _ in range(100 if self._ready else 0):
            if (party := self._chance.choice(self._ready)).has_draft:
                return self._spawn(self._timed("preview", party.preview, due))
        self._trial.errors["no table is free for a preview"] += 1
        return None

    def _ping(self, _: float) -> None:
        self._chance.choice(self.pages).ping()

    async def _take_turn(self, party: Party, due: float) -> None:
        await self._timed("action", party.act, due)
        self._trial.slow_actions += time.perf_counter() - due > PROMPT_SECONDS
        while not await self._succeeds("opening a game", party.prepare, time.perf_counter()):
            await asyncio.sleep(1)
        self._ready.append(party)

    async def _timed(self, name: str, request: Callable[[], Awaitable[None]], due: float) -> None:
        if await self._succeeds(name, request, due):
            self._trial.times[name].append(time.perf_counter() - due)

    async def _succeeds(
        self, name: str, request: Callable[[], Awaitable[None]], due: float
    ) -> bool:
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await request()
        except Refused as refusal:
            self._trial.times["refusal"].append(time.perf_counter() - due)
            self._trial.errors[f"{name}: {refusal.status}"] += 1
            return False
        except _FAILURES as error:
            self._trial.errors[f"{name}: {type(error).__name__}"] += 1
            return False
        return True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _cpu_seconds(self) -> tuple[float, float, float]:
        """The server's, this program's, and the whole machine's."""
        server = sum(sum(each.cpu_times()[:2]) for each in common.processes(self._server))
        machine = psutil.cpu_times()
        return server, time.process_time(), sum(machine) - machine.idle - machine.iowait


@asynccontextmanager
async def seated(server: Server, players: int, most_actions: int = 12) -> AsyncIterator[Crowd]:
    allow_many_connections()
    crowd = Crowd(server, await Release.at(server.port), players)
    try:
        await crowd.sit_down(most_actions)
        yield crowd
    finally:
        crowd.close()


async def _patiently(request: Callable[[], Awaitable[None]]) -> None:
    """Tries again after a 503, as a page does, but not for ever."""
    async with asyncio.timeout(4 * GIVE_UP_SECONDS):
        while True:
            try:
                return await request()
            except Refused as refusal:
                if refusal.status != 503:
                    raise
                await asyncio.sleep(1)
