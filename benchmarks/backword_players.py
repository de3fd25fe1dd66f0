"""Measures Backword's computer players.

python benchmarks/backword_players.py ladder [GAMES]      each rung against the one below
python benchmarks/backword_players.py uncommon [GAMES]    two Mellem against long, uncommon words
python benchmarks/backword_players.py seats [GAMES]       how fair the seats are
python benchmarks/backword_players.py speed [GAMES]       the time to decide
"""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, pairwise
from statistics import mean, quantiles

import psutil

from ordspil.backword import match
from ordspil.backword.actions import Action, Lay, Options, Wait
from ordspil.backword.events import Event, Scored
from ordspil.backword.game import Backword
from ordspil.backword.index import Familiarity, indexes
from ordspil.backword.state import State
from ordspil.backword.view import View
from ordspil.game import Context
from ordspil.words import builtin

RUNGS = [rung.level for rung in Backword.ladder.rungs]
HOARDER = "hoarder"


class Timed(Backword):
    """Notes how many milliseconds of processor time each decision takes."""

    def __init__(self) -> None:
        self.times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)

    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        start = time.process_time()
        action = super().choose(view, level, context, seconds)
        self.times[level, view.phase].append(1000 * (time.process_time() - start))
        return action


class WithHoarder(Backword):
    """Adds a level that lays its longest word of some familiarities, and never guesses."""

    def __init__(self, familiarities: Sequence[Familiarity]) -> None:
        self.familiarities = familiarities
        self.seat: int | None = None
        self.named: list[bool] = []
        """For each of its uncommon words."""

    def choose(self, view: View, level: str, context: Context, seconds: float) -> Action:
        if level != HOARDER:
            return super().choose(view, level, context, seconds)
        if view.word:
            return Wait()
        self.seat = view.seat
        spelt = [index.polite_words(view.hand or "") for index in indexes(context.words)]
        words = list(chain(*(spelt[each] for each in self.familiarities)))
        words = words or list(spelt[Familiarity.COMMON])
        context.chance.shuffle(words)
        return Lay(max(words, key=len))

    def decide(self, state: State, seat: int, action: Action, context: Context) -> Sequence[Event]:
        events = super().decide(state, seat, action, context)
        for event in events:
            own = isinstance(event, Scored) and event.maker == self.seat
            if own and not context.words.is_common(event.word):
                self.named.append(event.guesser is not None)
        return events


def play_in_turn(
    levels: list[str], games: int, game: Backword | None = None
) -> tuple[float, list[float]]:
    """The first level's share of the wins, and each level's mean score. The seats rotate."""
    wins, scores = 0, []
    for seed in range(games):
        shift = seed % len(levels)
        result = match.play(levels[-shift:] + levels[:-shift], builtin(), seed, game=game)
        wins += result.winners == (shift,)
        scores.append(result.scores[shift:] + result.scores[:shift])
    return wins / games, [mean(each) for each in zip(*scores, strict=True)]


def ladder(games: int = 1000) -> None:
    for lower, upper in pairwise(RUNGS):
        share, (own, other) = play_in_turn([upper, lower], games)
        print(f"{upper} beats {lower} in {share:.1%}, by {own:.1f} to {other:.1f}", flush=True)


def uncommon(games: int = 1000) -> None:
    known, obscure = Familiarity.KNOWN, Familiarity.OBSCURE
    for label, kinds in {"known": [known], "any": [known, obscure]}.items():
        game = WithHoarder(kinds)
        share, _ = play_in_turn([HOARDER, "medium", "medium"], games, game)
        print(f"{label:6} wins {share:.1%}; {mean(game.named):.1%} of its words named", flush=True)


def seats(games: int = 300) -> None:
    for level in Backword.levels:
        wins = Counter(match.play([level] * 5, builtin(), seed).winners for seed in range(games))
        print(f"{level:7}", *(f"{wins[seat,] / games:6.1%}" for seat in range(5)), flush=True)


def speed(games: int = 30) -> None:
    words, process = builtin(), psutil.Process()
    memory, start = process.memory_info().rss, time.process_time()
    Backword().prepare(words)
    grown = (process.memory_info().rss - memory) / 1e6
    print(f"Indexes: {time.process_time() - start:.2f} s, {grown:.0f} MB")
    for options in (Options(), Options(hand_size=12), Options(hand_size=12, direction="forward")):
        game = Timed()
        for seed in range(games):
            for levels in (RUNGS[::2], RUNGS[1::2]):
                match.play(levels, words, seed, options, game)
        print(f"{options.hand_size} cards, {options.direction}")
        for (level, phase), times in sorted(game.times.items()):
            p95 = quantiles(times, n=20)[-1]
            print(f"  {level:7}{phase:9} p95 {p95:5.2f} ms, most {max(times):5.2f}, n={len(times)}")


if __name__ == "__main__":
    measure = {"ladder": ladder, "uncommon": uncommon, "seats": seats, "speed": speed}[sys.argv[1]]
    measure(*map(int, sys.argv[2:]))
