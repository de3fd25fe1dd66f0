"""Puzzles as one player may see them."""

from dataclasses import dataclass
from datetime import date

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.placement import Placement, ScoredWord
from ordspil.ordkamp.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Try:
    tiles: tuple[Tile, ...]
    words: tuple[ScoredWord, ...]
    score: int
    rank: int
    shared_squares: int


@dataclass(frozen=True, slots=True)
class DayResult:
    day: date
    solved: bool | None
    """None if the player made no try."""


@dataclass(frozen=True, slots=True)
class ProgressView:
    rules: Ruleset
    board: tuple[str, ...]
    rack: str
    target: int
    moves: int
    max_tries: int
    tries: tuple[Try, ...]
    solved: bool
    answer: Placement | None
    """None until it is found or the tries are spent."""


@dataclass(frozen=True, slots=True)
class PuzzleView(ProgressView):
    day: date
    seconds_left: float
    streak: int
    best_streak: int
    week: tuple[DayResult, ...]


@dataclass(frozen=True, slots=True)
class ArchivedPuzzle(ProgressView):
    day: date | None
    number: int | None
    """An extra puzzle has this in place of a day."""


@dataclass(frozen=True, slots=True)
class ArchiveView:
    first_day: date
    today: date
    days: tuple[DayResult, ...]
    """Those that the player has tried. Here `solved` is None while tries are left."""
    next_extra: int
    """The number of an extra puzzle that the player has not tried."""
    extras_solved: int
