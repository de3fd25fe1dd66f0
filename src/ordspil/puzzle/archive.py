"""Earlier days' puzzles, and extra ones. No try at them touches a streak."""

from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from datetime import date

from ordspil.ids import Player
from ordspil.ordkamp.board import Tile
from ordspil.puzzle.days import DAY, day_at
from ordspil.puzzle.progress import TRIES, Progress, spend_try
from ordspil.puzzle.refusals import NoSuchPuzzle
from ordspil.puzzle.store import PuzzleId, Run
from ordspil.puzzle.supply import PuzzleSupply
from ordspil.puzzle.view import ArchivedPuzzle, ArchiveView, DayResult

# Each puzzle that is opened is stored, so both have a limit.
DAYS_BACK = 365
EXTRAS = 5000


class Archive:
    """A puzzle's `name` is its day, as 2026-12-24, or its number."""

    def __init__(self, supply: PuzzleSupply, clock: Callable[[], float]) -> None:
        self._supply = supply
        self._store = supply.store
        self._clock = clock

    def overview(self, player: Player) -> ArchiveView:
        today = day_at(self._clock())
        days = [today - back * DAY for back in range(DAYS_BACK, -1, -1)]
        daily = self._store.daily_tries.runs(player)
        later = self._store.archive_tries.runs(player)
        runs = {day: [run for run in (daily.get(day), later.get(str(day))) if run] for day in days}
        extras = {int(name): run for name, run in later.items() if name.isdecimal()}
        return ArchiveView(
            first_day=days[0],
            today=today,
            days=tuple(DayResult(day, _outcome(runs[day])) for day in days if runs[day]),
            next_extra=_next_extra(extras.keys()),
            extras_solved=sum(run.solved for run in extras.values()),
        )

    def view(self, player: Player, name: str) -> ArchivedPuzzle:
        puzzle_id = self._find(name)
        day, number = (puzzle_id, None) if isinstance(puzzle_id, date) else (None, puzzle_id)
        return self._progress(player, puzzle_id).view(ArchivedPuzzle, day=day, number=number)

    def attempt(self, player: Player, name: str, tiles: Iterable[Tile]) -> None:
        puzzle_id = self._find(name)
        tries, words = self._store.archive_tries, self._supply.words()
        spend_try(lambda: self._progress(player, puzzle_id), tries, str(puzzle_id), tiles, words)

    def _find(self, name: str) -> PuzzleId:
        today = day_at(self._clock())
        with suppress(ValueError):
            if name.isdecimal():
                if 1 <= int(name) <= EXTRAS:
                    return int(name)
            elif today - DAYS_BACK * DAY <= (day := date.fromisoformat(name)) < today:
                return day
        raise NoSuchPuzzle

    def _progress(self, player: Player, puzzle_id: PuzzleId) -> Progress:
        daily = self._store.daily_tries
        on_the_day = daily.at(player, puzzle_id)[1] if isinstance(puzzle_id, date) else ()
        owner, later = self._store.archive_tries.at(player, str(puzzle_id))
        return Progress(self._supply.get(puzzle_id), owner, later, on_the_day)


def _next_extra(tried: Set[int]) -> int:
    """The one after the highest. At the end it goes back for those that were skipped."""
    following = max(tried, default=0) + 1
    return following if following <= EXTRAS else min({*range(1, following)} - tried, default=1)


def _outcome(runs: Iterable[Run]) -> bool | None:
    """Whether runs at one puzzle, one after the other, found its answer within the tries."""
    used = 0
    for run in runs:
        used += run.used
        if run.solved and used <= TRIES:
            return True
    return False if used >= TRIES else None
