"""What a record says, before any of it is tried on a board."""

from dataclasses import dataclass
from typing import Literal

from ordspil.ordkamp.ruleset import Ruleset

ForfeitCause = Literal["resigned", "abandoned"]

# Macondo and MAGPIE refuse a pragma that they do not know, but accept any description.
RULE_HEADER = "#description ordspil-rule"
# GCG has no move for giving up, so a description tells it, after the player's nickname.
FORFEITS: dict[ForfeitCause, str] = {"resigned": "resigned", "abandoned": "did not come back"}


@dataclass(frozen=True, slots=True)
class Play:
    """A word from a square onwards. Tiles that were there before are dots, or spelt out."""

    row: int
    column: int
    across: bool
    word: str


@dataclass(frozen=True, slots=True)
class Exchange:
    count: int
    letters: str
    """Empty if the record only counts them."""


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """The word just played was challenged, and leaves the board."""


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Points given or taken between turns, or for the `letters` left on a rack at the end."""

    cause: Literal["challenge", "time", "rack"]
    letters: str = ""


Move = Play | Exchange | Pass | Withdrawal | Adjustment


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    seat: int
    rack: str
    """As much of it as the record gives."""
    move: Move
    score: int
    total: int


@dataclass(frozen=True, slots=True)
class Forfeit:
    cause: ForfeitCause
    seat: int


@dataclass(frozen=True, slots=True)
class Record:
    names: tuple[str, str]
    entries: tuple[Entry, ...]
    ruleset: Ruleset | None = None
    """None if the record states no rule."""
    forfeit: Forfeit | None = None


def printable(text: str) -> str:
    """The text on one line, without control characters."""
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
