"""What a player can do on a turn, and the options of a game, as the API takes them."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field, StrictBool, StrictInt
from pydantic.dataclasses import dataclass

from ordspil.ordkamp.board import Tile
from ordspil.words import normalise

_CLOSED = ConfigDict(extra="forbid")


@lru_cache(maxsize=8192)  # The same tiles come with every preview of a move.
def _read_tile(tile: tuple[int, int, str]) -> Tile:
    row, column, typed = tile
    letter = normalise(typed)
    return Tile(row, column, letter.lower() if typed.islower() else letter)


# These limits are loose, so that the rules refuse most bad moves, with a clearer reason.
_Typed = Annotated[str, Field(max_length=32)]
_Tile = Annotated[tuple[StrictInt, StrictInt, _Typed], AfterValidator(_read_tile)]
_Tiles = Annotated[tuple[_Tile, ...], Field(max_length=32)]


@dataclass(frozen=True, config=_CLOSED)
class Options:
    hints: StrictBool = True
    board: Literal["standard", "random"] = "standard"
    letter_words: StrictBool = False


@dataclass(frozen=True, config=_CLOSED)
class Play:
    tiles: _Tiles
    type: Literal["play"] = "play"

    @property
    def laid(self) -> tuple[Tile, ...]:
        return tuple(map(Tile._make, self.tiles))


@dataclass(frozen=True, config=_CLOSED)
class Exchange:
    letters: Annotated[_Typed, AfterValidator(normalise)]
    type: Literal["exchange"] = "exchange"


@dataclass(frozen=True, config=_CLOSED)
class Pass:
    type: Literal["pass"] = "pass"


@dataclass(frozen=True, config=_CLOSED)
class Resign:
    type: Literal["resign"] = "resign"


Action = Play | Exchange | Pass | Resign
