"""Why a move in Ordkamp is refused."""

from dataclasses import dataclass

from ordspil.game import Refusal


class NoTiles(Refusal):
    """A play or an exchange names no tile."""


class NotALetter(Refusal):
    """A tile shows something other than one of the 29 letters."""


class OffTheBoard(Refusal):
    """A tile lies outside the board."""


class SquareTaken(Refusal):
    """A tile lies on another, old or new."""


class NotInLine(Refusal):
    """The new tiles share neither a row nor a column."""


class GapInWord(Refusal):
    """An empty square lies between the new tiles."""


class MissesStar(Refusal):
    """The first word does not cover the star."""


class TooShort(Refusal):
    """The first word has one letter."""


class NotConnected(Refusal):
    """The new tiles touch no tile on the board."""


@dataclass
class NotOnRack(Refusal):
    """The rack lacks these tiles."""

    letters: str


@dataclass
class BagTooSmall(Refusal):
    """An exchange needs `minimum` tiles in the bag."""

    bag: int
    minimum: int


@dataclass
class CannotBeDrawn(Refusal):
    """A line of analysis draws tiles that the bag lacks, or that the rack has no room for."""

    letters: str


@dataclass
class BagNotEmpty(Refusal):
    """An ending can be solved only when the bag is empty."""

    bag: int


@dataclass
class LineTooLong(Refusal):
    """A line of analysis has more than `limit` turns."""

    limit: int
