"""What the log of a game records. These are stored for ever: add to them, never change them."""

from dataclasses import dataclass
from typing import Literal

from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.placement import ScoredWord
from ordspil.ordkamp.ruleset.stored import StoredRuleset

Cause = Literal["out", "wordless", "resigned", "abandoned"]


@dataclass(frozen=True, slots=True)
class RulesChosen:
    """Comes before the deal, and the last one counts. A log with none has the original rules."""

    ruleset: StoredRuleset
    type: Literal["rules"] = "rules"


@dataclass(frozen=True, slots=True)
class Dealt:
    racks: tuple[str, str]
    opener: int = 0
    type: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    tiles: tuple[Tile, ...]
    words: tuple[ScoredWord, ...]
    score: int
    drawn: str
    type: Literal["play"] = "play"
    tipped: bool = False
    """Whether Tip had shown the seat its main word."""


@dataclass(frozen=True, slots=True)
class Exchanged:
    seat: int
    returned: str
    drawn: str
    type: Literal["exchange"] = "exchange"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    type: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Ended:
    cause: Cause
    seat: int | None
    """Who went out, resigned or stayed away."""
    racks: tuple[str, str]
    adjustments: tuple[int, int]
    type: Literal["end"] = "end"


@dataclass(frozen=True, slots=True)
class Tipped:
    """A seat has seen a tip. That is no step of the game."""

    seat: int
    turn: int
    """How many turns the seat had taken."""
    word: str
    type: Literal["tip"] = "tip"


Turn = Played | Exchanged | Passed
Event = RulesChosen | Dealt | Turn | Ended | Tipped
