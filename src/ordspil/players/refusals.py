"""Why something that concerns a player is refused."""

from ordspil.game import Refusal


class UnknownTransfer(Refusal):
    """The link to another browser's games is wrong, used or too old."""
