"""One puzzle a day, the same for everyone, with a few tries for each browser."""

import threading
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any
from zoneinfo import ZoneInfo

from ordspil.game import Refusal
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.placement import Placement
from ordspil.ordkamp.puzzle import Puzzle, compose
from ordspil.ordkamp.ruleset import standard
from ordspil.tables.seats import Browser
from ordspil.tables.storage.database import Conflict
from ordspil.tables.storage.puzzles import PuzzleStore
from ordspil.words import Lexicon

TRIES = 4

_COPENHAGEN = ZoneInfo("Europe/Copenhagen")
_DAY = timedelta(days=1)


class PuzzleExpired(Refusal):
    """The try is at another day's puzzle."""


class PuzzleFinished(Refusal):
    """The browser has found the answer, or spent its tries."""


@dataclass(frozen=True, slots=True)
class _Progress:
    puzzle: Puzzle
    tries: tuple[Placement, ...]

    @property
    def solved(self) -> bool:
        return any(map(self.puzzle.is_solved_by, self.tries))

    @property
    def finished(self) -> bool:
        return self.solved or len(self.tries) >= TRIES


class DailyPuzzle:
    def __init__(
        self, store: PuzzleStore, words: Callable[[], Lexicon], clock: Callable[[], float]
    ) -> None:
        self.store = store
        self._words = words
        self._clock = clock
        self._composing = threading.Lock()

    def view(self, browser: Browser) -> dict[str, Any]:
        """All that the browser may know. The answer is in it only once the browser has finished."""
        now = self._clock()
        today = _day_at(now)
        progress = self._progress(browser, today)
        puzzle, days = progress.puzzle, self.store.days(browser)
        solved_days = {day for day, solved in days.items() if solved}
        week = (today - back * _DAY for back in range(6, -1, -1))
        return {
            "day": today,
            "seconds_left": datetime.combine(today + _DAY, time(), _COPENHAGEN).timestamp() - now,
            "rules": standard(),
            "board": puzzle.board,
            "rack": puzzle.rack,
            "target": puzzle.answer.score,
            "moves": len(puzzle.scores),
            "max_tries": TRIES,
            "tries": [_try_view(puzzle, move) for move in progress.tries],
            "solved": progress.solved,
            "answer": puzzle.answer if progress.finished else None,
            # While today's puzzle can still be solved, yesterday's streak stands.
            "streak": _streak(solved_days, today if progress.finished else today - _DAY),
            "best_streak": _best_streak(solved_days),
            "week": [{"day": day, "solved": days.get(day)} for day in week],
        }

    def attempt(self, browser: Browser, day: date, tiles: Iterable[Tile]) -> None:
        """Spend a try. A move that is refused, or that has been tried before, spends none."""
        if day != _day_at(self._clock()):
            raise PuzzleExpired
        laid = tuple(sorted(tiles))
        while True:
            progress = self._progress(browser, day)
            if any(earlier.tiles == laid for earlier in progress.tries):
                return None
            if progress.finished:
                raise PuzzleFinished
            move = progress.puzzle.judge(laid, self._words())
            solved = progress.puzzle.is_solved_by(move)
            try:
                return self.store.add_try(browser, day, len(progress.tries), move, solved=solved)
            except Conflict:
                continue  # Another try came first, which can happen only TRIES times.

    def _progress(self, browser: Browser, day: date) -> _Progress:
        return _Progress(self._puzzle(day), self.store.tries(browser, day))

    def _puzzle(self, day: date) -> Puzzle:
        """Whichever server stores one first decides, so even the composer reads it back."""
        while (puzzle := self.store.puzzle(day)) is None:
            with self._composing:
                if self.store.puzzle(day) is None:
                    self.store.offer(day, compose(self._words(), Random(day.toordinal())))
        return puzzle


def _day_at(now: float) -> date:
    return datetime.fromtimestamp(now, _COPENHAGEN).date()


def _try_view(puzzle: Puzzle, move: Placement) -> dict[str, Any]:
    return {
        "tiles": move.tiles,
        "words": move.words,
        "score": move.score,
        "rank": puzzle.rank(move),
        "shared_squares": puzzle.shared_squares(move),
    }


def _streak(solved: Set[date], last: date) -> int:
    length = 0
    while last - length * _DAY in solved:
        length += 1
    return length


def _best_streak(solved: Set[date]) -> int:
    return max((_streak(solved, day) for day in solved if day + _DAY not in solved), default=0)
