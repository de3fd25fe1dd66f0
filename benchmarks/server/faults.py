"""The fault test at length: games through two servers that are killed, and a crashing database.

python -m benchmarks.server.faults [--postgres] [--kills 500] [--seed 1] [--minutes 30]

It fails unless every game can be finished, and holds exactly the actions and messages that were
acknowledged, every linked device has its player's games, and every alert has come.
"""

import tempfile
import time
from collections import Counter
from contextlib import ExitStack

from benchmarks.server import common
from tests.support.api import HERE, computer
from tests.support.faults import TABLES, FaultRun
from tests.support.postgres import Postgres

AGAINST_MESTER = ("ordkamp", [HERE, computer("master")], {})


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--kills", type=int, default=500)
    flags.add_argument("--seed", type=int, default=1)
    flags.add_argument("--minutes", type=float, default=60, help="after which no more are killed")
    chosen, start = flags.parse_args(), time.monotonic()

    def goes_on(tally: Counter[str]) -> bool:
        minutes = (time.monotonic() - start) / 60
        if tally["kills"] % 25 == 0:
            print(f"{tally['kills']} kills in {minutes:.1f} minutes", flush=True)
        return minutes < chosen.minutes

    with ExitStack() as closing:
        folder = closing.enter_context(tempfile.TemporaryDirectory(prefix="ordspil-"))
        postgres = closing.enter_context(Postgres(durable=True)) if chosen.postgres else None
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/games.sqlite3"
        faults = FaultRun(folder, url, postgres, seed=chosen.seed, tables=(*TABLES, AGAINST_MESTER))
        tally = faults.run(chosen.kills, goes_on)
    counts = ", ".join(f"{number} {name}" for name, number in tally.items())
    print(f"Nothing was lost or stored twice: {counts}")


if __name__ == "__main__":
    main()
