"""What a review tells. The API and `ordspil review --json` give these fields as they are."""

from dataclasses import dataclass
from typing import Literal

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.ruleset import Ruleset

Grade = Literal["best", "good", "fair", "costly"]
Method = Literal["equity", "endgame", "endgame_estimate"]


@dataclass(frozen=True, slots=True)
class Option:
    """A play; or with no tiles, an exchange or a pass."""

    notation: str
    word: str
    tiles: tuple[Tile, ...]
    exchanged: int
    score: int
    kept: str


@dataclass(frozen=True, slots=True)
class Rated:
    option: Option
    worth: float
    """The score and the worth of the tiles kept; in an endgame, the gain from here to the end."""


@dataclass(frozen=True, slots=True)
class Verdict:
    options: tuple[Rated, ...]
    """The best few and the one that was played, by falling worth."""
    played: int
    """Its index among them."""
    cost: int
    """How many points the move is worth less than the best."""
    grade: Grade
    missed_bingo: bool
    method: Method


@dataclass(frozen=True, slots=True)
class Extra:
    """Points that no move scored."""

    seat: int
    cause: Literal["challenge", "time", "rack"]
    letters: str
    score: int


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    line: int
    seat: int
    board: tuple[str, ...]
    """As the player saw it, like `rack`, `bag` and `cgp`."""
    rack: str
    bag: int
    cgp: str
    played: Option
    withdrawn: bool
    extras: tuple[Extra, ...]
    totals: tuple[int, int]
    """After the turn."""
    verdict: Verdict | None
    """None where the record leaves out some of the rack, or which tiles were exchanged."""


@dataclass(frozen=True, slots=True)
class Summary:
    """One player's judged turns."""

    turns: int
    best_turns: int
    cost: int
    costliest: tuple[int, ...]
    """Indexes of the few turns that are most worth a second look."""
    missed_bingos: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Review:
    rules: Ruleset
    names: tuple[str, str]
    turns: tuple[ReviewedTurn, ...]
    summaries: tuple[Summary, Summary]
    ending: tuple[Extra, ...]
    board: tuple[str, ...]
    """At the end, like `cgp` and `totals`."""
    cgp: str
    totals: tuple[int, int]
