"""The highest rate at which an action's 95th percentile stays under 100 ms, with no errors.

python -m benchmarks.server.load [--postgres] [--workers 2] [--beside OTHER/bin/ordspil]
python -m benchmarks.server.load --rates 100 140 200 [--ordspil OTHER/bin/ordspil]

1,000 players are connected, as `crowd.py` describes. The rate is doubled until it fails, and the
gap is then halved down to 5%. The result must also hold for twice as long, or it is lowered.
Two releases run at once, and take turns to be tried.
"""

import argparse
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, ExitStack
from functools import partial

import uvloop

from benchmarks.server import common
from benchmarks.server.crowd import Crowd, Trial, seated
from tests.support.server import ORDSPIL, Server

FIRST_RATE = 60
LOWEST_RATE = 5
HIGHEST_RATE = 10_000
PRECISION = 1.05
CONFIRMATIONS = 12


Search = AsyncIterator[Trial]
"""Yields each trial that it makes. The last one holds, unless no rate did."""


async def highest_rate(crowd: Crowd, seconds: float) -> Search:
    holds, fails, rate = 0.0, float("inf"), float(FIRST_RATE)
    while fails > holds * PRECISION and LOWEST_RATE <= rate <= HIGHEST_RATE:
        yield (trial := await crowd.play(round(rate), seconds, cut_short=True))
        if trial.holds:
            holds = rate
        else:
            fails = rate
        rate = min(2 * rate, (holds + fails) / 2)
    for lowered in range(CONFIRMATIONS if holds else 0):
        rate = holds * 0.93**lowered
        yield (trial := await crowd.play(round(rate), 2 * seconds, cut_short=True))
        if trial.holds:
            return


async def set_rates(crowd: Crowd, rates: Sequence[int], seconds: float) -> Search:
    for rate in rates:
        yield await crowd.play(rate, seconds)


async def in_turns(searches: dict[str, Search]) -> dict[str, Trial]:
    """A trial of each at a time, since a machine's speed drifts. Gives the last of each."""
    last: dict[str, Trial] = {}
    going = dict(searches)
    while going:
        for name, search in list(going.items()):
            if trial := await anext(search, None):
                last[name] = trial
                print(f"{name:6} {trial}", flush=True)
            else:
                del going[name]
    return last


async def measure(servers: dict[str, Server], chosen: argparse.Namespace) -> dict[str, Trial]:
    async with AsyncExitStack() as closing:
        searches = {}
        for name, server in servers.items():
            crowd = await closing.enter_async_context(seated(server, chosen.players))
            print(f"{name:6} {len(crowd.pages)} players, at {len(crowd.parties)} tables")
            searches[name] = (
                set_rates(crowd, chosen.rates, chosen.seconds)
                if chosen.rates
                else highest_rate(crowd, chosen.seconds)
            )
        return await in_turns(searches)


def run(programs: dict[str, str], chosen: argparse.Namespace) -> None:
    with ExitStack() as closing:
        start = partial(common.new_server, "--workers", chosen.workers, postgres=chosen.postgres)
        servers = {
            name: closing.enter_context(start(program=program)).start()
            for name, program in programs.items()
        }
        last = uvloop.run(measure(servers, chosen))
        for name, server in servers.items():
            print(f"{name:6} Most memory: {common.megabytes(server):.0f} MB")
    if chosen.rates:
        return
    for name, trial in last.items():
        found = f"Highest rate: {trial.rate}" if trial.holds else "No rate held. Is it busy here?"
        print(f"{name:6} {found}")
    if len(last) == 2 and all(trial.holds for trial in last.values()):
        print(f"{last['this'].rate / last['beside'].rate:.2f} times as high")


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--ordspil", default=ORDSPIL, help="the command of the release to measure")
    flags.add_argument("--beside", help="the command of another release, to compare with")
    flags.add_argument("--rates", type=int, nargs="+", help="actions a second, and no search")
    flags.add_argument("--seconds", type=float, default=10, help="at each rate")
    flags.add_argument("--players", type=int, default=1000)
    flags.add_argument("--workers", default="1")
    chosen = flags.parse_args()
    beside = {"beside": chosen.beside} if chosen.beside else {}
    run({"this": chosen.ordspil, **beside}, chosen)


if __name__ == "__main__":
    main()
