"""One puzzle a day, the same for everyone, with a few tries for each player."""

from collections.abc import Callable, Iterable
from datetime import date

from ordspil.ids import Player
from ordspil.ordkamp.board import Tile
from ordspil.puzzle.days import DAY, day_at, seconds_to_midnight
from ordspil.puzzle.progress import Progress, spend_try
from ordspil.puzzle.refusals import PuzzleExpired
from ordspil.puzzle.streaks import best_streak, streak
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.puzzle.view import DayResult, PuzzleView


class DailyPuzzle:
    def __init__(self, supply: PuzzleSupply, clock: Callable[[], float]) -> None:
        self._supply = supply
        self._tries = supply.store.daily_tries
        self._clock = clock

    def view(self, player: Player) -> PuzzleView:
        now = self._clock()
        today = day_at(now)
        progress = self._progress(player, today)
        days = {day: run.solved for day, run in self._tries.runs(player).items()}
        solved_days = {day for day, solved in days.items() if solved}
        week = (today - back * DAY for back in range(6, -1, -1))
        return progress.view(
            PuzzleView,
            day=today,
            seconds_left=seconds_to_midnight(now),
            # While today's puzzle can still be solved, yesterday's streak stands.
            streak=streak(solved_days, today if progress.finished else today - DAY),
            best_streak=best_streak(solved_days),
            week=tuple(DayResult(day, days.get(day)) for day in week),
        )

    def streak(self, player: Player) -> int:
        """The run of solved days that ends today or yesterday."""
        today = day_at(self._clock())
        solved_days = {day for day, run in self._tries.runs(player).items() if run.solved}
        return streak(solved_days, today) or streak(solved_days, today - DAY)

    def attempt(self, player: Player, day: date, tiles: Iterable[Tile]) -> None:
        if day != day_at(self._clock()):
            raise PuzzleExpired
        words = self._supply.words()
        spend_try(lambda: self._progress(player, day), self._tries, day, tiles, words)

    def _progress(self, player: Player, day: date) -> Progress:
        return Progress(self._supply.get(day), *self._tries.at(player, day))
