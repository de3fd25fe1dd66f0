"""Schemathesis at length, against real games.

python -m benchmarks.server.fuzz [--postgres] [--examples 200] [--seed 1]

It fails if any reply is a server's error, or if no action or no new game is accepted.
"""

import sys

from benchmarks.server import common
from tests.support.api import Player
from tests.support.fuzzing import ACTIONS, NEW_GAMES, Fuzzer


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--examples", type=int, default=200, help="good and bad, for each route")
    flags.add_argument("--seed", type=int, default=1)
    chosen = flags.parse_args()
    with common.new_server(postgres=chosen.postgres) as server, Player(server.start()) as player:
        fuzzer = Fuzzer(player, chosen.seed).run(chosen.examples)
        for operation, statuses in fuzzer.statuses.items():
            print(f"{operation:55}{dict(sorted(statuses.items()))}")
        requests = sum(statuses.total() for statuses in fuzzer.statuses.values())
        print(f"{requests} requests to {len(fuzzer.statuses)} routes: {len(fuzzer.faults)} faults")
        actions, games = fuzzer.accepted(ACTIONS), fuzzer.accepted(NEW_GAMES)
        print(f"Accepted: {actions} actions and {games} new games")
        if fuzzer.faults or not actions or not games:
            sys.exit("\n".join([*map(ascii, fuzzer.faults), server.output]))


if __name__ == "__main__":
    main()
