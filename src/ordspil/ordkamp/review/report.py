"""What a review tells. The API and `ordspil review --json` give these fields as they are."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, with_config

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.ruleset.model import Bonus, Ruleset

Grade = Literal["best", "good", "fair", "costly"]
Method = Literal["equity", "simulation", "endgame", "endgame_estimate"]
ReasonKind = Literal[
    "points", "kept", "opening", "defence", "outlook", "goes_out", "ending", "equal"
]

# Defaults are for older callers and stored reviews. A reply has every field.
_all_fields_sent = with_config(ConfigDict(json_schema_serialization_defaults_required=True))


@dataclass(frozen=True, slots=True)
class Option:
    """A play; or with no tiles, an exchange or a pass."""

    notation: str
    word: str
    tiles: tuple[Tile, ...]
    exchanged: int
    score: int
    kept: str


@_all_fields_sent
@dataclass(frozen=True, slots=True)
class Rated:
    option: Option
    worth: float
    """In points: the score, `leave`, and what a simulation or an endgame search adds to them."""
    win_chance: float = 0.5
    """The mover's, after the move. Within a position it rises with `worth`."""
    leave: float = 0
    """The worth of the tiles kept. An endgame search has no use for it."""
    reply: float | None = None
    """What the opponent's reply scores on average, if that was looked at."""
    exact: bool = False
    """Whether `worth` is proven, as it can be in an endgame."""


@_all_fields_sent
@dataclass(frozen=True, slots=True)
class Reason:
    """Why one move is better than another. `gain` is the sum of `points`, `kept` and `later`."""

    kind: ReasonKind
    gain: int
    points: int
    kept: int
    later: int
    square: tuple[int, int] | None = None
    """For `opening`: the row and column of the square that the worse move leaves open."""
    bonus: Bonus = ""


@_all_fields_sent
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
    reasons: tuple[Reason | None, ...] = ()
    """For each other option, why the higher of it and the played move is the better."""


@dataclass(frozen=True, slots=True)
class Extra:
    """Points that no move scored."""

    seat: int
    cause: Literal["challenge", "time", "rack"]
    letters: str
    score: int


@_all_fields_sent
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
    win_chance: float = 0.5
    """The mover's, after the turn."""


@dataclass(frozen=True, slots=True)
class Summary:
    """One player's judged turns."""

    turns: int
    best_turns: int
    cost: int
    costliest: tuple[int, ...]
    """Indexes of the few turns that are most worth a second look."""
    missed_bingos: tuple[int, ...]


@_all_fields_sent
@dataclass(frozen=True, slots=True)
class Outcome:
    kind: Literal["finished", "resigned", "abandoned", "unfinished"]
    seat: int | None = None
    """Who resigned, or did not come back in time."""
    winner: int | None = None
    """None in a draw, and in an unfinished game."""


@dataclass(frozen=True, slots=True)
class Progress:
    """How many of the judged turns have their deep verdict."""

    done: int
    total: int


@_all_fields_sent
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
    outcome: Outcome = Outcome("unfinished")
    progress: Progress = Progress(0, 0)
