"""The JSON that routes take. A game's own actions and options are checked by the game."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ordspil.tables.games import GameName

# Long enough that the table, not this limit, tells a person that a name is too long.
Text = Annotated[str, Field(max_length=16_384)]
Key = Annotated[str, Field(min_length=1, max_length=200)]
"""An idempotency key."""


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSeat(Body):
    kind: Literal["here", "invite", "computer"]
    name: Text | None = None
    level: Text | None = None
    opponent: Text | None = Field(None, description="Keeps an `invite` seat for this opponent.")


class NewGame(Body):
    game: GameName
    seats: list[NewSeat]
    options: dict[str, Any] | None = None
    key: Key | None = Field(None, description="The same key again gives the same game.")
    head_start: bool = Field(False, description="The first seat may move before the guest comes.")
    screen: bool = Field(False, description="This browser is a shared screen, and has no seat.")


class Joining(Body):
    invite: Text
    name: Text | None = Field(None, description="The player's own, unless given.")
    screen: bool = Field(False, description="Show the table as a shared screen, with no seat.")


class Acting(Body):
    key: Key
    step: int
    seat: int | None = None
    action: dict[str, Any]


class PreviewMessage(Body):
    """A preview that is asked for over a game's socket."""

    ask: int
    preview: dict[str, Any]
    seat: int | None = None
    version: int = 0


class AtStep(Body):
    step: int


class WithCode(Body):
    code: Text
