"""Times the dictionary over HTTP, on a new server and again after a word edit.

python -m benchmarks.look_ups
"""

import secrets
import subprocess
import sys
import tempfile
import time
from statistics import median

from ordspil.words import ALPHABET
from tests.support.api import Player
from tests.support.server import ORDSPIL, Server

LIMIT_MS = 50
ROUNDS = 30
QUESTIONS = (
    "pattern?query=*&page=1000000",
    "pattern?query=*E*R*N*E*S*",
    "letters?query=KANONE?",
    "letters?query=ADEGIKLNORST???",
    "lists?query=3",
    "lists?query=C",
    "check?word=HUSENES",
)


def milliseconds(player: Player, question: str) -> float:
    start = time.perf_counter()
    player.get(f"/api/words/{question}").raise_for_status()
    return 1000 * (time.perf_counter() - start)


def survey(player: Player) -> float:
    """Prints the times of each question, and gives the longest of all."""
    times: dict[str, list[float]] = {question: [] for question in QUESTIONS}
    for question in QUESTIONS * ROUNDS:
        times[question].append(milliseconds(player, question))
    for question, taken in times.items():
        first, usual, worst = taken[0], median(taken), max(taken)
        print(f"  {question:<32} first {first:4.1f}, median {usual:4.1f}, worst {worst:4.1f} ms")
    return max(map(max, times.values()))


def add_a_word(server: Server, player: Player) -> None:
    # A random word, so that no word graph from an earlier run can be used.
    word = "".join(secrets.choice(ALPHABET) for _ in range(11))
    command = [ORDSPIL, "words", "add", word, "--database", server.database]
    subprocess.run(command, check=True, capture_output=True)
    start, meanwhile = time.perf_counter(), []
    while not player.get("/api/words/check", params={"word": word}).json()["words"][0]["valid"]:
        meanwhile.append(milliseconds(player, "letters?query=KANONE?"))
        time.sleep(0.05)
    print(
        f"A new word was valid after {time.perf_counter() - start:.1f} s. Searches meanwhile:"
        f" median {median(meanwhile):.1f}, worst {max(meanwhile):.1f} ms"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, Player(server) as anna:
        print("A new server")
        worst = survey(anna)
        add_a_word(server, anna)
        worst = max(worst, survey(anna))
    if worst > LIMIT_MS:
        sys.exit(f"An answer took {worst:.0f} ms, and the limit is {LIMIT_MS}.")


if __name__ == "__main__":
    main()
