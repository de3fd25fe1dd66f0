"""What can happen in a game. Events are stored for ever, so a field is never changed or removed.

`Dealt`, `Laid` and `Guessed` hold what others must not see; `news` says what of them is public.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

Outcome = Literal["guessed", "no_tokens", "all_turned"]
Verdict = Literal["listed", "agreed", "accepted", "misspelt"]
"""`agreed` is by the option `any_word`, and `accepted` by a vote."""


@dataclass(frozen=True, slots=True)
class Began:
    computers: tuple[int, ...]
    last_round: int | None = None
    """A game from release 1.0.0 has none."""
    type: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Dealt:
    hands: tuple[str, ...]
    type: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    word: str
    listed: bool
    """Whether the word list had the word when it was laid."""
    type: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class Turned:
    """One more card is up. The last card is never `Turned`: it is `Revealed`."""

    maker: int
    length: int
    turned: str
    """All the letters that are up, in reading order."""
    type: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Guessed:
    seat: int
    word: str
    right: bool
    masked: bool = False
    """A computer's wrong guess that is rude: people see only its length."""
    type: Literal["guess"] = "guess"


@dataclass(frozen=True, slots=True)
class Waited:
    seat: int
    type: Literal["wait"] = "wait"


@dataclass(frozen=True, slots=True)
class Reconsidered:
    """A seat that had finished with the letter has begun to type a guess."""

    seat: int
    type: Literal["reconsider"] = "reconsider"


@dataclass(frozen=True, slots=True)
class Paused:
    seats: tuple[int, ...]
    """Those who asked for it. A shared screen has none."""
    type: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Resumed:
    type: Literal["resume"] = "resume"


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    """These seats have finished with the letter, or in a vote, have accepted the word."""

    seats: tuple[int, ...]
    type: Literal["timeout"] = "timeout"


@dataclass(frozen=True, slots=True)
class Revealed:
    maker: int
    word: str
    outcome: Outcome
    type: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class VoteOpened:
    type: Literal["poll"] = "poll"


@dataclass(frozen=True, slots=True)
class Voted:
    seat: int
    accept: bool
    type: Literal["vote"] = "vote"


@dataclass(frozen=True, slots=True)
class Scored:
    maker: int
    word: str
    verdict: Verdict
    maker_points: int
    guesser: int | None
    guesser_points: int
    type: Literal["score"] = "score"


@dataclass(frozen=True, slots=True)
class Dropped:
    seat: int
    type: Literal["drop"] = "drop"


@dataclass(frozen=True, slots=True)
class Rejoined:
    seat: int
    type: Literal["rejoin"] = "rejoin"


@dataclass(frozen=True, slots=True)
class ChangedDevice:
    seat: int
    type: Literal["device"] = "device"


@dataclass(frozen=True, slots=True)
class Won:
    """After the last round, others with the same score share the win."""

    seat: int
    type: Literal["end"] = "end"


Event = Annotated[
    Began
    | Dealt
    | Laid
    | Turned
    | Guessed
    | Waited
    | Reconsidered
    | Paused
    | Resumed
    | TimeRanOut
    | Revealed
    | VoteOpened
    | Voted
    | Scored
    | Dropped
    | Rejoined
    | ChangedDevice
    | Won,
    Field(discriminator="type"),
]
