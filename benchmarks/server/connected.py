"""5,000 connected players must fit in 500 MB.

python -m benchmarks.server.connected [--postgres] [--players 5000] [--rate 100]

Each holds what a page does: the game's socket, the inbox's if there are others at the table, and
the idle HTTP connection of its last request. They play for a while before the memory is read.
"""

import argparse

import uvloop

from benchmarks.server import common
from benchmarks.server.crowd import seated
from tests.support.server import Server

MOST_MEGABYTES = 500


async def measure(server: Server, chosen: argparse.Namespace) -> bool:
    """Whether all were still connected at the end."""
    print(f"With nobody: {common.megabytes_now(server):.0f} MB", flush=True)
    async with seated(server, chosen.players, chosen.depth) as crowd:
        connections = sum(process.num_fds() for process in common.processes(server))
        print(
            f"With {len(crowd.pages)} players at {len(crowd.parties)} tables:"
            f" {common.megabytes_now(server):.0f} MB, {connections} open files and connections",
            flush=True,
        )
        print(await crowd.play(chosen.rate, chosen.seconds))
        return all(page.is_connected for page in crowd.pages)


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--players", type=int, default=5000)
    flags.add_argument("--depth", type=int, default=4, help="the most actions at a table at first")
    flags.add_argument("--rate", type=int, default=100, help="actions a second")
    flags.add_argument("--seconds", type=float, default=25)
    chosen = flags.parse_args()
    with common.new_server(postgres=chosen.postgres) as server:
        stayed = uvloop.run(measure(server.start(), chosen))
        most = common.megabytes(server)
    common.judge((f"Most memory: {most:.0f} MB", most <= MOST_MEGABYTES), ("All stayed", stayed))


if __name__ == "__main__":
    main()
