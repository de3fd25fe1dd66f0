"""Measures Backword's computer players: their time to decide, and how fair the seats are.

python benchmarks/backword_players.py speed [GAMES]
python benchmarks/backword_players.py seats [GAMES]
"""

import sys
import time
from collections import Counter, defaultdict
from statistics import quantiles

import psutil

from ordspil.backword import computer, match
from ordspil.backword.actions import Action, Options
from ordspil.backword.game import Backword
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import builtin


class Timed(Backword):
    """Notes how many milliseconds of processor time each decision takes."""

    def __init__(self) -> None:
        self.times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)

    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        start = time.process_time()
        action = super().choose(view, level, context, seconds)
        self.times[level, view.phase].append(1000 * (time.process_time() - start))
        return action


def speed(games: int = 60) -> None:
    words, process = builtin(), psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    Backword().prepare(words)
    grown = (process.memory_info().rss - memory) / 1e6
    print(f"Indexes: {time.process_time() - start:.2f} s, {grown:.0f} MB")
    for options in (Options(), Options(hand_size=12), Options(hand_size=12, direction="forward")):
        game = Timed()
        for seed in range(games):
            match.play(list(computer.LEVELS), words, seed, options, game)
        print(f"{options.hand_size} cards, {options.direction}")
        for (level, phase), times in sorted(game.times.items()):
            p95 = quantiles(times, n=20)[-1]
            print(f"  {level:7}{phase:9} p95 {p95:5.2f} ms, most {max(times):5.2f}, n={len(times)}")


def seats(games: int = 1000) -> None:
    for level in computer.LEVELS:
        wins = Counter(match.play([level] * 5, builtin(), seed).winners for seed in range(games))
        print(f"{level:7}", *(f"{wins[seat,] / games:6.1%}" for seat in range(5)), flush=True)


if __name__ == "__main__":
    {"speed": speed, "seats": seats}[sys.argv[1]](*map(int, sys.argv[2:]))
