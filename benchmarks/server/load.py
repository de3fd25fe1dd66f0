"""The highest rate at which an action's 95th percentile stays under 100 ms, with no errors.

python -m benchmarks.server.load [--postgres] [--workers 2] [--beside OTHER/bin/ordspil]
python -m benchmarks.server.load --rates 100 140 200 [--ordspil OTHER/bin/ordspil]

1,000 players are connected, as `crowd.py` describes. The rate is doubled until it fails, and the
gap is then halved down to 5%. The result must also hold for twice as long, or it is lowered.
"""

import argparse

import uvloop

from benchmarks.server import common
from benchmarks.server.crowd import Crowd, Trial, seated
from tests.support.server import ORDSPIL, Server

FIRST_RATE = 60
LOWEST_RATE = 5
HIGHEST_RATE = 10_000
PRECISION = 1.05
CONFIRMATIONS = 4


async def highest_rate(crowd: Crowd, seconds: float) -> Trial | None:
    """The confirmed trial at that rate, or None if no rate held."""

    async def attempt(rate: float, seconds: float) -> Trial:
        trial = await crowd.play(round(rate), seconds, cut_short=True)
        print(" ", trial, flush=True)
        return trial

    holds, fails, rate = 0.0, float("inf"), float(FIRST_RATE)
    while fails > holds * PRECISION and LOWEST_RATE <= rate <= HIGHEST_RATE:
        if (await attempt(rate, seconds)).holds:
            holds = rate
        else:
            fails = rate
        rate = min(2 * rate, (holds + fails) / 2)
    for lowered in range(CONFIRMATIONS if holds else 0):
        trial = await attempt(holds * 0.93**lowered, 2 * seconds)
        if trial.holds:
            return trial
    return None


async def measure(server: Server, chosen: argparse.Namespace) -> Trial | None:
    async with seated(server, chosen.players) as crowd:
        print(f"  {len(crowd.pages)} players are connected, at {len(crowd.parties)} tables")
        if not chosen.rates:
            return await highest_rate(crowd, chosen.seconds)
        for rate in chosen.rates:
            print(" ", await crowd.play(rate, chosen.seconds), flush=True)
        return None


def run(program: str, chosen: argparse.Namespace) -> Trial | None:
    print(program, flush=True)
    flags = ("--workers", chosen.workers)
    with common.new_server(*flags, postgres=chosen.postgres, program=program) as server:
        best = uvloop.run(measure(server.start(), chosen))
        print(f"  Most memory: {common.megabytes(server):.0f} MB")
    if best:
        print(f"  Highest rate: {best.rate}, at {best.cpu_per_action:.2f} ms of CPU to an action")
    elif not chosen.rates:
        print("  No rate held. Is the machine busy?")
    return best


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--ordspil", default=ORDSPIL, help="the command of the release to measure")
    flags.add_argument("--beside", help="the command of another release, to compare with")
    flags.add_argument("--rates", type=int, nargs="+", help="actions a second, and no search")
    flags.add_argument("--seconds", type=float, default=10, help="at each rate")
    flags.add_argument("--players", type=int, default=1000)
    flags.add_argument("--workers", default="1")
    chosen = flags.parse_args()
    best = run(chosen.ordspil, chosen)
    other = run(chosen.beside, chosen) if chosen.beside else None
    if best and other:
        print(f"{best.rate} against {other.rate}: {best.rate / other.rate:.2f} times as high")


if __name__ == "__main__":
    main()
