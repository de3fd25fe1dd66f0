"""With the database locked, frozen or full, a page must load in 200 ms, and an action get its 503.

python -m benchmarks.server.outages [--seconds 8]

200 connected players keep acting through each outage, on SQLite and then on PostgreSQL, while
another asks for pages that need no database. Afterwards, play must go on without an error.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

import psycopg
import uvloop

from benchmarks.server import common
from benchmarks.server.crowd import Crowd, seated
from benchmarks.server.wire import Client
from tests.support import outages
from tests.support.postgres import Postgres
from tests.support.server import Server

PLAYERS = 200
RATE = 10
PAGES = ("/", "/backword", "/ordbog", "/api/words/check?word=hus")
PAGE_SECONDS = 0.2
REFUSAL_SECONDS = 10
RECOVER_SECONDS = 3

Outage = Callable[[], AbstractContextManager[None]]
Finding = tuple[str, bool]


@contextmanager
def locked_tables(url: str) -> Iterator[None]:
    with psycopg.connect(url) as connection:
        connection.execute("LOCK TABLE games, log")
        yield


async def page_times(server: Server, goes_on: Callable[[], bool]) -> list[float]:
    browser, times = Client(server.port, common.new_cookie()), []
    for path in cycle(PAGES):
        start = time.perf_counter()
        status, _ = await asyncio.wait_for(browser.request("GET", path), 60)
        times.append(time.perf_counter() - start if status == 200 else float("inf"))
        if not goes_on() and len(times) >= len(PAGES):
            break
        await asyncio.sleep(0.05)
    browser.close()
    return times


async def live_through(
    name: str, outage: Outage, server: Server, crowd: Crowd, seconds: float
) -> list[Finding]:
    with outage():
        playing = asyncio.create_task(crowd.play(RATE, seconds))
        end = time.monotonic() + seconds + REFUSAL_SECONDS + 1
        pages = await page_times(server, lambda: not playing.done() and time.monotonic() < end)
    trial = await playing
    await asyncio.sleep(RECOVER_SECONDS)
    after = await crowd.play(RATE, 2)
    refused, sent = trial.errors["action: 503"], round(RATE * seconds)
    slowest = max(trial.times["refusal"], default=float("inf"))
    return [
        (f"{name}: pages {common.spread(pages)}", max(pages) <= PAGE_SECONDS),
        (
            f"{name}: {refused} of {sent} actions got a 503, the slowest in {slowest:.1f} s",
            refused == sent and slowest <= REFUSAL_SECONDS,
        ),
        (f"{name}: errors afterwards: {dict(after.errors) or 'none'}", not after.errors),
    ]


async def measure(server: Server, kinds: dict[str, Outage], seconds: float) -> list[Finding]:
    async with seated(server, PLAYERS, most_actions=2) as crowd:
        await page_times(server, lambda: False)  # A page's first load also compiles it.
        findings = []
        for name, outage in kinds.items():
            findings += await live_through(name, outage, server, crowd, seconds)
        return findings


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--seconds", type=float, default=8, help="of actions, in each outage")
    seconds = flags.parse_args().seconds
    with tempfile.TemporaryDirectory(prefix="ordspil-") as folder:
        with Server(folder) as server:
            kinds: dict[str, Outage] = {
                "SQLite locked": partial(outages.locked, Path(folder) / "ordspil.sqlite3"),
                "SQLite full": partial(outages.full_disk, server),
            }
            findings = uvloop.run(measure(server, kinds, seconds))
        with Postgres(durable=True) as postgres, Server(folder, postgres.new_database()) as server:
            kinds = {
                "PostgreSQL locked": partial(locked_tables, server.database),
                "PostgreSQL frozen": partial(outages.frozen, postgres),
                "PostgreSQL full": partial(outages.read_only, postgres),
            }
            findings += uvloop.run(measure(server, kinds, seconds))
    common.judge(*findings)


if __name__ == "__main__":
    main()
