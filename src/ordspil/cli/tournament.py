"""Plays the games of `ordspil match`, in one process or several, and adds them up."""

import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import NormalDist

from ordspil.backword import match as backword_match
from ordspil.backword.game import Backword
from ordspil.errors import BadInput
from ordspil.ordkamp import computer, gcg
from ordspil.ordkamp import match as ordkamp_match
from ordspil.ordkamp.ruleset import standard
from ordspil.ordkamp.state import State
from ordspil.words import Lexicon, builtin

_Z95 = NormalDist().inv_cdf(0.975)
_SMALL_BATCH, _LARGE_BATCH = 10, 200


@dataclass(frozen=True)
class Match:
    """Game number `n` depends on these fields and `n` alone, so any process may play it."""

    game: str
    levels: tuple[str, ...]
    games: int
    seed: int
    seconds: float
    gcg: Path | None = None

    def seating(self, number: int) -> list[int]:
        """Who sits in each seat, as indexes into `levels`. They take turns to start."""
        count = len(self.levels)
        return [(number + seat) % count for seat in range(count)]

    def seeds(self, numbers: range) -> list[int]:
        """The levels share a seed until each has started. Equal levels would repeat one game."""
        repeats = len(self.levels) if len(set(self.levels)) > 1 else 1
        first = Random(f"match {self.seed}").getrandbits(62)
        return [first + number // repeats for number in numbers]


@dataclass
class Tally:
    """Results by level, in the order of the match's `levels`."""

    wins: list[int]
    points: list[int]
    games: int = 0
    draws: int = 0
    cpu_seconds: float = field(default=0.0, compare=False)

    @classmethod
    def empty(cls, match: Match) -> "Tally":
        return cls([0] * len(match.levels), [0] * len(match.levels))

    def record(self, seating: Sequence[int], scores: Sequence[int], winners: Sequence[int]) -> None:
        self.games += 1
        for player, score in zip(seating, scores, strict=True):
            self.points[player] += score
        if len(winners) == 1:
            self.wins[seating[winners[0]]] += 1
        else:
            self.draws += 1

    def add(self, other: "Tally") -> None:
        self.wins = [own + more for own, more in zip(self.wins, other.wins, strict=True)]
        self.points = [own + more for own, more in zip(self.points, other.points, strict=True)]
        self.games += other.games
        self.draws += other.draws
        self.cpu_seconds += other.cpu_seconds

    def share(self, player: int) -> float:
        """The part of the games that a player won, draws being shared."""
        return (self.wins[player] + self.draws / len(self.wins)) / self.games

    def interval(self, player: int) -> tuple[float, float]:
        """Wilson's 95% interval for `share`."""
        share, weight = self.share(player), _Z95**2 / self.games
        centre = (share + weight / 2) / (1 + weight)
        reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
        return max(0.0, centre - reach), min(1.0, centre + reach)


def run(match: Match, words: Lexicon | None, jobs: int) -> Iterator[Tally]:
    """The tally of each batch of games. `words` is None for the built-in list."""
    size = _batch_size(match, jobs)
    batches = [
        range(start, min(start + size, match.games)) for start in range(0, match.games, size)
    ]
    if jobs == 1 or len(batches) == 1:
        yield from map(_BatchRunner(match, words).play, batches)
        return
    workers = min(jobs, len(batches))
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (match, words))
    try:
        yield from pool.map(_play_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _batch_size(match: Match, jobs: int) -> int:
    """Small enough that the progress bar moves, and that no process is left idle."""
    if "master" in match.levels:
        return 1
    fast = match.game == "ordkamp" and ordkamp_match.uses_self_play(match.levels) and not match.gcg
    return max(1, min(_LARGE_BATCH if fast else _SMALL_BATCH, match.games // (4 * jobs)))


class _BatchRunner:
    def __init__(self, match: Match, words: Lexicon | None) -> None:
        self._match = match
        self._words = builtin() if words is None else words
        if match.game == "ordkamp":
            computer.prepare(self._words, standard())
        else:
            Backword().prepare(self._words)

    def play(self, numbers: range) -> Tally:
        tally, started = Tally.empty(self._match), time.process_time()
        count = len(self._match.levels)
        for alike in filter(None, (numbers[offset::count] for offset in range(count))):
            seating = self._match.seating(alike[0])
            levels = [self._match.levels[player] for player in seating]
            for scores, winners in self._results(levels, alike):
                tally.record(seating, scores, winners)
        tally.cpu_seconds = time.process_time() - started
        return tally

    def _results(
        self, levels: list[str], numbers: range
    ) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
        """The scores and the winning seats of games with the same seating."""
        match, words, seeds = self._match, self._words, self._match.seeds(numbers)
        if match.game == "backword":
            for seed in seeds:
                standing = backword_match.play(levels, words, seed)
                yield standing.scores, standing.winners
        elif match.gcg:
            for number, seed in zip(numbers, seeds, strict=True):
                state = ordkamp_match.play(levels, words, standard(), seed, match.seconds)
                _save(state, levels, match.gcg / f"game-{number + 1:0{len(str(match.games))}}.gcg")
                yield state.scores, state.winners
        else:
            for scores in ordkamp_match.final_scores(
                levels, words, standard(), seeds, match.seconds
            ):
                yield scores, [seat for seat in (0, 1) if scores[seat] == max(scores)]


def _save(state: State, levels: Sequence[str], path: Path) -> None:
    names = levels if levels[0] != levels[1] else [f"{levels[0]}{seat}" for seat in (1, 2)]
    try:
        path.write_text(gcg.write(state, (names[0], names[1])), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


_worker: _BatchRunner


def _start_worker(match: Match, words: Lexicon | None) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends the match.
    _worker = _BatchRunner(match, words)


def _play_in_worker(numbers: range) -> Tally:
    return _worker.play(numbers)
