"""The JSON that routes take. A game's own actions and options are checked by the game."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ordspil.tables.games import GameName
from ordspil.tables.lobby import SeatRequest

# Long enough that the table, not this limit, tells a person that a name is too long.
Text = Annotated[str, Field(max_length=16_384)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSeat(Body):
    kind: Literal["here", "invite", "computer"]
    name: Text | None = None
    level: Text | None = None

    def request(self) -> SeatRequest:
        return SeatRequest(self.kind, self.name, self.level)


class NewGame(Body):
    game: GameName
    seats: list[NewSeat]
    options: dict[str, Any] | None = None


class Joining(Body):
    invite: Text
    name: Text


class Acting(Body):
    key: str = Field(min_length=1, max_length=200)
    step: int
    seat: int | None = None
    action: dict[str, Any]
