"""Twelve word edits, one at a time, must leave the server within 30 MB of where it began.

python -m benchmarks.server.edits [--postgres] [--edits 12]

Both games and the dictionary are used after each. The words differ in length, which is the worst
case, since the lists share the words of the lengths that no edit has touched.
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.server import common
from tests.support.api import HERE, Player, computer
from tests.support.bots import next_action
from tests.support.server import ORDSPIL

MOST_MEGABYTES = 30
PATIENCE_SECONDS = 300
SETTLE_SECONDS = 15


def use_the_words(player: Player) -> None:
    for game in ("ordkamp", "backword"):
        view = player.create(game, HERE, computer("hard"))
        player.act(view, next_action(view, Random(0)))
    for route in ("letters?query=ser??", "check?word=hus&word=zx"):
        player.get(f"/api/words/{route}").raise_for_status()


def add(word: str, player: Player, database: str) -> None:
    command = [ORDSPIL, "words", "add", word, "--database", database]
    subprocess.run(command, check=True, capture_output=True)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not player.get("/api/words/check", params={"word": word}).json()["words"][0]["valid"]:
        if time.monotonic() > deadline:
            raise TimeoutError(f"the server never took up {word}")
        time.sleep(0.2)


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--edits", type=int, default=12)
    chosen = flags.parse_args()
    with (
        tempfile.TemporaryDirectory(prefix="ordspil-") as cache,
        common.new_server(postgres=chosen.postgres) as server,
    ):
        os.environ["ORDSPIL_CACHE_DIR"] = cache

        def report(when: str) -> float:
            on_disk = sum(file.stat().st_size for file in Path(cache).glob("*/*")) / 1e6
            memory = common.megabytes_now(server)
            print(f"{when:24}memory {memory:.0f} MB, cache {on_disk:.0f} MB", flush=True)
            return memory

        with Player(server.start()) as player:
            use_the_words(player)
            before = report("At the start")
            for number in range(chosen.edits):
                word = "ZX" * (1 + number // 12) + "Æ" * (1 + number % 12)
                add(word, player, server.database)
                use_the_words(player)
                report(f"After {word}")
            time.sleep(SETTLE_SECONDS)
            grown = report(f"{SETTLE_SECONDS} seconds later") - before
        print(f"Most memory: {common.megabytes(server):.0f} MB")
    common.judge((f"{grown:.0f} MB more than at the start", grown <= MOST_MEGABYTES))


if __name__ == "__main__":
    main()
