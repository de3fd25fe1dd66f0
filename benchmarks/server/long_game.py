"""A reply in round 100 of Backword must be at most 1.5 times one in round 5.

python -m benchmarks.server.long_game [--postgres] [--games 3]

Two people lay words that do not exist, and vote them down, so that nobody wins. The sizes are
before compression. CPU is the server's, for an action and its pushes.
"""

import json
from collections import defaultdict
from contextlib import ExitStack
from statistics import mean

from websockets.sync.client import ClientConnection

from benchmarks.server import common
from ordspil.backword.state import LAST_ROUND
from ordspil.words import builtin
from tests.support.api import Player, game_between
from tests.support.server import Server

EARLY_ROUND = 5
MOST_GROWTH = 1.5
ROUNDS_TIMED = 20
"""At the start and at the end. One round is too short for the system's count of CPU time."""


def losing_action(view: dict) -> dict:
    if view["phase"] == "laying":
        hand = view["hand"]
        words = (hand[start : start + 4] for start in range(len(hand) - 3))
        return {"type": "lay", "word": next((w for w in words if w not in builtin()), hand)}
    return {"type": "vote", "accept": False} if view["phase"] == "voting" else {"type": "wait"}


class Figures:
    def __init__(self) -> None:
        self.replies: defaultdict[int, list[int]] = defaultdict(list)
        self.pushes: defaultdict[int, list[int]] = defaultdict(list)
        self.cpu: defaultdict[int, list[float]] = defaultdict(list)

    def play(self, server: Server) -> None:
        with ExitStack() as closing:
            people = [closing.enter_context(Player(server)) for _ in range(2)]
            view = game_between(*people, game="backword")
            path = f"/api/games/{view['id']}"
            sockets = [
                closing.enter_context(each.socket(f"{path}/live?events_from=0")) for each in people
            ]
            (process,), cpu = common.processes(server), None
            while True:
                views = [self._catch_up(socket, view) for socket in sockets]
                cpu, before = sum(process.cpu_times()[:2]), cpu
                if before is not None:
                    self.cpu[view["round"]].append(cpu - before)
                if view["status"] == "over":
                    return
                own = views[view["waiting_for"][0]]
                reply = people[own["seat"]].post(
                    f"{path}/actions?events_from={own['events_from'] + len(own['events'])}",
                    json={
                        "key": str(own["version"]),
                        "step": own["step"],
                        "action": losing_action(own),
                    },
                )
                self.replies[own["round"]].append(len(reply.raise_for_status().content))
                view = reply.json()

    def cpu_milliseconds(self, first_round: int) -> float:
        rounds = range(first_round, first_round + ROUNDS_TIMED)
        return 1000 * mean(each for number in rounds for each in self.cpu[number])

    def _catch_up(self, socket: ClientConnection, wanted: dict) -> dict:
        while True:
            message = socket.recv(timeout=60, decode=False)
            view = json.loads(message)
            self.pushes[view["round"]].append(len(message))
            if view["version"] >= wanted["version"]:
                return view


def main() -> None:
    flags = common.parser(__doc__)
    flags.add_argument("--games", type=int, default=3)
    chosen = flags.parse_args()
    figures = Figures()
    with common.new_server(postgres=chosen.postgres) as server:
        server.start()
        for _ in range(chosen.games):
            figures.play(server)
    findings = []
    for name, sizes in (("A reply", figures.replies), ("A push", figures.pushes)):
        early, late = mean(sizes[EARLY_ROUND]), mean(sizes[LAST_ROUND])
        text = f"{name}: {early:.0f} bytes in round {EARLY_ROUND}, {late:.0f} in round {LAST_ROUND}"
        findings.append((text, late <= MOST_GROWTH * early))
    early, late = map(figures.cpu_milliseconds, (2, LAST_ROUND - ROUNDS_TIMED))
    text = f"CPU: {early:.2f} ms to an action in the first rounds, {late:.2f} ms in the last"
    common.judge(*findings, (text, late <= MOST_GROWTH * early))


if __name__ == "__main__":
    main()
