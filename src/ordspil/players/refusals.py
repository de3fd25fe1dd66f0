"""Why something that concerns a player is refused."""

from dataclasses import dataclass

from ordspil.game import Refusal


class UnknownTransfer(Refusal):
    """The link to another browser's games is wrong, used or too old."""


class UnknownCode(Refusal):
    """The code that links a device is wrong, used or too old."""


@dataclass
class PlayingEachOther(Refusal):
    """Two players cannot be linked while they are opponents in so many games."""

    games: int


class NoSuchDevice(Refusal):
    """The player has no device with this id."""


class UnknownOpponent(Refusal):
    """The player has played nobody with this id."""


class ChallengedTwice(Refusal):
    """The opponent already has a seat at the table, or one is kept for them."""


@dataclass
class TooManySettings(Refusal):
    """A player keeps at most `limit` settings."""

    limit: int


class EmptyMessage(Refusal):
    """A message shows nothing."""


@dataclass
class MessageTooLong(Refusal):
    """A message has more than `limit` characters."""

    limit: int


class UnprintableMessage(Refusal):
    """A message holds control characters."""


class UnknownPushService(Refusal):
    """A subscription's endpoint is not at a push service that the server may post to."""


class BadPushKeys(Refusal):
    """A subscription's keys are not a point on P-256 and a secret of 16 bytes."""
