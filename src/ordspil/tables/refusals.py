"""Why a table says no, whichever game it runs."""

from collections.abc import Iterable
from dataclasses import dataclass

from ordspil.game import Refusal


@dataclass
class MalformedRequest(Refusal):
    """A field is missing, unknown, or of the wrong type or size."""

    field: str
    problem: str

    @classmethod
    def at(cls, path: Iterable[object], problem: str) -> "MalformedRequest":
        # The path can hold any key that was sent.
        field = ".".join(map(str, path))[:80].encode(errors="replace").decode()
        return cls(field, problem)


class NoSuchGame(Refusal):
    """The game does not exist, or this player has no seat in it. The two look the same."""


class NotYourSeat(Refusal):
    """The player does not hold the seat that the request names."""


class SeatNeeded(Refusal):
    """The player holds several seats, and names none."""


class NoSuchSeat(Refusal):
    """The table has no such seat."""


class StaleStep(Refusal):
    """The action answers a step that the game has left."""


class KeyReused(Refusal):
    """The key has been used for another action."""


class NotStarted(Refusal):
    """The table is still in its lobby."""


class NotOver(Refusal):
    """The game is still going on."""


class TableStarted(Refusal):
    """The game has begun, so its seats and options are settled."""


class TableFull(Refusal):
    """There is no room for another seat."""


class NotHost(Refusal):
    """Only the host runs the lobby."""


class UnknownInvite(Refusal):
    """No table has this code."""


class SeatReserved(Refusal):
    """The open seats are for other players."""


class NotAlone(Refusal):
    """Another player has a seat at the table."""


class NoHeadStart(Refusal):
    """The game cannot begin before everyone is seated."""


class UnknownLevel(Refusal):
    """The game has no computer of that level."""


class NoSeatHere(Refusal):
    """Whoever creates a table must sit at it."""


@dataclass
class WrongSeatCount(Refusal):
    """The game needs from `fewest` to `most` players."""

    fewest: int
    most: int


class EmptyName(Refusal):
    """A name shows nothing."""


@dataclass
class NameTooLong(Refusal):
    """A name has more than `limit` characters."""

    limit: int


class UnprintableName(Refusal):
    """A name holds control characters."""


@dataclass
class NameTaken(Refusal):
    """Someone at the table has that name."""

    name: str


class TooEarlyToDrop(Refusal):
    """The table has not waited long enough on the seat."""


class NoStandIn(Refusal):
    """Only a seat that a computer holds for a person can be invited back to."""


class TooFewForRematch(Refusal):
    """So many have left that the game cannot be played again."""


class NoSharedScreen(Refusal):
    """The game has no use for a shared screen."""


class OnlyAScreen(Refusal):
    """A shared screen asks for something that takes a seat."""


class SeatAtScreen(Refusal):
    """One browser would be both a shared screen and a player."""


class NoPeople(Refusal):
    """Only computers would play."""


@dataclass
class TooManyScreens(Refusal):
    """The table has `limit` shared screens."""

    limit: int
