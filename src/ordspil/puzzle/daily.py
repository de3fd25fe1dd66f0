"""One puzzle a day, the same for everyone, with a few tries for each player."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

from ordspil.ids import DeviceId, Player
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.placement import Placement
from ordspil.ordkamp.puzzle import Puzzle, compose
from ordspil.puzzle.refusals import PuzzleExpired, PuzzleFinished
from ordspil.puzzle.store import PuzzleStore
from ordspil.puzzle.streaks import DAY, best_streak, streak
from ordspil.puzzle.view import DayResult, PuzzleView, Try
from ordspil.storage.database import Conflict
from ordspil.words import Lexicon

TRIES = 4

_COPENHAGEN = ZoneInfo("Europe/Copenhagen")


@dataclass(frozen=True, slots=True)
class _Progress:
    puzzle: Puzzle
    owner: DeviceId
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
        self._store = store
        self._words = words
        self._clock = clock
        self._composing = threading.Lock()

    def view(self, player: Player) -> PuzzleView:
        """All that the player may know. The answer is in it only once the player has finished."""
        now = self._clock()
        today = _day_at(now)
        progress = self._progress(player, today)
        puzzle, days = progress.puzzle, self._store.days(player)
        solved_days = {day for day, solved in days.items() if solved}
        week = (today - back * DAY for back in range(6, -1, -1))
        return PuzzleView(
            day=today,
            seconds_left=datetime.combine(today + DAY, time(), _COPENHAGEN).timestamp() - now,
            rules=puzzle.rules,
            board=puzzle.board,
            rack=puzzle.rack,
            target=puzzle.answer.score,
            moves=len(puzzle.scores),
            max_tries=TRIES,
            tries=tuple(_try_view(puzzle, move) for move in progress.tries),
            solved=progress.solved,
            answer=puzzle.answer if progress.finished else None,
            # While today's puzzle can still be solved, yesterday's streak stands.
            streak=streak(solved_days, today if progress.finished else today - DAY),
            best_streak=best_streak(solved_days),
            week=tuple(DayResult(day, days.get(day)) for day in week),
        )

    def streak(self, player: Player) -> int:
        """The run of solved days that ends today or yesterday."""
        today = _day_at(self._clock())
        solved_days = {day for day, solved in self._store.days(player).items() if solved}
        return streak(solved_days, today) or streak(solved_days, today - DAY)

    def attempt(self, player: Player, day: date, tiles: Iterable[Tile]) -> None:
        """Spend a try. A move that is refused, or that has been tried before, spends none."""
        if day != _day_at(self._clock()):
            raise PuzzleExpired
        laid = tuple(sorted(tiles))
        while True:
            progress = self._progress(player, day)
            if any(earlier.tiles == laid for earlier in progress.tries):
                return None
            if progress.finished:
                raise PuzzleFinished
            move = progress.puzzle.judge(laid, self._words())
            solved = progress.puzzle.is_solved_by(move)
            try:
                number = len(progress.tries)
                return self._store.add_try(progress.owner, day, number, move, solved=solved)
            except Conflict:
                continue  # Another try came first, which can happen only TRIES times.

    def _progress(self, player: Player, day: date) -> _Progress:
        return _Progress(self._puzzle(day), *self._store.tries(player, day))

    def _puzzle(self, day: date) -> Puzzle:
        """Whichever server stores one first decides, so even the composer reads it back."""
        while (puzzle := self._store.puzzle(day)) is None:
            with self._composing:
                if self._store.puzzle(day) is None:
                    self._store.offer(day, compose(self._words(), Random(day.toordinal())))
        return puzzle


def _day_at(now: float) -> date:
    return datetime.fromtimestamp(now, _COPENHAGEN).date()


def _try_view(puzzle: Puzzle, move: Placement) -> Try:
    return Try(move.tiles, move.words, move.score, puzzle.rank(move), puzzle.shared_squares(move))
