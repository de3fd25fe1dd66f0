"""The day's puzzle as one player may see it."""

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
class PuzzleView:
    day: date
    seconds_left: float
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
    streak: int
    best_streak: int
    week: tuple[DayResult, ...]
