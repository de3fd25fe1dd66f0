"""What players send: a table's options, their actions, and words to preview."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictBool, with_config

_closed = with_config(ConfigDict(extra="forbid"))

# Far longer than any word, so that a typing mistake reaches the rules, which name the cause.
TypedWord = Annotated[str, Field(strict=True, max_length=100)]


@_closed
@dataclass(frozen=True, slots=True)
class Options:
    hand_size: Literal[8, 10, 12] = 8
    direction: Literal["backward", "forward"] = "backward"
    youngest: Annotated[int, Field(strict=True, ge=0)] = 0
    """The seat whose word is guessed first in every round."""
    spelling_help: StrictBool = True
    any_word: StrictBool = False
    seconds: Annotated[float, Field(strict=True, ge=1, le=3600)] | None = None
    """The time for each letter, once it is seen."""
    paced: StrictBool = False
    """Cards turn after a count that typing holds up, and the game can be paused."""
    hints: StrictBool = True


@_closed
@dataclass(frozen=True, slots=True)
class Lay:
    word: TypedWord
    type: Literal["lay"] = "lay"


@_closed
@dataclass(frozen=True, slots=True)
class Guess:
    word: TypedWord
    type: Literal["guess"] = "guess"


@_closed
@dataclass(frozen=True, slots=True)
class Wait:
    """Finish with the current letter."""

    type: Literal["wait"] = "wait"


@_closed
@dataclass(frozen=True, slots=True)
class Vote:
    accept: StrictBool
    type: Literal["vote"] = "vote"


Action = Annotated[Lay | Guess | Wait | Vote, Field(discriminator="type")]


@_closed
@dataclass(frozen=True, slots=True)
class Draft:
    word: TypedWord
