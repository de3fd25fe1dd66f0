"""At three times its highest rate, a server must keep its memory level and answer within 5 s.

python -m benchmarks.server.overload HIGHEST_RATE [--postgres] [--seconds 40]

The highest rate is what `load.py` finds. A refusal counts as an answer, and a refused action is
sent again when its table is next chosen. Afterwards, half the highest rate must hold.
"""

import argparse
import asyncio

import uvloop

from benchmarks.server import common
from benchmarks.server.crowd import seated
from tests.support.server import Server

FACTOR = 3
LONGEST_SECONDS = 5
MOST_GROWTH_MEGABYTES = 20
"""In the second half of the overload. The games themselves grow as they are played."""
RECOVER_SECONDS = 2


async def measure(server: Server, chosen: argparse.Namespace) -> list[tuple[str, bool]]:
    async with seated(server, chosen.players, most_actions=4) as crowd:
        memory = [common.megabytes_now(server)]
        playing = asyncio.create_task(crowd.play(FACTOR * chosen.rate, chosen.seconds))
        for _ in range(8):
            await asyncio.sleep(chosen.seconds / 8)
            memory.append(common.megabytes_now(server))
        print(flood := await playing, flush=True)
        await asyncio.sleep(RECOVER_SECONDS)
        print(calm := await crowd.play(chosen.rate / 2, 10))
    longest = max(seconds for times in flood.times.values() for seconds in times)
    unanswered = sum(n for error, n in flood.errors.items() if error.endswith("Error"))
    taken = len(flood.times["action"]) / flood.seconds
    return [
        (f"Actions taken: {taken:.0f} a second", taken > 0),
        (f"The slowest answer or refusal: {longest:.2f} s", longest <= LONGEST_SECONDS),
        (f"Requests with no answer: {unanswered}", unanswered == 0),
        (
            f"Memory along the way: {' '.join(f'{each:.0f}' for each in memory)} MB",
            max(memory) - memory[len(memory) // 2] <= MOST_GROWTH_MEGABYTES,
        ),
        (f"{RECOVER_SECONDS} s later, at half the rate: p95 {calm.action_p95:.0f} ms", calm.holds),
    ]


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("rate", type=int, help="the highest that the server holds")
    flags.add_argument("--seconds", type=float, default=40)
    flags.add_argument("--players", type=int, default=2000)
    chosen = flags.parse_args()
    with common.new_server(postgres=chosen.postgres) as server:
        findings = uvloop.run(measure(server.start(), chosen))
    common.judge(*findings)


if __name__ == "__main__":
    main()
