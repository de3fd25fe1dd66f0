"""The fault test at length: games through two servers that are killed, and a crashing database.

python -m benchmarks.server.faults [--postgres] [--kills 500] [--seed 1]

It fails unless every game can be finished, and holds exactly the actions and messages that were
acknowledged, every linked device has its player's games, and every alert has come.
"""

import tempfile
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
    chosen = flags.parse_args()
    with ExitStack() as closing:
        folder = closing.enter_context(tempfile.TemporaryDirectory(prefix="ordspil-"))
        postgres = closing.enter_context(Postgres(durable=True)) if chosen.postgres else None
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/games.sqlite3"
        faults = FaultRun(folder, url, postgres, seed=chosen.seed, tables=(*TABLES, AGAINST_MESTER))
        tally = faults.run(chosen.kills)
    counts = ", ".join(f"{number} {name}" for name, number in tally.items())
    print(f"Nothing was lost or stored twice: {counts}")


if __name__ == "__main__":
    main()
